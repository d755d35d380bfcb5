import { decide, inspectRoots } from "../gate.ts";
import { openRulebook } from "../inspection/rulebook.ts";
import type { Call } from "./command.ts";
import { deliver } from "./deliver.ts";
import { startRun } from "./start-run.ts";

export function check(call: Call): Promise<number> {
  return deliver(call, async () => {
    const run = await startRun(call);
    const rulebook = await openRulebook(run.options, run.repository, run.logger);
    const { judged } = await inspectRoots(run, rulebook);
    return decide(judged, rulebook.config, [], new Date());
  });
}
