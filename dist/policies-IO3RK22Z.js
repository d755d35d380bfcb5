import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  startRun
} from "./chunk-OOCVOGQH.js";
import {
  print,
  printProblems
} from "./chunk-RJPNOA5F.js";
import {
  hasParameters,
  loadRulebook
} from "./chunk-YEUYF3LJ.js";
import "./chunk-WPCNGPQ2.js";
import {
  levelOf
} from "./chunk-BHHLEPQQ.js";
import "./chunk-VT5DI7DS.js";
import "./chunk-32EBRULJ.js";
import "./chunk-C6LAY5N2.js";
import "./chunk-DQDEZVYA.js";
import "./chunk-KCI2UL2E.js";
import "./chunk-IIZVRKVE.js";
import "./chunk-SXNNJP64.js";
import "./chunk-5JB4GCB4.js";
import "./chunk-VSRRY44U.js";
import "./chunk-6K7VWQDQ.js";
import "./chunk-PO7VZRB6.js";
import "./chunk-4HMGVUGB.js";
import "./chunk-YXT2D73H.js";
import "./chunk-K5CB2DEB.js";
import "./chunk-3ZNKOUY6.js";
import "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import {
  EXIT_STATUS
} from "./chunk-AOLJZBBE.js";
import "./chunk-PTNNKGKB.js";
import "./chunk-XTXY666T.js";
import "./chunk-RERTA77B.js";
import {
  plainText
} from "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import "./chunk-SQLCHIXZ.js";
import "./chunk-B6RNSHZK.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import {
  displayPath
} from "./chunk-YYGBBJDH.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import "./chunk-ROIJ3EUL.js";
import "./chunk-EAW3L4T2.js";
import "./chunk-UMYWMAEN.js";
import "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/commands/policies.ts
var import_node_path = __toESM(require_node_path(), 1);
async function policies(call) {
  const { options, repository, logger } = await startRun(call);
  const { config, sets, errors } = await loadRulebook(options, repository, logger);
  const [folder] = options["working-directory"];
  const root = displayPath(repository.top, import_node_path.default.resolve(repository.cwd, folder ?? "."));
  const all = sets.policies.map((policy) => describe(policy, config, root, folder === void 0));
  const running = all.filter(({ level, levelByRoot }) => level !== "off" || levelByRoot);
  if (call.flags.format === "json") print(JSON.stringify(running, void 0, 2));
  else if (all.length > 0)
    print(
      plainText(
        [table(running), ...notRunning(all.filter((policy) => !running.includes(policy)))].join("\n\n")
      )
    );
  printProblems(sets.warnings, "Warning");
  printProblems(errors);
  return errors.length > 0 ? EXIT_STATUS.error : EXIT_STATUS.passed;
}
function describe(policy, config, root, withOtherRoots) {
  const { id, recommended, set, query, shape, evaluator, evaluatorReason } = policy;
  const isReady = hasParameters(policy, config);
  const level = isReady ? levelOf(config, policy, root) : "off";
  const patterns = withOtherRoots && isReady ? Object.values(config.levels).flatMap(Object.keys) : [];
  const others = patterns.map((pattern) => [pattern, levelOf(config, policy, pattern)]).filter(([, other]) => other !== level);
  const reason = !isReady ? "needs parameters" : level === policy.level ? policy.levelReason : config.file ?? "the config";
  const title = policy.title ?? policy.description?.split("\n")[0] ?? "";
  const levelByRoot = others.length > 0 ? Object.fromEntries(others) : void 0;
  return {
    id,
    level,
    title,
    reason,
    levelByRoot,
    recommended,
    set,
    query,
    shape,
    evaluator,
    evaluatorReason
  };
}
function table(listed) {
  const rows = listed.map(({ id, level, levelByRoot = {}, reason, title }) => {
    const others = Object.entries(levelByRoot).map(([root, other]) => `; ${other} in ${root}`);
    return [id, level + others.join(""), reason, title];
  });
  const all = [["POLICY", "LEVEL", "LEVEL FROM", "TITLE"], ...rows];
  const width = (column) => Math.max(...all.map((row) => row[column]?.length ?? 0));
  const widths = [0, 1, 2].map(width);
  return all.map(
    (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd()
  ).join("\n");
}
function notRunning(listed) {
  return listed.length === 0 ? [] : [`Off: ${listed.map(({ id, reason }) => `${id} (${reason})`).join(", ")}`];
}
export {
  policies
};
