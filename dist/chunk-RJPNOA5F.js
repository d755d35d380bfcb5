import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createLogger
} from "./chunk-RERTA77B.js";

// src/commands/terminal.ts
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
function say(text) {
  process.stderr.write(`${text}
`);
}
var logger = createLogger({
  info: say,
  warning: (text) => say(`Warning: ${text}`),
  debug: (text) => {
    if (process.env.RUNNER_DEBUG === "1") say(text);
  },
  group: (title, lines) => say([title, ...lines.map((line) => `  ${line}`), ""].join("\n"))
});
function print(text) {
  process.stdout.write(text.endsWith("\n") ? text : `${text}
`);
}
function printProblems(problems, label = "Error") {
  for (const { message, hint, file, line } of problems) {
    const place = file === void 0 || line === void 0 && message.includes(file) ? "" : `${file}${line === void 0 ? "" : `:${line}`}: `;
    logger.info(`${label}: ${place}${message}${hint === void 0 ? "" : `
  ${hint}`}`);
  }
}
function terminalStyle() {
  const { isTTY, columns } = process.stdout;
  if (!isTTY) return { colour: false };
  return { colour: !process.env.NO_COLOR && process.env.TERM !== "dumb", width: columns || void 0 };
}

export {
  logger,
  print,
  printProblems,
  terminalStyle
};
