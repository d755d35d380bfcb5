#!/usr/bin/env node
import { runCommand } from "./commands/program.ts";
import { EXIT_STATUS } from "./result/exit-status.ts";
import { stopOnSignals } from "./system/process.ts";

stopOnSignals(EXIT_STATUS.error);
// Should the work never finish, Node would otherwise exit with 0.
process.exitCode = EXIT_STATUS.error;
void runCommand(process.argv.slice(2)).then((status) => (process.exitCode = status));
