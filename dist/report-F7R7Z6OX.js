import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  deliver
} from "./chunk-7F4PREC5.js";
import "./chunk-RJPNOA5F.js";
import {
  readResults
} from "./chunk-UQXXFXLU.js";
import {
  decide
} from "./chunk-GHGABVT7.js";
import "./chunk-MXGOHZ6C.js";
import {
  rootsForWaivers
} from "./chunk-6JEIQLNI.js";
import "./chunk-BHHLEPQQ.js";
import "./chunk-VT5DI7DS.js";
import "./chunk-UWS7GDN2.js";
import {
  resolveCommit
} from "./chunk-DQDEZVYA.js";
import {
  readConfig
} from "./chunk-KCI2UL2E.js";
import "./chunk-KIFB546A.js";
import "./chunk-5QZ4BPEY.js";
import "./chunk-K5CB2DEB.js";
import "./chunk-AOLJZBBE.js";
import {
  parseOptions
} from "./chunk-XTXY666T.js";
import "./chunk-RERTA77B.js";
import "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import "./chunk-6NVEHCNO.js";
import "./chunk-SQLCHIXZ.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import {
  openRepository
} from "./chunk-YYGBBJDH.js";
import "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import "./chunk-FGLFIP52.js";
import "./chunk-ROIJ3EUL.js";
import "./chunk-EAW3L4T2.js";
import "./chunk-UMYWMAEN.js";
import "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-KPOE4I3O.js";

// src/commands/report.ts
function report(call) {
  return deliver(call, async () => {
    const options = parseOptions({ ...call.raw, results: [call.args, call.raw.results ?? []].flat() });
    const repository = openRepository(process.cwd());
    const config = await readConfig(options, repository.top, repository.cwd);
    const merged = await readResults(options, repository, await resolveCommit(repository, "HEAD"));
    const repositoryRoots = await rootsForWaivers(repository, config);
    return decide(
      { ...merged, repositoryRoots, options, commit: merged.roots[0]?.commit },
      config,
      [],
      /* @__PURE__ */ new Date()
    );
  });
}
export {
  report
};
