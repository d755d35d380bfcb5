import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ALL_RESOURCES_FROM_INPUT
} from "./chunk-KZJERC5Q.js";
import {
  formatQuery,
  gather,
  hasTests,
  indexDefinitions,
  isDataFormat,
  mergeData,
  openSet,
  readDataFile,
  readSupport,
  regoFile,
  startsWith,
  withDependencies,
  withHelpers
} from "./chunk-IVMLGH72.js";
import {
  tokenize
} from "./chunk-42IEJ26X.js";
import {
  compileErrors
} from "./chunk-Y6IOTSSF.js";
import {
  crashProblem,
  offlineSchemas,
  problemOf,
  sandboxOf
} from "./chunk-MOMOKKFI.js";
import {
  addPlanSecrets,
  checkShape
} from "./chunk-ZS5G2XAG.js";
import {
  formatPlace,
  junitXml,
  oneLine,
  placeOf,
  require_picocolors
} from "./chunk-UWS7GDN2.js";
import {
  engineSettings
} from "./chunk-32EBRULJ.js";
import {
  readConfig
} from "./chunk-KCI2UL2E.js";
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
  dataNames,
  manifestKind,
  setNames
} from "./chunk-VSRRY44U.js";
import {
  restoreFileNames,
  withBundle
} from "./chunk-YXT2D73H.js";
import {
  kindOf,
  locate,
  openTree
} from "./chunk-3ZNKOUY6.js";
import {
  require_node_os
} from "./chunk-24FXI5CO.js";
import {
  Secrets,
  plainText
} from "./chunk-KWDJNMNX.js";
import {
  distinctBy,
  groupBy
} from "./chunk-X52W5CHC.js";
import {
  displayPath,
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  nearestName
} from "./chunk-V244K63T.js";
import {
  stringifyJson
} from "./chunk-K7E4MPPN.js";
import {
  GateError,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  isObject,
  memberOf,
  membersOf,
  valueAt
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/authoring/tests/render.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/authoring/tests/opa-test.ts
var schemaCall = /\bjson\.(match|verify)_schema(?=\()/g;
var KILL_AFTER_MS = 3e3;
var MAX_TIMER_MS = 2 ** 31 - 1;
async function runOpaTest(source, settings, flags) {
  const { modules, data } = source;
  const { timeoutSeconds, allowNetwork } = settings;
  const opa = await settings.opa();
  const names = modules.map(({ file }) => file);
  const sandbox = await sandboxOf(opa, settings);
  const files = { "data.json": stringifyJson(data), ...sandbox.files };
  const args = ["test", "--bundle", ".", "--timeout", `${timeoutSeconds}s`, ...flags, ...sandbox.flags];
  const mostTests = modules.reduce((count, { text }) => count + text.split("test_").length - 1, 1);
  const timeoutMs = Math.min(mostTests * timeoutSeconds * 1e3 + KILL_AFTER_MS, MAX_TIMER_MS);
  return withBundle(allowNetwork ? modules : withOfflineSchemas(modules), files, async (cwd) => {
    const exit = await opa.run(args, { cwd, timeoutMs });
    if (exit.timedOut) {
      const message = `The tests did not finish within the time limit of ${timeoutSeconds} s each.`;
      throw new GateError({ message, hint: "Look for a loop without end, or raise `policy-timeout`." });
    }
    if (exit.status === 0 || exit.status === 2 && exit.stdout !== "") return exit.stdout;
    if (exit.stderr.startsWith("error parsing regexp")) {
      const message = `--run is not a regular expression: ${exit.stderr.trim()}.`;
      throw new GateError({ message, hint: "Give a part of a test's name." });
    }
    const errors = await compileErrors(opa, cwd, sandbox.flags);
    const stderr = restoreFileNames(exit.stderr.replaceAll("\n", " "), names);
    throw new GateError(
      errors.length > 0 ? errors.map((error) => problemOf(error, names)) : crashProblem({ ...exit, stderr })
    );
  });
}
function withOfflineSchemas(modules) {
  if (!modules.some(({ text }) => text.search(schemaCall) >= 0)) return modules;
  const renamed = modules.map((module) => ({
    ...module,
    text: module.text.replace(schemaCall, "data.plangate_sandbox.$1_offline")
  }));
  return [
    ...renamed,
    {
      file: "plangate/sandbox.rego",
      text: `package plangate_sandbox
${offlineSchemas.definitions}`,
      version: 1
    }
  ];
}
async function runTestsAsJson(source, settings, flags) {
  const output = await runOpaTest(source, settings, ["--format", "json", ...flags]);
  return (output.trim() === "" ? null : JSON.parse(output)) ?? [];
}
function printedBy({ output = "" }) {
  return Buffer.from(output, "base64").toString().split("\n").slice(0, -1);
}
function fullName(test) {
  return `${test.package}.${test.name}`;
}

// src/authoring/tests/coverage.ts
async function measureCoverage(source, settings, flags) {
  const output = await runOpaTest(source, settings, ["--coverage", "--format", "json", ...flags]);
  const { files = {} } = output.startsWith("{") ? JSON.parse(output) : {};
  const names = source.modules.map(({ file }) => file);
  return Object.entries(files).map(([name, { covered = [], not_covered: missed = [] }]) => ({
    file: restoreFileNames(name, names),
    covered: rowsOf(covered),
    missed: rowsOf(missed)
  }));
}
function mergeCoverage(all) {
  const files = [...groupBy(all, ({ file }) => file)].map(([file, parts]) => {
    const covered = new Set(parts.flatMap((part) => part.covered));
    const missed = new Set(parts.flatMap((part) => part.missed).filter((row) => !covered.has(row)));
    return { file, covered: ascending(covered), missed: ascending(missed) };
  });
  files.sort((left, right) => left.file < right.file ? -1 : 1);
  return files.length > 0 ? { percent: percentCovered(files), files } : void 0;
}
function percentCovered(files) {
  const count = (kind) => files.reduce((sum, file) => sum + file[kind].length, 0);
  const lines = count("covered") + count("missed");
  return lines === 0 ? 100 : Math.floor(count("covered") * 1e3 / lines) / 10;
}
function rowsOf(ranges) {
  return ranges.flatMap(
    ({ start, end }) => Array.from({ length: end.row - start.row + 1 }, (_, index) => start.row + index)
  );
}
function ascending(rows) {
  return [...rows].sort((left, right) => left - right);
}

// src/authoring/tests/render.ts
var JUNIT_KINDS = { failed: "failure", broken: "error", skipped: "skipped" };
function renderTests(format, run, style = {}) {
  if (format === "json") return `${JSON.stringify({ schema: 1, ...run }, void 0, 2)}
`;
  return format === "junit" ? asJunit(run) : asText(run, style);
}
function testHeadline({ tests, errors, coverage }) {
  const counts = ["failed", "broken", "passed", "skipped"].flatMap((outcome) => {
    const count = tests.filter((test) => test.outcome === outcome).length;
    return count > 0 ? `${count} ${outcome}` : [];
  });
  return [
    tests.length > 0 ? `${counted(tests.length, "test")}: ${counts.join(", ")}` : "No test ran",
    ...errors.length > 0 ? [counted(errors.length, "error")] : [],
    ...coverage ? [`coverage ${coverage.percent}%`] : []
  ].join(" \xB7 ");
}
function asText(run, style) {
  const ink = import_picocolors.default.createColors(style.colour ?? false);
  const byFile = [...groupBy(run.tests, ({ file }) => file)];
  const verdict = run.verdict === "passed" ? ink.green(`\u2714 ${testHeadline(run)}`) : ink.red(`\u2716 ${testHeadline(run)}`);
  const paragraphs = [
    ...byFile.map(([file, tests]) => [
      ink.bold(oneLine(file)),
      ...tests.flatMap((test) => testLines(test, ink))
    ]),
    ...run.errors.map((error) => errorLines(error, ink)),
    style.coverage ? coverageLines(run) : [],
    [ink.bold(verdict)]
  ];
  return paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.join("\n")}
`).join("\n");
}
function testLines({ name, file, line, failedLine, outcome, reason, printed }, ink) {
  const place = ink.cyan(oneLine(formatPlace({ file, line: failedLine ?? line })));
  const heading = {
    passed: `${ink.green("\u2714")} ${oneLine(name)}`,
    skipped: ink.dim(`- ${oneLine(name)} (skipped)`),
    failed: `${ink.red(`\u2716 ${oneLine(name)}`)} failed at ${place}`,
    broken: `${ink.red(`\u2716 ${oneLine(name)}`)} is broken, at ${place}`
  }[outcome];
  const details = [...reason?.split("\n") ?? [], ...printed.map((text) => `print: ${text}`)];
  return [`  ${heading}`, ...details.map((text) => `      ${plainText(text)}`)];
}
function errorLines(error, ink) {
  const place = placeOf(error);
  const details = [
    place ? ink.cyan(oneLine(formatPlace(place))) : [],
    error.hint === void 0 ? [] : oneLine(error.hint)
  ].flat();
  return [
    `${ink.bold(ink.red("Error:"))} ${plainText(error.message)}`,
    ...details.map((text) => `       ${text}`)
  ];
}
function coverageLines({ coverage }) {
  if (!coverage) return ["Coverage is measured once every test passes."];
  const rows = coverage.files.map((one) => {
    const missed = one.missed.length > 0 ? `  not reached: ${rangesOf(one.missed)}` : "";
    return `${`${percentCovered([one])}%`.padStart(7)}  ${oneLine(one.file)}${missed}`;
  });
  return ["Coverage", ...rows];
}
function rangesOf(rows) {
  const runs = groupBy(rows.entries(), ([index, row]) => row - index);
  return [...runs.values()].map(([[, first], ...rest]) => [first, rest.at(-1)?.[1] ?? []].flat().join("-")).join(", ");
}
function asJunit({ tests, errors }) {
  const suites = [...groupBy(tests, (test) => test.package)].map(([name, members]) => ({
    name,
    cases: members.map(caseOf)
  }));
  const unrun = errors.map(({ message, hint, file, line }) => ({
    name: file ?? "plangate test",
    file,
    line,
    outcome: { kind: "error", message, detail: hint }
  }));
  return junitXml(unrun.length > 0 ? [...suites, { name: "errors", cases: unrun }] : suites);
}
function caseOf({ name, file, line, seconds, outcome, reason, printed }) {
  const message = reason?.split("\n")[0]?.trim() ?? outcome;
  return {
    name,
    file,
    line,
    seconds,
    outcome: outcome === "passed" ? void 0 : { kind: JUNIT_KINDS[outcome], message, detail: reason },
    output: printed.join("\n")
  };
}

// src/authoring/tests/result.ts
var TEST_EXIT_STATUS = {
  passed: 0,
  failed: 1,
  error: 2
};

// src/authoring/tests/run.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);

// src/authoring/tests/choose-sets.ts
var import_node_path = __toESM(require_node_path(), 1);
async function chooseSets({ options, repository, paths = [] }) {
  const { top, cwd } = repository;
  const support = await readSupport(dataNames(options, top, cwd));
  const open = (folder) => openTested(folder, top, support);
  const configured = setNames(options, top, cwd).filter((set) => set.kind === "local").filter(({ isDefault, location }) => !isDefault || kindOf(location.absolute) === "folder").map(({ location }) => location.absolute);
  if (paths.length === 0) {
    const folders = configured.length + options.policy.length > 0 ? configured : [cwd];
    return joinTestFolders(await Promise.all(folders.map(open)));
  }
  const named = [...new Set(paths.map((name) => import_node_path.default.resolve(cwd, name)))];
  const homeOf = (inner) => configured.find((set) => set !== inner && isInside(set, inner));
  const files = named.filter((name) => name.endsWith(".rego") && kindOf(name) === "file");
  const openFolder = async (folder) => {
    const [set, home] = [await open(folder), homeOf(folder)];
    const outer = home !== void 0 && holdsPolicies(set) ? await open(home).catch(() => void 0) : void 0;
    return outer ? withHelpersOf(outer, set) : set;
  };
  const openFiles = async ([home, own]) => ({
    ...await open(home),
    only: new Set(own.map((file) => displayPath(top, file)))
  });
  const sets = await Promise.all([
    ...named.filter((name) => !files.includes(name)).map(openFolder),
    ...[...groupBy(files, (file) => homeOf(file) ?? import_node_path.default.dirname(file))].map(openFiles)
  ]);
  const usual = sets.some(holdsPolicies) ? [] : configured.filter((folder) => !named.includes(folder));
  return joinTestFolders([...sets, ...await Promise.all(usual.map((folder) => openFiles([folder, []])))]);
}
async function openTested(absolute, top, support) {
  const location = { absolute, name: displayPath(top, absolute) };
  const { name } = location;
  const set = await openSet({ kind: "local", name, location, isDefault: false }, { top, support });
  return { name, modules: [], manifests: [], data: [], errors: [], support, ...set, folders: [absolute] };
}
function withHelpersOf(outer, set) {
  const spare = outer.modules.filter(({ role }) => role === "policy").map((module) => ({ ...module, role: "mock" }));
  const ownsTop = set.data.some((file) => file.path.length === 0);
  const data = outer.data.filter((file) => !ownsTop || file.path.length > 0);
  return {
    ...set,
    support: { modules: [...set.support.modules, ...spare], data: [...set.support.data, ...data] }
  };
}
function joinTestFolders(sets) {
  const loose = sets.filter((set) => !holdsPolicies(set) && set.modules.length > 0);
  const first = sets.find(holdsPolicies);
  if (!first || loose.length === 0) return [...sets];
  const parts = sets.filter((set) => holdsPolicies(set) || loose.includes(set));
  const joined = {
    name: parts.map(({ name }) => name).join(", "),
    modules: distinctBy(
      parts.flatMap(({ modules }) => modules),
      ({ identity }) => identity
    ),
    manifests: [],
    data: parts.flatMap(({ data }) => data),
    support: first.support,
    errors: loose.flatMap(({ errors }) => errors),
    only: new Set(loose.flatMap(({ only, modules }) => [...only ?? modules.map(({ file }) => file)])),
    folders: parts.flatMap(({ folders }) => folders)
  };
  return [...sets.filter((set) => !loose.includes(set)), joined];
}
function holdsPolicies({ modules }) {
  return modules.some(({ role }) => role === "policy");
}

// src/authoring/tests/suites.ts
function suitesOf(set) {
  const suites = scopesOf(set).flatMap((scope) => {
    const tests = scope.modules.filter((module) => isTestFile(module) && isWanted(set, module));
    const byFolder = groupBy(tests, ({ folders }) => folders.join("/"));
    return [...byFolder.values()].map((together) => suiteOf(set, scope, together, neededBy(together, scope)));
  });
  if (set.only || suites.length === 0) return suites;
  const tested = new Set(suites.flatMap(({ modules }) => modules));
  const untested = scopesOf(set).flatMap((scope) => {
    const policies = scope.modules.filter((module) => module.role === "policy" && !tested.has(module));
    return policies.length > 0 ? suiteOf(set, scope, [], withDependencies(policies, lookupIn(scope))) : [];
  });
  return [...suites, ...untested];
}
function subjectOfFile(base) {
  return base.replace(/([._-](tests?|mocks?))?\.\w+$/i, "").replace(/^test_/, "");
}
function isTestFile({ role, outline }) {
  return role === "test" || hasTests(outline.rules);
}
function isWanted({ only }, { file, base }) {
  return !only || only.has(file) || only.has(`${file.slice(0, -base.length)}${subjectOfFile(base)}.rego`);
}
function scopesOf({ modules, manifests }) {
  const deepestFirst = [...manifests].sort((left, right) => right.folders.length - left.folders.length);
  const byManifest = groupBy(
    modules.filter(({ role }) => role !== "empty"),
    (module) => deepestFirst.find(({ folders }) => startsWith(module.folders, folders))
  );
  return [...byManifest].flatMap(([manifest, own]) => {
    const folders = manifest?.folders ?? [];
    return (manifest?.kind === "scalr" ? splitByPolicy(own) : [own]).map((part) => ({
      folders,
      modules: part
    }));
  });
}
function splitByPolicy(modules) {
  const policies = modules.filter(({ role }) => role === "policy");
  const longestFirst = [...policies].sort((left, right) => right.base.length - left.base.length);
  const policyOf = ({ base }) => longestFirst.find((policy) => subjectOfFile(base).startsWith(subjectOfFile(policy.base)));
  const byPolicy = groupBy(modules, (module) => policies.includes(module) ? module : policyOf(module));
  const unnamed = byPolicy.get(void 0) ?? [];
  const apart = policies.map((policy) => byPolicy.get(policy) ?? [policy]);
  return unnamed.length > 0 ? [...apart, [...unnamed, ...policies.filter((policy) => !isTestFile(policy))]] : apart;
}
function neededBy(tests, scope) {
  const folder = tests[0]?.folders.join("/");
  const beside = scope.modules.filter((module) => module.folders.join("/") === folder && !isTestFile(module));
  const own = withHelpers(
    [...tests, ...beside],
    scope.modules.filter(({ role }) => role !== "policy")
  );
  return withDependencies(own, lookupIn(scope));
}
function lookupIn({ modules }) {
  return indexDefinitions(modules.filter(({ role }) => role === "policy"));
}
function suiteOf(set, scope, tests, needed) {
  const own = new Set(needed);
  const { modules, data } = gather(
    set,
    scope.folders,
    scope.modules.filter((module) => own.has(module))
  );
  const fromInput = (module) => module.file === "plangate/all_resources.rego" && !own.has(module) ? regoFile(module.file, ALL_RESOURCES_FROM_INPUT) : module;
  return {
    set,
    tests,
    modules: modules.map(fromInput),
    data,
    narrowedTo: (fewer) => suiteOf(set, scope, fewer, neededBy(fewer, scope))
  };
}

// src/authoring/tests/mocks.ts
var MOCKS = "mocks";
function isMockFile({ base }) {
  return isDataFormat(base) && !/^(data\.|\.)/.test(base) && manifestKind(base) === void 0;
}
async function loadMocks(suite, files) {
  const lookup = indexDefinitions(suite.modules);
  const isLacking = (path4) => path4[0] !== "plangate" && lookup(path4).length === 0 && valueAt(suite.data, path4) === void 0;
  const policies = new Set(suite.set.modules.filter(({ role }) => role === "policy"));
  const askers = [...suite.tests, ...suite.modules.filter((module) => !policies.has(module))];
  const asked = askers.flatMap(
    (module) => module.outline.dataPaths.filter(isLacking).map((path4) => ({ module, path: path4 }))
  );
  const loaded = [];
  for (const { module, path: path4 } of distinctBy(asked, ({ path: steps }) => steps.slice(0, 3).join("/"))) {
    const named = byName(path4, files, suite);
    const found = named.length > 0 ? await readAll(named) : await byContent(path4, files, suite);
    if (found.length === 0 && path4[0] === MOCKS) throw noSuchMock(path4, module, files);
    loaded.push(...found);
  }
  return distinctBy(loaded, ({ name, path: path4 }) => JSON.stringify([name, path4]));
}
function byName(asked, files, suite) {
  const placements = files.flatMap((file) => {
    const names = /* @__PURE__ */ new Set([file.base.replace(/\.\w+$/, ""), subjectOfFile(file.base)]);
    const spellings = new Set([...names].flatMap((name) => [name, name.replace(/\W/g, "_")]));
    return [[MOCKS], ...tailsOf(file.folders)].flatMap((folders) => [...spellings].map((name) => ({ file, path: [...folders, name] }))).filter(
      ({ path: path4 }) => startsWith(asked, path4) || startsWith(path4, asked) && file.folders.includes(asked[0] ?? "")
    );
  });
  return [...groupBy(placements, ({ path: path4 }) => formatQuery(path4))].flatMap(([query, rivals]) => {
    const [nearest, other] = nearestTo(
      suite,
      distinctBy(rivals, ({ file }) => file)
    );
    if (!nearest || !other) return nearest ?? [];
    throw new GateError({
      message: `${query} could be ${nearest.file.name} or ${other.file.name}.`,
      hint: "Rename one of them, or move the one that is meant beside the test.",
      file: suite.tests[0]?.file
    });
  });
}
async function byContent(asked, files, suite) {
  const holders = [];
  const subjects = suite.tests.map(({ base }) => subjectOfFile(base));
  const folder = suite.tests[0]?.folders ?? [];
  for (const file of files) {
    const path4 = tailsOf(file.folders).find((tail) => startsWith(asked, tail) && tail.length < asked.length) ?? [];
    const isNear = startsWith(folder, file.folders) || path4.length > 0;
    if (!isNear && !startsWith(file.folders, folder)) continue;
    const isOwn = subjects.includes(subjectOfFile(file.base));
    const read = await readDataFile(file, path4).catch(
      (error) => isOwn ? Promise.reject(error) : void 0
    );
    if (read && isObject(read.content) && memberOf(read.content, asked[path4.length] ?? "") !== void 0)
      holders.push({ file, path: path4, read });
  }
  const own = holders.filter(({ file }) => subjects.includes(subjectOfFile(file.base)));
  const exact = holders.filter(
    ({ path: path4, read }) => valueAt(read.content, asked.slice(path4.length)) !== void 0
  );
  return nearestTo(suite, own.length > 0 ? own : exact).map(({ read }) => read);
}
function nearestTo({ tests }, items) {
  const folder = tests[0]?.folders ?? [];
  const closeness = ({ file: { folders } }) => {
    const shared = folder.filter((_, index) => startsWith(folders, folder.slice(0, index + 1))).length;
    const further = folders.slice(shared).join("/");
    return shared * 3 + (further === MOCKS ? 2 : further === "" ? 1 : 0);
  };
  const best = Math.max(...items.map(closeness));
  return items.filter((item) => closeness(item) === best);
}
function tailsOf(folders) {
  return [...folders.map((_, index) => folders.slice(index)), []];
}
function readAll(placements) {
  return Promise.all(placements.map(({ file, path: path4 }) => readDataFile(file, path4)));
}
function noSuchMock([, name], { file, text }, files) {
  const nearest = nearestName(
    name ?? "",
    files.map(({ base }) => subjectOfFile(base))
  );
  const line = text.split("\n").findIndex((one) => one.split("#")[0]?.includes(`${MOCKS}.${name ?? ""}`)) + 1;
  return new GateError({
    message: name === void 0 ? "The set has no mocks." : `There is no mock named ${name}.`,
    hint: `${nearest ? `Did you mean ${nearest}? ` : ""}\`plangate mock PATH\` prints one; save it as ${MOCKS}/${name ?? "NAME"}.json beside the test.`,
    file,
    line: line || void 0
  });
}

// src/authoring/tests/conftest.ts
var import_node_path2 = __toESM(require_node_path(), 1);
var FILES = ["plangate", "test_files"];
var FUNCTIONS = {
  parse_config: `parse_config("json", text) := json.unmarshal(text)
parse_config("yaml", text) := yaml.unmarshal(text)`,
  parse_config_file: `parse_config_file(name) := ${formatQuery(FILES)}[name]`
};
var otherFormat = /\bparse_config\(\s*"(?!json"|yaml")|\bparse_config_file\(\s*"(?![^"]*\.(?:json|ya?ml)")/;
async function conftestSupport(suite, top) {
  const lookup = indexDefinitions(suite.modules);
  const lackedBy = ({ outline }) => Object.keys(FUNCTIONS).filter(
    (name) => outline.localPaths.some((used) => used.at(-1) === name) && lookup([...outline.package, name]).length === 0
  );
  const compiled = new Set(suite.modules);
  const callers = suite.set.modules.filter(
    (module) => compiled.has(module) && module.role !== "policy" && lackedBy(module).length > 0
  );
  callers.forEach(refuseOtherFormats);
  const modules = [...groupBy(callers, ({ outline }) => formatQuery(outline.package))].map(
    ([query, members]) => {
      const definitions = [...new Set(members.flatMap(lackedBy))].map((name) => FUNCTIONS[name]);
      return regoFile(
        "plangate/conftest.rego",
        [`package ${query.slice("data.".length)}`, "import rego.v1", ...definitions].join("\n")
      );
    }
  );
  const readers = callers.filter((module) => lackedBy(module).includes("parse_config_file"));
  return {
    modules,
    files: (await Promise.all(readers.map((module) => filesNamedIn(module, suite, top)))).flat()
  };
}
function refuseOtherFormats({ file, text }) {
  const found = otherFormat.exec(text);
  if (!found) return;
  throw new GateError({
    message: "This test parses something other than JSON or YAML, which only conftest can do.",
    hint: "Policies get plans here, not source files. `plangate mock` makes a test input from the same Terraform.",
    file,
    line: text.slice(0, found.index).split("\n").length
  });
}
function filesNamedIn({ file, text, identity }, { set }, top) {
  const folder = { absolute: import_node_path2.default.dirname(identity), name: import_node_path2.default.posix.dirname(file) };
  const names = new Set(
    tokenize(text).tokens.filter(({ kind }) => kind === "string").map((token) => token.text)
  );
  const files = [...names].filter(isDataFormat).flatMap((name) => {
    const location = locate(folder, name);
    const isAllowed = [top, ...set.folders].some((home) => isInside(home, location.absolute));
    return isAllowed && kindOf(location.absolute) === "file" ? readDataFile(location, [...FILES, name]) : [];
  });
  return Promise.all(files);
}

// src/authoring/tests/whole-values.ts
var MARK = "plangate:value";
async function withWholeValues(failures, source, settings, filter) {
  const mended = new Map(failures);
  const probed = [...failures.values()].filter((failure) => cutsIn(failure).length > 0);
  if (probed.length === 0) return mended;
  const modules = source.modules.map((module) => probed.reduce(withProbe, module));
  const tests = await runTestsAsJson({ ...source, modules }, settings, filter).catch(() => []);
  for (const test of tests) {
    const failure = failures.get(fullName(test));
    if (!failure) continue;
    const [lines, printed] = [[...failure.lines], printedBy(test)];
    for (const { row, column, name } of cutsIn(failure)) {
      const label = `${MARK} ${name} [`;
      const value = printed.findLast((line2) => line2.startsWith(label))?.slice(label.length, -1);
      const line = lines[row] ?? "";
      if (value?.startsWith(line.slice(column, -"...".length))) lines[row] = line.slice(0, column) + value;
    }
    mended.set(fullName(test), { ...failure, lines });
  }
  return mended;
}
function cutsIn({ lines, place }) {
  const start = drawingStart(lines);
  const givens = lines.slice(0, start).join(" ").match(/(?<=\bas )[\w.]+/g) ?? [];
  const isList = lines[start]?.trim() === "Where:";
  return lines.flatMap((line, row) => {
    if (!place || row <= start || !line.endsWith("...")) return [];
    const cut = isList ? listedCut(line) : drawnCut(line, lines[0] ?? "");
    return cut && !givens.includes(cut.name) ? { row, ...cut } : [];
  });
}
function listedCut(line) {
  const [label, name] = /^\s*([A-Za-z_][\w.]*): /.exec(line) ?? [];
  return label === void 0 || name === void 0 ? void 0 : { column: label.length, name };
}
function drawnCut(line, expression) {
  const column = line.search(/[^\s|]/);
  const name = /^[A-Za-z_][\w.]*(?![\w.([])/.exec(expression.slice(column))?.[0];
  return name === void 0 ? void 0 : { column, name };
}
function withProbe(module, failure) {
  const { place, lines } = failure;
  if (place?.file !== module.file) return module;
  const expression = lines.slice(0, drawingStart(lines)).map((line2) => line2.trim());
  const sourceLines = module.text.split("\n");
  const line = sourceLines[place.line - 1] ?? "";
  const at = line.indexOf(expression[0] ?? "");
  const lacksBraces = /\bif\s*$/.test(line.slice(0, at));
  if (at < 0 || lacksBraces && expression.length > 1) return module;
  const modifiers = /\swith\s.*/s.exec(expression.join(" "))?.[0] ?? "";
  const probes = cutsIn(failure).map(
    ({ name }) => `print("${MARK} ${name}", [probed | probed := ${name}${modifiers}]); `
  );
  const end = at + (expression[0]?.length ?? 0);
  const probed = probes.join("") + line.slice(at, end);
  sourceLines[place.line - 1] = line.slice(0, at) + (lacksBraces ? `{ ${probed} }` : probed) + line.slice(end);
  return { ...module, text: sourceLines.join("\n") };
}
function drawingStart(lines) {
  const index = lines.findIndex((line) => /^[\s|]+$|^\s*Where:$/.test(line));
  return index < 0 ? lines.length : index;
}

// src/authoring/tests/failures.ts
var MAX_EXPLAINED = 50;
async function explainFailures(failed2, source, settings) {
  if (failed2.length === 0) return /* @__PURE__ */ new Map();
  const names = failed2.slice(0, MAX_EXPLAINED).map(({ name }) => /\w+/.exec(name)?.[0]);
  const filter = ["--run", [...new Set(names)].join("|")];
  const output = await runOpaTest(source, settings, ["--var-values", ...filter]);
  const report = restoreFileNames(
    output,
    source.modules.map(({ file }) => file)
  );
  const [, section = ""] = report.split(/^FAILURES\n-+\n/m);
  const entries = (section.split(/^-{80}$/m)[0] ?? "").split(/^(?=data\b)/m);
  const wanted = new Set(failed2.map(fullName));
  const failures = entries.flatMap((entry) => {
    const [heading = "", ...lines] = entry.trimEnd().split("\n");
    const name = heading.replace(/: FAIL.*/, "");
    return wanted.has(name) ? [[name, failureOf(lines.filter((line) => line.trim() !== ""))]] : [];
  });
  return withWholeValues(new Map(failures), source, settings, filter);
}
function failureOf(lines) {
  const [, file, line] = /^ {2}(\S.*):(\d+):$/.exec(lines[0] ?? "") ?? [];
  return file === void 0 ? { lines } : { lines: lines.slice(1), place: { file, line: Number(line) } };
}

// src/authoring/tests/reasons.ts
var MAX_LINE_LENGTH = 2e3;
var UNDEFINED = "The test is false or undefined. Check that all it refers to exists, such as the input after `with`.";
var NO_NETWORK = "Tests get no network: replace the call, as in `with http.send as \u2026`, or set `allow-network`.";
function describeError({ code, message, location }, { source, settings, redact }) {
  if (code === "eval_cancel_error")
    return `It did not finish within the time limit of ${settings.timeoutSeconds} s. \`policy-timeout\` sets that.`;
  const place = location?.file === void 0 ? "" : `${location.file}:${location.row ?? 1}: `;
  const names = source.modules.map(({ file }) => file);
  return redact(restoreFileNames(`${place}${message}${code === void 0 ? "" : ` (${code})`}`, names));
}
function describeFailure(failure, { source, settings, redact }) {
  const lines = failure?.lines.map((line) => line.replaceAll("	", "    ")) ?? [];
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  const shown = lines.map((line) => clipped(redact(withoutStub(line.slice(indent))), MAX_LINE_LENGTH));
  const lacksNetwork = !settings.allowNetwork && source.modules.some(({ text }) => text.includes("http.send("));
  return [...shown.length > 0 ? shown : [UNDEFINED], ...lacksNetwork ? [NO_NETWORK] : []].join("\n");
}
function withoutStub(line) {
  return line.endsWith("...") ? line.replace(/^((?:[^"]|"(?:[^"\\]|\\.)*")*)(?:".*|\b\d+)\.\.\.$/, "$1...") : line;
}

// src/authoring/tests/secrets.ts
var MAX_DEPTH = 6;
function redactorFor(data) {
  const secrets = new Secrets();
  for (const plan of plansIn(data, 0)) {
    try {
      addPlanSecrets(checkShape(plan, ""), secrets);
    } catch {
    }
  }
  return (text) => secrets.redact(text);
}
function plansIn(value, depth) {
  if (isObject(value) && ("resource_changes" in value || "planned_values" in value)) return [value];
  return depth < MAX_DEPTH ? membersOf(value).flatMap(([, member]) => plansIn(member, depth + 1)) : [];
}

// src/authoring/tests/run-suite.ts
async function runSuite(suite, around) {
  try {
    return [await runSource(suite, await sourceOf(suite, around), around)];
  } catch (error) {
    const errors = problemsOf(error);
    if (suite.tests.length < 2 || errors.some(({ file }) => isPolicy(file, suite)))
      return [{ tests: [], errors, coverage: [] }];
    const results = [];
    for (const test of suite.tests) results.push(...await runSuite(suite.narrowedTo([test]), around));
    return results;
  }
}
async function sourceOf(suite, { files, top, parameters }) {
  const conftest = await conftestSupport(suite, top);
  const data = mergeData([
    { name: suite.set.name, path: [], content: suite.data },
    { name: "plangate.yml", path: ["plangate", "given", "parameters"], content: parameters },
    ...await loadMocks(suite, files),
    ...conftest.files
  ]);
  return { modules: [...suite.modules, ...conftest.modules], data };
}
async function runSource(suite, source, { settings, filter }) {
  const names = source.modules.map(({ file }) => file);
  const fileOf = ({ location }) => restoreFileNames(location.file, names);
  const all = await runTestsAsJson(source, settings, filter);
  const own = all.filter((test) => suite.tests.some(({ file }) => file === fileOf(test)));
  const failures = await explainFailures(
    own.filter(({ fail, error }) => fail && !error),
    source,
    settings
  );
  const allPass = all.every(({ fail, error }) => !fail && !error);
  const coverage = allPass ? await measureCoverage(source, settings, filter) : [];
  const redact = redactorFor(source.data);
  const circumstances = { source, settings, redact };
  const tests = own.map((test) => {
    const { location, error, fail, skip } = test;
    const failure = failures.get(fullName(test));
    return {
      package: test.package.replace(/^data\.?/, ""),
      name: test.name,
      file: fileOf(test),
      line: location.row,
      outcome: error ? "broken" : fail ? "failed" : skip ? "skipped" : "passed",
      seconds: test.duration / 1e9,
      reason: error ? describeError(error, circumstances) : fail ? describeFailure(failure, circumstances) : void 0,
      failedLine: failure?.place?.file === fileOf(test) ? failure.place.line : void 0,
      printed: printedBy(test).map((line) => redact(restoreFileNames(line, names)))
    };
  });
  return { tests, errors: [], coverage: coverage.filter(({ file }) => isPolicy(file, suite)) };
}
function isPolicy(file, { set }) {
  return set.modules.some((module) => module.file === file && module.role === "policy");
}

// src/authoring/tests/run.ts
async function runTests(request, pattern) {
  const run = await runSets(request, pattern).then(
    conclude,
    (error) => conclude([failed(problemsOf(error))])
  );
  const unwritten = ["junit", "json"].flatMap((format) => {
    const name = request.options[`${format}-file`];
    try {
      if (name !== void 0)
        writeUserFile(import_node_path3.default.resolve(request.repository.cwd, name), name, renderTests(format, run));
      return [];
    } catch (error) {
      return problemsOf(error);
    }
  });
  return unwritten.length > 0 ? { ...run, verdict: "error", errors: [...run.errors, ...unwritten] } : run;
}
async function runSets(request, pattern) {
  const {
    options,
    logger,
    repository: { top, cwd }
  } = request;
  const sets = await chooseSets(request);
  const { parameters } = await readConfig(options, top, cwd);
  const filter = pattern === void 0 ? [] : [`--run=${pattern}`];
  const around = { settings: engineSettings(options, logger), top, parameters, filter };
  const limit = pLimit((0, import_node_os.availableParallelism)());
  const runSet = async (set) => {
    const files = await mockFilesOf(set, top);
    const results2 = await limit.map(suitesOf(set), (suite) => runSuite(suite, { ...around, files }));
    return [failed(set.errors), ...results2.flat()];
  };
  const results = (await Promise.all(sets.map(runSet))).flat();
  const isIdle = results.every(
    ({ tests, errors }) => errors.length === 0 && tests.every(({ outcome }) => outcome === "skipped")
  );
  return isIdle ? [...results, failed([noTests(request, sets, pattern)])] : results;
}
async function mockFilesOf({ folders }, top) {
  const trees = folders.map(
    (absolute) => openTree({ absolute, name: displayPath(top, absolute) }, "policy set")
  );
  return distinctBy((await Promise.all(trees)).flat().filter(isMockFile), ({ identity }) => identity);
}
function conclude(results) {
  const errors = distinctBy(
    results.flatMap((result) => result.errors),
    (error) => JSON.stringify(error)
  );
  const tests = distinctBy(
    results.flatMap((result) => result.tests),
    ({ file, name }) => `${file}
${name}`
  );
  tests.sort(
    (left, right) => left.file === right.file ? (left.line ?? 0) - (right.line ?? 0) : left.file < right.file ? -1 : 1
  );
  const has = (outcome) => tests.some((test) => test.outcome === outcome);
  const verdict = errors.length > 0 || has("broken") ? "error" : has("failed") ? "failed" : "passed";
  const coverage = verdict === "passed" ? mergeCoverage(results.flatMap((result) => result.coverage)) : void 0;
  return { verdict, tests, errors, coverage };
}
function failed(errors) {
  return { tests: [], errors, coverage: [] };
}
function noTests({ paths = [] }, sets, pattern) {
  const places = (paths.length > 0 ? paths : sets.map(({ name }) => name)).map(
    (name) => name === "." ? "this folder" : name
  );
  const matching = pattern === void 0 ? "" : ` that match "${pattern}"`;
  return {
    message: `There are no tests to run${matching}${places.length > 0 ? ` in ${listed(places, 5)}` : ": no policy set is a local one"}.`,
    hint: "A test is a rule named test_\u2026, in a file such as policy/NAME_test.rego. `plangate new NAME` writes one."
  };
}

export {
  renderTests,
  testHeadline,
  TEST_EXIT_STATUS,
  runTests
};
