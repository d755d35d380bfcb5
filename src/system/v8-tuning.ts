// V8's defaults suit a server that runs for days. A run of a second or two never earns back what they cost.
import { setFlagsFromString } from "node:v8";

/** Node 24's, which the action runs on. Flags come and go, so any other is left as it is. */
const TUNED_VERSION = "13.6.";

const FLAGS = [
  // Optimising competes with the work itself for the processor, so it is kept cheap and to the very hottest code.
  "--invocation-count-for-turbofan=100000",
  "--no-maglev-inlining",
  // The young generation would double up to 64 MiB while a plan is parsed, and every new page is a fault.
  "--semi-space-growth-factor=1",
];

export function tuneForShortRun(): void {
  if (process.versions.v8.startsWith(TUNED_VERSION)) for (const flag of FLAGS) setFlagsFromString(flag);
}
