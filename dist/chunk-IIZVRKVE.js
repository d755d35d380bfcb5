import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  mergeReads,
  planReadsOf
} from "./chunk-SXNNJP64.js";
import {
  require_node_crypto
} from "./chunk-K5CB2DEB.js";
import {
  canonicalJson
} from "./chunk-K7E4MPPN.js";
import {
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/policy/loaded-policy.ts
function readyPolicy({ heading, form, sourceTypes }, program, {
  clauses,
  shape,
  exception
}) {
  const { evaluator, reason, usesNetwork } = program.describe(heading.query);
  const reads = clauses.map((clause) => planReadsOf(clause, shape));
  const input = mergeReads(clauses.map((clause) => clause.input));
  const data = mergeReads(clauses.map((clause) => clause.data));
  return {
    policy: { ...heading, shape, evaluator, evaluatorReason: reason, usesNetwork, reads },
    runner: { program, form, sourceTypes, input, data, exception }
  };
}
function brokenPolicy({ heading }, problem) {
  return { policy: { ...heading, shape: "bare", evaluator: "wasm", reads: [] }, problem };
}
function emptySet(error) {
  return { label: "", policies: [], errors: problemsOf(error), warnings: [], digests: [] };
}

// src/policy/digest.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
function digestOfUnit({ modules, data, entries }) {
  return digestOfAll([
    ...modules.map(({ text }) => text.replaceAll("\r\n", "\n")),
    canonicalJson(data),
    ...entries.map(
      ({ id, path, stated, fallback }) => canonicalJson([id, path, stated?.level, fallback.level])
    )
  ]);
}
function digestOfAll(texts) {
  return (0, import_node_crypto.createHash)("sha256").update(JSON.stringify(texts.toSorted())).digest("hex");
}

export {
  readyPolicy,
  brokenPolicy,
  emptySet,
  digestOfUnit,
  digestOfAll
};
