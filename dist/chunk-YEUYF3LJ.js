import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  missingRunData,
  runDocument
} from "./chunk-WPCNGPQ2.js";
import {
  levelOf
} from "./chunk-BHHLEPQQ.js";
import {
  engineSettings
} from "./chunk-32EBRULJ.js";
import {
  readConfig
} from "./chunk-KCI2UL2E.js";
import {
  digestOfAll,
  emptySet,
  readyPolicy
} from "./chunk-IIZVRKVE.js";
import {
  WRAPPERS,
  allResourcesReads,
  givenReads,
  namedReads,
  shapesIn
} from "./chunk-SXNNJP64.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  BUILTIN,
  setNames
} from "./chunk-VSRRY44U.js";
import {
  CompiledProgram
} from "./chunk-6K7VWQDQ.js";
import {
  require_node_crypto
} from "./chunk-K5CB2DEB.js";
import {
  kindOf
} from "./chunk-3ZNKOUY6.js";
import {
  require_node_os
} from "./chunk-24FXI5CO.js";
import {
  distinctBy
} from "./chunk-X52W5CHC.js";
import {
  parseAddress
} from "./chunk-SQLCHIXZ.js";
import {
  flattenModules
} from "./chunk-B6RNSHZK.js";
import {
  parsePath
} from "./chunk-HJSDUYPW.js";
import {
  assetPath
} from "./chunk-6E2BP5AP.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  DEFAULT_CONFIG
} from "./chunk-ROIJ3EUL.js";
import {
  isLevel
} from "./chunk-EAW3L4T2.js";
import {
  canonicalJson,
  parseJson
} from "./chunk-K7E4MPPN.js";
import {
  GateError,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  isArray,
  isObject,
  memberOf,
  membersOf
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/inspection/rulebook.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);

// src/policy/builtin.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);

// src/engine/precompiled.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// src/engine/needs-table.ts
function fromTable({ rows, queries }) {
  const nodes = [];
  const at = (index) => index === void 0 ? void 0 : nodes[index];
  for (const row of rows) {
    const keys = mapValues(row.keys, (index) => nodes[index]);
    nodes.push({ ...row, keys, each: at(row.each), anywhere: at(row.anywhere) });
  }
  return queries.map((clauses) => ({
    evaluator: "wasm",
    clauses: clauses.map(({ input, data, types }) => ({ input: at(input), data: at(data), types }))
  }));
}
function mapValues(object, map) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));
}

// src/engine/precompiled.ts
var WASM_FILE = "policy.wasm";
var NEEDS_FILE = "needs.json";
var SOURCE_FILE = "source.json";
function loadPrecompiled(folder, settings) {
  const read = (name) => (0, import_node_fs.readFileSync)(import_node_path.default.join(folder, name));
  const source = parseJson(read(SOURCE_FILE).toString());
  const queries = fromTable(JSON.parse(read(NEEDS_FILE).toString()));
  const compiled = { source, wasm: read(WASM_FILE), queries, isSelfSufficient: true };
  return Promise.resolve(new CompiledProgram(compiled, settings));
}

// src/policy/builtin.ts
var BUILTIN_INDEX = "builtin.json";
async function loadBuiltinSet(settings) {
  const { digest, declarations } = JSON.parse((0, import_node_fs2.readFileSync)(assetPath(BUILTIN_INDEX), "utf8"));
  const program = await loadPrecompiled(assetPath(BUILTIN), settings);
  const policies = declarations.map(
    (declaration) => readyPolicy(declaration, program, {
      clauses: program.describe(declaration.heading.query).clauses,
      shape: "bare"
    })
  );
  return { label: BUILTIN, policies, errors: [], warnings: [], digests: [digest] };
}

// src/policy/judge.ts
var import_node_os = __toESM(require_node_os(), 1);

// src/policy/input/documents.ts
var import_node_path2 = __toESM(require_node_path(), 1);
function inputOf(shape, plan, run) {
  if (shape === "bare") return plan;
  const parts = shapesIn(shape).map(
    (one) => one === "bare" ? plan : { [WRAPPERS[one].plan]: plan, [WRAPPERS[one].run]: runDocument(one, run, plan) }
  );
  return parts.reduce((input, part) => ({ ...input, ...part }));
}
function documentMaker(shape, runners) {
  const sourceReaders = runners.filter(({ data }) => givenReads(data, "source"));
  const sourceTypes = [...new Set(sourceReaders.flatMap((runner) => runner.sourceTypes))];
  const readsRoot = runners.some(({ data }) => givenReads(data, "root"));
  const readsParameters = runners.some(({ data }) => givenReads(data, "parameters"));
  const readsResources = runners.some(({ data }) => allResourcesReads(data));
  const readsFile = runners.some(({ data }) => namedReads(data, "conftest"));
  return async (subject) => {
    const { plan, run, planFile, parameters } = subject;
    const given = {
      ...readsParameters && { parameters },
      ...readsResources && { resources: flattenModules(plan.planned_values) },
      ...readsRoot && { root: await subject.root() },
      ...sourceReaders.length > 0 && { source: await subject.source(sourceTypes) }
    };
    const data = {
      ...Object.keys(given).length > 0 && { plangate: { given } },
      ...readsFile && {
        conftest: { file: { name: import_node_path2.default.basename(planFile), dir: import_node_path2.default.dirname(planFile) } }
      }
    };
    return { input: inputOf(shape, plan, run), data: Object.keys(data).length > 0 ? data : void 0 };
  };
}

// src/policy/results.ts
function readResult(policy, form, value) {
  const { polarity } = form;
  const violations = polarity === "allows" ? readAllow(policy, value) : readDeny(policy, form, value);
  if (violations) return { violations };
  const message = `Policy "${policy.id}" gave ${kindOf2(value)} for ${policy.query}, which is neither a pass nor a failure.`;
  const hint = polarity === "allows" ? "A rule named allow must be true or false." : "Give a set or array of messages, empty for a pass. For true or false, name the rule deny or allow.";
  return { problem: { message, hint } };
}
function readAllow({ query }, value) {
  if (value === true) return [];
  if (value !== false && value !== void 0) return void 0;
  return [
    {
      raw: false,
      message: `${query} is ${value === false ? "false" : "undefined"}, so the plan is not allowed.`
    }
  ];
}
function readDeny({ query }, { polarity, isKeyed, isWithinRule }, value) {
  if (isArray(value)) return value.flatMap((member) => failuresIn(member, query));
  if (isObject(value)) {
    if (typeof value.msg === "string") return [violationOf(value)];
    const members = membersOf(value);
    if (polarity || isKeyed || members.length === 0)
      return members.flatMap(([key, member]) => failuresAt(String(key), member, query));
  }
  if (!polarity || isWithinRule && value === void 0) return void 0;
  if (value === void 0 || value === false) return [];
  return value === true || typeof value === "string" && value !== "" ? failuresIn(value, query) : void 0;
}
function failuresIn(member, query) {
  if (isArray(member)) return member.flatMap((nested) => failuresIn(nested, query));
  if (isObject(member)) return [violationOf(member)];
  if (member === true || member === "")
    return [{ raw: member, message: `${query} failed, and gave no message.` }];
  return [{ raw: member, message: typeof member === "string" ? member : canonicalJson(member) }];
}
function failuresAt(key, member, query) {
  if (member === false) return [];
  if (member === true) return failuresIn(valueOfKey(key), query);
  const address = parseAddress(key) ? key : void 0;
  const isText = typeof member === "string" || isArray(member) || isObject(member);
  return failuresIn(isText ? member : { [key]: member }, query).map((violation) => ({
    ...violation,
    raw: { [key]: violation.raw },
    address: violation.address ?? address
  }));
}
function valueOfKey(key) {
  try {
    return key.startsWith('{"') ? parseJson(key) : key;
  } catch {
    return key;
  }
}
function violationOf(raw) {
  const { msg, address, attribute, fix, existing, undecided, recommended, related, _loc } = raw;
  return {
    raw,
    message: typeof msg === "string" && msg !== "" ? msg : canonicalJson(raw),
    address: typeof address === "string" ? address : void 0,
    attribute: attributeOf(attribute),
    fix: typeof fix === "string" ? fix : void 0,
    existing: typeof existing === "boolean" ? existing : void 0,
    undecided: typeof undecided === "boolean" ? undecided : void 0,
    recommended: isLevel(recommended) ? recommended : void 0,
    related: isArray(related) ? related.filter((other) => typeof other === "string") : void 0,
    place: isObject(_loc) ? placeOf(_loc) : void 0
  };
}
function attributeOf(attribute) {
  const steps = typeof attribute === "string" ? parsePath(attribute) : attribute;
  if (!isArray(steps) || steps.length === 0) return void 0;
  return steps.every((step) => typeof step === "string" || typeof step === "number") ? steps : void 0;
}
function placeOf({ file, line }) {
  if (typeof file !== "string" || file === "") return void 0;
  const number = typeof line === "string" || typeof line === "number" ? Number(line) : 0;
  return { file, line: Number.isSafeInteger(number) && number > 0 ? number : void 0 };
}
function kindOf2(value) {
  if (value === void 0) return "no value";
  if (value === null || typeof value === "boolean") return String(value);
  if (typeof value === "string") return value === "" ? "an empty string" : "a string";
  return isArray(value) ? "a set or an array" : isObject(value) ? "an object" : "a number";
}

// src/policy/judge.ts
var unanswered = { problem: { message: "The policy was not evaluated." } };
async function judge(policies, subjects) {
  const batches = await pLimit((0, import_node_os.availableParallelism)()).map(
    batchesOf(policies),
    (batch) => judgeBatch(batch, subjects)
  );
  return subjects.map((_, index) => {
    const verdicts = batches.flatMap((batch) => batch[index] ?? []);
    const outcomes = new Map(verdicts.flatMap((verdict) => [...verdict.outcomes]));
    return {
      outcomes: policies.map(
        (loaded) => loaded.runner ? outcomes.get(loaded) ?? unanswered : { problem: loaded.problem }
      ),
      printed: verdicts.flatMap(({ printed }) => printed)
    };
  });
}
async function trace({ policy, runner, problem }, subject) {
  if (!runner) throw new GateError(problem);
  return runner.program.trace(policy.query, await documentMaker(policy.shape, [runner])(subject));
}
function batchesOf(policies) {
  const batches = [];
  for (const member of policies.filter((loaded) => loaded.runner !== void 0)) {
    const [{ program }, { shape }] = [member.runner, member.policy];
    const batch = batches.find((other) => other.program === program && other.shape === shape);
    if (batch) batch.members.push(member);
    else batches.push({ program, shape, members: [member] });
  }
  return batches;
}
async function judgeBatch(batch, subjects) {
  const { members } = batch;
  const asked = members.flatMap(({ policy, runner }) => [
    policy.query,
    runner.exception?.query ?? policy.query
  ]);
  const queries = [...new Set(asked)];
  const evaluations = await evaluate(batch, queries, subjects);
  return subjects.map((subject, index) => {
    const { answers = [], printed = [] } = evaluations[index] ?? {};
    const byQuery = new Map(queries.map((query, position) => [query, answers[position]]));
    const answerTo = (query) => byQuery.get(query) ?? unanswered;
    return {
      outcomes: new Map(members.map((member) => [member, outcomeOf(member, answerTo, subject)])),
      printed
    };
  });
}
async function evaluate(batch, queries, subjects) {
  try {
    const makeDocuments = documentMaker(
      batch.shape,
      batch.members.map(({ runner }) => runner)
    );
    return await batch.program.evaluate(queries, await Promise.all(subjects.map(makeDocuments)));
  } catch (error) {
    const [problem = unanswered.problem] = problemsOf(error);
    return subjects.map(() => ({ answers: queries.map(() => ({ problem })), printed: [] }));
  }
}
function outcomeOf(member, answerTo, subject) {
  const { policy, runner, problem: loss } = member;
  const missing = missingRunData(policy, runner.input, subject);
  const outcome = missing ? { problem: missing } : readAnswers(member, answerTo);
  if ("violations" in outcome) return loss && outcome.violations.length === 0 ? { problem: loss } : outcome;
  return outcome.problem.file ? outcome : { problem: { ...outcome.problem, file: policy.file, line: policy.line } };
}
function readAnswers({ policy, runner: { exception, form } }, answerTo) {
  if (exception) {
    const muted = answerTo(exception.query);
    if ("problem" in muted) return muted;
    const lists = isArray(muted.value) ? muted.value.filter(isArray) : [];
    if (lists.some((names) => names.includes(exception.name))) return { violations: [] };
  }
  const answer = answerTo(policy.query);
  return "problem" in answer ? answer : readResult(policy, form, answer.value);
}

// src/policy/load.ts
async function loadPolicySets(request) {
  const sets = await loadSets(request, engineSettings(request.options, request.logger));
  const byId = withUniqueIds(sets);
  const loaded = ({ id }) => {
    const found = byId.get(id);
    if (!found) throw new Error(`No policy has the id ${id}.`);
    return found;
  };
  return {
    policies: [...byId.values()].map(({ policy }) => policy),
    errors: distinct(sets.flatMap(({ errors }) => errors)),
    warnings: distinct(sets.flatMap(({ warnings }) => warnings)),
    digest: digestOfAll(sets.flatMap(({ digests }) => digests)),
    origins: sets.flatMap(({ origin }) => origin ?? []),
    judge: (policies, subjects) => judge(policies.map(loaded), subjects),
    trace: (policy, subject) => trace(loaded(policy), subject)
  };
}
async function loadSets(request, settings) {
  const { options, top, cwd } = request;
  const names = setNames(options, top, cwd);
  const own = names.filter((name) => name.kind !== "builtin").filter(
    (name) => name.kind === "remote" || !name.isDefault || kindOf(name.location.absolute) === "folder"
  );
  const loading = [];
  if (names.some(({ kind }) => kind === "builtin")) loading.push(loadBuiltinSet(settings));
  if (own.length + options.query.length + options.data.length > 0)
    loading.push(import("./user-sets-E6VXNGX6.js").then(({ loadUserSets }) => loadUserSets(own, request, settings)));
  return (await Promise.all(loading.map((sets) => sets.catch(emptySet)))).flat();
}
function withUniqueIds(sets) {
  const byId = /* @__PURE__ */ new Map();
  for (const { label, policies } of sets) {
    for (const loaded of policies) {
      const { policy } = loaded;
      let id = policy.id;
      for (let count = 1; byId.has(id); count++) id = `${policy.id}@${label}${count > 1 ? `#${count}` : ""}`;
      byId.set(id, { ...loaded, policy: { ...policy, id } });
    }
  }
  return byId;
}
function distinct(problems) {
  return distinctBy(problems, ({ file, line, message }) => JSON.stringify([file, line, message]));
}

// src/inspection/rulebook.ts
async function loadRulebook(options, { top, cwd }, logger, token) {
  const sets = await loadPolicySets({ options, top, cwd, logger, token });
  try {
    return { config: await readConfig(options, top, cwd), sets, errors: sets.errors };
  } catch (error) {
    return { config: DEFAULT_CONFIG, sets, errors: [...problemsOf(error), ...sets.errors] };
  }
}
function digestOf({ sets, config }) {
  return (0, import_node_crypto.createHash)("sha256").update(canonicalJson([sets.digest, config.parameters])).digest("hex");
}
function policiesFor({ sets, config }, { name, folder }) {
  const ready = sets.policies.filter((policy) => hasParameters(policy, config));
  const isOff = (policy) => levelOf(config, policy, name, folder) === "off";
  return {
    running: ready.filter((policy) => !isOff(policy)),
    switchedOff: ready.filter(isOff).map(({ id }) => id)
  };
}
function hasParameters({ id, needsParameters }, { parameters }) {
  return !needsParameters || memberOf(parameters, id) !== void 0;
}

export {
  loadRulebook,
  digestOf,
  policiesFor,
  hasParameters
};
