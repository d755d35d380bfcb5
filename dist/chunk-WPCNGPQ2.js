import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  WRAPPERS,
  namedReads,
  shapesIn
} from "./chunk-SXNNJP64.js";
import {
  isObject,
  memberOf,
  membersOf
} from "./chunk-PIO7KQIA.js";

// src/policy/input/run-document.ts
var RECORDS = new Set(
  [
    "",
    "workspace",
    "workspace.vcs_repo",
    "project",
    "organization",
    "environment",
    "created_by",
    "cost_estimate"
  ].concat(["vcs", "vcs.commit", "vcs.commit.author", "vcs.pull_request"])
);
var OPTIONAL = /* @__PURE__ */ new Set(["target_addrs", "replace_addrs"]);
function runDocument(shape, run, plan) {
  return mergeOver(shape === "hcp" ? hcpRun(run, plan) : scalrRun(run), run.overlay ?? {});
}
function missingRunData(policy, input, { run, plan }) {
  for (const shape of shapesIn(policy.shape).filter((one) => one !== "bare")) {
    const reads = namedReads(input, WRAPPERS[shape].run);
    const missing = reads ? missingIn(runDocument(shape, run, plan), reads, []) : [];
    if (missing[0] === void 0) continue;
    const names = missing.map((path) => ["input", WRAPPERS[shape].run, ...path].join("."));
    const example = missing[0].reduceRight((value, key) => `{"${key}": ${value}}`, "\u2026");
    return {
      message: `Policy "${policy.id}" depends on ${names.join(", ")}, which plangate does not know for this run.`,
      hint: `Supply it through \`run-file\`, as ${example}, or switch the policy off in plangate.yml.`
    };
  }
  return void 0;
}
function hcpRun(run, plan) {
  const declared = plan.configuration?.root_module?.variables;
  const variables = Object.keys(plan.variables ?? {}).map((name) => [
    name,
    { category: "input", sensitive: declared?.[name]?.sensitive === true }
  ]);
  const { repository, branch } = run;
  return {
    created_at: memberOf(plan, "timestamp"),
    created_by: run.actor,
    message: run.pullRequest?.title,
    commit_sha: run.commit,
    is_destroy: run.isDestroy,
    refresh: run.refresh,
    refresh_only: run.refreshOnly,
    speculative: run.pullRequest !== void 0,
    target_addrs: run.targets.length > 0 ? run.targets : void 0,
    replace_addrs: run.replacements.length > 0 ? run.replacements : void 0,
    variables: Object.fromEntries(variables),
    workspace: {
      name: run.workspace,
      working_directory: run.workingDirectory,
      vcs_repo: repository === void 0 ? null : { identifier: repository, display_identifier: repository, branch }
    }
  };
}
function scalrRun(run) {
  const { repository, branch, commit, actor, pullRequest } = run;
  const vcs = {
    repository_id: repository,
    path: run.workingDirectory,
    branch,
    commit: commit === void 0 ? void 0 : { sha: commit },
    pull_request: pullRequest ? { ...pullRequest, merged_by: null } : null
  };
  return {
    workspace: { name: run.workspace, working_directory: run.workingDirectory },
    vcs: repository === void 0 && commit === void 0 ? null : vcs,
    created_by: actor === void 0 ? void 0 : { username: actor },
    source: pullRequest && "vcs",
    message: pullRequest?.title,
    is_destroy: run.isDestroy,
    is_dry: pullRequest !== void 0
  };
}
function mergeOver(base, overlay) {
  const merged = [...membersOf(base), ...membersOf(overlay)].map(([key, value]) => {
    const under = memberOf(base, key);
    return [key, isObject(value) && isObject(under) ? mergeOver(under, value === under ? {} : value) : value];
  });
  return Object.fromEntries(merged);
}
function missingIn(value, reads, path) {
  if (!isObject(value) || !RECORDS.has(path.join("."))) return [];
  return Object.entries(reads.keys).flatMap(([key, within]) => {
    const member = memberOf(value, key);
    if (member !== void 0) return missingIn(member, within, [...path, key]);
    return OPTIONAL.has(key) ? [] : [[...path, key]];
  });
}

export {
  runDocument,
  missingRunData
};
