import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  deliver
} from "./chunk-7F4PREC5.js";
import {
  startRun
} from "./chunk-OOCVOGQH.js";
import "./chunk-RJPNOA5F.js";
import {
  inspectRoots
} from "./chunk-UER4LEQF.js";
import "./chunk-H4PV6SWO.js";
import "./chunk-RYKROECB.js";
import {
  decide
} from "./chunk-GHGABVT7.js";
import "./chunk-MXGOHZ6C.js";
import "./chunk-6JEIQLNI.js";
import {
  loadRulebook
} from "./chunk-YEUYF3LJ.js";
import "./chunk-WPCNGPQ2.js";
import "./chunk-BHHLEPQQ.js";
import "./chunk-VT5DI7DS.js";
import "./chunk-ZS5G2XAG.js";
import "./chunk-UWS7GDN2.js";
import "./chunk-32EBRULJ.js";
import "./chunk-C6LAY5N2.js";
import "./chunk-DQDEZVYA.js";
import "./chunk-KCI2UL2E.js";
import "./chunk-KIFB546A.js";
import "./chunk-5QZ4BPEY.js";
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
import "./chunk-AOLJZBBE.js";
import "./chunk-PTNNKGKB.js";
import "./chunk-XTXY666T.js";
import "./chunk-RERTA77B.js";
import "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import "./chunk-OVANX3TW.js";
import "./chunk-6NVEHCNO.js";
import "./chunk-SQLCHIXZ.js";
import "./chunk-B6RNSHZK.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import "./chunk-YYGBBJDH.js";
import "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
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

// src/commands/check.ts
function check(call) {
  return deliver(call, async () => {
    const run = await startRun(call);
    const rulebook = await loadRulebook(run.options, run.repository, run.logger);
    const { judged } = await inspectRoots(run, rulebook);
    return decide(judged, rulebook.config, [], /* @__PURE__ */ new Date());
  });
}
export {
  check
};
