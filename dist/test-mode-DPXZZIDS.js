import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  TEST_EXIT_STATUS,
  renderTests,
  runTests,
  testHeadline
} from "./chunk-NUZBGMFW.js";
import "./chunk-KZJERC5Q.js";
import "./chunk-IVMLGH72.js";
import "./chunk-42IEJ26X.js";
import "./chunk-Y6IOTSSF.js";
import "./chunk-MOMOKKFI.js";
import {
  error,
  info,
  setOutputs,
  writeJobSummary
} from "./chunk-YGV5DFPO.js";
import "./chunk-KKF2MA64.js";
import "./chunk-W7KDHP6F.js";
import {
  code,
  prose,
  tableRow
} from "./chunk-MXGOHZ6C.js";
import "./chunk-ZS5G2XAG.js";
import {
  formatPlace
} from "./chunk-UWS7GDN2.js";
import "./chunk-32EBRULJ.js";
import "./chunk-KCI2UL2E.js";
import "./chunk-KIFB546A.js";
import "./chunk-5QZ4BPEY.js";
import "./chunk-J4TWN5BG.js";
import "./chunk-4FNXPQWQ.js";
import "./chunk-4IVVUJPQ.js";
import "./chunk-5JB4GCB4.js";
import "./chunk-VSRRY44U.js";
import "./chunk-PO7VZRB6.js";
import "./chunk-YXT2D73H.js";
import "./chunk-3ZNKOUY6.js";
import "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import "./chunk-PTNNKGKB.js";
import {
  plainText
} from "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import "./chunk-B6RNSHZK.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import "./chunk-YYGBBJDH.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-EKYY5NRH.js";
import "./chunk-ROIJ3EUL.js";
import "./chunk-EAW3L4T2.js";
import "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-CL6JOY2A.js";
import "./chunk-5VTG6WJB.js";
import "./chunk-42E7UFLH.js";
import "./chunk-QH5XVU7T.js";
import "./chunk-KPOE4I3O.js";

// src/github/test-mode.ts
var MAX_SUMMARY_ROWS = 100;
async function testPolicies(step) {
  const run = await runTests(step);
  const faults = faultsOf(run);
  info(step.logger.redact(renderTests("text", run, { coverage: run.verdict === "passed" })));
  for (const { title, message, file, line } of faults)
    error(plainText(message), {
      title: plainText(title),
      file: file && plainText(file),
      startLine: line
    });
  setOutputs({ verdict: run.verdict === "failed" ? "blocked" : run.verdict });
  await writeJobSummary(summaryOf(run, faults), step.logger);
  return TEST_EXIT_STATUS[run.verdict];
}
function faultsOf({ tests, errors }) {
  const unrun = errors.map(({ file, line, message, hint = "" }) => ({
    file,
    line,
    title: "The tests could not run",
    message: `${message}
${hint}`.trim()
  }));
  const failed = tests.flatMap(({ name, file, line, failedLine = line, outcome, reason = "" }) => {
    const title = `${name} ${outcome === "broken" ? "is broken" : "failed"}`;
    return outcome === "failed" || outcome === "broken" ? { file, line: failedLine, title, message: `${title}:
${reason}` } : [];
  });
  return [...unrun, ...failed];
}
function summaryOf(run, faults) {
  const heading = `### ${run.verdict === "passed" ? "\u2705" : "\u26D4"} ${testHeadline(run)}`;
  const rows = faults.slice(0, MAX_SUMMARY_ROWS).map(
    ({ title, file, line }) => tableRow([prose(title), file === void 0 ? "" : code(formatPlace({ file, line }))])
  );
  const table = ["", "| Problem | Where |", "|---|---|", ...rows, "", "The job's log says why."];
  return [heading, ...rows.length > 0 ? table : []].join("\n");
}
export {
  testPolicies
};
