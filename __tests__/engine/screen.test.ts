import fc from "fast-check";
import { compileProgram } from "../../src/engine/compile.ts";
import { screenOf } from "../../src/engine/screen.ts";
import { parseJson } from "../../src/json/text.ts";
import { withLibrary } from "../../src/policy/library.ts";
import { regoFile } from "../../src/policy/rego/definitions.ts";
import { compileRules, opaAnswers, realSettings } from "./programs.ts";

// In each, `V` stands for an attribute of the resource.
const exact = [
  `V`,
  `V == "eu-1"`,
  `"eu-1" == V`,
  `V = true`,
  `V == false`,
  `V == null`,
  `V != null`,
  `V != false`,
  `V != "eu-1"`,
  `V != ["delete", "create"]`,
  `V != []`,
  `V in {"eu-1", "", null, false}`,
  `V in ["eu-1", "us-1"]`,
  `"delete" in V`,
  `V.key == "delete"`,
  `V[0] == "delete"`,
  `V["0"] == "delete"`,
  `V.constructor`,
  `V.length`,
];
const loops = [
  `V[_] == "delete"`,
  `some each in V; not each.open`,
  `some each in V; each.open; "delete" in each.actions`,
];
const onNumbers = [`V > 7`, `V >= 7`, `V < 7`, `V <= -1`, `V == 7`, `V != 0`, `V in {0, 7}`, `7 in V`];
const onTexts = [`startswith(V, "eu-")`, `endswith(V, "-1")`, `contains(V, "u-")`, `contains(V, "")`];
const leftToWasm = [
  `V == "\\ufffd"`,
  `V == 7.0`,
  `V != [7]`,
  `V == ["delete"]`,
  `V == 9007199254740993`,
  `V == {"key": "delete"}`,
  `V == r.b`,
  `[V, 1] = [r.b, 1]`,
  `V > "a"`,
  `7 < V`,
  `startswith("eu-1a", V)`,
  `count(V) == 1`,
  `is_short(V)`,
  `V in allowed`,
];
const helpers = `allowed := {"us-1"}\nis_short(v) if count(v) < 2\n`;

const numbers = [0, 7, 8, -1, 6.5, 7.5, 1e21];
const texts = ["", "eu-1", "us-1", "eu", "EU-1", "7", "delete", "é-1", "\ufffd"];
const values = [
  ...numbers,
  ...texts,
  ...[null, true, false, [], {}, [7], ["delete"], ["delete", "create"], ["create", "delete"], [["delete"]]],
  ...[{ key: "delete" }, { key: false }, { key: null }, { 0: "delete" }, { length: 1 }, { constructor: 1 }],
  ...[[{ open: false }], [{ open: true }, { open: true, actions: ["delete"] }], { a: { open: true }, b: 7 }],
  ...parseJson("[7.0000000000000000, 7.0000000000000000001, 9007199254740993, [7.0000000000000000]]"),
  undefined,
];
const resources = values.map((a, index) => ({
  address: `r${index}`,
  a,
  b: values[(index * 7) % values.length],
}));

const withNegations = (conditions) => conditions.flatMap((condition) => [condition, `not ${condition}`]);
const on = (attribute, condition) => condition.replaceAll("V", `r.${attribute}`);

/** Compiles one rule for each body, and gives each one's findings here, under OPA, and after the screen alone. */
async function judge(bodies, members) {
  const names = bodies.map((_, index) => `rule_${index}`);
  const rule = (body, index) =>
    `${names[index]} contains r.address if { some r in input.resource_changes; ${body} }`;
  const [rules, input] = [helpers + bodies.map(rule).join("\n"), { resource_changes: members }];
  const [program, [fromOpa]] = await Promise.all([
    compileRules(rules, names),
    opaAnswers(rules, names, [input]),
  ]);
  const judged = new Map();
  for (const [index, body] of bodies.entries()) {
    const query = `data.main.${names[index]}`;
    const [{ answers }] = await program.evaluate([query], [{ input }]);
    const passed = members.filter(screenOf(program.describe(query).scans)).map((member) => member?.address);
    judged.set(body, { ours: answers[0].value, opa: fromOpa[index].value, passed: passed.sort() });
  }
  return judged;
}

describe("a definition with one condition", () => {
  const plain = [...withNegations(exact), ...loops];
  const all = [...plain, ...withNegations([...onNumbers, ...onTexts, ...leftToWasm])];
  let judged;
  beforeAll(async () => {
    judged = await judge(
      all.map((condition) => on("a", condition)),
      resources,
    );
  });

  test.each(all)("gives OPA's answer with %s", (condition) => {
    const { ours, opa, passed } = judged.get(on("a", condition));
    expect(ours).toEqual(opa);
    expect(passed).toEqual(expect.arrayContaining(opa));
  });

  const ordinary = values.filter((value) => value !== undefined && !/\d{16}/.test(JSON.stringify(value)));
  test.each([
    ...plain.map((condition) => [condition, ordinary]),
    ...withNegations(onNumbers).map((condition) => [condition, numbers]),
    ...withNegations(onTexts).map((condition) => [condition, texts]),
  ])("is screened down to its findings with %s", (condition, suited) => {
    const addresses = resources.filter(({ a }) => suited.includes(a)).map(({ address }) => address);
    const { opa, passed } = judged.get(on("a", condition));
    const isSuited = (address) => addresses.includes(address);
    expect(passed.filter(isSuited)).toEqual(opa.filter(isSuited));
  });
});

test("any run of conditions gives OPA's answer on any resources", async () => {
  const conditions = [...withNegations([...exact, ...onNumbers, ...onTexts, ...leftToWasm]), ...loops];
  const condition = fc.tuple(fc.constantFrom("a", "b", "type"), fc.constantFrom(...conditions));
  const bodies = fc
    .sample(fc.array(condition, { minLength: 2, maxLength: 3 }), 100)
    .map((run) => run.map((each, at) => on(...each).replaceAll("each", `each_${at}`)).join("; "));
  const value = fc.constantFrom(...values);
  const members = fc
    .sample(fc.record({ a: value, b: value, type: value }), 300)
    .map((attributes, index) => ({ address: `r${index}`, ...attributes }));

  const judged = [...(await judge(bodies, [...members, null, "text", []]))];
  const wrong = judged.filter(([, { ours, opa }]) => ours.join() !== opa.join());
  expect(wrong.map(([body]) => body)).toEqual([]);
  expect(
    judged.filter(([, { opa, passed }]) => opa.length > 0 && passed.length < 150).length,
  ).toBeGreaterThan(10);
});

test("the library's all_resources is screened by the rules that scan it", async () => {
  const policy = `package main
    deny contains r.address if { some r in data.terraform.all_resources; r.values.size > 7 }`;
  const modules = withLibrary([regoFile("main.rego", policy)], {});
  const program = await compileProgram({ modules, data: {}, queries: ["data.main.deny"] }, realSettings());
  const screen = screenOf(program.describe("data.main.deny").scans);
  expect([7, 8].map((size) => screen({ values: { size } }))).toEqual([false, true]);
});

describe("a resource that fails a later condition", () => {
  const input = { resource_changes: [{ address: "a", type: "queue" }] };

  test("still raises the conflict that comes before it", async () => {
    const rules = `pick(_) := 1\npick(_) := 2
      deny contains r.address if { some r in input.resource_changes; pick(r); r.type == "bucket" }`;
    const program = await compileRules(rules, ["deny"]);
    const [{ answers }] = await program.evaluate(["data.main.deny"], [{ input }]);
    expect(answers[0].problem.message).toContain("multiple outputs");
  });

  test("is still judged by another definition, and by another query", async () => {
    const rule = (name, type) =>
      `${name} contains "${type}" if { some r in input.resource_changes; r.type == "${type}" }`;
    const rules = [rule("deny", "bucket"), rule("warn", "bucket"), rule("warn", "queue")].join("\n");
    const program = await compileRules(rules, ["deny", "warn"]);
    const [{ answers }] = await program.evaluate(["data.main.deny", "data.main.warn"], [{ input }]);
    expect(answers).toEqual([{ value: [] }, { value: ["queue"] }]);
  });
});
