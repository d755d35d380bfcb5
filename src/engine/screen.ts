// Most members of a list fail each definition's first conditions, and need not be loaded into Wasm to do so.
// A screen only ever sets aside. What it lets through, or cannot tell, Wasm judges.
import { ExactNumber, isArray, memberOf, membersOf, sameJson, type Json, type Path } from "../json/value.ts";
import { onceFor } from "../once.ts";

/** Of the value at `path`. Except for `not`, none holds where there is no value. */
export type Condition =
  | { readonly kind: "among" | "outside"; readonly path: Path; readonly constants: readonly Json[] }
  | ({ readonly kind: "number" } & Call<keyof typeof NUMBER_TESTS, number>)
  | ({ readonly kind: "text" } & Call<keyof typeof TEXT_TESTS, string>)
  | { readonly kind: "some"; readonly path: Path; readonly conditions: Conditions }
  | { readonly kind: "not"; readonly conditions: Conditions };

interface Call<Builtin, Constant> {
  readonly builtin: Builtin;
  readonly path: Path;
  readonly constant: Constant;
}

/** They must all hold. */
export type Conditions = readonly Condition[];

/** By the names of OPA's built-in functions. */
export const NUMBER_TESTS = {
  gt: (value: number, limit: number): boolean => value > limit,
  gte: (value: number, limit: number): boolean => value >= limit,
  lt: (value: number, limit: number): boolean => value < limit,
  lte: (value: number, limit: number): boolean => value <= limit,
};

export const TEXT_TESTS = {
  startswith: (value: string, text: string): boolean => value.startsWith(text),
  endswith: (value: string, text: string): boolean => value.endsWith(text),
  contains: (value: string, text: string): boolean => value.includes(text),
};

/** `undefined` where only OPA can say. */
type Truth = boolean | undefined;

type Test = (subject: Json) => Truth;

/** Whether a member may get past the opening conditions of any of the scans. */
export function screenOf(scans: readonly Conditions[]): (member: Json) => boolean {
  const isOnType = (condition: Condition): boolean => "path" in condition && condition.path[0] === "type";
  const tests = scans.map((conditions) => ({
    ofType: allOf(conditions.filter(isOnType)),
    ofRest: allOf(conditions.filter((condition) => !isOnType(condition))),
  }));
  const testsByType = new Map<Json | undefined, Test[]>();
  const testsFor = (type: Json | undefined): Test[] =>
    tests.filter(({ ofType }) => ofType({ type }) !== false).map(({ ofRest }) => ofRest);

  return (member) => {
    const type = memberOf(member, "type");
    return onceFor(testsByType, type, () => testsFor(type)).some((test) => test(member) !== false);
  };
}

function allOf(conditions: Conditions): Test {
  const [first, ...rest] = conditions.map(testOf);
  const both =
    (left: Test, right: Test): Test =>
    (subject) => {
      const truth = left(subject);
      if (truth === false) return false;
      const other = right(subject);
      return other && truth;
    };
  return first ? rest.reduce(both, first) : () => true;
}

function testOf(condition: Condition): Test {
  if (condition.kind === "not") {
    const test = allOf(condition.conditions);
    return (subject) => opposite(test(subject));
  }
  const [{ path }, test] = [condition, testOfValue(condition)];
  return (subject) => {
    let value: Json | undefined = subject;
    for (let at = 0; at < path.length; at++) {
      const step = path[at] as string | number;
      // In Rego, the number 0 is not the key "0".
      value = typeof step === "number" && !isArray(value) ? undefined : memberOf(value, step);
    }
    return value !== undefined && test(value);
  };
}

function testOfValue(condition: Exclude<Condition, { kind: "not" }>): Test {
  switch (condition.kind) {
    case "among":
      return (value) => isAmong(value, condition.constants);
    case "outside":
      return (value) => opposite(isAmong(value, condition.constants));
    case "some":
      return someOf(allOf(condition.conditions));
    case "number": {
      const [test, { constant }] = [NUMBER_TESTS[condition.builtin], condition];
      return (value) => (typeof value === "number" ? test(value, constant) : undefined);
    }
    case "text": {
      const [test, { constant }] = [TEXT_TESTS[condition.builtin], condition];
      return (value) => (typeof value === "string" ? test(value, constant) : undefined);
    }
  }
}

function isAmong(value: Json, constants: readonly Json[]): Truth {
  if (typeof value !== "object") return constants.includes(value);
  return value instanceof ExactNumber ? undefined : constants.some((constant) => sameJson(constant, value));
}

function someOf(test: Test): Test {
  return (collection) => {
    const members = isArray(collection) ? collection : membersOf(collection).map(([, member]) => member);
    let truth: Truth = false;
    for (let at = 0; at < members.length && truth !== true; at++) {
      const own = test(members[at] as Json);
      if (own !== false) truth = own;
    }
    return truth;
  };
}

function opposite(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}
