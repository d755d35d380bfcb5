import { setFlagsFromString } from "node:v8";

/** Node 24's, which the action runs on. Flags come and go, so any other is left as it is. */
const TUNED_VERSION = "13.6.";

/**
 * In a run of a second or two, V8's top optimiser only competes with the work for the processor, so it is kept to
 * the very hottest code. A threshold is safe to change in mid-run. Switching a feature off can crash V8.
 */
export function optimiseSparingly(): void {
  if (process.versions.v8.startsWith(TUNED_VERSION))
    setFlagsFromString("--invocation-count-for-turbofan=100000");
}
