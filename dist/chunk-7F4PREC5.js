import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  logger,
  print,
  printProblems,
  terminalStyle
} from "./chunk-RJPNOA5F.js";
import {
  decide,
  render,
  writeReportFiles
} from "./chunk-GHGABVT7.js";
import {
  EXIT_STATUS
} from "./chunk-AOLJZBBE.js";
import {
  parseOptions
} from "./chunk-XTXY666T.js";
import {
  redactedProblems
} from "./chunk-RERTA77B.js";
import {
  DEFAULT_CONFIG
} from "./chunk-ROIJ3EUL.js";

// src/commands/deliver.ts
async function deliver({ raw, flags }, judge) {
  const files = parseOptions({
    "json-file": raw["json-file"],
    "sarif-file": raw["sarif-file"],
    "junit-file": raw["junit-file"]
  });
  const failure = (error) => {
    const errors = redactedProblems(error, logger);
    return decide({ roots: [], errors, warnings: [], options: files }, DEFAULT_CONFIG, [], /* @__PURE__ */ new Date());
  };
  const result = writeReportFiles(await judge().catch(failure), files, process.cwd(), logger);
  const format = flags.format;
  print(render(format, result, terminalStyle()));
  if (format !== "text" || !process.stdout.isTTY)
    printProblems([result, ...result.roots].flatMap(({ errors }) => errors));
  return EXIT_STATUS[result.verdict];
}

export {
  deliver
};
