import { runAction } from "./github/run-action.ts";
import { EXIT_STATUS } from "./result/exit-status.ts";
import { stopOnSignals } from "./system/process.ts";

stopOnSignals(EXIT_STATUS.error);
// Should the work never finish, Node would otherwise exit with 0.
process.exitCode = EXIT_STATUS.error;
void runAction().then((status) => (process.exitCode = status));
