import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  logger
} from "./chunk-RJPNOA5F.js";
import {
  branchPoint
} from "./chunk-C6LAY5N2.js";
import {
  resolveCommit
} from "./chunk-DQDEZVYA.js";
import {
  parseOptions
} from "./chunk-XTXY666T.js";
import {
  openRepository
} from "./chunk-YYGBBJDH.js";

// src/commands/start-run.ts
async function startRun({ raw, args }) {
  const options = parseOptions(raw);
  const repository = openRepository(process.cwd());
  const { GITHUB_ACTOR, GITHUB_REPOSITORY, GITHUB_HEAD_REF, GITHUB_REF_NAME, USER, USERNAME } = process.env;
  return {
    options,
    paths: args,
    repository,
    logger,
    commit: await resolveCommit(repository, "HEAD"),
    facts: {
      actor: GITHUB_ACTOR ?? USER ?? USERNAME,
      repository: GITHUB_REPOSITORY,
      branch: GITHUB_HEAD_REF || GITHUB_REF_NAME
    },
    baseCommit: options.since === void 0 ? void 0 : await branchPoint(repository, options.since),
    keepPlans: false
  };
}

export {
  startRun
};
