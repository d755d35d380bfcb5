import { runAction } from "./github/run-action.ts";
import { EXIT_STATUS } from "./result/exit-status.ts";
import { runEntry } from "./system/process.ts";

runEntry(runAction, EXIT_STATUS.error);
