// The same fifty checks, laid out in each of the ways that teams write them.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CHECKS, type Check } from "./checks.ts";
import { FINDINGS_PER_FAULTY_SERVICE } from "./roots.ts";

export type Layout = keyof typeof layouts;

const changes = ["some resource in input.resource_changes", "resource.type == TYPE"];
const after = "values := resource.change.after";
const flattened = (name: string): string[] => [
  `some resource in data.${name}.all_resources`,
  "resource.type == TYPE",
  "values := resource.values",
];

const grouping = `package lib

by_type[resource.type] contains resource if {
	some resource in input.resource_changes
	resource.mode == "managed"
	resource.change.actions != ["delete"]
}
`;

/** The usual way to flatten a plan in Rego: a function is asked about every node. */
const walk = `all_resources contains resource if {
	walk(input.planned_values, [steps, node])
	some resource in resources_at(steps, node)
}

resources_at(steps, node) := node if {
	from_end(steps, 1) == "resources"
	from_end(steps, 2) == "root_module"
}

resources_at(steps, node) := node if {
	from_end(steps, 1) == "resources"
	from_end(steps, 3) == "child_modules"
}

from_end(steps, distance) := steps[count(steps) - distance]
`;

const layouts = {
  "one-package": onePackage([...changes, after]),
  "fifty-packages": fiftyPackages([...changes, after]),
  "grouping-helper": {
    ...fiftyPackages(["some resource in data.lib.by_type[TYPE]", after]),
    "lib.rego": grouping,
  },
  "walking-helper": { ...fiftyPackages(flattened("lib")), "lib.rego": `package lib\n\n${walk}` },
  "all-resources": onePackage(flattened("terraform")),
  "one-over-all-resources": onePackage(flattened("terraform"), CHECKS.slice(0, 1)),
  "one-over-walk": {
    ...onePackage(flattened("terraform"), CHECKS.slice(0, 1)),
    "terraform.rego": `package terraform\n\n${walk}`,
  },
  walk: { ...onePackage(flattened("terraform")), "terraform.rego": `package terraform\n\n${walk}` },
};

/** Writes the set beneath `top`, and returns its folder. */
export function writePolicies(top: string, layout: Layout): string {
  const folder = path.join(top, "sets", layout);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(layouts[layout])) writeFileSync(path.join(folder, name), text);
  return folder;
}

export function findingsPerFaultyService(layout: Layout): number {
  return layout.startsWith("one-over-") ? 1 : FINDINGS_PER_FAULTY_SERVICE;
}

/** One query for every message, so that opa evaluates a shared rule only once. */
export function queryOf(layout: Layout): string {
  return "main.rego" in layouts[layout] ? "data.main.deny" : "{msg | data.checks[_].deny[msg]}";
}

function onePackage(selection: readonly string[], checks = CHECKS): Record<string, string> {
  return { "main.rego": ["package main\n", ...checks.map((check) => rule(check, selection))].join("\n") };
}

function fiftyPackages(selection: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    CHECKS.map((check, index) => [
      `check_${index}.rego`,
      `package checks.check_${index}\n\n${rule(check, selection)}`,
    ]),
  );
}

function rule({ type, condition, complaint, subject }: Check, selection: readonly string[]): string {
  const body = [
    ...selection.map((line) => line.replace("TYPE", JSON.stringify(type))),
    condition,
    `msg := sprintf("%s ${complaint}", [${subject}])`,
  ];
  return `deny contains msg if {\n\t${body.join("\n\t")}\n}\n`;
}
