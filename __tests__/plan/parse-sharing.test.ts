import fc from "fast-check";
import { parseJson, stringifyJson } from "../../src/json/text.ts";
import { parseSharing } from "../../src/plan/parse-sharing.ts";

const key = fc.constantFrom("a", "b", "after_unknown", "sensitive_values", "module", ',"module":{"', "}");
const text = fc.oneof(key, fc.constantFrom("\u00000", "\\", "\\u0000", "{"));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.boolean(), text, tie("object"), tie("object"), tie("list")),
  object: fc.dictionary(key, tie("value"), { maxKeys: 3 }),
  list: fc.array(tie("value"), { maxLength: 2 }),
}));
const document = fc
  .array(value, { minLength: 1, maxLength: 3 })
  .map((parts) => JSON.stringify([...parts, ...parts].map((module) => ({ a: 1, module }))));

function outcomeOf(parse) {
  try {
    return stringifyJson(parse());
  } catch {
    return "refused";
  }
}

test("any text gives what a plain parser gives, whole or damaged", () => {
  fc.assert(
    fc.property(document, fc.nat(), fc.constantFrom("", '"', "}", "{", ","), (whole, position, damage) => {
      const at = position % whole.length;
      for (const json of [whole, whole.slice(0, at), whole.slice(0, at) + damage + whole.slice(at + 1)])
        expect(outcomeOf(() => parseSharing(json, "plan.json"))).toBe(outcomeOf(() => parseJson(json)));
    }),
    { numRuns: 1000 },
  );
});

test("equal marks are one object, and marks that only start alike are not", () => {
  const marks = ['{"a":{},"b":true}', '{"a":{},"b":false}', '{"a":{},"b":true}'];
  const changes = parseSharing(
    `[${marks.map((each) => `{"x":1,"after_unknown":${each}}`).join()}]`,
    "plan.json",
  );
  expect(changes.map(({ after_unknown }) => after_unknown.b)).toEqual([true, false, true]);
  expect(changes[2].after_unknown).toBe(changes[0].after_unknown);
});

test("a long number in a shared part keeps its digits", () => {
  const json = '{"x":1,"module":{"id":9007199254740993}}';
  expect(stringifyJson(parseSharing(json, "plan.json"))).toBe(json);
});

test("the depth of a shared part counts where it stands", () => {
  const nested = (levels, inner) => "[".repeat(levels) + inner + "]".repeat(levels);
  const holder = `{"x":1,"module":{"y":${nested(298, "")}}}`;
  expect(() => parseSharing(`[${holder},${nested(199, holder)}]`, "plan.json")).not.toThrow();
  expect(() => parseSharing(`[${holder},${nested(200, holder)}]`, "plan.json")).toThrow("nests deeper");
});
