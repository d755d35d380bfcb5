import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  TEST_EXIT_STATUS,
  renderTests,
  runTests
} from "./chunk-NUZBGMFW.js";
import "./chunk-KZJERC5Q.js";
import {
  startRun
} from "./chunk-OOCVOGQH.js";
import "./chunk-IVMLGH72.js";
import "./chunk-42IEJ26X.js";
import "./chunk-Y6IOTSSF.js";
import "./chunk-MOMOKKFI.js";
import {
  print,
  printProblems,
  terminalStyle
} from "./chunk-RJPNOA5F.js";
import "./chunk-ZS5G2XAG.js";
import "./chunk-UWS7GDN2.js";
import "./chunk-32EBRULJ.js";
import "./chunk-C6LAY5N2.js";
import "./chunk-DQDEZVYA.js";
import "./chunk-KCI2UL2E.js";
import "./chunk-KIFB546A.js";
import "./chunk-5QZ4BPEY.js";
import "./chunk-5JB4GCB4.js";
import "./chunk-VSRRY44U.js";
import "./chunk-PO7VZRB6.js";
import "./chunk-YXT2D73H.js";
import "./chunk-3ZNKOUY6.js";
import "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import "./chunk-PTNNKGKB.js";
import "./chunk-XTXY666T.js";
import "./chunk-RERTA77B.js";
import "./chunk-KWDJNMNX.js";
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
import "./chunk-UMYWMAEN.js";
import "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-KPOE4I3O.js";

// src/commands/test.ts
async function test(call) {
  const { flags } = call;
  const format = flags.format;
  const run = await runTests(await startRun(call), flags.run);
  print(renderTests(format, run, { colour: terminalStyle().colour, coverage: flags.coverage === true }));
  if (format !== "text") printProblems(run.errors);
  return TEST_EXIT_STATUS[run.verdict];
}
export {
  test
};
