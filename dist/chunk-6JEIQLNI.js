import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Library,
  MODULE_SCHEMA,
  UNIT_FILE,
  VAR_FILE_SCHEMA,
  isLocalSource,
  isModuleFile,
  isTerraformFile,
  namesIn,
  pathStart,
  readUnit,
  realPathOf,
  resolveLocalSource,
  textArgument,
  textOf2 as textOf,
  unitAnchors
} from "./chunk-6NVEHCNO.js";
import {
  displayPath,
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  attributeNamed,
  blocksOfType,
  bodiesWithin,
  loadHclReader,
  operandsOf
} from "./chunk-J33LFU6L.js";
import {
  once,
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/source/dependencies.ts
var import_node_path = __toESM(require_node_path(), 1);
var suggestsPath = /\.\.[/\\"]|\bpath\.(module|root|cwd)|\b(file\w*|templatefile|get_\w+)\s*\(/;
var leadsUpward = /(^|[/\\])\.\.([/\\]|$)/;
async function openDependencies(top) {
  const library = new Library(await loadHclReader(), top, "tofu");
  const known = /* @__PURE__ */ new Map();
  return (folder) => onceFor(known, folder, () => dependenciesOf(library, folder, top));
}
function dependenciesOf(library, folder, top) {
  const names = namesIn(folder);
  const files = names.flatMap((name) => {
    const isRead = isTerraformFile(name) || /\.tfvars(\.json)?$/.test(name);
    return isRead && library.file(import_node_path.default.join(folder, name), isModuleFile(name) ? MODULE_SCHEMA : VAR_FILE_SCHEMA) || [];
  });
  const calls = syntaxOf(files, /module/).flatMap((file) => blocksOfType(file, "module"));
  const sources = calls.filter((call) => attributeNamed(call.body(), "source")).map((call) => textArgument(call, "source"));
  const local = sources.filter((source) => source !== void 0 && isLocalSource(source));
  const unit = readUnit(library, folder, top);
  const unitSource = unit?.source && pathStart(unit.source.expression(), {});
  const isUnitInDoubt = unit && !unit.moduleFolder && !names.some(isModuleFile) && !/^\w/.test(unitSource?.text ?? "");
  const strings = once(() => pathAttributes(files).flatMap((attribute) => stringsIn(attribute.expression())));
  const anchorsFor = (root) => ({
    ...unitAnchors(folder, top),
    "path.module": folder,
    "path.root": root,
    "path.cwd": root
  });
  return {
    modules: [
      ...local.map((source) => resolveLocalSource(folder, source)),
      ...unit?.moduleFolder ? [unit.moduleFolder] : []
    ],
    pathsFrom: (root) => [
      ...linksAmong([...names, ...local].map((name) => import_node_path.default.resolve(folder, name))),
      ...strings().flatMap((string) => pathsIn(string, anchorsFor(root), [folder, root]))
    ],
    isInDoubt: once(
      () => Boolean(isUnitInDoubt) || sources.includes(void 0) || syntaxOf(files, /module/).some((file) => file.errorLine !== void 0) || strings().some((string) => leadsAnywhere(string, anchorsFor(folder)))
    )
  };
}
function syntaxOf(files, mention) {
  return files.filter(({ text }) => mention.test(text)).map((file) => file.syntax());
}
function pathAttributes(files) {
  return syntaxOf(files, suggestsPath).flatMap((file) => {
    const nested = file.blocks.filter((block) => suggestsPath.test(block.text)).flatMap((block) => {
      const attributes = bodiesWithin(block.body()).flatMap((body) => body.attributes);
      return attributes.filter(
        ({ name }) => name !== "source" || !["module", "terraform"].includes(block.type)
      );
    });
    return [...file.attributes, ...nested].filter(
      ({ name, text }) => name !== "description" && suggestsPath.test(text)
    );
  });
}
function stringsIn(expression) {
  if (expression.kind === "literal") return typeof expression.value === "string" ? [expression] : [];
  if (expression.kind !== "template") return operandsOf(expression).flatMap(stringsIn);
  return [expression, ...expression.parts.filter(({ kind }) => kind !== "literal").flatMap(stringsIn)];
}
function pathsIn(string, anchors, bases) {
  const { text, isWhole } = pathStart(string, anchors);
  const start = (isWhole ? text : text.replace(/[^/\\]*$/, "")).replaceAll("\\", "/");
  if (!start.includes("/") && start !== "..") return [];
  const paths = bases.map((base) => import_node_path.default.resolve(base, start));
  return paths.filter((each) => each !== import_node_path.default.dirname(each)).flatMap((each) => [each, realPathOf(each)]);
}
function leadsAnywhere(string, anchors) {
  const { text, isWhole } = pathStart(string, anchors);
  if (isWhole) return leadsUpward.test(text) && /^[/\\]\.\.|%|\s/.test(string.kind === "literal" ? text : "");
  return !leadsUpward.test(text) && /[/\\]\.\.[/\\"]/.test(string.text);
}
function linksAmong(files) {
  return files.flatMap((file) => realPathOf(file) === file ? [] : [file, realPathOf(file)]);
}

// src/workspace/roots.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var skipped = /^(node_modules|\.(git|terraform|terraform\.d|terragrunt-cache|external_modules|cache|venv|tox))$/;
function holdsTerraform(folder) {
  return namesIn(folder).some(isTerraformFile);
}
async function findRoots(repository, config) {
  const { top, cwd } = repository;
  const roots = await rootsAmong(terraformFolders(top, cwd), top);
  return narrow(
    roots.filter((root) => isInside(cwd, root)),
    top,
    config.roots
  );
}
async function rootsForWaivers(repository, config) {
  const { top } = repository;
  const roots = config.waivers.length > 0 ? await findRoots({ ...repository, cwd: top }, config) : [];
  return roots.map((root) => displayPath(top, root));
}
async function rootsAmong(folders, top) {
  const dependenciesOf2 = await openDependencies(top);
  const called = new Set(
    folders.flatMap((folder) => dependenciesOf2(folder).modules.filter((module) => module !== folder))
  );
  return folders.filter((folder) => !called.has(folder) && !isOnlyIncluded(folder, folders));
}
function isOnlyIncluded(folder, folders) {
  if (namesIn(folder).some(isModuleFile)) return false;
  const includesParent = /find_in_parent_folders\(\s*("terragrunt\.hcl")?\s*\)|\.\.\/terragrunt\.hcl"/;
  const unitText = (unit) => textOf(import_node_path2.default.join(unit, UNIT_FILE)) ?? "";
  const beneath = folders.filter((other) => other.startsWith(folder + import_node_path2.default.sep)).map(unitText);
  const hasSource = /\bsource\s*=/.test(unitText(folder));
  return beneath.some((text) => hasSource ? includesParent.test(text) : text !== "");
}
function terraformFolders(folder, cwd) {
  const entries = entriesOf(folder);
  const beneath = entries.flatMap((entry) => {
    const child = import_node_path2.default.join(folder, entry.name);
    const isSkipped = skipped.test(entry.name) && !isInside(child, cwd);
    return entry.isDirectory() && !isSkipped ? terraformFolders(child, cwd) : [];
  });
  return entries.some((entry) => !entry.isDirectory() && isTerraformFile(entry.name)) ? [folder, ...beneath] : beneath;
}
function entriesOf(folder) {
  try {
    return (0, import_node_fs.readdirSync)(folder, { withFileTypes: true }).sort(
      (left, right) => left.name < right.name ? -1 : 1
    );
  } catch {
    return [];
  }
}
async function narrow(roots, top, globs) {
  if (globs.length === 0) return roots;
  const { default: picomatch } = await import("./picomatch-5M37OILB.js");
  const tidy = (glob) => glob.replace(/^!?(\.?\/)?|\/+$/g, "") || ".";
  const wanted = globs.filter((glob) => !glob.startsWith("!")).map(tidy);
  const unwanted = globs.filter((glob) => glob.startsWith("!")).map(tidy);
  const fits = (patterns, root) => {
    const name = displayPath(top, root);
    return patterns.includes(name) || (name === "." ? patterns.includes("**") : picomatch.isMatch(name, patterns, { dot: true }));
  };
  return roots.filter((root) => (wanted.length === 0 || fits(wanted, root)) && !fits(unwanted, root));
}

export {
  openDependencies,
  holdsTerraform,
  findRoots,
  rootsForWaivers,
  rootsAmong
};
