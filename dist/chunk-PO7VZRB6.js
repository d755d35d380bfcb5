import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/engine/program.ts
var ONLY_SCANNED = "plangate_only_scanned";

export {
  ONLY_SCANNED
};
