// The rows of the table. Each is one run of plangate over another run.
import type { Trial } from "./contenders.ts";
import type { Workload } from "./plans.ts";
import type { Layout } from "./policies.ts";

export interface Case {
  readonly title: string;
  readonly ours: Trial;
  readonly other: Trial;
  /** The ratio that must not be passed. */
  readonly limit?: { readonly of: "seconds" | "megabytes"; readonly ratio: number };
}

function plan(resources: number, rest: Partial<Workload> = {}): Workload {
  return { resources, faulty: 0.1, secretsPerService: 1, exists: false, ...rest };
}

function plangate(workload: Workload, set: Layout | "builtin" = "one-package"): Trial {
  return { program: "plangate", set, workload };
}

function beside(program: "opa" | "conftest", set: Layout, resources: number): Case {
  const workload = plan(resources);
  const title = `${resources.toLocaleString("en")} resources, ${set.replace("-", " ")}`;
  return { title, ours: plangate(workload, set), other: { program, set, workload } };
}

function time(ratio: number): Pick<Case, "limit"> {
  return { limit: { of: "seconds", ratio } };
}

export const CASES: Readonly<Record<string, Case>> = {
  "opa-100": beside("opa", "one-package", 100),
  "opa-10000": { ...beside("opa", "one-package", 10_000), ...time(1) },
  "opa-50000": { ...beside("opa", "one-package", 50_000), limit: { of: "megabytes", ratio: 1 } },
  "opa-packages": beside("opa", "fifty-packages", 2000),
  "opa-grouping-helper": { ...beside("opa", "grouping-helper", 2000), ...time(1.5) },
  "opa-helper": { ...beside("opa", "walking-helper", 2000), ...time(1.5) },
  "conftest-100": beside("conftest", "one-package", 100),
  "conftest-2000": beside("conftest", "one-package", 2000),
  "conftest-packages": { ...beside("conftest", "fifty-packages", 2000), ...time(0.1) },
  walk: {
    title: "10,000 resources, `all_resources` against a `walk`: one policy",
    ours: plangate(plan(10_000), "one-over-all-resources"),
    other: { program: "opa", set: "one-over-walk", workload: plan(10_000) },
    ...time(0.1),
  },
  "walk-fifty": {
    title: "10,000 resources, `all_resources` against a `walk`: fifty policies",
    ours: plangate(plan(10_000), "all-resources"),
    other: { program: "opa", set: "walk", workload: plan(10_000) },
    ...time(0.1),
  },
  "builtin-100": {
    title: "100 resources, built-in set",
    ours: plangate(plan(100), "builtin"),
    other: { program: "node" },
    ...time(8),
  },
  "builtin-growth": {
    title: "Built-in set: 10,000 resources against 1,000",
    ours: plangate(plan(10_000), "builtin"),
    other: plangate(plan(1000), "builtin"),
    ...time(11),
  },
  resources: {
    title: "50,000 resources against 5,000",
    ours: plangate(plan(50_000)),
    other: plangate(plan(5000)),
    ...time(11),
  },
  findings: {
    title: "7,000 findings against 700",
    ours: plangate(plan(10_000, { faulty: 1 })),
    other: plangate(plan(10_000)),
    ...time(11),
  },
  secrets: {
    title: "10,000 secrets against 1,000",
    ours: plangate(plan(10_000, { secretsPerService: 10 })),
    other: plangate(plan(10_000)),
    ...time(11),
  },
  "explain-new": {
    title: "Explaining 700 new findings, against none",
    ours: plangate(plan(10_000)),
    other: plangate(plan(10_000, { faulty: 0 })),
  },
  "explain-existing": {
    title: "Explaining 700 older findings, against none",
    ours: plangate(plan(10_000, { exists: true })),
    other: plangate(plan(10_000, { exists: true, faulty: 0 })),
  },
};
