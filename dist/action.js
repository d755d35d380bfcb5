import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fetchBranch,
  fetchCommit,
  forkPoint,
  gitOnline,
  listRefs,
  parentsOf,
  recentCommits
} from "./chunk-NUIY2IRU.js";
import {
  MAX_JOB_SUMMARY_BYTES,
  debug,
  endGroup,
  error,
  getInput,
  info,
  notice,
  setOutputs,
  startGroup,
  warning,
  writeJobSummary
} from "./chunk-YGV5DFPO.js";
import {
  readResults
} from "./chunk-UQXXFXLU.js";
import "./chunk-KKF2MA64.js";
import "./chunk-W7KDHP6F.js";
import {
  inspectRoots
} from "./chunk-UER4LEQF.js";
import "./chunk-H4PV6SWO.js";
import {
  chooseRoots
} from "./chunk-RYKROECB.js";
import {
  addressesOf,
  awaitedBy,
  decide,
  errorsOf,
  extentOf,
  fixesOf,
  furtherPlacesOf,
  headline,
  messagesOf,
  overridesFor,
  render,
  renderMarkdown,
  rowsOf,
  writeReportFiles
} from "./chunk-GHGABVT7.js";
import {
  withoutFences
} from "./chunk-MXGOHZ6C.js";
import {
  rootsForWaivers
} from "./chunk-6JEIQLNI.js";
import {
  loadRulebook
} from "./chunk-YEUYF3LJ.js";
import "./chunk-WPCNGPQ2.js";
import "./chunk-BHHLEPQQ.js";
import "./chunk-VT5DI7DS.js";
import "./chunk-ZS5G2XAG.js";
import {
  formatPlace,
  placeOf,
  placeToChange
} from "./chunk-UWS7GDN2.js";
import "./chunk-32EBRULJ.js";
import "./chunk-C6LAY5N2.js";
import {
  git,
  resolveCommit
} from "./chunk-DQDEZVYA.js";
import {
  readConfig
} from "./chunk-KCI2UL2E.js";
import {
  clipped,
  counted,
  listed
} from "./chunk-KIFB546A.js";
import "./chunk-5QZ4BPEY.js";
import "./chunk-J4TWN5BG.js";
import {
  require_promises
} from "./chunk-BKZ25NAJ.js";
import "./chunk-4FNXPQWQ.js";
import "./chunk-4IVVUJPQ.js";
import "./chunk-IIZVRKVE.js";
import "./chunk-SXNNJP64.js";
import "./chunk-5JB4GCB4.js";
import "./chunk-VSRRY44U.js";
import "./chunk-6K7VWQDQ.js";
import "./chunk-PO7VZRB6.js";
import "./chunk-4HMGVUGB.js";
import "./chunk-YXT2D73H.js";
import {
  require_node_crypto
} from "./chunk-K5CB2DEB.js";
import "./chunk-3ZNKOUY6.js";
import {
  keepScratchFolder,
  makeScratchFolder
} from "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import {
  EXIT_STATUS
} from "./chunk-AOLJZBBE.js";
import {
  stopOnSignals
} from "./chunk-PTNNKGKB.js";
import {
  OPTIONS,
  OPTION_NAMES,
  parseOptions
} from "./chunk-XTXY666T.js";
import {
  createLogger,
  redactedProblems
} from "./chunk-RERTA77B.js";
import {
  plainText,
  printable
} from "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import {
  distinctBy
} from "./chunk-X52W5CHC.js";
import "./chunk-OVANX3TW.js";
import "./chunk-6NVEHCNO.js";
import "./chunk-SQLCHIXZ.js";
import "./chunk-B6RNSHZK.js";
import "./chunk-HJSDUYPW.js";
import {
  readTextFile
} from "./chunk-XHC6IVAC.js";
import {
  openRepository
} from "./chunk-YYGBBJDH.js";
import "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import {
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import "./chunk-FGLFIP52.js";
import {
  DEFAULT_CONFIG
} from "./chunk-ROIJ3EUL.js";
import "./chunk-EAW3L4T2.js";
import {
  array,
  nullable,
  nullish,
  number,
  object,
  optional,
  parse,
  string,
  unknown
} from "./chunk-UMYWMAEN.js";
import "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import {
  GateError,
  messageOf,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-CL6JOY2A.js";
import "./chunk-5VTG6WJB.js";
import "./chunk-42E7UFLH.js";
import "./chunk-QH5XVU7T.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/github/run-action.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// src/report/counts.ts
function countFindings(result) {
  const findings = result.roots.flatMap((root) => root.findings);
  return {
    blocking: findings.filter(({ blocking }) => blocking).length,
    advisory: findings.filter(({ blocking, status }) => !blocking && status === "open").length
  };
}

// src/github/api.ts
var import_promises2 = __toESM(require_promises(), 1);

// src/github/faults.ts
var import_promises = __toESM(require_promises(), 1);
var RETRIES = 3;
var BACKOFF_MS = 500;
function statusOf(error2) {
  return error2?.status;
}
function headersOf(error2) {
  return error2?.response?.headers ?? {};
}
var OTHER_REFUSALS = /already running|cannot be retried|over a month ago|is locked|was archived|via a GitHub App/i;
function isRateLimit(error2) {
  return /rate limit/i.test(messageOf(error2));
}
function isDenied(error2) {
  return statusOf(error2) === 403 && !isRateLimit(error2) && !OTHER_REFUSALS.test(messageOf(error2));
}
function isDeniedOrAbsent(error2) {
  return isDenied(error2) || statusOf(error2) === 404;
}
function describeFault(error2) {
  const [firstLine = ""] = messageOf(error2).trim().split("\n");
  const text2 = firstLine.replace(/ - https?:\S+$|\.$/, "").slice(0, 200);
  const answered = error2?.response !== void 0;
  return answered ? `GitHub answered ${String(statusOf(error2))} (${text2})` : text2;
}
async function writeOnce(send, findDone) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await send({ request: { retries: 0 } });
    } catch (error2) {
      const status = statusOf(error2) ?? 0;
      if (status < 500 || status === 501 || attempt > RETRIES) throw error2;
      await (0, import_promises.setTimeout)(attempt ** 2 * BACKOFF_MS);
      const done = await findDone().catch((lookupError) => {
        if (statusOf(lookupError) !== 404) throw error2;
      });
      if (done !== void 0) return done;
    }
  }
}

// src/github/api.ts
var PAGE_SIZE = 100;
var REQUEST_TIMEOUT_MS = 3e4;
var FIRST_WAIT_SECONDS = 60;
var MAX_WAIT_SECONDS = 180;
var NOT_RETRIED = [400, 401, 403, 404, 405, 409, 410, 413, 422, 429, 451, 501];
var unpaced = {
  key: () => ({ schedule: () => Promise.resolve() })
};
async function connect(job, token, logger) {
  if (!token) throw new GateError({ message: "the github-token input is empty" });
  const [{ GitHub, defaults, getOctokitOptions }, { retry }, { throttling }] = await Promise.all([
    import("./utils-OHHAO2ZM.js"),
    import("./dist-bundle-Z5ZDR6SM.js"),
    import("./dist-bundle-UUBAVKID.js")
  ]);
  const onLimit = (seconds, _request, _octokit, retries) => {
    const waits = retries < RETRIES && seconds <= MAX_WAIT_SECONDS;
    if (waits) logger.info(`GitHub's rate limit was reached. Trying again in ${seconds} s.`);
    return waits;
  };
  const debug2 = (text2) => logger.debug(text2);
  const proxiedFetch = defaults.request?.fetch;
  const timedFetch = (url, init) => proxiedFetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  const Client = GitHub.plugin(waitAsAsked, retry, throttling);
  const { rest, paginate } = new Client(
    getOctokitOptions(token, {
      baseUrl: job.apiUrl,
      userAgent: "plangate",
      request: { fetch: timedFetch },
      log: { debug: () => void 0, info: () => void 0, warn: debug2, error: debug2 },
      retry: { retries: RETRIES, retryAfterBaseValue: BACKOFF_MS, doNotRetry: NOT_RETRIED },
      throttle: {
        onRateLimit: onLimit,
        onSecondaryRateLimit: onLimit,
        write: unpaced,
        notifications: unpaced
      }
    })
  );
  const [owner = "", repo = ""] = job.repository.split("/");
  return { rest, paginate, repo: { owner, repo } };
}
function waitAsAsked(octokit) {
  octokit.hook.error("request", async (error2, { request }) => {
    const status = statusOf(error2) ?? 0;
    const headers = headersOf(error2);
    const asked = secondsAsked(headers);
    if (status >= 500 && asked !== void 0 && asked <= MAX_WAIT_SECONDS) await (0, import_promises2.setTimeout)(asked * 1e3);
    const isLimit = status === 429 || status === 403 && (asked !== void 0 || isRateLimit(error2));
    if (isLimit) {
      const backoff = FIRST_WAIT_SECONDS * 2 ** Number(request.retryCount ?? 0);
      headers["retry-after"] = String(Math.max(asked ?? backoff, 1));
      if (!/secondary rate/i.test(error2.message)) error2.message += "\n(waited for as a secondary rate limit)";
    }
    throw error2;
  });
}
function secondsAsked(headers) {
  const after = Number(headers["retry-after"]);
  if (after >= 0) return after;
  const reset = Number(headers["x-ratelimit-reset"]);
  if (headers["x-ratelimit-remaining"] !== "0" || !(reset > 0)) return void 0;
  return Math.max(0, Math.ceil(reset - Date.now() / 1e3) + 1);
}

// src/github/authority.ts
var ROLES = ["read", "triage", "write", "maintain", "admin"];
var Authority = class {
  constructor(api) {
    this.api = api;
  }
  api;
  roles = /* @__PURE__ */ new Map();
  memberships = /* @__PURE__ */ new Map();
  /** Why `login` is not among `people`, as a phrase; nothing if they are. `title` is what the list is called. */
  async refusalOf(login, people, title) {
    const doubts = /* @__PURE__ */ new Set();
    for (const entry of people) {
      const answer = await this.matches(login, entry).catch(
        (error2) => `${entry} could not be checked: ${describeFault(error2)}`
      );
      if (answer === true) return void 0;
      if (answer !== false) doubts.add(answer);
    }
    const refusal = `${login} is not among the ${title} (${people.join(", ") || "nobody"})`;
    return doubts.size === 0 ? refusal : `${refusal}, as far as can be told: ${[...doubts].join("; ")}`;
  }
  async matches(login, entry) {
    const [, role] = /^role:(.+)/.exec(entry) ?? [];
    if (role !== void 0) {
      return (await onceFor(this.roles, login, () => this.rolesOf(login))).includes(
        role.trim().toLowerCase()
      );
    }
    const [name = "", team] = entry.replace(/^@/, "").split("/");
    if (team === void 0) return name.toLowerCase() === login.toLowerCase();
    return onceFor(this.memberships, `${entry} ${login}`, () => this.isMember(login, name, team));
  }
  /** Their role and every role below it. A custom role counts as itself and as the level that it builds on. */
  async rolesOf(username) {
    try {
      const { data } = await this.api.rest.repos.getCollaboratorPermissionLevel({
        ...this.api.repo,
        username
      });
      const names2 = [data.role_name, data.permission].map(
        (name = "") => name.toLowerCase()
      );
      const rank = Math.max(...names2.map((name) => ROLES.indexOf(name)));
      return data.permission === "owner" ? ROLES : [...ROLES.slice(0, rank + 1), ...names2];
    } catch (error2) {
      if (statusOf(error2) === 404) return [];
      throw error2;
    }
  }
  async isMember(username, org, team_slug) {
    const { teams } = this.api.rest;
    try {
      return (await teams.getMembershipForUserInOrg({ org, team_slug, username })).data.state === "active";
    } catch (error2) {
      if (!isDeniedOrAbsent(error2)) throw error2;
    }
    try {
      await teams.getByName({ org, team_slug });
      return false;
    } catch (error2) {
      if (!isDeniedOrAbsent(error2)) throw error2;
      return `the token cannot read the team ${org}/${team_slug}, which takes a github-token with the read:org scope or from an App with Members read permission`;
    }
  }
};

// src/github/command-lines.ts
var COMMAND = /^\/plangate[ \t]+(override|accept)(?:\s+(.*))?$/is;
var CODE = /^[0-9a-f]{16,},?$/i;
var PLACEHOLDER = /^<?reason>?$/i;
var ENCLOSING_TAG = /<(\/?)(?:blockquote|q|pre|code|tt|samp|kbd|details|del|s|strike|table|ul|ol)(?=[\s>]|$)/gi;
async function parseCommandLines(body) {
  if (!/\/plangate/i.test(body)) return [];
  const { default: markdownIt } = await import("./markdown-it-5IKPLTN3.js");
  const alone = linesOfTheirOwn(markdownIt({ html: true }).parse(body, {})).flatMap(
    (line) => parseLine(line, true) ?? []
  );
  if (alone.length > 0) return alone;
  return body.split(/\r?\n|\r/).flatMap((line) => parseLine(line.replace(/^[\s>`*+-]+/, "").replaceAll("`", ""), false) ?? []).filter(({ codes, reason }) => codes.length > 0 && reason !== "");
}
function parseLine(line, standsAlone) {
  const [, verb, rest = ""] = COMMAND.exec(line.trim()) ?? [];
  if (verb === void 0) return void 0;
  const words = rest.split(/\s+/);
  const firstOfReason = words.findIndex((word) => !CODE.test(word));
  const codes = firstOfReason < 0 ? words : words.slice(0, firstOfReason);
  const reason = words.slice(codes.length).join(" ");
  return {
    verb: verb.toLowerCase() === "accept" ? "accept" : "override",
    codes: codes.map((code) => code.replace(",", "").toLowerCase()),
    reason: /[\p{L}\p{N}]/u.test(reason) && !PLACEHOLDER.test(reason) ? reason : "",
    standsAlone
  };
}
function linesOfTheirOwn(blocks) {
  const lines = [];
  let openTags = 0;
  const countTags = (html) => {
    if (html.startsWith("<!--")) return;
    for (const [, closing] of html.matchAll(ENCLOSING_TAG))
      openTags = Math.max(0, openTags + (closing ? -1 : 1));
  };
  for (const [index, block] of blocks.entries()) {
    if (block.type === "html_block") countTags(block.content);
    const opening = blocks[index - 1];
    const inParagraph = block.level === 1 && (opening?.type === "paragraph_open" || opening?.markup === "-");
    for (const line of splitAtBreaks(block.children ?? [])) {
      const [first] = line;
      const isPlain = first?.type === "text" && first.level === 0 && first.content !== "";
      if (inParagraph && isPlain && openTags === 0) lines.push(line.map(visibleText).join(""));
      for (const token of line) if (token.type === "html_inline") countTags(token.content);
    }
  }
  return lines;
}
function splitAtBreaks(tokens) {
  const lines = [[]];
  for (const token of tokens) {
    if (token.type === "softbreak" || token.type === "hardbreak") lines.push([]);
    else lines.at(-1)?.push(token);
  }
  return lines;
}
function visibleText({ type, content }) {
  return type === "html_inline" && content.startsWith("<!--") ? "" : content;
}

// src/github/comments.ts
var commentSchema = object({
  id: number(),
  body: nullish(string(), ""),
  html_url: optional(string()),
  user: nullish(object({ login: string(), type: optional(string()) })),
  created_at: optional(string()),
  updated_at: optional(string())
});
function parseComment(json) {
  const { id, body, html_url: url, user, created_at, updated_at } = parse(commentSchema, json);
  const byBot = user?.type === "Bot" || (user?.login.endsWith("[bot]") ?? false);
  return { id, body, url, author: user?.login, byBot, edited: created_at !== updated_at };
}
async function listComments(api, pullRequest) {
  const request = { ...api.repo, issue_number: pullRequest, per_page: PAGE_SIZE };
  return (await api.paginate(api.rest.issues.listComments, request)).map(parseComment);
}

// src/github/marker.ts
var MARKER = /^<!-- plangate:([0-9a-f]+)(?: run=(\d+))?(?: app=(\S+))? -->/;
function writeMarker({ id, run, app }) {
  return `<!-- plangate:${id}${run ? ` run=${run}` : ""}${app ? ` app=${app}` : ""} -->`;
}
function readMarker(body) {
  const [, id, run, app] = MARKER.exec(body) ?? [];
  return id === void 0 ? void 0 : { id, run: Number(run) || void 0, app };
}

// src/github/remote.ts
async function openRemote(step) {
  const { job, event, repository } = step;
  const ownUrl = `${job.serverUrl}/${job.repository}`;
  const credentials = credentialsOf(step);
  if (!repository.isGit) {
    const folder = makeScratchFolder();
    await git({ top: folder, cwd: folder, isGit: false }, ["init", "--quiet"]);
    return { repository: openRepository(folder), source: ownUrl, credentials };
  }
  const origin = await git(repository, ["config", "--get", "remote.origin.url"]);
  if (!origin.ok) return { repository, source: ".", credentials };
  const url = origin.stdout.toString().trim().toLowerCase();
  const leadsTo = (name = "") => /[^/:]+\/[^/]+?(?=(\.git)?\/?$)/.exec(url)?.[0] === name.toLowerCase();
  const isFork = event.pullRequest?.fromFork === true && leadsTo(event.pullRequest.headRepository);
  const isSsh = /^(ssh:|\w+@)/.test(url) && leadsTo(job.repository) && step.options["github-token"] !== void 0;
  return { repository, source: isFork || isSsh ? ownUrl : "origin", credentials };
}
function credentialsOf({ job, options, logger }) {
  const token = options["github-token"];
  if (!token) return {};
  const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
  logger.hide(basic);
  const key = `http.${job.serverUrl}/.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value drops the header that the checkout may have stored; GitHub refuses a request with two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `AUTHORIZATION: basic ${basic}`
  };
}

// src/github/pull-requests.ts
var MAX_COMMITS = 100;
var NUMBER_IN_SUBJECT = /^Merge pull request #(\d+) |\(#(\d+)\)$/;
var NUMBER_IN_QUEUE_REF = /\/pr-(\d+)[^/]*$/;
var pullSchema = object({
  number: number(),
  user: nullable(object({ login: string() })),
  state: optional(string()),
  merged_at: nullish(string()),
  merge_commit_sha: nullish(string()),
  head: optional(object({ ref: optional(string()) }))
});
async function findPullRequests(step) {
  const { event } = step;
  if (event.pullRequest) return [event.pullRequest];
  const { rest, repo } = await step.api();
  const remote = await openRemote(step);
  const commits = await commitsOf(event, remote);
  const ids = commits.map(({ id }) => id);
  const found = /* @__PURE__ */ new Map();
  for (const id of ids) {
    const request = { ...repo, commit_sha: id, per_page: PAGE_SIZE };
    const reply = await rest.repos.listPullRequestsAssociatedWithCommit(request).catch(ignoreUnknown);
    for (const pull of parse(array(pullSchema), reply?.data ?? [])) {
      const isOfBranch = event.branch !== void 0 && pull.head?.ref === event.branch;
      if (event.mergeGroup ? !isAbandoned(pull) : isMerged(pull) || isOfBranch) found.set(pull.number, pull);
    }
  }
  for (const number2 of await numbersNamed(event, remote, commits)) {
    if (found.has(number2)) continue;
    const reply = await rest.pulls.get({ ...repo, pull_number: number2 }).catch(ignoreUnknown);
    const pull = reply && parse(pullSchema, reply.data);
    if (!pull) continue;
    const isPushed = isMerged(pull) && ids.includes(pull.merge_commit_sha ?? "");
    if (event.mergeGroup ? !isAbandoned(pull) : isPushed) found.set(number2, pull);
  }
  return [...found.values()].map(({ number: number2, user }) => ({ number: number2, author: user?.login ?? "ghost" }));
}
function isMerged({ merged_at, state }) {
  return merged_at === void 0 ? state !== "open" : merged_at !== null;
}
function isAbandoned(pull) {
  return pull.state === "closed" && !isMerged(pull);
}
async function commitsOf({ commit, mergeGroup, push }, remote) {
  if (commit === void 0) return [];
  const since = mergeGroup ? await fetchBranch(remote, mergeGroup.baseBranch).catch(() => mergeGroup.baseCommit) : push?.before;
  const logged = since === void 0 ? [] : await recentCommits(remote, since, commit, MAX_COMMITS);
  const subjects = new Map(logged.map(({ id, subject }) => [id, subject]));
  const ids = /* @__PURE__ */ new Set([commit, ...subjects.keys(), ...push?.commits.toReversed() ?? []]);
  return [...ids].slice(0, MAX_COMMITS).map((id) => ({ id, subject: subjects.get(id) ?? "" }));
}
async function numbersNamed({ mergeGroup }, remote, commits) {
  const queue = mergeGroup ? await listRefs(remote, `refs/heads/gh-readonly-queue/${mergeGroup.baseBranch}/`) : [];
  const ahead = [...queue].filter(([, tip]) => commits.some(({ id }) => id === tip)).map(([ref]) => ref);
  const matches = [
    ...[mergeGroup?.ref ?? "", ...ahead].map((ref) => NUMBER_IN_QUEUE_REF.exec(ref)),
    ...commits.map(({ subject }) => NUMBER_IN_SUBJECT.exec(subject))
  ];
  return new Set(matches.flatMap((match) => Number(match?.[1] ?? match?.[2]) || []));
}
function ignoreUnknown(error2) {
  if (![404, 409, 422].includes(statusOf(error2) ?? 0)) throw error2;
}

// src/github/approvals.ts
async function readApprovals(step, verb, config) {
  const { pullRequest, mergeGroup, push } = step.event;
  if (!pullRequest && !mergeGroup && !push) return { attempts: [], warnings: [] };
  try {
    const api = await step.api();
    const authority = new Authority(api);
    const pullRequests = await findPullRequests(step);
    const attempts = [];
    let hasOtherReports = false;
    for (const { number: number2, author } of pullRequests) {
      const rules = { config, authority, pullRequestAuthor: author };
      for (const comment of await listComments(api, number2)) {
        attempts.push(...await attemptsIn(comment, verb, rules));
        hasOtherReports ||= ![void 0, step.identity.id].includes(readMarker(comment.body)?.id);
      }
    }
    if (pullRequests.length > 0) return { attempts, warnings: [], hasOtherReports };
    const message = `No pull request was found for these commits, so no "/plangate ${verb}" comment applies.`;
    return { attempts, warnings: [{ message, hint: "Make the change through a pull request." }] };
  } catch (error2) {
    const message = step.logger.redact(
      `Could not look for "/plangate ${verb}" comments, so none counts: ${describeFault(error2)}.`
    );
    const hint = isDenied(error2) ? 'The token needs "pull-requests: read".' : "Re-run the job.";
    return { attempts: [], warnings: [{ message, hint }] };
  }
}
async function attemptsIn(comment, verb, rules) {
  if (readMarker(comment.body)) return [];
  const attempts = [];
  for (const line of await parseCommandLines(comment.body)) {
    if (line.verb !== verb) continue;
    const refusal = await refusalOf(line, comment, rules);
    const { codes, reason } = line;
    attempts.push({ codes, reason, by: comment.author ?? "ghost", url: comment.url, refusal });
  }
  return attempts;
}
async function refusalOf(line, comment, rules) {
  const { config, authority, pullRequestAuthor } = rules;
  const { author } = comment;
  if (author === void 0 || comment.byBot) return "the comment is not by a person";
  if (!line.standsAlone) return "it is inside a quote, a list or a code block, not on a line of its own";
  if (comment.edited) return "the comment was edited";
  if (line.codes.length === 0) return "it does not start with a whole code";
  if (line.reason === "") return "it gives no reason";
  if (author.toLowerCase() === pullRequestAuthor.toLowerCase() && !config.allowSelfOverride) {
    return `${author} is the pull request's author`;
  }
  return line.verb === "accept" ? authority.refusalOf(author, config.accepters, "accepters") : authority.refusalOf(author, config.overriders, "overriders");
}

// src/github/checkout.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function openCheckout(options) {
  const workspace = openRepository(process.env.GITHUB_WORKSPACE || process.cwd());
  if (workspace.isGit) return workspace;
  const { cwd } = workspace;
  const named = [...options["working-directory"], ...options["plan-file"]].map(
    (name) => import_node_path.default.resolve(cwd, name)
  );
  const below = (0, import_node_fs.readdirSync)(cwd).filter((name) => (0, import_node_fs.existsSync)(import_node_path.default.join(cwd, name, ".git")));
  const places = [...named.map(nearestExisting), ...below.length === 1 ? [import_node_path.default.join(cwd, ...below)] : []];
  const found = places.map(openRepository).find(({ isGit }) => isGit);
  return found ? { ...found, cwd } : workspace;
}
function nearestExisting(file) {
  return (0, import_node_fs.existsSync)(file) || file === import_node_path.default.dirname(file) ? file : nearestExisting(import_node_path.default.dirname(file));
}

// src/github/event.ts
var text = nullish(string(), "");
var side = object({ sha: text, ref: text, repo: nullish(object({ full_name: text })) });
var pullRequestSchema = object({
  number: number(),
  title: text,
  user: nullish(object({ login: string() })),
  head: side,
  base: optional(side)
});
var payloadSchema = object({
  action: text,
  repository: nullish(object({ default_branch: text })),
  pull_request: nullish(pullRequestSchema),
  merge_group: nullish(object({ head_sha: text, head_ref: text, base_sha: text, base_ref: text })),
  before: text,
  commits: nullish(array(object({ id: text })), []),
  issue: nullish(object({ number: number(), pull_request: optional(unknown()) })),
  comment: optional(unknown())
});
function readJob() {
  const { env } = process;
  return {
    eventName: env.GITHUB_EVENT_NAME ?? "",
    repository: env.GITHUB_REPOSITORY ?? "",
    serverUrl: (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, ""),
    apiUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, ""),
    workflow: env.GITHUB_WORKFLOW ?? "",
    workflowFile: /^[^/]+\/[^/]+\/([^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1],
    name: env.GITHUB_JOB ?? "",
    runId: Number(env.GITHUB_RUN_ID) || void 0,
    actor: env.GITHUB_ACTOR || void 0
  };
}
function readEvent(job) {
  const payload = readPayload();
  const { pull_request: pull, merge_group: group, issue } = payload;
  const common = {
    commit: process.env.GITHUB_SHA || void 0,
    branch: branchOf(process.env.GITHUB_REF ?? ""),
    defaultBranch: payload.repository?.default_branch || void 0
  };
  if (job.eventName === "issue_comment") {
    const isNew = issue?.pull_request && payload.action === "created";
    const newComment = isNew ? { pullRequest: issue.number, comment: payload.comment } : void 0;
    return { defaultBranch: common.defaultBranch, newComment };
  }
  if (pull) {
    const pullRequest = parsePullRequest(pull, job);
    return { ...common, commit: pullRequest.headCommit, branch: pullRequest.headBranch, pullRequest };
  }
  if (group) {
    const baseBranch = branchOf(group.base_ref) ?? group.base_ref;
    const mergeGroup = { ref: group.head_ref, baseCommit: group.base_sha, baseBranch };
    return { ...common, commit: group.head_sha || common.commit, branch: baseBranch, mergeGroup };
  }
  if (/^(pull_request|merge_group)/.test(job.eventName)) throw unreadable(`it describes no ${job.eventName}`);
  if (job.eventName !== "push") return common;
  const before = /[^0]/.test(payload.before) ? payload.before : void 0;
  return { ...common, push: { before, commits: payload.commits.map(({ id }) => id) } };
}
function parsePullRequest(json, job) {
  const { number: number2, title, user, head, base } = parse(pullRequestSchema, json);
  const headRepository = head.repo?.full_name || void 0;
  return {
    number: number2,
    title,
    author: user?.login ?? "ghost",
    headCommit: head.sha,
    headBranch: head.ref,
    baseCommit: base?.sha || void 0,
    baseBranch: base?.ref ?? "",
    fromFork: headRepository?.toLowerCase() !== job.repository.toLowerCase(),
    headRepository
  };
}
function readPayload() {
  const file = process.env.GITHUB_EVENT_PATH;
  try {
    return parse(payloadSchema, file ? JSON.parse(readTextFile(file, file)) : {});
  } catch (error2) {
    throw unreadable(messageOf(error2).replace(/\.$/, ""));
  }
}
function unreadable(reason) {
  return new GateError({
    message: `Cannot read the event that started this job: ${reason}.`,
    hint: "GITHUB_EVENT_PATH must name the event's JSON. Outside a workflow, use the plangate command."
  });
}
function branchOf(ref) {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

// src/github/identity.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var IDENTIFYING = [
  "mode",
  "working-directory",
  "plan-file",
  "results",
  "policy",
  "data",
  "run-file",
  "query",
  "config",
  "tool",
  "workspace",
  "var-file",
  "variables",
  "backend-config",
  "init-args",
  "plan-args"
];
var CREDENTIAL = /((?:pass|pwd?|secret|token|credential|conn_str|[_-]key)[\w-]{0,64} ?=).*?(?= -{1,2}[a-z]|$)/gi;
var MAX_NAME_LENGTH = 100;
function identify(job, event, options, matrix) {
  const steady = (text2) => withoutRunValues(text2.replace(CREDENTIAL, "$1"), job, event);
  const { label } = options;
  const place = [job.workflow, job.name, process.env.TF_WORKSPACE ?? ""];
  const inputs = IDENTIFYING.map((name2) => [options[name2] ?? []].flat().map(steady));
  const source = JSON.stringify([label ?? [place, inputs], steady(matrix)]);
  const id = (0, import_node_crypto.createHash)("sha256").update(source).digest("hex").slice(0, 12);
  const readable = label ?? [job.name, ...options["working-directory"].map(steady)].join(" ").trim();
  const isDistinct = label !== void 0 && matrix === "" && readable.length <= MAX_NAME_LENGTH;
  const name = isDistinct ? readable : `${readable.slice(0, MAX_NAME_LENGTH)} ${id.slice(0, 6)}`.trim();
  return { id, checkName: `plangate (${name})` };
}
function withoutRunValues(text2, job, event) {
  const commits = [event.commit, process.env.GITHUB_SHA];
  const folders = [process.env.RUNNER_TEMP, process.env.GITHUB_WORKSPACE];
  const isRunValue = (word) => word === String(job.runId) || word.length >= 7 && commits.some((commit) => commit?.startsWith(word));
  return folders.reduce((rest, folder) => folder ? rest.replaceAll(folder, "") : rest, text2).replace(/[0-9a-z]+/g, (word) => isRunValue(word) ? "" : word);
}

// src/github/inputs.ts
var INPUT_NAMES = OPTION_NAMES.filter((name) => OPTIONS[name].only !== "command");
function readInputs() {
  const valid = {};
  const errors = [];
  for (const name of INPUT_NAMES) {
    const value = name === "github-token" ? readToken() : getInput(name);
    if (value === "") continue;
    try {
      parseOptions({ [name]: value });
      valid[name] = value;
    } catch (error2) {
      errors.push(...problemsOf(error2));
    }
  }
  return { options: parseOptions(valid), errors };
}
function readMatrix() {
  const matrix = getInput("matrix");
  return /^\{\s*"/.test(matrix) ? matrix : "";
}
function readToken() {
  const isFilledIn = process.env["INPUT_GITHUB-TOKEN"]?.startsWith("${{") === false;
  return (isFilledIn ? void 0 : process.env.GITHUB_TOKEN) ?? getInput("github-token");
}

// src/github/job-log.ts
var jobLog = {
  info,
  warning: (text2) => warning(text2),
  debug,
  group(title, lines) {
    startGroup(title);
    for (const line of lines) info(line);
    endGroup();
  }
};

// src/workspace/head-lines.ts
var DIFF = ["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--text", "--find-renames"];
async function toHeadLines(remote, head, roots) {
  const places = roots.flatMap((root) => [
    ...root.errors,
    ...root.warnings ?? [],
    ...root.findings.flatMap((finding) => [finding, finding.cause ?? {}, ...finding.related ?? []])
  ]);
  const files = new Set(places.flatMap((place) => place.file ?? []));
  const differences = files.size === 0 ? /* @__PURE__ */ new Map() : await differencesOf(remote, head, files);
  if (differences.size === 0) return [...roots];
  const moveProblem = (problem) => problem.file?.endsWith(".rego") ? problem : move(problem, differences);
  return roots.map((root) => ({
    ...root,
    findings: root.findings.map((finding) => moveFinding(finding, differences)),
    errors: root.errors.map(moveProblem),
    warnings: root.warnings?.map(moveProblem)
  }));
}
async function differencesOf(remote, head, files) {
  const listing = await gitOnline(remote, [...DIFF, "--name-status", "-z", head, "--"]);
  if (!listing.ok) return new Map([...files].map((file) => [file, "absent"]));
  const differences = /* @__PURE__ */ new Map();
  const entries = listing.stdout.toString().matchAll(/(?:R\d+\0([^\0]+)|([A-Z])\d*)\0([^\0]+)\0/g);
  for (const [, oldName, status, file = ""] of entries) {
    if (!files.has(file)) continue;
    const headFile = oldName ?? file;
    const hunks = status === "A" ? void 0 : await hunksOf(remote, head, [headFile, file]);
    differences.set(file, hunks ? { headFile, hunks } : "absent");
  }
  return differences;
}
async function hunksOf(remote, head, names2) {
  const bare = ["--unified=0", "--inter-hunk-context=0", "--ignore-space-change"];
  const { ok, stdout } = await gitOnline(remote, [
    "--literal-pathspecs",
    ...DIFF,
    ...bare,
    head,
    "--",
    ...names2
  ]);
  if (!ok) return void 0;
  const headers = stdout.toString().matchAll(/\n@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g);
  return [...headers].map(([, headCount = "1", start, checkoutCount = "1"]) => ({
    // Git numbers an empty run by the line before it.
    checkoutStart: Number(start) + (checkoutCount === "0" ? 1 : 0),
    checkoutCount: Number(checkoutCount),
    headCount: Number(headCount)
  }));
}
function moveFinding(finding, differences) {
  const moved = move(finding, differences);
  const cause = finding.cause && move(finding.cause, differences);
  const keepsExcerpt = (cause ?? moved).line !== void 0;
  return {
    ...moved,
    cause: cause?.line === void 0 ? void 0 : cause,
    excerpt: keepsExcerpt ? finding.excerpt : void 0,
    related: finding.related?.map((other) => move(other, differences))
  };
}
function move(item, differences) {
  const difference = item.file === void 0 ? void 0 : differences.get(item.file);
  if (difference === void 0) return item;
  if (difference === "absent") return { ...item, file: void 0, line: void 0 };
  return { ...item, file: difference.headFile, line: item.line && headLine(item.line, difference.hunks) };
}
function headLine(line, hunks) {
  let shift = 0;
  for (const { checkoutStart, checkoutCount, headCount } of hunks) {
    if (line < checkoutStart) break;
    if (line < checkoutStart + checkoutCount) return void 0;
    shift += headCount - checkoutCount;
  }
  return line + shift;
}

// src/github/change.ts
async function locateChange(remote, event) {
  const { pullRequest, mergeGroup, commit = "" } = event;
  if (!pullRequest && !mergeGroup) return { missesHead: false };
  const checkout = await resolveCommit(remote.repository, "HEAD") ?? (await fetchCommit(remote, commit) ? commit : void 0);
  if (checkout === void 0) return { missesHead: false };
  if (pullRequest) return { checkout, ...await locatePullRequest(remote, checkout, pullRequest) };
  if (!mergeGroup || checkout !== commit) return { checkout, missesHead: false };
  const tip = await fetchBranch(remote, mergeGroup.baseBranch).catch(() => void 0);
  const start = tip && await forkPoint(remote, tip, checkout);
  const base = start === checkout ? mergeGroup.baseCommit : start;
  return { checkout, base: await ifFetched(remote, base), missesHead: false };
}
async function locatePullRequest(remote, checkout, { number: number2, headCommit, baseCommit }) {
  const hasHead = await fetchCommit(remote, headCommit, `refs/pull/${number2}/head`);
  const [first, second] = await parentsOf(remote, checkout);
  if (second === headCommit)
    return { base: await ifFetched(remote, first), missesHead: false, linesOf: headCommit };
  if (!hasHead) return { missesHead: true };
  const holdsHead = checkout === headCommit || await forkPoint(remote, checkout, headCommit) === headCommit;
  const tip = holdsHead ? await ifFetched(remote, baseCommit) : void 0;
  const base = tip && (await forkPoint(remote, tip, headCommit) ?? tip);
  return { base, missesHead: !holdsHead, linesOf: headCommit };
}
async function ifFetched(remote, commit) {
  return commit !== void 0 && await fetchCommit(remote, commit) ? commit : void 0;
}

// src/github/trusted-rules.ts
var MAX_FILES_NAMED = 20;
var configLoader = {
  configOnly: true,
  load: (options, { top, cwd }) => readConfig(options, top, cwd).then(
    (config) => ({ config, errors: [] }),
    (error2) => ({ config: DEFAULT_CONFIG, errors: problemsOf(error2) })
  )
};
async function chooseRules(step, remote, change, loader) {
  const { event, options, repository } = step;
  const target = event.pullRequest ?? event.mergeGroup;
  if (!target || options.trust === "head") {
    const rules = await loader.load(options, repository);
    return { rules, runFile: options["run-file"], notes: { errors: [], warnings: [] } };
  }
  const branch = options.trust === "base" ? target.baseBranch : event.defaultBranch;
  const origin = { name: branch ?? "the default branch", commit: await fetchBranch(remote, branch) };
  const { openTrust } = await import("./trust-FPTVATXL.js");
  const commits = { ...change, trusted: origin.commit };
  const trust = await openTrust({ remote, repository, options, commits, configOnly: loader.configOnly });
  const load = async (copy, warnings2) => ({
    rules: await loader.load(copy.options, { top: copy.top, cwd: copy.top }),
    runFile: copy.options["run-file"],
    notes: { errors: copy.errors, warnings: warnings2, policySources: [origin] }
  });
  const standingNotes = notesOnCheckout(trust, origin.name);
  const trusted = await load(await trust.trusted(), standingNotes);
  if (trust.changed.length === 0) return trusted;
  const files = names(trust.changed);
  const proposed = await load(await trust.proposed(), standingNotes);
  const { acceptance, warnings } = await findAcceptance(step, trust, trusted.rules.config, loader.configOnly);
  if (acceptance) {
    const message2 = `This pull request is judged by its own version of ${files}, accepted by \`${acceptance.by}\`: ${acceptance.reason}`;
    return { ...proposed, notes: { ...proposed.notes, warnings: [{ message: message2 }, ...standingNotes] } };
  }
  const message = `This pull request changes ${files}. It is judged by the trusted policies, data and config on \`${origin.name}\`, without that change.`;
  const faults = faultsOfProposal(trust, trusted, proposed);
  const notes = {
    ...trusted.notes,
    errors: [...trusted.notes.errors, ...faults.errors],
    warnings: [{ message }, ...warnings, ...faults.warnings, ...standingNotes],
    acceptOffer: { code: trust.code, files: trust.changed, accepters: trusted.rules.config.accepters }
  };
  return { ...trusted, notes };
}
async function trustedConfig(step, remote) {
  const { rules } = await chooseRules(step, remote, {}, configLoader);
  if (rules.errors.length > 0) throw new GateError(rules.errors);
  return rules.config;
}
async function findAcceptance(step, { code }, config, configOnly) {
  const { attempts, warnings } = await readApprovals(step, "accept", config);
  const matches = (given) => configOnly ? given.startsWith(code) : given === code;
  const acceptance = attempts.find(({ refusal, codes }) => refusal === void 0 && codes.some(matches));
  const lapsed = "its code does not match the changed files. An acceptance lapses when one of them changes";
  const refusals = attempts.map(
    ({ by, refusal }) => `The acceptance by \`${by}\` does not count: ${refusal ?? lapsed}.`
  );
  return { acceptance, warnings: [...warnings, ...[...new Set(refusals)].map((message) => ({ message }))] };
}
function faultsOfProposal({ changed, deleted }, trusted, proposed) {
  const keyOf = ({ file, message }) => JSON.stringify([file, message]);
  const known = new Set([...trusted.notes.errors, ...trusted.rules.errors].map(keyOf));
  const fresh = (problems) => problems.filter((problem) => !known.has(keyOf(problem))).map((problem) => ({ ...problem, message: `With this pull request's changes: ${problem.message}` }));
  const isBreakage = ({ file = "", line }) => file.endsWith(".rego") ? line !== void 0 : changed.includes(file) && !deleted.includes(file);
  const found = fresh(proposed.rules.errors);
  return {
    errors: [...fresh(proposed.notes.errors), ...found.filter(isBreakage)],
    warnings: found.filter((problem) => !isBreakage(problem))
  };
}
function notesOnCheckout({ adopted, ignoredConfig }, branch) {
  const notes = [];
  if (adopted.length > 0) {
    notes.push({
      message: `\`${branch}\` does not have ${names(adopted)} yet, so this pull request's version is used.`
    });
  }
  if (ignoredConfig !== void 0) {
    notes.push({
      message: `\`${ignoredConfig}\` is not on \`${branch}\`, and config never comes from the checkout.`,
      hint: "Commit it, or write it outside the checkout and name it in `config`."
    });
  }
  return notes;
}
function names(files) {
  return listed(files, MAX_FILES_NAMED, (file) => `\`${file}\``);
}

// src/github/modes.ts
var FORK_REFUSAL = {
  message: "This pull request comes from a fork, and under pull_request_target a plan would run its code with this repository's secrets.",
  hint: "Use the pull_request event, or set `allow-fork-plan: true` in a job that a person must approve. See docs/security.md."
};
var HEAD_MISSING = {
  message: "The checkout does not hold this pull request, so its plan would say nothing about the change.",
  hint: "Give actions/checkout `ref: ${{ github.event.pull_request.head.sha }}`."
};
async function checkRoots(step) {
  const { job, event, options, logger } = step;
  const isPrivileged = job.eventName === "pull_request_target";
  const plans = options["plan-file"].length === 0;
  const toolRefusal = isPrivileged && event.pullRequest?.fromFork && !options["allow-fork-plan"] ? FORK_REFUSAL : void 0;
  if (toolRefusal && plans) throw new GateError(toolRefusal);
  const { remote, change } = await openChange(step);
  if (isPrivileged && plans && change.missesHead) throw new GateError(HEAD_MISSING);
  const { rules, runFile, notes } = await chooseRules(step, remote, change, {
    configOnly: false,
    load: (chosen, place) => loadRulebook(chosen, place, logger, options["github-token"])
  });
  const run = { ...runOf(step, change), options: { ...options, "run-file": runFile }, toolRefusal };
  const { judged, ...kept } = await inspectRoots(run, rules);
  const roots = await onHeadLines(step, remote, change, judged.roots);
  const warnings = [...plans && isOtherCheckout(change) ? [HEAD_MISSING] : [], ...judged.warnings];
  return { ...kept, judged: withNotes({ ...judged, roots, warnings }, notes), config: rules.config };
}
async function listRoots(step) {
  const { options, logger } = step;
  const { remote, change } = await openChange(step);
  if (step.job.eventName === "pull_request_target" && change.missesHead) throw new GateError(HEAD_MISSING);
  const { rules, notes } = await chooseRules(step, remote, change, configLoader);
  const judged = withNotes({ roots: [], errors: rules.errors, warnings: [], options }, notes);
  if (judged.errors.length > 0) return { judged, config: rules.config };
  const roots = await chooseRoots(runOf(step, change), rules.config);
  setOutputs({ roots: JSON.stringify(roots) });
  const sentence = roots.length === 0 ? "The change touches no root." : `${counted(roots.length, "root")} to judge.`;
  logger.info([sentence, ...roots].join("\n"));
  const listing = roots.map((root) => `    ${JSON.stringify(root)}`);
  await writeJobSummary([sentence, "", ...listing].join("\n"), logger);
  return void 0;
}
async function mergeResults(step) {
  const { event, options, repository } = step;
  const { remote, change } = await openChange(step);
  const { rules, notes } = await chooseRules(step, remote, change, configLoader);
  const merge = step.job.eventName === "pull_request_target" ? void 0 : process.env.GITHUB_SHA;
  const commits = [event.commit, merge].flatMap((commit) => commit || []);
  const read = await readResults(options, repository, commits);
  const isMerged2 = read.roots.some(({ commit }) => commit !== event.commit);
  const judged = {
    ...read,
    roots: isMerged2 ? await onHeadLines(step, remote, change, read.roots) : read.roots,
    errors: [...rules.errors, ...read.errors],
    options,
    commit: event.commit,
    repositoryRoots: repository.isGit ? await rootsForWaivers(repository, rules.config) : "unknown"
  };
  const isTold = read.policySources?.some(({ name }) => name === notes.policySources?.[0]?.name);
  const warnings = isTold ? [] : notes.warnings;
  const ownNotes = { ...notes, warnings, acceptOffer: read.acceptOffer ?? notes.acceptOffer };
  return { judged: withNotes(judged, ownNotes), config: rules.config };
}
function isOtherCheckout({ checkout, missesHead, linesOf }) {
  return missesHead && linesOf !== void 0 && checkout !== process.env.GITHUB_SHA;
}
async function openChange(step) {
  const remote = await openRemote(step);
  const needsNoCommit = !step.repository.isGit && step.options.trust === "head";
  return { remote, change: needsNoCommit ? { missesHead: false } : await locateChange(remote, step.event) };
}
function runOf({ job, event, options, repository, logger }, change) {
  const { commit, branch, pullRequest: pull } = event;
  const pullRequest = pull && { number: pull.number, author: pull.author, title: pull.title };
  const facts = { actor: job.actor, repository: job.repository || void 0, branch, pullRequest };
  const baseCommit = repository.isGit ? change.base : void 0;
  return { options, repository, logger, commit, facts, baseCommit, keepPlans: true };
}
async function onHeadLines({ repository }, remote, { linesOf }, roots) {
  return linesOf !== void 0 && repository.isGit ? toHeadLines(remote, linesOf, roots) : roots;
}
function withNotes(judged, notes) {
  const merged = (...lists) => distinctBy(
    lists.flatMap((list) => list ?? []),
    (item) => JSON.stringify(item)
  );
  return {
    ...judged,
    errors: merged(judged.errors, notes.errors),
    warnings: merged(notes.warnings, judged.warnings),
    policySources: merged(notes.policySources, judged.policySources),
    acceptOffer: notes.acceptOffer
  };
}

// src/github/check-run.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);

// src/report/annotations.ts
var MAX_TITLE_LENGTH = 255;
var MAX_MESSAGE_LENGTH = 16e3;
var LEVEL_OF = {
  blocking: "failure",
  unenforced: "warning",
  "undecided-mandatory": "warning",
  advisory: "warning",
  undecided: "notice",
  older: "notice"
};
function annotationsOf(result) {
  return [...errorsOf(result).map(annotateError), ...rowsOf(result).flatMap(annotateRow)].map(
    (annotation) => ({
      ...annotation,
      title: clipped(printable(annotation.title).replaceAll("\n", " "), MAX_TITLE_LENGTH),
      message: clipped(printable(annotation.message), MAX_MESSAGE_LENGTH)
    })
  );
}
function annotateError(error2) {
  const title = error2.roots.length > 0 ? `Could not judge ${listed(error2.roots, 3)}` : "Could not judge";
  return {
    ...placeOf(error2),
    level: "failure",
    title,
    message: [error2.message, error2.hint].filter(Boolean).join("\n")
  };
}
function annotateRow(row) {
  const level = LEVEL_OF[row.standing];
  if (!level) return [];
  const { first } = row;
  const { shown, others } = messagesOf(row);
  const awaited = awaitedBy(row, shown);
  const extent = extentOf(row);
  const lines = [
    ...shown,
    others > 0 && `\u2026 and ${others} more like it.`,
    awaited.length > 0 && `Waits for ${listed(awaited, 3)}.`,
    ...fixesOf(row).map((fix) => `Fix: ${withoutFences(fix)}`),
    [listed(addressesOf(row), 3), extent && `(${extent})`].filter(Boolean).join(" "),
    ...furtherPlacesOf(row).slice(0, 5).map((place) => `${place.relation} ${formatPlace(place)}`)
  ];
  const facts = [first.level, first.status === "undecided" && "undecided", first.existing && "already there"];
  const title = `${first.policy} (${facts.filter(Boolean).join(", ")})`;
  return [
    { ...placeToChange(first), level, title, message: lines.filter(Boolean).join("\n") || first.policy }
  ];
}

// src/github/markdown.ts
function markdownFor({ job, event, options }, result, target, maxBytes) {
  const { commit } = event;
  const fileUrl = ({ file, line }) => `${job.serverUrl}/${job.repository}/blob/${commit ?? "HEAD"}/${encodePath(file)}${line ? `#L${line}` : ""}`;
  const moreUrl = target === "summary" ? void 0 : runUrl(job);
  return renderMarkdown(result, { target, maxBytes, fileUrl, moreUrl, label: options.label });
}
function runUrl({ serverUrl, repository, runId }) {
  return runId === void 0 ? void 0 : `${serverUrl}/${repository}/actions/runs/${runId}`;
}
function encodePath(file) {
  return file.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}

// src/github/check-run.ts
var ANNOTATIONS_PER_REQUEST = 50;
var MAX_ANNOTATIONS = 1e3;
var MAX_TITLE_LENGTH2 = 255;
var MAX_MESSAGE_LENGTH2 = 21e3;
var MAX_SUMMARY_BYTES = 65535 - 256;
async function createCheckRun(step, commit, result) {
  const api = await step.api();
  const { rest, repo } = api;
  const all = checkAnnotations(result);
  const annotations = all.slice(0, MAX_ANNOTATIONS);
  const capNote = `

Only the first ${MAX_ANNOTATIONS} of ${all.length} annotations are shown, blocking ones first. The JSON result has every finding.`;
  const output = {
    title: clipped(headline(result), MAX_TITLE_LENGTH2),
    summary: markdownFor(step, result, "check", MAX_SUMMARY_BYTES) + (all.length > MAX_ANNOTATIONS ? capNote : "")
  };
  const check = {
    ...repo,
    name: step.identity.checkName,
    head_sha: commit,
    external_id: (0, import_node_crypto2.randomUUID)(),
    details_url: runUrl(step.job),
    status: "completed",
    conclusion: result.verdict === "passed" ? "success" : "failure",
    output: { ...output, annotations: annotations.slice(0, ANNOTATIONS_PER_REQUEST) }
  };
  const id = await writeOnce(
    async (once) => (await rest.checks.create({ ...check, ...once })).data.id,
    async () => {
      const query = {
        ...repo,
        ref: commit,
        check_name: check.name,
        filter: "all",
        per_page: PAGE_SIZE
      };
      const { data } = await rest.checks.listForRef(query);
      return data.check_runs.find((run) => run.external_id === check.external_id)?.id;
    }
  );
  return () => appendAnnotations(api, id, output, annotations);
}
async function appendAnnotations({ rest, repo }, id, output, annotations) {
  const target = { ...repo, check_run_id: id };
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    const batch = annotations.slice(sent, sent + ANNOTATIONS_PER_REQUEST);
    await writeOnce(
      (once) => rest.checks.update({ ...target, ...once, output: { ...output, annotations: batch } }),
      async () => (await rest.checks.get(target)).data.output.annotations_count > sent || void 0
    );
  }
}
function checkAnnotations(result) {
  return annotationsOf(result).flatMap(({ file, line, level, title, message }) => {
    if (file === void 0 || line === void 0 || /^(\.\.\/|\/|[a-z]:)/i.test(file)) return [];
    return {
      path: file,
      start_line: line,
      end_line: line,
      annotation_level: level,
      title: clipped(title, MAX_TITLE_LENGTH2),
      message: clipped(message || title, MAX_MESSAGE_LENGTH2)
    };
  });
}

// src/github/log-annotations.ts
var MAX_PER_LEVEL = 10;
var commands = { failure: error, warning, notice };
function annotateInLog(result) {
  const annotations = annotationsOf(result);
  for (const [level, command] of Object.entries(commands)) {
    const shown = annotations.filter((annotation) => annotation.level === level).slice(0, MAX_PER_LEVEL);
    for (const { file, line, title, message } of shown) {
      command(plainText(message), {
        title: plainText(title),
        file: file && plainText(file),
        startLine: line
      });
    }
  }
}

// src/github/report-comment.ts
var ACTIONS_BOT = "github-actions[bot]";
var MAX_REPORT_BYTES = 65536 - 256;
async function publishComment(step, pullRequest, result) {
  const api = await step.api();
  const find = () => findOwnComment(api, pullRequest.number, step.identity.id);
  const existing = await find();
  if (!existing && !deservesNewComment(step, result)) return void 0;
  if (await isOvertaken(step, pullRequest, existing)) {
    step.logger.info("The pull request has a newer commit, so the comment is left to that commit's run.");
    return void 0;
  }
  const report = markdownFor(step, result, "comment", MAX_REPORT_BYTES);
  const bodyBy = (app) => `${writeMarker({ id: step.identity.id, run: step.job.runId, app })}
${report}`;
  const update = async (comment) => {
    await api.rest.issues.updateComment({
      ...api.repo,
      comment_id: comment.id,
      body: bodyBy(appOf(comment))
    });
  };
  if (existing) {
    try {
      await update(existing);
      return existing.url;
    } catch (error2) {
      const wasJustDeleted = statusOf(error2) === 404;
      if (!wasJustDeleted) throw error2;
    }
  }
  const request = { ...api.repo, issue_number: pullRequest.number, body: bodyBy() };
  const created = await writeOnce(
    async (once) => parseComment((await api.rest.issues.createComment({ ...request, ...once })).data),
    async () => (await listComments(api, pullRequest.number)).findLast(({ body }) => body === request.body)
  );
  if (appOf(created)) await update(created);
  return created.url;
}
function deservesNewComment({ options }, result) {
  if (result.verdict !== "passed" || result.acceptOffer) return true;
  if (options.comment === "always") return result.roots.length > 0;
  return result.roots.some((root) => root.findings.some(({ status }) => status !== "waived"));
}
async function findOwnComment(api, pullRequest, id) {
  const marked = (await listComments(api, pullRequest)).filter(({ body }) => readMarker(body)?.id === id);
  if (marked.length === 0) return void 0;
  const login = await loginOfToken(api);
  return marked.find((comment) => {
    if (login !== void 0) return comment.author === login;
    return comment.byBot && comment.author === (readMarker(comment.body)?.app ?? ACTIONS_BOT);
  });
}
async function loginOfToken(api) {
  try {
    return (await api.rest.users.getAuthenticated()).data.login;
  } catch (error2) {
    if (isDeniedOrAbsent(error2)) return void 0;
    throw error2;
  }
}
function appOf({ byBot, author }) {
  return byBot && author !== ACTIONS_BOT ? author : void 0;
}
async function isOvertaken(step, pullRequest, existing) {
  const api = await step.api();
  try {
    const { data } = await api.rest.pulls.get({ ...api.repo, pull_number: pullRequest.number });
    return data.head.sha !== pullRequest.headCommit;
  } catch {
    return (readMarker(existing?.body ?? "")?.run ?? 0) > (step.job.runId ?? Infinity);
  }
}

// src/github/publish.ts
var NO_SUCH_API = [404, 405, 501];
async function publish(step, result) {
  const { event, options, logger } = step;
  const failures = [];
  const speaks = options.mode !== "roots";
  let commentUrl;
  if (speaks && event.pullRequest && options.comment !== "never") {
    try {
      commentUrl = await publishComment(step, event.pullRequest, result);
    } catch (error2) {
      failures.push({ what: "comment", permission: "pull-requests: write", error: error2 });
    }
  }
  let annotated = false;
  if (speaks && options.annotations && event.commit) {
    try {
      const sendRest = await createCheckRun(step, event.commit, result);
      annotated = true;
      await sendRest();
    } catch (error2) {
      if (!annotated && NO_SUCH_API.includes(statusOf(error2) ?? 0))
        logger.info("This server takes no check runs.");
      else
        failures.push({
          what: annotated ? "further annotations" : "check run",
          permission: "checks: write",
          error: error2
        });
    }
  }
  const notes = explain(failures, step);
  for (const { message, hint } of notes) logger.warning(`${message} ${hint}`);
  if (options.annotations && !annotated) annotateInLog(result);
  const noted = { ...result, warnings: [...notes, ...result.warnings ?? []] };
  await writeJobSummary(markdownFor(step, noted, "summary", MAX_JOB_SUMMARY_BYTES), logger);
  return commentUrl;
}
function explain(failures, step) {
  const denied = failures.filter(({ error: error2 }) => isDenied(error2));
  const notes = failures.filter((failure2) => !denied.includes(failure2)).map(({ what, error: error2 }) => ({
    message: step.logger.redact(`Could not publish the ${what}: ${describeFault(error2)}.`),
    hint: "The verdict stands, and the job summary has the report."
  }));
  if (denied.length === 0) return notes;
  const lacks = denied.map(({ permission }) => `"${permission}"`).join(" and ");
  const missing = denied.map(({ what }) => what).join(" or ");
  const isReadOnly = step.event.pullRequest?.fromFork && step.job.eventName !== "pull_request_target";
  const hint = isReadOnly ? "A fork's token is read-only, so the report is in the job summary." : "Grant that in the workflow's permissions, or to the token given as github-token. See docs/github.md.";
  return [{ message: `The token lacks ${lacks}, so there is no ${missing}.`, hint }, ...notes];
}

// src/github/rerun.ts
async function answerComment(step) {
  const { event, job, logger } = step;
  const comment = event.newComment && parseComment(event.newComment.comment);
  if (!event.newComment || !comment || (await parseCommandLines(comment.body)).length === 0) {
    logger.info("This is not a new /plangate comment on a pull request, so there is nothing to do.");
    return;
  }
  try {
    const api = await step.api();
    const { data } = await api.rest.pulls.get({ ...api.repo, pull_number: event.newComment.pullRequest });
    const pullRequest = parsePullRequest(data, job);
    if (data.state === "closed") logger.info("The pull request is closed.");
    else if (await mayCount(step, pullRequest, comment)) await rerunFailedRuns(step, pullRequest);
  } catch (error2) {
    const hint = isDenied(error2) ? 'This job needs "actions: write" and "pull-requests: read". ' : "";
    logger.warning(
      `Could not re-run the pull request's run: ${describeFault(error2)}. ${hint}Re-run it by hand.`
    );
  }
}
async function mayCount(step, pullRequest, comment) {
  const onPullRequest = { ...step, event: { ...step.event, pullRequest } };
  const config = await trustedConfig(onPullRequest, await openRemote(step)).catch((error2) => {
    step.logger.warning(`Going by the default overriders and accepters. ${messageOf(error2)}`);
    return DEFAULT_CONFIG;
  });
  const rules = { config, authority: new Authority(await step.api()), pullRequestAuthor: pullRequest.author };
  const attempts = [
    ...await attemptsIn(comment, "override", rules),
    ...await attemptsIn(comment, "accept", rules)
  ];
  for (const { refusal } of attempts)
    if (refusal) step.logger.warning(`The comment does not count: ${refusal}.`);
  return attempts.some(({ refusal }) => refusal === void 0);
}
async function rerunFailedRuns(step, pullRequest) {
  const { rest, repo } = await step.api();
  const failed = (await findGateRuns(step, pullRequest)).filter(({ conclusion }) => conclusion === "failure");
  if (failed.length === 0) step.logger.info("The pull request's head commit has no failed run to re-run.");
  for (const { id } of failed) {
    const run = { ...repo, run_id: id };
    await rest.actions.reRunWorkflowFailedJobs(run).catch((error2) => {
      if (statusOf(error2) !== 404) throw error2;
      return rest.actions.reRunWorkflow(run);
    });
    step.logger.info(`Re-running run ${id}.`);
  }
}
async function findGateRuns(step, { number: number2, headCommit }) {
  const api = await step.api();
  const query = { ...api.repo, head_sha: headCommit, per_page: PAGE_SIZE };
  const runs = (await api.paginate(api.rest.actions.listWorkflowRunsForRepo, query)).filter((run) => run.head_sha === headCommit && run.event.startsWith("pull_request")).sort((a, b) => a.id - b.id);
  const commented = new Set((await listComments(api, number2)).map(({ body }) => readMarker(body)?.run));
  const { workflow, workflowFile } = step.job;
  const likeliest = [
    runs.filter(({ id }) => commented.has(id)),
    runs.filter(({ path: path3, name }) => workflowFile ? path3 === workflowFile : name === workflow),
    runs
  ].find((candidates) => candidates.length > 0);
  const keyOf = (run) => `${run.workflow_id} ${run.event}`;
  const newest = new Map(runs.map((run) => [keyOf(run), run]));
  return [...new Set(likeliest?.flatMap((run) => newest.get(keyOf(run)) ?? []))];
}

// src/github/run-action.ts
async function runAction() {
  const logger = createLogger(jobLog);
  try {
    const { step, errors } = openStep(logger);
    try {
      if (errors.length > 0) throw new GateError(errors);
      return await runStep(step);
    } catch (error2) {
      return await conclude(step, failure(step, error2));
    }
  } catch (error2) {
    for (const { message, hint = "" } of redactedProblems(error2, logger)) error(`${message} ${hint}`);
    return EXIT_STATUS.error;
  }
}
async function runStep(step) {
  if (step.job.eventName === "issue_comment") {
    await answerComment(step);
    if (step.options.mode === "roots") setOutputs({ roots: "[]" });
    return 0;
  }
  switch (step.options.mode) {
    case "check":
      return conclude(step, await checkRoots(step));
    case "report":
      return conclude(step, await mergeResults(step));
    case "roots": {
      const failed = await listRoots(step);
      return failed ? conclude(step, failed) : 0;
    }
    case "test":
      return (await import("./test-mode-DPXZZIDS.js")).testPolicies(step);
  }
}
function openStep(logger) {
  const { options, errors } = readInputs();
  const token = options["github-token"];
  if (token) logger.hide(token);
  const job = readJob();
  let event = {};
  try {
    event = readEvent(job);
  } catch (error2) {
    errors.push(...problemsOf(error2));
  }
  let api;
  const step = {
    job,
    event,
    options,
    identity: identify(job, event, options, readMatrix()),
    repository: openCheckout(options),
    logger,
    api: () => api ??= connect(job, token, logger)
  };
  return { step, errors };
}
function failure({ event, options, logger }, error2) {
  const errors = redactedProblems(error2, logger);
  return {
    judged: { roots: [], errors, warnings: [], options, commit: event.commit },
    config: DEFAULT_CONFIG
  };
}
async function conclude(step, gathered) {
  const jsonFolder = step.options["json-file"] === void 0 ? makeScratchFolder() : void 0;
  const jsonName = step.options["json-file"] ?? `plangate-${step.identity.id}.json`;
  const jsonFile = import_node_path2.default.resolve(jsonFolder ?? step.repository.cwd, jsonName);
  const files = { ...step.options, "json-file": jsonFile };
  const decided = await decideWithOverrides(step, gathered);
  const result = writeReportFiles(decided, files, step.repository.cwd, step.logger);
  const { blocking, advisory } = countFindings(result);
  setOutputs({
    verdict: result.verdict,
    "blocking-count": blocking,
    "advisory-count": advisory,
    "has-changes": result.roots.some(({ changes }) => Object.values(changes).some((count) => count > 0)),
    "json-file": jsonFile,
    "plan-files": JSON.stringify(gathered.planFiles ?? {})
  });
  info(render("text", result));
  setOutputs({ "comment-url": await publish(step, result) ?? "" });
  if (result.verdict !== "passed") error(headline(result));
  for (const folder of [jsonFolder ?? [], gathered.planFolders ?? []].flat()) keepScratchFolder(folder);
  return EXIT_STATUS[result.verdict];
}
async function decideWithOverrides(step, { judged, config }) {
  const now = /* @__PURE__ */ new Date();
  const result = decide(judged, config, [], now);
  const isWorthAsking = step.event.pullRequest ? countFindings(result).blocking > 0 : result.overrideOffers;
  if (!isWorthAsking) return result;
  const { attempts, warnings, hasOtherReports } = await readApprovals(step, "override", config);
  const own = hasOtherReports ? overridesFor(judged.roots, attempts) : attempts;
  return decide({ ...judged, warnings: [...judged.warnings, ...warnings] }, config, own, now);
}

// src/action.ts
stopOnSignals(EXIT_STATUS.error);
process.exitCode = await runAction();
