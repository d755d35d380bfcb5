import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  definitionsIn,
  exceptionName,
  formatQuery,
  hasTests,
  indexDefinitions,
  levelNamed,
  mentionsOf,
  openSet,
  parseQuery,
  polarityOf,
  queryProblem,
  readSupport,
  scalrFile,
  startsWith,
  unitsOf,
  unknownLevel,
  withDependencies
} from "./chunk-IVMLGH72.js";
import {
  tokenize
} from "./chunk-42IEJ26X.js";
import {
  compileProgram
} from "./chunk-C4DU6FB7.js";
import "./chunk-Y6IOTSSF.js";
import "./chunk-MOMOKKFI.js";
import {
  brokenPolicy,
  digestOfUnit,
  emptySet,
  readyPolicy
} from "./chunk-IIZVRKVE.js";
import {
  PLAN_FIELDS,
  SHAPES,
  STATE_RESOURCE,
  WRAPPERS,
  allResourcesReads,
  isPlanKey,
  mergeReads,
  namedReads,
  withNamedPaths
} from "./chunk-SXNNJP64.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  dataNames,
  isEnabled,
  queryOf
} from "./chunk-VSRRY44U.js";
import "./chunk-6K7VWQDQ.js";
import "./chunk-PO7VZRB6.js";
import "./chunk-4HMGVUGB.js";
import "./chunk-YXT2D73H.js";
import "./chunk-K5CB2DEB.js";
import "./chunk-3ZNKOUY6.js";
import "./chunk-MGCKCA6F.js";
import {
  require_node_os
} from "./chunk-24FXI5CO.js";
import "./chunk-ULONQ6OE.js";
import {
  distinctBy
} from "./chunk-X52W5CHC.js";
import "./chunk-XHC6IVAC.js";
import "./chunk-YYGBBJDH.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import {
  LEVELS
} from "./chunk-EAW3L4T2.js";
import {
  nearestName
} from "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import {
  GateError,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import {
  isArray,
  isObject,
  memberOf,
  valueAt
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/policy/user-sets.ts
var import_node_os = __toESM(require_node_os(), 1);

// src/policy/sets/oversights.ts
var SUPPLIED = [["plangate", "given"], ["conftest"]];
function undefinedData({ modules, data, entries }) {
  const lookup = indexDefinitions(modules);
  const defining = entries.flatMap(({ path }) => lookup(path)).map(({ module }) => module);
  return withDependencies(defining, lookup).flatMap(
    ({ file, outline }) => outline.dataPaths.filter((path) => lookup(path).length === 0 && memberOf(data, path[0] ?? "") === void 0).filter((path) => !SUPPLIED.some((supplied) => startsWith(path, supplied))).map((path) => ({
      message: `${file} reads ${formatQuery(path)}, which nothing defines, so the conditions on it never hold.`,
      hint: "Name its JSON, YAML or Rego in `data`. Beside the policies, only data.json and data.yaml are loaded.",
      file
    }))
  );
}
function idleRules(set, units) {
  const placeOf2 = ({ module, rule }) => `${module.identity}:${rule.line}`;
  const used = units.flatMap(
    ({ modules, entries }) => [...entries.map(({ path }) => path), ...modules.flatMap(mentionsOf)].flatMap(indexDefinitions(modules))
  );
  const busy = new Set([...used, ...switchedOff(set)].map(placeOf2));
  const isIdle = (definition) => definition.rule.kind !== "function" && polarityOf(definition.rule.path[0] ?? "") === "denies" && !busy.has(placeOf2(definition));
  return set.modules.flatMap((module) => {
    const isRealTest = module.role === "test" && hasTests(module.outline.rules);
    const idle = isRealTest ? void 0 : definitionsIn([module]).find(isIdle);
    if (!idle) return [];
    const message = `${formatQuery(idle.path)} looks like a policy, but is not run.`;
    return [{ message, hint: whyIdle(set, module), file: module.file, line: idle.rule.line }];
  });
}
function whyIdle({ manifests }, { role }) {
  if (role === "test") return "The file's name marks it as a test. Rename it if it is a policy.";
  if (manifests.length > 0) return "Only what a manifest lists is run. List it if it is a policy.";
  return "A policy's rule is named deny, violation or warn, alone or followed by _ and more.";
}
function switchedOff(set) {
  const lookup = indexDefinitions(set.modules);
  return set.manifests.flatMap(
    (manifest) => manifest.entries.filter((entry) => !isEnabled(entry)).flatMap(
      (entry) => manifest.kind === "hcp" ? lookup(parseQuery(queryOf(entry)) ?? []) : definitionsIn([scalrFile(set, manifest, entry) ?? []].flat())
    )
  );
}
function noPolicy({ name, modules, manifests }) {
  const message = `The policy set ${name} holds no policy.`;
  const policyFiles = modules.filter(({ role }) => role === "policy");
  const rules = definitionsIn(policyFiles).filter(({ rule }) => rule.kind !== "function");
  const likely = rules.find(({ rule }) => polarityOf(rule.path[0] ?? "")) ?? rules.at(-1);
  let hint = "It has no .rego file other than tests and empty files. Check the path.";
  if (manifests.length > 0)
    hint = "Every policy in its manifest has enabled = false. Enable one, or leave the set out.";
  else if (policyFiles.length > 0) {
    const example = likely ? `, such as ${formatQuery(likely.path)} in ${likely.module.file}` : "";
    hint = `No rule is named deny, violation or warn. Rename one, or name a rule in \`query\`${example}.`;
  }
  return {
    message,
    hint,
    file: policyFiles.length === 1 && manifests.length === 0 ? policyFiles[0]?.file : name
  };
}
function notQueried({ name }) {
  return {
    message: `The policy set ${name} defines none of the rules that the option query asks for.`,
    hint: "Nothing in it is run. Add one of its rules to `query`.",
    file: name
  };
}

// src/policy/input/shape.ts
var TOP_LEVEL_KEYS = [
  ...Object.keys(PLAN_FIELDS),
  ...Object.values(WRAPPERS).flatMap(({ plan, run }) => [plan, run])
];
function chooseShape(clauses, files, native) {
  const keysByClause = clauses.map(({ input }) => Object.keys(input?.keys ?? {}));
  const read = new Set(keysByClause.flat());
  if (read.size === 0 && clauses.some(({ input }) => input?.whole)) return shapeSpokenOf(files) ?? native;
  const keysByFile = files.map(
    ({ outline: { inputPaths } }) => inputPaths.map(([key = ""]) => key).filter((key) => read.has(key))
  );
  const demands = [...keysByClause, ...keysByFile].flatMap((keys) => [shapesWith("plan", keys), shapesWith("run", keys)]).filter((shapes) => shapes.length > 0);
  return [native, ...SHAPES].find((shape) => demands.every((shapes) => shapes.includes(shape))) ?? "mixed";
}
function foreignInput(id, clauses) {
  const input = mergeReads(clauses.map((clause) => clause.input));
  const keys = Object.keys(input?.keys ?? {});
  const seesPlan = keys.some((key) => TOP_LEVEL_KEYS.includes(key)) || clauses.some(({ data }) => allResourcesReads(data));
  if (!seesPlan && namedReads(input?.each, "contents")) {
    const message = `Policy "${id}" reads input[_].contents, which only conftest --combine supplies.`;
    return {
      message,
      hint: "Each plan is judged by itself. Read it from input, as in input.resource_changes."
    };
  }
  if (keys.length === 0 || seesPlan || input?.each) return void 0;
  const nearest2 = keys.map((key) => nearestName(key, TOP_LEVEL_KEYS)).find((name) => name !== void 0);
  return {
    message: `Policy "${id}" reads only ${keys.map((key) => `input.${key}`).join(", ")}, which no Terraform plan has.`,
    hint: `${nearest2 ? `Did you mean input.${nearest2}? ` : ""}The plan is in input (as in input.resource_changes), input.plan or input.tfplan. Leave out policies for other kinds of file.`
  };
}
function shapeSpokenOf(files) {
  const code = files.map(({ text }) => text.replace(/^\s*(#|package\b|import\s+data\b).*/gm, "")).join("\n");
  if (/(\.tfplan\b|"tfplan["/])/.test(code)) return "scalr";
  return /(\.plan\b|"plan["/])/.test(code) ? "hcp" : void 0;
}
function shapesWith(part, keys) {
  return SHAPES.filter(
    (shape) => shape === "bare" ? part === "plan" && keys.some(isPlanKey) : keys.includes(WRAPPERS[shape][part])
  );
}

// src/policy/input/spelling.ts
var INPUT_FIELDS = { ...PLAN_FIELDS, plan: PLAN_FIELDS, tfplan: PLAN_FIELDS, run: {}, tfrun: {} };
function misspeltFields(clauses, files) {
  const input = mergeReads(clauses.map((clause) => clause.input));
  const resources = mergeReads(clauses.map(({ data }) => allResourcesReads(data)));
  const found = [
    ...misspellings(input, INPUT_FIELDS, "input"),
    ...misspellings(resources, { "*": STATE_RESOURCE }, "data.terraform.all_resources"),
    ...clauses.flatMap(strayKeys)
  ];
  return distinctBy(found, ({ name }) => name).map((slip) => ({
    ...wordingOf(slip),
    ...placeOf(slip, files)
  }));
}
function wordingOf({ parent, name, meant }) {
  const message = `A policy reads ${parent}.${name}, which no plan has, so the conditions on it never hold.`;
  return meant === void 0 ? { message, hint: "The plan is in input, input.plan or input.tfplan." } : { message: `${message} Did you mean "${meant}"?`, hint: `Write "${meant}" in place of "${name}".` };
}
function misspellings(reads, known, parent) {
  const names = Object.keys(known);
  if (!reads || names.length === 0) return [];
  const member = known["*"];
  if (member)
    return misspellings(mergeReads([reads.each, ...Object.values(reads.keys)]), member, `${parent}[_]`);
  return Object.entries(reads.keys).flatMap(([name, within]) => {
    const fields = names.includes(name) ? known[name] : void 0;
    if (fields) return misspellings(within, fields, `${parent}.${name}`);
    const holder = names.find((other) => Object.hasOwn(known[other] ?? {}, name));
    const meant = nearestName(name, names) ?? (holder === "change" ? `${holder}.${name}` : void 0);
    return meant === void 0 ? [] : [{ parent, name, meant }];
  });
}
function strayKeys({ input, data }) {
  const keys = Object.keys(input?.keys ?? {});
  if (allResourcesReads(data) || keys.some((key) => TOP_LEVEL_KEYS.includes(key))) return [];
  return keys.map((name) => ({ parent: "input", name }));
}
function placeOf({ parent, name, meant }, files) {
  const uses = files.flatMap(
    ({ file, text }) => tokenize(text).tokens.flatMap((token, index, tokens) => {
      const isField = token.text === name && (token.kind === "string" || tokens[index - 1]?.text === ".");
      const written = `${tokens[index - 2]?.text ?? ""}.${name}`;
      return isField && written !== meant ? [{ file, line: token.line, written }] : [];
    })
  );
  const use = uses.find(({ written }) => `.${parent}.${name}`.endsWith(`.${written}`)) ?? uses[0];
  return use ? { file: use.file, line: use.line } : {};
}

// src/policy/rego/metadata.ts
async function readMetadata(modules) {
  const parsed = /* @__PURE__ */ new Map();
  const warnings = [];
  for (const { file, outline } of modules) {
    for (const annotation of [outline, ...outline.rules].flatMap(({ annotations }) => annotations)) {
      const place = { file, line: annotation.line };
      try {
        const { parseYaml } = await import("./yaml-OAXMQXQ3.js");
        parsed.set(annotation, { ...place, ...fieldsOf(parseYaml(annotation.yaml, "A METADATA block")) });
      } catch (error) {
        const hint = "Its title and level are not used. Mend its YAML.";
        warnings.push(...problemsOf(error).map(({ message }) => ({ message, hint, ...place })));
      }
    }
  }
  const blocks = (annotations) => annotations.flatMap((annotation) => parsed.get(annotation) ?? []);
  const annotated = modules.map(({ outline }) => outline).filter(({ annotations }) => annotations.length > 0).sort((left, right) => right.package.length - left.package.length);
  const ofPackage = ({ outline }) => annotated.filter((other) => startsWith(outline.package, other.package)).flatMap(
    (other) => blocks(other.annotations).filter(
      ({ scope }) => other.package.length === outline.package.length || scope === "subpackages"
    )
  );
  const chainsOf = (definitions) => {
    const ofDocument = definitions.flatMap(({ rule }) => blocks(rule.annotations)).filter(({ scope }) => scope === "document");
    return definitions.map(({ module, rule }) => [
      ...blocks(rule.annotations).filter(({ scope }) => scope !== "document"),
      ...ofDocument,
      ...ofPackage(module)
    ]);
  };
  return { chainsOf, warnings };
}
function fieldsOf(block) {
  const custom = memberOf(block, "custom");
  const resource = valueAt(block, ["related_resources", 0]);
  const sourceTypes = memberOf(custom, "source_types");
  return {
    scope: textOf(memberOf(block, "scope")),
    title: textOf(memberOf(block, "title")),
    description: textOf(memberOf(block, "description")),
    link: textOf(isObject(resource) ? resource.ref : resource),
    fix: textOf(memberOf(custom, "fix")),
    level: memberOf(custom, "level"),
    recommended: textOf(memberOf(custom, "recommended")),
    needsParameters: memberOf(custom, "needs_parameters") === true || void 0,
    sourceTypes: isArray(sourceTypes) ? sourceTypes.flatMap((type) => textOf(type) ?? []) : void 0
  };
}
function textOf(value) {
  return typeof value === "string" ? value.trim() || void 0 : void 0;
}

// src/policy/sets/compile.ts
async function compileUnit(unit, settings) {
  const paths = unit.entries.flatMap(({ path, exception }) => exception ? [path, exception] : [path]);
  const dropped = /* @__PURE__ */ new Map();
  const errors = [];
  for (; ; ) {
    const modules = unit.modules.filter((module) => !dropped.has(module));
    const lookup = indexDefinitions(modules);
    const queries = [...new Set(paths.filter((path) => lookup(path).length > 0).map(formatQuery))];
    if (modules.length === 0 || queries.length === 0 && errors.length > 0) return { dropped, errors };
    try {
      return {
        program: await compileProgram({ modules, data: unit.data, queries }, settings),
        dropped,
        errors
      };
    } catch (error) {
      const problems = problemsOf(error);
      errors.push(...problems);
      for (const [module, problem] of blame(modules, problems)) dropped.set(module, problem);
    }
  }
}
function blame(modules, problems) {
  const blamed = /* @__PURE__ */ new Map();
  for (const module of modules) {
    const problem = problems.find(({ file }) => file === module.file);
    if (problem) blamed.set(module, problem);
  }
  const [first = { message: "The policies could not be compiled." }] = problems;
  if (blamed.size === 0) return new Map(modules.map((module) => [module, first]));
  const lookup = indexDefinitions(modules);
  const uses = new Map(
    modules.map((user) => [
      user,
      new Set(
        mentionsOf(user).flatMap(lookup).map(({ module }) => module)
      )
    ])
  );
  const missesPartOf = (user, { outline }) => user.outline.dataPaths.some(
    (path) => outline.package.length > 0 && startsWith(path, outline.package) && lookup(path).length === 0
  );
  for (const [broken2, problem] of blamed) {
    for (const [user, used] of uses) {
      if (!blamed.has(user) && (used.has(broken2) || missesPartOf(user, broken2))) blamed.set(user, problem);
    }
  }
  return blamed;
}

// src/policy/sets/declare.ts
function declarePolicy(entry, definitions, chains, set) {
  const { errors, ...leveled } = entry.stated ? { ...entry.stated, errors: [] } : levelFrom(chains, entry);
  const said = (field) => agreed(chains, field);
  const [first] = definitions;
  const heading = {
    id: entry.id,
    ...leveled,
    ...set,
    recommended: levelNamed(said("recommended")),
    title: said("title"),
    description: entry.description ?? said("description"),
    fix: said("fix"),
    link: said("link"),
    file: first?.module.file,
    line: first?.rule.line,
    query: formatQuery(entry.path),
    needsParameters: said("needsParameters") ?? false
  };
  const isKeyed = definitions.some(
    ({ rule, path }) => rule.kind === "partial" || path.length > entry.path.length
  );
  const isWithinRule = definitions.every(({ path }) => path.length < entry.path.length);
  const form = { polarity: polarityOf(entry.path.at(-1) ?? ""), isKeyed, isWithinRule };
  const sourceTypes = [...new Set(chains.flatMap((chain) => nearest(chain, "sourceTypes") ?? "*"))];
  return { heading, form, sourceTypes, errors };
}
function levelFrom(chains, entry) {
  const errors = [];
  const levels = chains.map((chain) => {
    const block = chain.find(({ level: level2 }) => level2 !== void 0);
    if (!block) return entry.fallback;
    const level = levelNamed(block.level);
    if (!level) errors.push({ ...unknownLevel(entry.id, block.level), file: block.file, line: block.line });
    return { level: level ?? "hard-mandatory", levelReason: "custom.level in its METADATA" };
  });
  levels.sort((left, right) => LEVELS.indexOf(right.level) - LEVELS.indexOf(left.level));
  return { ...levels[0] ?? entry.fallback, errors };
}
function agreed(chains, field) {
  const [value, ...others] = chains.map((chain) => nearest(chain, field));
  if (others.every((other) => other === value)) return value;
  const shared = chains[0]?.filter((block) => chains.every((chain) => chain.includes(block)));
  return nearest(shared ?? [], field);
}
function nearest(chain, field) {
  return chain.find((block) => block[field] !== void 0)?.[field];
}

// src/policy/sets/prepare.ts
async function prepareUnit(unit, set, settings) {
  const [compiled, metadata] = await Promise.all([compileUnit(unit, settings), readMetadata(unit.modules)]);
  const lookup = indexDefinitions(unit.modules);
  const policies = [];
  const errors = [...compiled.errors];
  const isCompiled = ({ file }) => !errors.some((error) => error.file === file);
  const warnings = [...metadata.warnings.filter(isCompiled), ...undefinedData(unit)];
  for (const entry of unit.entries) {
    const definitions = lookup(entry.path);
    const declaration = declarePolicy(entry, definitions, metadata.chainsOf(definitions), {
      set,
      builtin: false
    });
    const prepared = preparePolicy(entry, declaration, compiled, lookup);
    policies.push(...prepared.policies);
    errors.push(...declaration.errors, ...entry.flaw ? [entry.flaw] : [], ...prepared.errors);
    warnings.push(...prepared.warnings);
  }
  return { policies, errors, warnings };
}
function preparePolicy(entry, declaration, compiled, lookup) {
  const { program, dropped } = compiled;
  const definitions = lookup(entry.path);
  const losses = definitions.flatMap(({ module }) => dropped.get(module) ?? []);
  const survives = losses.length < definitions.length && definitions.every(({ rule }) => rule.kind === "partial");
  const obstacle = entry.problem ?? (survives ? void 0 : losses[0]);
  if (obstacle || !program) return broken(declaration, obstacle ?? { message: "It could not be compiled." });
  const hasException = lookup(entry.exception ?? []).some(({ module }) => !dropped.has(module));
  const prepared = prepareCompiled(
    { ...entry, exception: hasException ? entry.exception : void 0 },
    declaration,
    program,
    lookup
  );
  return { ...prepared, policies: prepared.policies.map((policy) => ({ problem: losses[0], ...policy })) };
}
function prepareCompiled(entry, declaration, program, lookup) {
  const { id, query, file, line } = declaration.heading;
  const defining = [entry.path, entry.exception ?? []].flatMap(lookup).map(({ module }) => module);
  const files = withDependencies(defining, lookup);
  const outlines = files.map(({ outline }) => outline);
  const clausesOf = (one) => program.describe(one).clauses.map((clause) => withNamedPaths(clause, outlines));
  const own = clausesOf(query);
  if (entry.mayBeConstant && own.every(({ input, data }) => !input && !data?.keys.plangate))
    return { policies: [], errors: [], warnings: [] };
  const foreign = foreignInput(id, own);
  if (foreign) return broken(declaration, { ...foreign, file, line });
  const exception = entry.exception && {
    query: formatQuery(entry.exception),
    name: exceptionName(entry.path.at(-1) ?? "")
  };
  const clauses = exception ? [...own, ...clausesOf(exception.query)] : own;
  const shape = chooseShape(clauses, files, entry.nativeShape);
  const warnings = misspeltFields(clauses, files).map((warning) => ({ file, line, ...warning }));
  return {
    policies: [readyPolicy(declaration, program, { clauses, shape, exception })],
    errors: [],
    warnings
  };
}
function broken(declaration, problem) {
  return { policies: [brokenPolicy(declaration, problem)], errors: [problem], warnings: [] };
}

// src/policy/user-sets.ts
async function loadUserSets(names, { options, top, cwd, token }, settings) {
  const support = await readSupport(dataNames(options, top, cwd));
  const failures = [];
  const noteFailure = (error) => void failures.push(...problemsOf(error));
  const opened = await Promise.all(
    names.map((name) => openSet(name, { top, support, token }).catch(noteFailure))
  );
  const sets = opened.filter((set) => set !== void 0);
  const modules = [...sets, support].flatMap((set) => set.modules).filter(({ role }) => role !== "test");
  const queries = checkQueries(options.query, modules, failures);
  if (options.query.length > 0 && queries.length === 0) throw new GateError(failures);
  const limit = pLimit((0, import_node_os.availableParallelism)());
  const loaded = await Promise.all(sets.map((set) => loadSet(set, queries, settings, limit).catch(emptySet)));
  const parts = loaded.flat();
  const hasErrors = failures.length > 0 || parts.some(({ errors }) => errors.length > 0);
  return [...parts, emptySet(new GateError(hasErrors ? failures : unrunQueries(queries, parts)))];
}
function unrunQueries(queries, sets) {
  const run = new Set(sets.flatMap(({ policies }) => policies.map(({ policy }) => policy.query)));
  return queries.map(formatQuery).filter((query) => !run.has(query)).map((query) => ({
    message: `The option query asks for ${query}, which is in no policy set.`,
    hint: "Name the folder that holds it in `policy`."
  }));
}
function checkQueries(queries, modules, failures) {
  return [...new Set(queries)].flatMap((query) => {
    const problem = queryProblem("The option query", query, modules);
    if (problem) failures.push(problem);
    return problem ? [] : [parseQuery(query) ?? []];
  });
}
async function loadSet(set, queries, settings, limit) {
  const units = unitsOf(set, queries);
  const parts = await limit.map(units, async (unit) => ({
    ...await prepareUnit(unit, set.name, settings),
    label: [set.name, ...unit.folders].join("/"),
    digests: [digestOfUnit(unit)]
  }));
  const isQueried = queries.length > 0;
  const errors = [set, ...isQueried ? [] : set.manifests].flatMap((part) => part.errors);
  const warnings = [...set.warnings];
  const isBarren = errors.length === 0 && parts.every((part) => part.policies.length + part.errors.length === 0);
  if (isBarren && isQueried) warnings.push(notQueried(set));
  else if (isBarren) errors.push(noPolicy(set));
  else if (!isQueried) warnings.push(...idleRules(set, units));
  return [...parts, { label: set.name, policies: [], digests: [], errors, warnings, origin: set.origin }];
}
export {
  loadUserSets
};
