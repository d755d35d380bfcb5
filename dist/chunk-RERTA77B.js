import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Secrets,
  plainText
} from "./chunk-KWDJNMNX.js";
import {
  problemsOf
} from "./chunk-BSWFWZMI.js";

// src/redact/redacting-logger.ts
function createLogger(sink) {
  const secrets = new Secrets();
  const redact = (text) => secrets.redactDistinctive(text);
  const safe = (text) => plainText(redact(text));
  return {
    hide: (secret) => typeof secret === "string" ? secrets.add(secret) : secrets.include(secret),
    redact,
    info: (text) => sink.info(safe(text)),
    warning: (text) => sink.warning(safe(text)),
    debug: (text) => sink.debug(safe(text)),
    group: (title, lines) => sink.group(safe(title), lines.map(safe))
  };
}
function redactedProblems(error, logger) {
  return problemsOf(error).map((problem) => ({ ...problem, message: logger.redact(problem.message) }));
}

export {
  createLogger,
  redactedProblems
};
