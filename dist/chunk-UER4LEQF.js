import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  checkComplete,
  createPlanner,
  mockPlan,
  openRoots,
  readRunFileOption,
  subjectOf
} from "./chunk-H4PV6SWO.js";
import {
  chooseTargets
} from "./chunk-RYKROECB.js";
import {
  rootsForWaivers
} from "./chunk-6JEIQLNI.js";
import {
  digestOf,
  policiesFor
} from "./chunk-YEUYF3LJ.js";
import {
  matchesPattern
} from "./chunk-VT5DI7DS.js";
import {
  hasMark,
  markedPaths,
  marksAt,
  marksOf
} from "./chunk-ZS5G2XAG.js";
import {
  formatPlace
} from "./chunk-UWS7GDN2.js";
import {
  clipped,
  counted,
  listed
} from "./chunk-KIFB546A.js";
import {
  writeUserFile
} from "./chunk-5QZ4BPEY.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  require_node_crypto
} from "./chunk-K5CB2DEB.js";
import {
  removeScratchFolder
} from "./chunk-MGCKCA6F.js";
import {
  redactedProblems
} from "./chunk-RERTA77B.js";
import {
  EXPOSED,
  HIDDEN,
  isTrivial,
  standsAsValue
} from "./chunk-KWDJNMNX.js";
import {
  distinctBy,
  groupBy
} from "./chunk-X52W5CHC.js";
import {
  blockAddress,
  formatKey,
  parseAddress
} from "./chunk-SQLCHIXZ.js";
import {
  flattenModules,
  valuesAfter
} from "./chunk-B6RNSHZK.js";
import {
  formatPath
} from "./chunk-HJSDUYPW.js";
import {
  displayPath,
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  nearestName
} from "./chunk-V244K63T.js";
import {
  canonicalJson
} from "./chunk-K7E4MPPN.js";
import {
  GateError,
  messageOf,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  isArray,
  isObject,
  memberOf,
  membersOf,
  sameJson,
  valueAt
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/authoring/explain.ts
var shapes = {
  bare: "bare (the plan itself)",
  hcp: "hcp (input.plan and input.run)",
  scalr: "scalr (input.tfplan and input.tfrun)",
  mixed: "mixed (every shape that its definitions read)"
};
var MAX_TYPES = 20;
function logPrinted(printed, root, logger) {
  if (printed.length > 0) logger.group(titled("Print output of policies", root), redacted(printed, root));
}
async function explainPolicies({ plan, sets, subject }, outcomes, root, { options, logger }) {
  for (const policy of new Set(options.explain.flatMap((name) => policiesCalled(name, sets.policies)))) {
    const outcome = outcomes.get(policy);
    const traced = outcome ? await sets.trace(policy, subject).then(
      (trace) => describeTrace(trace, root),
      (error) => redacted([`It could not be traced: ${messageOf(error)}`], root)
    ) : [];
    const { query, file, line, shape, evaluator, evaluatorReason } = policy;
    logger.group(titled(`Why ${policy.id} ${describeOutcome(outcome)}`, root), [
      `Query: ${query}${file === void 0 ? "" : ` (${formatPlace({ file, line })})`}`,
      `Input shape: ${shapes[shape]}`,
      `Evaluator: ${evaluator === "wasm" ? "Wasm" : "opa eval"}${evaluatorReason ? ` (${evaluatorReason})` : ""}`,
      ...describeTypes(policy, plan),
      ...traced
    ]);
  }
}
function policiesCalled(name, policies) {
  const byId = policies.filter(({ id }) => matchesPattern(name, id));
  const prefix = `data.${name.replace(/^data\./, "")}.`;
  const found = byId.length > 0 ? byId : policies.filter(({ query }) => `${query}.`.startsWith(prefix));
  if (found.length > 0) return found;
  const nearest = nearestName(
    name,
    policies.map(({ id }) => id)
  );
  throw new GateError({
    message: `The option explain names "${name}", and there is no such policy.`,
    hint: `${nearest ? `Did you mean ${nearest}? ` : ""}\`plangate policies\` lists them.`
  });
}
function describeOutcome(outcome) {
  if (!outcome) return "did not run: plangate.yml switches it off, or gives it no parameters";
  if ("problem" in outcome) return "could not be evaluated";
  const { length } = outcome.violations;
  return length === 0 ? "did not fire" : `fired, with ${counted(length, "result")}`;
}
function describeTypes({ reads }, { resources }) {
  const patterns = [...new Set(reads.flatMap(({ types = [] }) => types))].sort();
  const byType = groupBy(resources, ({ type }) => type);
  const present = [...byType.keys()];
  if (patterns.length === 0) {
    const tally = listed([...byType], MAX_TYPES, ([type, { length }]) => `${length} ${type}`);
    return [`Resource types: it may look at any, and the plan has ${tally || "no resources"}`];
  }
  const lines = patterns.map((pattern) => {
    const matching = present.filter((type) => matchesPattern(pattern, type)).flatMap((type) => byType.get(type) ?? []);
    const actions = [...groupBy(matching, ({ action }) => action)].map(
      ([action, { length }]) => `${action}: ${length}`
    );
    const nearest = matching.length === 0 ? nearestName(pattern, present) : void 0;
    const note = nearest ? `the nearest type there is ${nearest}` : actions.join(", ");
    return `${pattern}: ${counted(matching.length, "resource")} in the plan${note && ` (${note})`}`;
  });
  return section("Resource types that it names", lines);
}
function describeTrace({ printed, swallowed }, root) {
  const errors = swallowed.map(
    ({ file, line, message }) => file === void 0 ? message : `${formatPlace({ file, line })}: ${message}`
  );
  return [
    ...section("Print output", redacted(printed, root)),
    ...section("Built-in errors that Rego treated as undefined", redacted(errors, root))
  ];
}
function section(title, lines) {
  return lines.length === 0 ? [`${title}: none`] : [`${title}:`, ...lines.map((line) => `  ${line}`)];
}
function redacted(lines, { secrets }) {
  return lines.length === 0 ? [] : secrets.redact(lines.join("\n")).split("\n");
}
function titled(title, { name }) {
  return name === "." ? title : `${title} (${name})`;
}

// src/authoring/mock-file.ts
var import_node_path = __toESM(require_node_path(), 1);
function mockWriter({ options, repository, logger }, targets) {
  const given = options["mock-file"];
  const written = /* @__PURE__ */ new Set();
  return ({ name, plan, secrets }) => {
    if (given === void 0 || !plan) return [];
    const isOnlyRoot = targets.length === 1 && targets[0]?.name === name;
    let file = isOnlyRoot ? given : fileFor(given, name);
    for (let count = 2; written.has(file); count++) file = fileFor(given, `${name}-${count}`);
    written.add(file);
    try {
      const text = canonicalJson(mockPlan(plan.json, secrets).plan, 2);
      writeUserFile(import_node_path.default.resolve(repository.cwd, file), file, `${text}
`);
      logger.info(`Wrote the mock of ${name === "." ? "the plan" : name} to ${file}`);
      return [];
    } catch (error) {
      return problemsOf(error);
    }
  };
}
function fileFor(given, root) {
  const extension = import_node_path.default.extname(given);
  const label = root.match(/[\p{L}\p{N}_]+/gu)?.join("-") ?? "root";
  return `${given.slice(0, given.length - extension.length)}.${label}${extension}`;
}

// src/findings/altered-plans.ts
function planWith(plan, resources) {
  return {
    ...plan.json,
    resource_changes: resources.flatMap(({ change }) => change ?? []),
    planned_values: {
      ...plan.json.planned_values,
      root_module: nest(resources.flatMap(({ planned }) => planned ?? []))
    }
  };
}
function withValue({ change, planned }, path3, value) {
  return {
    change: change && {
      ...change,
      change: { ...change.change, after: replaced(change.change.after, path3, value) }
    },
    planned: planned && { ...planned, values: replaced(planned.values, path3, value) }
  };
}
function unchangedPlan(plan) {
  const kept = plan.resources.flatMap(({ change, planned }) => {
    if (!change) return [{ planned }];
    const { before, before_sensitive, importing } = change.change;
    if (before === void 0 || before === null || importing) return [];
    const { action_reason, ...identity } = change;
    const still = {
      actions: ["no-op"],
      before,
      after: before,
      after_unknown: {},
      before_sensitive,
      after_sensitive: before_sensitive
    };
    return [
      {
        change: { ...identity, change: still },
        planned: change.deposed ? void 0 : { ...planned ?? asPlanned(change), values: before, sensitive_values: before_sensitive }
      }
    ];
  });
  const outputs = plan.json.prior_state?.values?.outputs;
  const json = planWith(plan, kept);
  return { ...json, planned_values: { ...json.planned_values, outputs } };
}
function asPlanned({ address, mode, type, name, index, provider_name }) {
  return { address, mode, type, name, index, provider_name };
}
function nest(resources) {
  const root = {};
  const nodes = /* @__PURE__ */ new Map();
  for (const resource of resources) {
    let node = root;
    for (const { name, key } of parseAddress(resource.address)?.modules ?? []) {
      const address = `${node.address === void 0 ? "" : `${node.address}.`}module.${name}${formatKey(key)}`;
      const child = nodes.get(address) ?? { address };
      if (!nodes.has(address)) (node.child_modules ??= []).push(child);
      nodes.set(address, child);
      node = child;
    }
    (node.resources ??= []).push(resource);
  }
  return root;
}
function replaced(container, [step2, ...rest], value) {
  if (step2 === void 0) return value;
  const member = replaced(memberOf(container, step2), rest, value);
  if (typeof step2 === "number")
    return (isArray(container) ? container : []).toSpliced(
      step2,
      1,
      ...member === void 0 ? [] : [member]
    );
  const others = membersOf(isObject(container) ? container : {}).filter(([key]) => key !== step2);
  return Object.fromEntries(member === void 0 ? others : [...others, [step2, member]]);
}

// src/findings/reads.ts
var RESOURCE_SECTIONS = ["resource_changes", "planned_values"];
var WHOLE = { whole: true, keys: {} };
var cache = /* @__PURE__ */ new WeakMap();
function resourceReads(policy, type) {
  const byType = onceFor(cache, policy, () => /* @__PURE__ */ new Map());
  return onceFor(byType, type, () => gather(policy.reads.filter((clause) => selects(clause, type))));
}
function readsOnlyResources(policy) {
  return policy.reads.every(({ plan }) => {
    if (!plan) return true;
    const sections = Object.keys(plan.keys).filter((section2) => section2 !== "format_version");
    return !plan.whole && !plan.each && !plan.anywhere && sections.every((section2) => RESOURCE_SECTIONS.includes(section2));
  });
}
function readsOfMember(trees, step2) {
  const members = [];
  for (const { keys, each } of trees) {
    const named = Object.hasOwn(keys, step2) ? keys[step2] : void 0;
    if (named) members.push(named);
    if (each) members.push(each);
  }
  return members;
}
function canRead(trees, [step2, ...rest]) {
  if (trees.length === 0) return false;
  return step2 === void 0 || trees.some((tree) => tree.whole) || canRead(readsOfMember(trees, step2), rest);
}
function namesPath(trees, path3) {
  return path3.reduce(readsOfMember, trees).length > 0;
}
function isTested(tree) {
  return tree.tested === true || childrenOf(tree).some(isTested);
}
function childrenOf({ keys, each }) {
  return [...Object.values(keys), ...each ? [each] : []];
}
function selects({ types }, type) {
  return types === void 0 || types.some((pattern) => matchesPattern(pattern, type));
}
function gather(clauses) {
  const enclosing = [];
  const descend2 = (trees, ...steps) => steps.reduce(
    (outer, step2) => {
      enclosing.push(...outer);
      return readsOfMember(outer, step2);
    },
    [...trees]
  );
  const plans = clauses.flatMap(({ plan }) => plan ?? []);
  const changes = descend2(plans, "resource_changes", 0, "change");
  const planned = descend2(plans, "planned_values");
  const walked = [...plans, ...planned, ...readsOfMember(planned, "root_module")].flatMap(
    ({ anywhere }) => anywhere ?? []
  );
  const resources = [
    ...descend2(
      clauses.flatMap(({ allResources }) => allResources ?? []),
      0
    ),
    ...walked,
    ...readsOfMember(walked, 0)
  ];
  for (let modules = [...descend2(planned, "root_module"), ...walked]; modules.length > 0; modules = descend2(modules, "child_modules", 0)) {
    resources.push(...descend2(modules, "resources", 0));
  }
  const walkedChanges = readsOfMember(walked, "change");
  const after = [...descend2([...changes, ...walkedChanges], "after"), ...descend2(resources, "values")];
  const before = descend2([...changes, ...walkedChanges], "before");
  return {
    applies: clauses.length > 0,
    after,
    values: [...after, ...before, ...enclosing.some((tree) => tree.whole) ? [WHOLE] : []],
    readsActions: ["actions", "replace_paths", "action_reason"].some((field) => namesPath(changes, [field]))
  };
}

// src/findings/read-values.ts
function valuesRead(value, trees) {
  if (trees.length === 0) return void 0;
  if (trees.some((tree) => tree.whole) || !isArray(value) && !isObject(value)) return value;
  const members = membersOf(value).map(
    ([step2, member]) => [step2, valuesRead(member, readsOfMember(trees, step2))]
  );
  return isArray(value) ? members.map(([, member]) => member ?? null) : Object.fromEntries(members.filter(([, member]) => member !== void 0));
}

// src/findings/history.ts
async function findHistory({ plan, sets, subject }, leads) {
  const doubtful = new Set(leads.filter(mayBeOld));
  const policies = [...new Set([...doubtful].map(({ policy }) => policy))];
  const [judgement] = policies.length > 0 ? await sets.judge(policies, [{ ...subject, plan: unchangedPlan(plan) }]) : [];
  const earlier = new Map(
    policies.map((policy, index) => {
      const outcome = judgement?.outcomes[index];
      return [
        policy,
        new Set(
          outcome && "violations" in outcome ? outcome.violations.map(({ raw }) => canonicalJson(raw)) : []
        )
      ];
    })
  );
  return leads.map((lead) => {
    const { policy, violation, resource } = lead;
    if (violation.existing !== void 0)
      return { ...lead, existing: violation.existing && (!resource || staysInPlace(resource)) };
    return {
      ...lead,
      existing: doubtful.has(lead) && earlier.get(policy)?.has(canonicalJson(violation.raw))
    };
  });
}
function mayBeOld({ policy, violation, resource, related }) {
  if (!resource || related.length > 0 || violation.existing !== void 0 || violation.undecided)
    return false;
  return canReplay(policy) && staysInPlace(resource) && readsNoChange(policy, resource);
}
function canReplay(policy) {
  return !policy.builtin && !policy.usesNetwork && readsOnlyResources(policy) && !policy.reads.some(({ beyondPlan }) => beyondPlan);
}
function staysInPlace({ action, change }) {
  return (action === "no-op" || action === "update") && change !== void 0 && !change.change.importing;
}
function readsNoChange(policy, { type, change }) {
  const { values } = resourceReads(policy, type);
  const { before, after, after_unknown } = change?.change ?? {};
  return sameJson(valuesRead(before, values), valuesRead(after, values)) && !markedPaths(after_unknown).some((path3) => canRead(values, path3));
}

// src/findings/inquiry.ts
var BUDGET = 6e4;
var Budget = class {
  constructor(plan) {
    this.plan = plan;
  }
  plan;
  left = BUDGET;
  /** Pays for `plans` altered plans of `size` resources each, if it can. */
  spend(policy, plans, size = 1) {
    if (policy.usesNetwork) return false;
    const cost = plans * (readsOnlyResources(policy) ? size : this.plan.resources.length);
    if (cost > this.left) return false;
    this.left -= cost;
    return true;
  }
};
async function askAgain({ sets, subject }, policy, plans) {
  if (plans.length === 0) return [];
  const subjects = plans.map((plan) => ({
    ...subject,
    plan,
    source: async (types) => factsWithin(plan, await subject.source(types))
  }));
  const judgements = await sets.judge([policy], subjects);
  return judgements.map(
    ({ outcomes: [outcome] }) => outcome && "violations" in outcome ? outcome.violations : void 0
  );
}
function factsWithin(plan, facts) {
  const entries = (plan.resource_changes ?? []).map(
    ({ address }) => [address, memberOf(facts.resources, address)]
  );
  return { ...facts, resources: Object.fromEntries(entries) };
}

// src/findings/locate.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var MAX_RELATED_SHOWN = 10;
function locate(lead, source, where) {
  const { violation, resource, related, attribute } = lead;
  const location = statedLocation(violation, where) ?? (resource ? source.locate(resource.address, isMissing(lead) ? void 0 : attribute) : sharedBlock(related, source));
  const { file, line } = location?.cause ?? location ?? {};
  const waitsFor = () => resource && attribute ? source.waitsFor(resource.address, attribute) : [];
  return {
    ...lead,
    location,
    relatedLocations: related.slice(0, MAX_RELATED_SHOWN).map(({ address }) => source.locate(address)),
    excerpt: file === void 0 || line === void 0 ? void 0 : source.lineAt({ file, line }),
    waitsFor: violation.undecided ? waitsFor() : void 0
  };
}
function sharedBlock([first, ...others], source) {
  const isShared = first && others.every(({ address }) => blockAddress(address) === blockAddress(first.address));
  return isShared ? source.locate(first.address) : void 0;
}
function isMissing({ resource, attribute, violation }) {
  if (!resource || !attribute || violation.attribute || resource.action === "replace") return false;
  return valueAt(valuesAfter(resource), attribute) === void 0 && marksAt(resource.change?.change.after_unknown, attribute) !== true;
}
function statedLocation({ place }, { top, folder }) {
  if (!place) return void 0;
  const candidates = [top, folder].map((base) => import_node_path2.default.resolve(base, place.file)).filter((file2) => isInside(top, file2));
  const file = candidates.find((candidate) => (0, import_node_fs.existsSync)(candidate)) ?? candidates[0];
  return file === void 0 ? void 0 : { file: displayPath(top, file), line: place.line };
}

// src/plan/differences.ts
function differencesOf(change) {
  const {
    before,
    after,
    after_unknown: unknown,
    before_sensitive,
    after_sensitive,
    replace_paths = []
  } = change;
  const differences = [];
  const visit = (sides, path3) => {
    if (!hasMark(sides.unknown) && (sameJson(sides.before, sides.after) || [sides.before, sides.after].every(isNothing)))
      return;
    const steps = path3.length > 0 && isShownWhole(sides) ? [] : stepsOf(sides);
    for (const step2 of steps) visit(descend(sides, step2), [...path3, step2]);
    if (steps.length > 0 || path3.length === 0) return;
    differences.push({
      path: path3,
      before: sides.before ?? void 0,
      after: sides.after ?? void 0,
      unknown: sides.unknown === true,
      sensitive: sides.sensitive.some(hasMark),
      forcesReplacement: replace_paths.some((forcing) => overlaps(forcing, path3))
    });
  };
  visit({ before, after, unknown, sensitive: [before_sensitive, after_sensitive] }, []);
  const rank = ({ forcesReplacement, unknown: unknown2 }) => forcesReplacement ? 0 : unknown2 ? 2 : 1;
  return differences.sort((left, right) => rank(left) - rank(right));
}
function overlaps(left, right) {
  return left.every((step2, index) => index >= right.length || step2 === right[index]);
}
function isShownWhole({ before, after, unknown, sensitive }) {
  if (unknown === true || sensitive.includes(true)) return true;
  const values = [before, after].filter((value) => value !== void 0 && value !== null);
  if (values.every(isObject)) return false;
  if (!values.every(isArray)) return true;
  return !hasMark(unknown) && values.flat().every((member) => !isObject(member) && !isArray(member));
}
function stepsOf({ before, after, unknown }) {
  return [...new Set([after, before, unknown].flatMap((side) => membersOf(side).map(([step2]) => step2)))];
}
function descend({ before, after, unknown, sensitive }, step2) {
  return {
    before: memberOf(before, step2),
    after: memberOf(after, step2),
    unknown: marksOf(unknown, step2),
    sensitive: sensitive.map((marks) => marksOf(marks, step2))
  };
}
function isNothing(value) {
  const isEmpty = (isArray(value) || isObject(value)) && membersOf(value).length === 0;
  return isEmpty || value === void 0 || value === null || value === "";
}

// src/findings/unknowns.ts
var ALWAYS_COMPUTED = /* @__PURE__ */ new Set([
  "id",
  "arn",
  "tags_all",
  "self_link",
  "output"
]);
function findUnknowns(plan, policies, failures, source) {
  const withUnknowns = plan.resources.filter(
    ({ mode, change }) => mode === "managed" && hasMark(change?.change.after_unknown)
  );
  const byType = groupBy(withUnknowns, ({ type }) => type);
  const failuresOf = groupBy(failures, ({ resource }) => resource);
  return policies.filter(({ builtin }) => !builtin).flatMap(
    (policy) => [...byType].flatMap(([type, resources]) => {
      const { after } = resourceReads(policy, type);
      if (after.length === 0) return [];
      return resources.flatMap((resource) => {
        const reported = (failuresOf.get(resource) ?? []).filter((failure) => failure.policy === policy);
        return unknownsRead(resource.change?.change.after_unknown, after, []).filter((path3) => !reported.some(({ attribute }) => attribute && overlaps(attribute, path3))).filter((path3) => source.isWritten(resource.address, path3) ?? !ALWAYS_COMPUTED.has(path3[0])).map((path3) => undecided(policy, resource, path3, source));
      });
    })
  );
}
function unknownsRead(unknown, trees, path3) {
  if (unknown === true) return path3.length > 0 ? [path3] : [];
  if (path3.length > 0 && trees.some((tree) => tree.whole && (tree.tested === true || childrenOf(tree).length === 0))) {
    return markedPaths(unknown, path3);
  }
  const paths = [];
  for (const [step2, member] of membersOf(unknown)) {
    const reads = member === false ? [] : readsOfMember(trees, step2);
    if (reads.length > 0) for (const found of unknownsRead(member, reads, [...path3, step2])) paths.push(found);
  }
  return paths;
}
function undecided(policy, resource, attribute, source) {
  const waitsFor = source.waitsFor(resource.address, attribute).map((reference) => `\`${reference}\``);
  const reason = waitsFor.length > 0 ? `: it waits for ${waitsFor.join(", ")}` : "";
  const message = `\`${formatPath(attribute)}\` is unknown until apply, so the policy could not judge it${reason}.`;
  return { policy, resource, attribute, related: [], violation: { raw: message, message, undecided: true } };
}

// src/findings/authors.ts
var indexesByViolation = /* @__PURE__ */ new WeakMap();
var authorsByKey = /* @__PURE__ */ new WeakMap();
function authorsOf(policy, leads) {
  const found = /* @__PURE__ */ new Set();
  for (const { violation } of leads) {
    const indexes = onceFor(indexesByViolation, violation, () => indexesFor(policy, violation.message));
    if (!indexes) return policy;
    for (const index of indexes) found.add(index);
  }
  const key = [...found].sort().join();
  const known = onceFor(authorsByKey, policy, () => /* @__PURE__ */ new Map());
  return onceFor(known, key, () => ({ key, reads: policy.reads.filter((_, index) => found.has(index)) }));
}
function indexesFor({ reads }, message) {
  const fits = ({ wordings }) => wordings?.some((texts) => texts.every((text) => message.includes(text)));
  const verdicts = reads.map(fits);
  if (!verdicts.includes(true)) return void 0;
  return [...verdicts.keys()].filter((index) => verdicts[index] !== false);
}

// src/findings/conclusion.ts
var SELECTORS = /* @__PURE__ */ new Set(["tags", "tags_all", "labels"]);
function conclude(trials, isGone, forcing) {
  const matters = ({ without, withOthers }) => isGone(without) || withOthers.some(isGone);
  const effective = trials.filter(matters);
  const deepest = effective.filter(
    (outer) => !effective.some((inner) => isWithin(inner.suspect.path, outer.suspect.path))
  );
  const judged = deepest.filter(
    ({ without, withOthers }) => isGone(without) && withOthers.some((answer) => answer && !isGone(answer))
  );
  if (judged.length > 0) return single(judged);
  if (forcing) return forcing;
  const selects2 = ({ suspect, without }) => SELECTORS.has(suspect.path[0]) && isGone(without);
  const others = deepest.filter((trial) => !selects2(trial));
  const readsOthers = trials.some(({ suspect }) => !SELECTORS.has(suspect.path[0]));
  return single(readsOthers || others.length > 0 ? others : deepest);
}
function isWithin(inner, outer) {
  return inner.length > outer.length && overlaps(inner, outer);
}
function single(trials) {
  const [first, ...rest] = trials.map(({ suspect }) => suspect.path);
  if (!first || rest.length === 0) return first;
  const shared = first.findIndex((step2, index) => rest.some((path3) => path3[index] !== step2));
  const blockEnd = first.slice(0, shared).findLastIndex((step2) => typeof step2 === "number");
  return blockEnd < 0 ? void 0 : first.slice(0, blockEnd + 1);
}

// src/findings/suspects.ts
var OTHER_TEXT = "plangate-other-value";
function suspectsOf(values, trees, path3 = []) {
  const inherited = trees.filter(
    (tree) => tree.whole && tree.tested === true && childrenOf(tree).length === 0 && path3.length === 0
  );
  const named = isArray(values) ? [] : trees.flatMap(({ keys }) => Object.keys(keys));
  const steps = /* @__PURE__ */ new Set([...membersOf(values).map(([step2]) => step2), ...named]);
  return [...steps].flatMap((step2) => {
    const reads = [...readsOfMember(trees, step2).filter(isTested), ...inherited];
    if (reads.length === 0) return [];
    const value = memberOf(values, step2);
    const here = [...path3, step2];
    const inner = isListOfScalars(value) ? [] : suspectsOf(value, reads, here);
    if (inner.length === 0) return [{ path: here, value, alternatives: alternativesTo(value) }];
    return value === void 0 || value === null ? inner : [{ path: here, value, alternatives: [] }, ...inner];
  });
}
function isListOfScalars(value) {
  return isArray(value) && value.every((member) => !isObject(member) && !isArray(member));
}
function alternativesTo(value) {
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") return [value + 1, value - 1];
  if (isArray(value))
    return [isListOfScalars(value) && value.length > 0 ? value.map(() => OTHER_TEXT) : [OTHER_TEXT]];
  if (isObject(value)) return [{ [OTHER_TEXT]: OTHER_TEXT }];
  return value === void 0 || value === null ? [OTHER_TEXT, true] : [OTHER_TEXT];
}

// src/findings/which-attribute.ts
var MAX_IN_COMPANY = 20;
async function findAttributes(inquiry, policy, leads, budget) {
  if (policy.builtin) return [...leads];
  const unexplained = leads.filter((lead) => !lead.attribute && !lead.violation.undecided);
  const experiments = [...groupBy(unexplained, (lead) => lead.resource)].flatMap(
    ([resource, ofResource]) => {
      if (!resource) return [];
      const values = valuesAfter(resource);
      const { after } = resourceReads(authorsOf(policy, ofResource), resource.type);
      const suspects = values ? suspectsOf(values, after) : [];
      return [{ leads: ofResource, resource, suspects, company: [] }];
    }
  );
  const alike = [...groupBy(experiments, likeness).values()];
  const found = /* @__PURE__ */ new Map();
  const representatives = alike.map(([first]) => first);
  const unreproduced = await run(inquiry, policy, representatives, budget, found);
  const accompanied = unreproduced.slice(0, MAX_IN_COMPANY).map((experiment) => ({ ...experiment, company: inquiry.plan.resources }));
  await run(inquiry, policy, accompanied, budget, found);
  const attributes = new Map(
    alike.flatMap(
      (group) => group.flatMap(
        ({ leads: own }) => own.map((lead, index) => [lead, found.get(group[0].leads[index] ?? lead)])
      )
    )
  );
  return leads.map((lead) => ({ ...lead, attribute: lead.attribute ?? attributes.get(lead) }));
}
function likeness({ leads, resource, suspects }) {
  const kinds = leads.map((lead) => authorsOf(lead.policy, [lead]).key);
  const messages = leads.map(
    ({ violation }, index) => kinds[index] !== void 0 && kinds.indexOf(kinds[index]) === kinds.lastIndexOf(kinds[index]) ? [kinds[index]] : violation.message.replaceAll(resource.address, "")
  );
  const tested = suspects.filter(({ alternatives }) => alternatives.length > 0).map(({ path: path3, value }) => [path3, value]);
  return canonicalJson([
    resource.type,
    resource.action,
    resource.change?.change.replace_paths,
    messages,
    tested
  ]);
}
async function run(inquiry, policy, experiments, budget, found) {
  const variantsOf = ({ resource, suspects }) => [
    resource,
    ...suspects.flatMap(
      ({ path: path3, alternatives }) => [void 0, ...alternatives].map((value) => withValue(resource, path3, value))
    )
  ];
  const costOf = ({ suspects }) => suspects.reduce((sum, { alternatives }) => sum + 1 + alternatives.length, 1);
  const afforded = experiments.filter(
    (experiment) => budget.spend(policy, costOf(experiment), experiment.company.length || 1)
  );
  const plans = afforded.flatMap(
    (experiment) => variantsOf(experiment).map((variant) => {
      const { company, resource } = experiment;
      return planWith(
        inquiry.plan,
        company.length > 0 ? company.map((other) => other === resource ? variant : other) : [variant]
      );
    })
  );
  const answers = (await askAgain(inquiry, policy, plans)).values();
  const next = () => answers.next().value;
  return afforded.filter(({ leads, resource, suspects }) => {
    const untouched = next() ?? [];
    const trials = suspects.map((suspect) => ({
      suspect,
      without: next(),
      withOthers: suspect.alternatives.map(next)
    }));
    const reproduced = leads.filter(
      ({ violation }) => untouched.some(({ raw }) => sameJson(raw, violation.raw))
    );
    for (const lead of reproduced) {
      const isGone = (answer) => answer !== void 0 && answer.length < untouched.length && !answer.some(({ raw }) => sameJson(raw, lead.violation.raw));
      found.set(lead, conclude(trials, isGone, forcingAttribute(policy, resource)));
    }
    return reproduced.length < leads.length;
  });
}
function forcingAttribute(policy, { action, type, change }) {
  return action === "replace" && resourceReads(policy, type).readsActions ? change?.change.replace_paths?.[0] : void 0;
}

// src/findings/named-resources.ts
var STEP = String.raw`[\p{L}\p{N}_-]+(?:\[(?:\d+|"(?:[^"\\]|\\.){0,2000}")\])?`;
var step = new RegExp(STEP, "gu");
var dottedName = new RegExp(String.raw`(?<![\p{L}\p{N}_-])${STEP}(?:\.${STEP})+(?<rest>\[)?`, "gu");
var MAX_NAMED = 5;
var MAX_STEPS = 64;
function namedResources({ raw, message }, plan) {
  const fields = isObject(raw) ? Object.values(raw) : [];
  const inFields = fields.flatMap((field) => typeof field === "string" && plan.byAddress.get(field) || []);
  const named = new Set(inFields);
  for (const match of message.matchAll(dottedName)) {
    const steps = match[0].match(step) ?? [];
    const resource = addressWithin(match.groups?.rest ? steps.slice(0, -1) : steps, plan);
    if (resource) named.add(resource);
    if (named.size > MAX_NAMED) return inFields;
  }
  return [...named];
}
function addressWithin(steps, plan) {
  if (steps.length > MAX_STEPS) return void 0;
  for (let start = 0; start < steps.length - 1; start++) {
    for (let end = steps.length; end > start + 1; end--) {
      const resource = plan.byAddress.get(steps.slice(start, end).join("."));
      if (resource) return resource;
    }
    if (steps[start] === "module" || steps[start] === "data") return void 0;
  }
  return void 0;
}

// src/findings/which-resource.ts
var MIN_BATCHED = 200;
var BATCH_SIZE = 32;
async function findResources(inquiry, policy, violations, budget) {
  const { plan } = inquiry;
  const leads = violations.map((violation) => fromResult(policy, lessStrayAddress(violation, plan), plan));
  const isOpenQuestion = ({ violation, resource, related }) => !policy.builtin && violation.address === void 0 && (!resource || related.length > 0 || hasNamesake(resource, plan));
  if (!leads.some(isOpenQuestion)) return leads;
  const sources = await resultsAlone(inquiry, policy, leads.filter(isOpenQuestion), budget);
  return leads.map((lead) => {
    if (!isOpenQuestion(lead)) return lead;
    const [first, ...others] = sources?.get(canonicalJson(lead.violation.raw)) ?? [];
    if (first && others.length > 0) return { ...lead, resource: void 0, related: [first, ...others] };
    const named = lead.resource ? [lead.resource, ...lead.related] : [];
    if (first)
      return {
        ...lead,
        resource: first,
        related: named.includes(first) ? named.filter((other) => other !== first) : []
      };
    return lead.resource && !sources && hasNamesake(lead.resource, plan) ? { ...lead, resource: void 0 } : lead;
  });
}
function lessStrayAddress(violation, plan) {
  const { address } = violation;
  if (address === void 0 || plan.byAddress.has(address) || /^(module|data)\.|^[a-z]+_\w+\./.test(address))
    return violation;
  return { ...violation, address: void 0 };
}
function fromResult(policy, violation, plan) {
  const { address, attribute, related = [] } = violation;
  const stated = related.flatMap((other) => plan.byAddress.get(other) ?? []);
  if (address !== void 0 || policy.builtin) {
    return { policy, violation, attribute, resource: plan.byAddress.get(address ?? ""), related: stated };
  }
  const [resource, ...others] = namedResources(violation, plan);
  return { policy, violation, attribute, resource, related: [.../* @__PURE__ */ new Set([...stated, ...others])] };
}
var shortNames = /* @__PURE__ */ new WeakMap();
function hasNamesake({ address }, plan) {
  const shortName = ({ type, change, planned }) => `${type}.${(change ?? planned)?.name ?? ""}`;
  const groups = onceFor(shortNames, plan, () => groupBy(plan.byAddress.values(), shortName));
  return (groups.get(address)?.length ?? 0) > 1;
}
async function resultsAlone(inquiry, policy, leads, budget) {
  const { plan } = inquiry;
  const authors = authorsOf(policy, leads);
  const selected = plan.resources.filter(({ type }) => resourceReads(authors, type).applies);
  if (!budget.spend(policy, selected.length + 1)) return void 0;
  const candidates = await lessQuietBatches(inquiry, policy, leads, selected);
  const plans = [planWith(plan, []), ...candidates.map((resource) => planWith(plan, [resource]))];
  const [onEmptyPlan, ...answers] = await askAgain(inquiry, policy, plans);
  const sources = /* @__PURE__ */ new Map();
  candidates.forEach((resource, index) => {
    for (const { raw } of answers[index] ?? []) {
      const key = canonicalJson(raw);
      const group = sources.get(key) ?? [];
      if (group.at(-1) !== resource) group.push(resource);
      sources.set(key, group);
    }
  });
  for (const { raw } of onEmptyPlan ?? []) sources.delete(canonicalJson(raw));
  return sources;
}
async function lessQuietBatches(inquiry, policy, leads, resources) {
  if (resources.length < MIN_BATCHED) return resources;
  const sought = new Set(leads.map(({ violation }) => violation.message));
  const mentioned = new Set(resources.filter(isMentionedIn(sought)));
  const others = resources.filter((resource) => !mentioned.has(resource));
  const batches = [...groupBy(others, ({ type }) => type).values()].flatMap(
    (ofType) => Array.from(
      { length: Math.ceil(ofType.length / BATCH_SIZE) },
      (_, index) => ofType.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE)
    )
  );
  const answers = await askAgain(
    inquiry,
    policy,
    batches.map((batch) => planWith(inquiry.plan, batch))
  );
  const isQuiet = (index) => answers[index]?.every(({ message }) => !sought.has(message)) ?? false;
  const quiet = new Set(batches.filter((_, index) => isQuiet(index)).flat());
  return resources.filter((resource) => !quiet.has(resource));
}
function isMentionedIn(messages) {
  const words = new Set([...messages].flatMap((text) => text.match(/[^\s"'`()[\],]*[\w/]/g) ?? []));
  return (resource) => Object.values(valuesAfter(resource) ?? {}).some((value) => words.has(value));
}

// src/findings/explain.ts
async function explainOutcomes(inquiry, outcomes, source, where) {
  const resourceBudget = new Budget(inquiry.plan);
  const attributeBudget = new Budget(inquiry.plan);
  const answered = [];
  const groups = [];
  for (const [policy, outcome] of outcomes) {
    if (!("violations" in outcome)) continue;
    answered.push(policy);
    const leads = await findResources(inquiry, policy, outcome.violations, resourceBudget);
    groups.push(await findAttributes(inquiry, policy, leads, attributeBudget));
  }
  const failures = await findHistory(inquiry, groups.flat());
  const undecided2 = findUnknowns(inquiry.plan, answered, failures, source);
  return [...failures, ...undecided2].map((lead) => locate(lead, source, where));
}

// src/policy/evaluate.ts
async function evaluate(sets, policies, subject) {
  const [judgement] = await sets.judge(policies, [subject]);
  const outcomes = new Map(
    policies.map((policy, index) => [
      policy,
      judgement?.outcomes[index] ?? { problem: { message: `Policy ${policy.id} gave no answer.` } }
    ])
  );
  const problems = [...outcomes.values()].flatMap((outcome) => "problem" in outcome ? outcome.problem : []);
  const errors = distinctBy(problems, (problem) => JSON.stringify(problem)).filter(
    (problem) => !sets.errors.includes(problem)
  );
  return { outcomes, printed: judgement?.printed ?? [], errors };
}

// src/plan/counts.ts
function countResources(plan) {
  return flattenModules(plan.json.planned_values).filter(({ mode = "managed" }) => mode === "managed").length;
}
function countChanges(plan) {
  const counts = { create: 0, update: 0, replace: 0, delete: 0, move: 0, import: 0, forget: 0 };
  for (const { mode, action, change } of plan?.resources ?? []) {
    if (mode !== "managed") continue;
    if (Object.hasOwn(counts, action)) counts[action]++;
    if (change?.previous_address !== void 0) counts.move++;
    if (change?.change.importing) counts.import++;
  }
  return counts;
}

// src/redact/values.ts
function redactValue(value, secrets, { address, key, marks }) {
  if (value === null) return null;
  if (marks.includes(true)) return HIDDEN;
  if (isArray(value) || isObject(value)) {
    const members = membersOf(value).map(([step2, member]) => {
      const context = {
        address,
        key: typeof step2 === "string" ? step2 : key,
        marks: marks.map((outer) => marksOf(outer, step2))
      };
      return [secrets.redactDistinctive(String(step2)), redactValue(member, secrets, context)];
    });
    return isArray(value) ? members.map(([, member]) => member) : Object.fromEntries(members);
  }
  const isOwn = (secret) => secret.pathsByAddress.has(address);
  const text = String(value);
  const plain = secrets.plainSecret(text);
  if (plain && isOwn(plain) && key !== void 0 && standsAsValue(plain, key)) return HIDDEN;
  const redacted2 = secrets.redact(text, (secret) => isOwn(secret) && EXPOSED(secret));
  return redacted2 === text ? value : redacted2;
}

// src/redact/changes.ts
var MAX_DETAILED_RESOURCES = 100;
var MAX_ATTRIBUTES = 40;
var MAX_VALUE_LENGTH = 200;
var UNKNOWN = "(known after apply)";
var ORDER = ["replace", "delete", "forget", "update", "import", "move", "create"];
function redactChanges(plan, secrets, source) {
  return plan.resources.map((resource) => ({ resource, action: shownAction(resource) })).filter(({ resource, action }) => resource.mode === "managed" && action !== "no-op").sort((left, right) => ORDER.indexOf(left.action) - ORDER.indexOf(right.action)).map(({ resource, action }, index) => {
    const { address, change } = resource;
    const differences = index < MAX_DETAILED_RESOURCES ? differencesShown(resource, source) : [];
    return {
      address: secrets.redactDistinctive(
        change?.deposed ? `${address} (deposed ${change.deposed})` : address
      ),
      action,
      previousAddress: change?.previous_address && secrets.redactDistinctive(change.previous_address),
      attributes: differences.slice(0, MAX_ATTRIBUTES).map((difference) => describe(difference, address, secrets)),
      omittedAttributes: differences.length > MAX_ATTRIBUTES ? differences.length - MAX_ATTRIBUTES : void 0
    };
  });
}
function shownAction({ action, change }) {
  if (action !== "no-op") return action;
  return change?.change.importing ? "import" : change?.previous_address === void 0 ? action : "move";
}
function differencesShown({ address, action, change }, source) {
  if (!change || action === "delete" || action === "forget") return [];
  const isNews = ({ path: path3, unknown, before, forcesReplacement }) => !unknown || forcesReplacement || action === "update" && before !== void 0 || source.isWritten(address, path3) === true;
  return differencesOf(change.change).filter(isNews);
}
function describe(difference, address, secrets) {
  const { path: path3, before, after, unknown, sensitive, forcesReplacement } = difference;
  const key = path3.findLast((step2) => typeof step2 === "string");
  const show = (value) => {
    if (value === void 0) return void 0;
    const redacted2 = redactValue(value, secrets, { address, key, marks: [sensitive] });
    const text = redacted2 === HIDDEN ? HIDDEN : canonicalJson(redacted2);
    return clipped(text, MAX_VALUE_LENGTH);
  };
  return {
    path: formatPath(path3.map((step2) => typeof step2 === "string" ? secrets.redactDistinctive(step2) : step2)),
    before: show(before),
    after: unknown ? UNKNOWN : show(after),
    forcesReplacement: forcesReplacement || void 0
  };
}

// src/redact/exposure.ts
function exposureOf(finding) {
  const answers = /* @__PURE__ */ new Map();
  return (secret) => onceFor(answers, secret, () => isOnItsResources(secret, finding) || isReadElsewhere(secret, finding));
}
function isOnItsResources(secret, { policy, resource, related }) {
  return [resource ?? [], related].flat().some(({ address, type }) => {
    const { values } = resourceReads(policy, type);
    const paths = secret.pathsByAddress.get(address) ?? [];
    if (isTrivial(secret.text)) return !policy.builtin && paths.some((path3) => namesPath(values, path3));
    return paths.some((path3) => canRead(values, path3) || canRead(values, ["output"]));
  });
}
function isReadElsewhere(secret, { policy, resource }) {
  if (policy.builtin) return false;
  const readsFurther = !readsOnlyResources(policy);
  if (isTrivial(secret.text)) return (readsFurther || !resource) && namesAny(policy, secret.keys);
  return readsFurther || [...secret.kinds.values()].some(({ type, path: path3 }) => canRead(resourceReads(policy, type).values, path3));
}
function namesAny({ reads }, keys) {
  const names = (tree) => Object.keys(tree.keys).some((key) => keys.has(key)) || childrenOf(tree).some(names);
  return reads.some(({ plan, allResources }) => [plan, allResources].some((tree) => tree && names(tree)));
}

// src/redact/fingerprint.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
function fingerprintOf(finding, message, rootName, secrets, source) {
  const { policy, resource, related, violation } = finding;
  const resources = [resource ?? [], related].flat().map((one) => describe2(one, finding, secrets, source));
  const stated = secrets.redactDistinctive(violation.address ?? "");
  return (0, import_node_crypto.createHash)("sha256").update(canonicalJson([policy.id, rootName, stated, message, resources])).digest("hex").slice(0, 32);
}
function describe2(resource, finding, secrets, source) {
  const { address, type, action, change, planned } = resource;
  const sensitive = change ? change.change.after_sensitive : planned?.sensitive_values;
  const { values: reads } = resourceReads(finding.policy, type);
  const focus = finding.policy.builtin ? resource === finding.resource && finding.attribute || void 0 : [];
  if (!focus) return [secrets.redactDistinctive(address), action];
  const matters = (path3) => finding.policy.builtin ? overlaps(path3, focus) : canRead(reads, path3);
  const values = finding.policy.builtin ? valueAt(valuesAfter(resource), focus) : valuesRead(valuesAfter(resource), reads);
  const key = focus.findLast((step2) => typeof step2 === "string");
  const unseen = [...markedPaths(sensitive), ...markedPaths(change?.change.after_unknown)].filter(matters);
  const expressions = unseen.flatMap(
    (path3) => source.expressions(address, path3).map((text) => secrets.redact(`${formatPath(path3)} = ${text}`, () => true))
  );
  const shown = redactValue(values ?? null, secrets, { address, key, marks: [marksAt(sensitive, focus)] });
  return [secrets.redactDistinctive(address), action, shown, expressions.sort()];
}

// src/redact/finding.ts
var MAX_EXCERPT_LENGTH = 200;
function redactFinding(finding, rootName, secrets, source) {
  const { policy, violation, resource, related, attribute, location } = finding;
  const isExposed = exposureOf(finding);
  const text = (raw) => secrets.redact(raw, isExposed);
  const name = (raw) => raw && secrets.redactDistinctive(raw);
  const message = text(violation.message);
  const fix = violation.fix ?? (violation.undecided && !policy.builtin ? void 0 : policy.fix);
  return {
    policy: policy.id,
    level: policy.level,
    status: finding.waitsFor ? "undecided" : "open",
    existing: finding.existing ?? false,
    fingerprint: fingerprintOf(finding, message, rootName, secrets, source),
    message,
    fix: fix && text(fix),
    recommended: violation.recommended,
    address: name(resource?.address ?? violation.address),
    previousAddress: name(resource?.change?.previous_address),
    action: resource?.action,
    attribute: attribute?.length ? formatPath(
      attribute.map((step2) => typeof step2 === "string" ? secrets.redactDistinctive(step2) : step2)
    ) : void 0,
    waitsFor: finding.waitsFor?.map((reference) => secrets.redactDistinctive(reference)),
    file: violation.place ? name(location?.file) : location?.file,
    line: location?.line,
    cause: location?.cause,
    excerpt: redactExcerpt(finding, secrets),
    related: related.length === 0 ? void 0 : finding.relatedLocations.map((place, index) => ({
      address: name(related[index]?.address) ?? "",
      file: place?.file,
      line: place?.line
    }))
  };
}
function redactExcerpt({ excerpt, resource, attribute }, secrets) {
  if (excerpt === void 0) return void 0;
  const isSensitive = attribute !== void 0 && hasMark(marksAt(resource?.change?.change.after_sensitive, attribute));
  const [, name, value = ""] = /^([^=:]*[=:]\s*)(.*)$/s.exec(excerpt) ?? [];
  const hasLiteral = /["<]|(?<![\w-])(\d|true|false)/.test(value);
  const isHeader = name === void 0 && excerpt.trimEnd().endsWith("{");
  if (isHeader) return secrets.redactDistinctive(excerpt);
  const text = secrets.redact(
    isSensitive && (hasLiteral || name === void 0) ? (name ?? "") + HIDDEN : excerpt
  );
  return clipped(text, MAX_EXCERPT_LENGTH);
}

// src/redact/root.ts
function redactRoot(identity, inspection, secrets) {
  const { plan, source, outcomes, findings, partial, switchedOff, errors } = inspection;
  return vouchFor({
    ...identity,
    resources: countResources(plan),
    changes: countChanges(plan),
    partial: partial || void 0,
    policies: [...outcomes].map(([policy, outcome]) => describePolicy(policy, outcome)),
    switchedOff: switchedOff.length > 0 ? switchedOff : void 0,
    findings: findings.map((finding) => redactFinding(finding, identity.name, secrets, source)),
    resourceChanges: redactChanges(plan, secrets, source),
    errors: errors.map((error) => redactProblem(error, secrets))
  });
}
function redactFailedRoot(identity, errors, secrets) {
  const redacted2 = errors.map((error) => redactProblem(error, secrets));
  return vouchFor({
    ...identity,
    resources: 0,
    changes: countChanges(void 0),
    policies: [],
    findings: [],
    errors: redacted2
  });
}
function redactProblem({ message, hint, file, line }, secrets) {
  return { message: secrets.redact(message), hint: hint && secrets.redactDistinctive(hint), file, line };
}
function describePolicy({ id, level, recommended, title, description, link }, outcome) {
  const verdict = "problem" in outcome ? "error" : outcome.violations.length > 0 ? "failed" : "passed";
  return { id, level, outcome: verdict, declaredLevel: level, recommended, title, description, link };
}
function vouchFor(draft) {
  return draft;
}

// src/terraform/judged-plans.ts
var JudgedPlans = class {
  constructor(areWanted) {
    this.areWanted = areWanted;
  }
  areWanted;
  /** By root. */
  planFiles = {};
  /** The scratch folders that hold them. They go when the process ends, unless the caller keeps them. */
  planFolders = [];
  settle(root, { file, scratchFolder }, wasJudged) {
    if (wasJudged && file !== void 0) this.planFiles[root] = file;
    if (scratchFolder === void 0) return;
    if (wasJudged && this.areWanted) this.planFolders.push(scratchFolder);
    else removeScratchFolder(scratchFolder);
  }
};

// src/gate.ts
async function inspectRoots(run2, rulebook) {
  const { options, commit } = run2;
  const { warnings, origins: policySources, policies } = rulebook.sets;
  const plans = new JudgedPlans(run2.keepPlans);
  const errors = [...rulebook.errors];
  const roots = [];
  let repositoryRoots;
  try {
    const overlay = readRunFileOption(run2);
    const chosen = await chooseTargets(run2, rulebook.config);
    const targets = policies.length > 0 ? chosen.targets : [];
    const [makePlan, writeMock] = [createPlanner(targets, run2), mockWriter(run2, targets)];
    errors.push(...chosen.errors);
    repositoryRoots = await rootsForWaivers(run2.repository, rulebook.config);
    await pLimit(options.parallelism).map(targets, async (target) => {
      const planned = await makePlan(target);
      const opened = await openRoots(target, planned, run2);
      const results = await Promise.all(opened.map((root) => inspect(root, run2, rulebook, overlay)));
      plans.settle(
        target.name,
        planned,
        results.every((result) => result.errors.length === 0)
      );
      errors.push(...opened.flatMap(writeMock));
      roots.push(...results);
    });
  } catch (error) {
    errors.push(...redactedProblems(error, run2.logger));
  }
  const { planFiles, planFolders } = plans;
  return {
    judged: { roots, errors, warnings, options, commit, policySources, repositoryRoots },
    planFiles,
    planFolders
  };
}
async function inspect(root, run2, rulebook, overlay) {
  const { name, plan, source, secrets, inputs } = root;
  const { sets, config } = rulebook;
  const folder = displayPath(root.top, root.folder);
  const identity = {
    name,
    ...folder !== name && { folder },
    commit: run2.commit,
    policyDigest: digestOf(rulebook)
  };
  if (!plan) return redactFailedRoot(identity, root.errors, secrets);
  try {
    const partial = checkComplete(plan.json, name, inputs.targeted, run2.options["allow-partial"]);
    const inquiry = { plan, sets, subject: subjectOf(root, plan, run2, config, overlay) };
    const { running, switchedOff } = policiesFor(rulebook, identity);
    const { outcomes, printed, errors } = await evaluate(sets, running, inquiry.subject);
    const findings = await explainOutcomes(inquiry, outcomes, source, root);
    logPrinted(printed, root, run2.logger);
    await explainPolicies(inquiry, outcomes, root, run2);
    return redactRoot(identity, { plan, source, outcomes, findings, partial, switchedOff, errors }, secrets);
  } catch (error) {
    return redactFailedRoot(identity, problemsOf(error), secrets);
  }
}

export {
  inspectRoots
};
