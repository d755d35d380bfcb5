import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  startRun
} from "./chunk-OOCVOGQH.js";
import {
  print
} from "./chunk-RJPNOA5F.js";
import {
  chooseRoots
} from "./chunk-RYKROECB.js";
import "./chunk-6JEIQLNI.js";
import "./chunk-C6LAY5N2.js";
import "./chunk-DQDEZVYA.js";
import {
  readConfig
} from "./chunk-KCI2UL2E.js";
import "./chunk-VSRRY44U.js";
import "./chunk-3ZNKOUY6.js";
import "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import {
  EXIT_STATUS
} from "./chunk-AOLJZBBE.js";
import "./chunk-XTXY666T.js";
import "./chunk-RERTA77B.js";
import "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import "./chunk-6NVEHCNO.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import "./chunk-YYGBBJDH.js";
import "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import "./chunk-ROIJ3EUL.js";
import "./chunk-UMYWMAEN.js";
import "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-KPOE4I3O.js";

// src/commands/roots.ts
async function roots(call) {
  const run = await startRun(call);
  const config = await readConfig(run.options, run.repository.top, run.repository.cwd);
  print(JSON.stringify(await chooseRoots(run, config)));
  return EXIT_STATUS.passed;
}
export {
  roots
};
