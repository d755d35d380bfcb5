import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  outlineOf,
  readPath,
  tokenize
} from "./chunk-42IEJ26X.js";
import {
  conftestData,
  isEnabled,
  manifestKind,
  parseJsonFile,
  queryOf,
  readManifest
} from "./chunk-VSRRY44U.js";
import {
  ONLY_SCANNED
} from "./chunk-PO7VZRB6.js";
import {
  listFiles,
  locate,
  openTree
} from "./chunk-3ZNKOUY6.js";
import {
  distinctBy
} from "./chunk-X52W5CHC.js";
import {
  readTextFile
} from "./chunk-XHC6IVAC.js";
import {
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  assetPath
} from "./chunk-6E2BP5AP.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  LEVELS,
  isLevel
} from "./chunk-EAW3L4T2.js";
import {
  nearestName
} from "./chunk-V244K63T.js";
import {
  canonicalJson
} from "./chunk-K7E4MPPN.js";
import {
  GateError,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  isObject,
  memberOf,
  membersOf,
  sameJson,
  valueAt
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/policy/rego/query.ts
function parseQuery(text) {
  const { tokens } = tokenize(text);
  const { path, end } = readPath(tokens, 0);
  return path[0] === "data" && path.length > 1 && end === tokens.length ? path.slice(1) : void 0;
}
function formatQuery(path) {
  return `data${path.map((step) => /^[A-Za-z_]\w*$/.test(step) ? `.${step}` : `["${step}"]`).join("")}`;
}
function startsWith(path, prefix) {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

// src/policy/rego/definitions.ts
function regoFile(file, text, identity = file) {
  const outline = outlineOf(text);
  return { file, text, version: outline.version, outline, identity };
}
function definitionsIn(modules) {
  return modules.flatMap(
    (module) => module.outline.rules.map((rule) => ({ module, rule, path: [...module.outline.package, ...rule.path] }))
  );
}
function indexDefinitions(modules) {
  const at = /* @__PURE__ */ new Map();
  const beneath = /* @__PURE__ */ new Map();
  for (const definition of definitionsIn(modules)) {
    for (const [index, key] of prefixKeys(definition.path).entries()) {
      const table = index === definition.path.length - 1 ? at : beneath;
      if (!table.get(key)?.push(definition)) table.set(key, [definition]);
    }
  }
  return (path) => {
    const keys = prefixKeys(path);
    return [...keys.flatMap((key) => at.get(key) ?? []), ...beneath.get(keys.at(-1) ?? "") ?? []];
  };
}
function mentionsOf({ outline }) {
  return [...outline.dataPaths, ...outline.localPaths];
}
function withDependencies(modules, lookup) {
  const reached = new Set(modules);
  for (const module of reached) {
    for (const definition of mentionsOf(module).flatMap(lookup)) reached.add(definition.module);
  }
  return [...reached];
}
function withHelpers(own, spare, queries = []) {
  const inOwn = indexDefinitions(own);
  const isApart = (module) => definitionsIn([module]).every(({ path }) => inOwn(path).length === 0);
  const inSpare = indexDefinitions(spare.filter(isApart));
  const queried = queries.flatMap(inSpare).map(({ module }) => module);
  return withDependencies([...own, ...queried], inSpare);
}
function prefixKeys(path) {
  let key = "";
  return path.map((step) => key += `/${step}`);
}

// src/policy/files/data.ts
function isDataFormat(name) {
  return /\.(json|ya?ml)$/i.test(name);
}
async function readDataFile({ absolute, name }, path) {
  const text = readTextFile(absolute, name);
  const parse = /\.json$/i.test(absolute) ? parseJsonFile : (await import("./yaml-OAXMQXQ3.js")).parseYaml;
  return { name, path, content: parse(text, name) };
}
function mergeData(files) {
  return files.reduce((data, { name, path, content }) => {
    const placed = path.reduceRight((value, step) => ({ [step]: value }), content);
    if (isObject(placed)) return merge(data, placed, name, []);
    const hint = 'Give the value a name, as in {"allowed": [\u2026]}, or move the file into a subfolder.';
    throw new GateError({ message: `The data file ${name} does not hold an object.`, hint, file: name });
  }, {});
}
function merge(left, right, name, path) {
  const merged = membersOf(right).map(([key, value]) => {
    const earlier = memberOf(left, key);
    if (earlier === void 0 || sameJson(earlier, value)) return [key, value];
    const here = [...path, String(key)];
    if (isObject(earlier) && isObject(value)) return [key, merge(earlier, value, name, here)];
    const message = `${name} sets ${formatQuery(here)}, to which another data file gives a different value.`;
    throw new GateError({ message, hint: "Set it in one file only.", file: name });
  });
  return { ...left, ...Object.fromEntries(merged) };
}

// src/policy/sets/rule-names.ts
function levelOfName(name) {
  const [, word] = /^(deny|violation|warn)(?:_\w+)?$/.exec(name ?? "") ?? [];
  return word === void 0 ? void 0 : word === "warn" ? "advisory" : "hard-mandatory";
}
function exceptionName(name) {
  return name.replace(/^(deny|violation|warn)_?/, "");
}
function polarityOf(name) {
  if (/^(deny|denied|violations?|warn|warnings?)(?![a-z])/.test(name)) return "denies";
  return /^(allow|allowed|authz)(?![a-z])/.test(name) ? "allows" : void 0;
}

// src/policy/files/roles.ts
var testName = /[._]tests?\.rego$/i;
var mockPath = /(^|[/._-])(tests?|testdata|testing|mocks?|fixtures?)[/._-]/i;
function roleOf(path, { isEmpty, rules }) {
  if (isEmpty) return "empty";
  if (testName.test(path.at(-1) ?? "")) return "test";
  if (rules.some((rule) => levelOfName(rule.path[0]))) return "policy";
  return hasTests(rules) || mockPath.test(path.join("/")) ? "mock" : "policy";
}
function hasTests(rules) {
  return rules.some(({ path }) => /^(todo_)?test_/.test(path.at(-1) ?? ""));
}

// src/policy/files/content.ts
async function readContent(name, files, support) {
  const modules = [];
  const manifests = [];
  const errors = [];
  for (const file of files) {
    const kind = manifestKind(file.base);
    const manifest = kind && await readManifest(file, kind);
    if (manifest) manifests.push(manifest);
    try {
      if (isRego(file)) modules.push(readModule(file));
    } catch (error) {
      errors.push(...problemsOf(error));
    }
  }
  const dataFiles = files.filter(({ base }) => /^data\.(json|ya?ml)$/.test(base));
  const data = await Promise.all(dataFiles.map((file) => readDataFile(file, file.folders)));
  return { name, modules: withoutFalseMocks(modules), manifests, data, support, errors };
}
async function readSupport(names) {
  const modules = [];
  const data = [];
  for (const { location, prefix } of names) {
    const files = (await openTree(location, "data path")).filter(
      (file) => isRego(file) || isDataFormat(file.base)
    );
    if (files.length === 0) {
      const message = `The data path ${location.name} holds no JSON, YAML or Rego.`;
      throw new GateError({ message, hint: "Check the path and the files' endings.", file: location.name });
    }
    for (const file of files) {
      if (isRego(file)) modules.push(readModule(file));
      else data.push(await readDataFile(file, [...prefix, ...file.folders]));
    }
  }
  return { modules, data };
}
function isRego({ base }) {
  return /\.rego$/i.test(base);
}
function withoutFalseMocks(modules) {
  const lookup = indexDefinitions(modules.filter(({ role }) => role === "policy"));
  const addsToRule = (module) => definitionsIn([module]).some(({ path }) => lookup(path).length > 0);
  return modules.map(
    (module) => module.role === "mock" && addsToRule(module) ? { ...module, role: "policy" } : module
  );
}
function readModule({ absolute, name, folders, base, identity }) {
  const module = regoFile(name, readTextFile(absolute, name), identity);
  return { ...module, folders, base, role: roleOf([...folders, base], module.outline) };
}

// src/policy/files/open.ts
async function openSet(set, around) {
  if (set.kind === "remote") return openRemoteSet(set, around);
  const files = await openTree(set.location, "policy set");
  if (set.isDefault && !files.some(suggestsPolicies)) return void 0;
  const named = conftestData(set.location, { absolute: around.top, name: "." });
  return readSet(set.location.name, files, named, around.support);
}
async function openRemoteSet(set, { support, token }) {
  const { fetchRepository } = await import("./remote-RQKET3TF.js");
  const { top, commit } = await fetchRepository(set, token);
  const location = locate(top, `./${set.folder}`);
  const refuseOutside = ({ absolute }) => {
    if (isInside(top.absolute, absolute)) return;
    const hint = "Its folder, and any data that its conftest.toml names, must lie within that repository.";
    throw new GateError({ message: `The policy set ${set.name} reaches outside its repository.`, hint });
  };
  refuseOutside(location);
  const files = await openTree(location, "policy set");
  const named = conftestData(location, top);
  named.forEach(refuseOutside);
  return { ...await readSet(set.name, files, named, support), origin: { name: set.name, commit } };
}
async function readSet(name, files, namedData, given) {
  const warnings = checkForSentinel(files);
  const named = await readSupport(namedData.map((location) => ({ location, prefix: [] })));
  const support = { modules: [...given.modules, ...named.modules], data: [...given.data, ...named.data] };
  return { ...await readContent(name, files, support), warnings };
}
function suggestsPolicies(file) {
  if (isRego(file) || isSentinelManifest(file)) return true;
  const isHclManifest = file.base.endsWith(".hcl") && manifestKind(file.base) !== void 0;
  return isHclManifest && /^\s*policy\s+["\w]/m.test(readTextFile(file.absolute, file.name));
}
function isSentinelManifest({ base }) {
  return base === "sentinel.hcl" || base === "sentinel.json";
}
function checkForSentinel(files) {
  const manifests = files.filter(isSentinelManifest);
  const atTop = files.filter(({ folders }) => folders.length === 0);
  const sentinel = atTop.find(isSentinelManifest) ?? manifests[0] ?? files.find(({ base }) => base.endsWith(".sentinel"));
  if (!sentinel) return [];
  const problem = {
    message: `${sentinel.name} belongs to a Sentinel policy set, which plangate cannot run: it evaluates Rego only.`,
    hint: "docs/from-sentinel.md maps Sentinel's imports and levels to plangate's.",
    file: sentinel.name
  };
  const isSentinelSet = atTop.some(isSentinelManifest) && !atTop.some(({ base }) => manifestKind(base));
  if (isSentinelSet || !files.some(isRego)) throw new GateError(problem);
  return [problem];
}

// src/policy/sets/entries.ts
function entriesByName(own, all) {
  const lookup = indexDefinitions(all);
  const used = new Set(
    all.flatMap(mentionsOf).flatMap(lookup).map(({ rule }) => rule)
  );
  const entries = definitionsIn(own).flatMap(({ module, rule }) => {
    const name = rule.kind === "partial" && levelOfName(rule.path.at(-1)) ? rule.path : rule.path.slice(0, 1);
    const level = levelOfName(name.at(-1));
    if (level === void 0 || rule.kind === "function") return [];
    const path = [...module.outline.package, ...name];
    const exception = [...module.outline.package, "exception"];
    return [
      {
        id: path.join("."),
        path,
        fallback: { level, levelReason: "the rule's name" },
        nativeShape: "bare",
        exception: lookup(exception).length > 0 ? exception : void 0,
        mayBeConstant: rule.kind === "complete" && used.has(rule) && name.at(-1)?.includes("_")
      }
    ];
  });
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}
function queryEntry(path) {
  const stated = { level: "hard-mandatory", levelReason: "the query option" };
  return { id: path.join("."), path, stated, fallback: stated, nativeShape: "bare" };
}
function manifestEntry(manifest, { name, settings }, found) {
  const { enforcement_level: setting, description } = settings;
  const level = setting && levelNamed(setting.value);
  const place = { file: manifest.name, line: setting?.line };
  return {
    id: name,
    ...found,
    stated: setting && { level: level ?? "hard-mandatory", levelReason: manifest.base },
    fallback: manifest.kind === "hcp" ? { level: "advisory", levelReason: `the default of ${manifest.base}` } : { level: "hard-mandatory", levelReason: "the rule's name" },
    description: typeof description?.value === "string" ? description.value : void 0,
    nativeShape: manifest.kind,
    flaw: setting && !level ? { ...unknownLevel(name, setting.value), ...place } : void 0
  };
}
function levelNamed(word) {
  return word === "mandatory" ? "soft-mandatory" : isLevel(word) ? word : void 0;
}
function unknownLevel(id, word) {
  const names = [...LEVELS, "mandatory"];
  const nearest = typeof word === "string" ? nearestName(word.toLowerCase(), names) : void 0;
  return {
    message: `Policy "${id}" has an unknown level${word === void 0 ? "" : `, ${canonicalJson(word)}`}.`,
    hint: `${nearest ? `Did you mean "${nearest}"? ` : ""}Use one of these, in quotes: ${names.join(", ")}.`
  };
}
function queryProblem(asker, query, modules) {
  const path = parseQuery(query);
  const definitions = path ? indexDefinitions(modules)(path) : [];
  const isPackage = definitions.some(({ module }) => module.outline.package.length >= (path?.length ?? 0));
  const isFunction = definitions.some(({ rule }) => rule.kind === "function");
  if (definitions.length > 0 && !isPackage && !isFunction) return void 0;
  let fault = "which no file defines";
  if (!path) fault = "which is not the path of a rule";
  else if (isPackage) fault = "which is a whole package and not a rule";
  else if (isFunction) fault = "which is a function and not a rule";
  const nearest = nearestRule(query, isPackage ? definitions.map(({ module }) => module) : modules);
  const hint = nearest ? `Did you mean ${nearest}?` : "A query is data, then a file's package, then a rule, as in data.main.deny.";
  return { message: `${asker} asks for ${query}, ${fault}.`, hint };
}
function nearestRule(query, modules) {
  const rules = definitionsIn(modules).filter(({ rule }) => rule.kind !== "function");
  const all = rules.map(({ path }) => formatQuery(path));
  const deciding = rules.filter(({ path }) => polarityOf(path.at(-1) ?? "")).map(({ path }) => formatQuery(path));
  return deciding.find((rule) => rule.startsWith(`${query}.`)) ?? nearestName(query, all) ?? nearestName(`data.${query}`, all);
}

// src/policy/library.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var ALL_RESOURCES = ["terraform", "all_resources"];
var allResourcesRule = `package terraform

all_resources := {resource | some resource in data.plangate.given.resources} if {
	not data.plangate.given.${ONLY_SCANNED}
} else := data.plangate.given.resources
`;
var library;
function withLibrary(modules, data) {
  const usesLibrary = modules.some(({ outline }) => outline.dataPaths.some(([top]) => top === "plangate"));
  const all = usesLibrary ? withHelpers(modules, library ??= readLibrary()) : modules;
  const isDefined = indexDefinitions(all)(ALL_RESOURCES).length > 0 || valueAt(data, ALL_RESOURCES) !== void 0;
  const isUsed = all.flatMap(mentionsOf).some((path) => startsWith(path, ALL_RESOURCES));
  return isUsed && !isDefined ? [...all, regoFile("plangate/all_resources.rego", allResourcesRule)] : all;
}
function readLibrary() {
  return listFiles({ absolute: assetPath("library"), name: "plangate/library" }).filter(({ base }) => base.endsWith(".rego")).map(({ absolute, name }) => regoFile(name, (0, import_node_fs.readFileSync)(absolute, "utf8")));
}

// src/policy/sets/units.ts
function unitsOf(set, queries) {
  const policyFiles = set.modules.filter(({ role }) => role === "policy");
  if (queries.length > 0) {
    const unit2 = gather(set, [], policyFiles, queries);
    const lookup = indexDefinitions(unit2.modules);
    return [{ ...unit2, entries: queries.filter((path) => lookup(path).length > 0).map(queryEntry) }];
  }
  const listed = set.manifests.flatMap(
    (manifest) => manifest.kind === "hcp" ? hcpUnit(set, manifest, policyFiles) : scalrUnits(set, manifest)
  );
  const taken = new Set(listed.flatMap(({ modules }) => modules).map(({ identity }) => identity));
  const outside = policyFiles.filter((module) => manifestFolder(set, module) === void 0);
  const inOutside = indexDefinitions(outside);
  const isPool = listed.some(({ entries: entries2 }) => entries2.some(({ path }) => inOutside(path).length > 0));
  const rest = isPool ? [] : outside.filter((module) => !taken.has(module.identity));
  if (rest.length === 0) return listed;
  const unit = gather(set, [], rest);
  const entries = entriesByName(rest, unit.modules);
  return entries.length > 0 || listed.length === 0 ? [...listed, { ...unit, entries }] : listed;
}
function gather(set, folders, own, queries = []) {
  const isUsable = ({ role }) => role === "policy" || role === "mock";
  const first = distinct([...own, ...set.support.modules.filter(({ role }) => role === "policy")]);
  const spare = distinct([...first, ...[...set.modules, ...set.support.modules].filter(isUsable)]).slice(
    first.length
  );
  const ownData = set.data.map(
    (file) => startsWith(file.path, folders) ? { ...file, path: file.path.slice(folders.length) } : file
  );
  const data = mergeData([...ownData, ...set.support.data]);
  return { folders, modules: withLibrary(withHelpers(first, spare, queries), data), data };
}
function scalrFile(set, manifest, { name }) {
  const wanted = [...manifest.folders, `${name.replace(/\.rego$/, "")}.rego`].join("/").normalize();
  return set.modules.find(({ folders, base }) => [...folders, base].join("/").normalize() === wanted);
}
function hcpUnit(set, manifest, policyFiles) {
  const listed = manifest.entries.filter(isEnabled).map((entry) => ({ entry, query: queryOf(entry) }));
  const own = policyFiles.filter((module) => manifestFolder(set, module) === manifest.folders.join("/"));
  const unit = gather(
    set,
    manifest.folders,
    own,
    listed.map(({ query }) => parseQuery(query) ?? [])
  );
  const entries = listed.map(({ entry, query }) => {
    const asker = `Policy "${entry.name}" in ${manifest.base}`;
    const fault = query ? queryProblem(asker, query, unit.modules) : { message: `${asker} has no query.`, hint: 'Add one, in quotes: query = "data.PACKAGE.deny".' };
    const problem = fault && { ...fault, file: manifest.name, line: (entry.settings.query ?? entry).line };
    return manifestEntry(manifest, entry, { path: problem ? [] : parseQuery(query) ?? [], problem });
  });
  return { ...unit, entries };
}
function scalrUnits(set, manifest) {
  return manifest.entries.filter(isEnabled).map((entry) => {
    const module = scalrFile(set, manifest, entry);
    if (!module) {
      const problem2 = { ...missingFile(set, manifest, entry), file: manifest.name, line: entry.line };
      const entries = [manifestEntry(manifest, entry, { path: [], problem: problem2 })];
      return { folders: manifest.folders, modules: [], data: {}, entries };
    }
    const path = [...module.outline.package, "deny"];
    const problem = {
      message: `${module.file} has no rule named deny, which is what policy "${entry.name}" evaluates.`,
      hint: `Add the rule, or set enabled = false in ${manifest.name}.`,
      file: module.file
    };
    const found = indexDefinitions([module])(path).length > 0 ? { path } : { path: [], problem };
    const unit = gather(set, manifest.folders, module.role === "empty" ? [] : [module]);
    return { ...unit, entries: [manifestEntry(manifest, entry, found)] };
  });
}
function missingFile(set, manifest, { name }) {
  const beside = set.modules.filter(
    ({ folders, role }) => role === "policy" && folders.join("/") === manifest.folders.join("/")
  );
  const nearest = nearestName(
    name,
    beside.map(({ base }) => base.replace(/\.rego$/, ""))
  );
  return {
    message: `Policy "${name}" in ${manifest.base} needs a file ${name}.rego beside it, and there is none.`,
    hint: `${nearest ? `Did you mean "${nearest}"? ` : ""}Add the file, or set enabled = false.`
  };
}
function manifestFolder({ manifests }, module) {
  return manifests.filter(({ folders }) => startsWith(module.folders, folders)).map(({ folders }) => folders.join("/")).sort().at(-1);
}
function distinct(modules) {
  return distinctBy(modules, ({ identity }) => identity);
}

export {
  regoFile,
  definitionsIn,
  indexDefinitions,
  mentionsOf,
  withDependencies,
  withHelpers,
  parseQuery,
  formatQuery,
  startsWith,
  isDataFormat,
  readDataFile,
  mergeData,
  exceptionName,
  polarityOf,
  hasTests,
  readSupport,
  openSet,
  levelNamed,
  unknownLevel,
  queryProblem,
  unitsOf,
  gather,
  scalrFile
};
