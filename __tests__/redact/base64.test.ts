import fc from "fast-check";
import { base64Spellings, Unencoded } from "../../src/redact/base64.ts";

const secret = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 3, maxLength: 12 }),
  fc.string({ unit: fc.constantFrom(..."a?>~"), minLength: 3, maxLength: 40, size: "max" }),
  fc.string({ minLength: 200, maxLength: 700, size: "max" }),
);

test("every spelling that a text holds is given by then, in whatever order secrets and texts come", () => {
  const turn = fc.record({ added: fc.array(secret, { minLength: 1, maxLength: 4 }), pick: fc.nat() });
  fc.assert(
    fc.property(fc.array(turn, { minLength: 1, maxLength: 6 }), fc.string(), (turns, around) => {
      const unencoded = new Unencoded();
      const [all, given] = [[], new Set()];
      for (const { added, pick } of turns) {
        for (const text of added) unencoded.add(text);
        all.push(...added.flatMap(base64Spellings));
        const text = `${around}${all[pick % all.length] ?? ""}${around}`;
        unencoded.encodeFor(text, (spelling) => given.add(spelling));
        expect(all.filter((spelling) => text.includes(spelling) && !given.has(spelling))).toEqual([]);
      }
    }),
    { numRuns: 500 },
  );
});

test("a secret is not encoded for a text whose words are all shorter", () => {
  const unencoded = new Unencoded();
  const given = [];
  unencoded.add("correct-horse-battery");
  unencoded.encodeFor("module.service.aws_instance.web must have tags", (spelling) => given.push(spelling));
  expect(given).toEqual([]);
});

test("both alphabets are spelled", () => {
  expect(base64Spellings("??>>??>>")).toEqual(expect.arrayContaining(["Pz8+Pj8/Pj4=", "Pz8-Pj8_Pj4"]));
});
