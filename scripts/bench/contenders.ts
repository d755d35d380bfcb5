// How each program is asked, and how its findings are read back.
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Result } from "../../src/result/result.ts";
import { projectFolder } from "../tools.js";
import { measure, type Command, type Figures } from "./measure.ts";
import { servicesOf, writeWorkload, type Workload } from "./plans.ts";
import { findingsPerFaultyService, queryOf, writePolicies, type Layout } from "./policies.ts";

export type Trial =
  | { readonly program: "node" }
  | { readonly program: "plangate"; readonly set: Layout | "builtin"; readonly workload: Workload }
  | { readonly program: "opa" | "conftest"; readonly set: Layout; readonly workload: Workload };

export interface Outcome extends Figures {
  /** Sorted. */
  readonly messages: readonly string[];
}

interface Contender {
  readonly argv: Command["argv"];
  readonly messagesIn: (stdout: string) => string[];
}

/** Runs the trials side by side. */
export async function runTrials(trials: readonly Trial[], top: string, runs: number): Promise<Outcome[]> {
  const entries = [];
  for (const [side, trial] of trials.entries()) {
    const contender = await contenderOf(trial, top, `result-${side}.json`);
    entries.push({ ...contender, trial, cwd: top, stdoutFile: path.join(top, `stdout-${side}`) });
  }
  const measured = await measure(entries, runs);

  return entries.map(({ argv, messagesIn, trial, stdoutFile }, side) => {
    const figures = measured[side] as Figures;
    const messages = messagesIn(readFileSync(stdoutFile, "utf8")).sort();
    const { seconds, cpuSeconds } = figures;
    console.error(`$ ${argv.join(" ")}`);
    console.error(
      `  ${seconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} s of CPU, ${messages.length} findings`,
    );

    if (trial.program !== "node" && trial.set !== "builtin") {
      const planted = servicesOf(trial.workload).filter(({ isFaulty }) => isFaulty).length;
      if (messages.length !== planted * findingsPerFaultyService(trial.set))
        throw new Error(`${trial.program} did not find the faults that were planted.`);
    }
    return { ...figures, messages };
  });
}

async function contenderOf(trial: Trial, top: string, resultFile: string): Promise<Contender> {
  if (trial.program === "node") return { argv: ["node", "-e", "0"], messagesIn: () => [] };
  const plan = path.relative(top, await writeWorkload(top, trial.workload));
  if (trial.set === "builtin") return plangate(plan, trial.set, path.join(top, resultFile));
  const set = path.relative(top, writePolicies(top, trial.set));
  if (trial.program === "plangate") return plangate(plan, set, path.join(top, resultFile));
  return trial.program === "opa" ? opa(plan, set, queryOf(trial.set)) : conftest(plan, set);
}

function plangate(plan: string, set: string, resultFile: string): Contender {
  const cli = path.join(projectFolder, "dist", "cli.js");
  return {
    argv: ["node", cli, "check", plan, "--policy", set, "--json-file", resultFile],
    messagesIn: () => {
      const { roots } = JSON.parse(readFileSync(resultFile, "utf8")) as Result;
      const findings = roots.flatMap((root) => root.findings).filter(({ status }) => status === "open");
      const lost = findings.find(({ line }) => line === undefined);
      if (lost) throw new Error(`plangate gave no line for: ${lost.message}`);
      return findings.map(({ message }) => message);
    },
  };
}

function opa(plan: string, set: string, query: string): Contender {
  return {
    argv: ["opa", "eval", "--format", "raw", "--data", set, "--input", plan, query],
    messagesIn: (stdout) => JSON.parse(stdout) as string[],
  };
}

function conftest(plan: string, set: string): Contender {
  return {
    argv: ["conftest", "test", "--all-namespaces", "--output", "json", "--policy", set, plan],
    messagesIn: (stdout) =>
      (JSON.parse(stdout) as { failures?: { msg: string }[] }[]).flatMap(({ failures = [] }) =>
        failures.map(({ msg }) => msg),
      ),
  };
}
