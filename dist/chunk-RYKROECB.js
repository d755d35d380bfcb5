import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findRoots,
  holdsTerraform,
  rootsAmong
} from "./chunk-6JEIQLNI.js";
import {
  changedFiles,
  heldTerraform
} from "./chunk-C6LAY5N2.js";
import {
  configPath
} from "./chunk-KCI2UL2E.js";
import {
  localPolicyPaths
} from "./chunk-VSRRY44U.js";
import {
  distinctBy,
  groupBy
} from "./chunk-X52W5CHC.js";
import {
  realPathOf
} from "./chunk-6NVEHCNO.js";
import {
  displayPath,
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  GateError
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/workspace/targets.ts
var import_node_path3 = __toESM(require_node_path(), 1);

// src/workspace/named.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// src/workspace/expand.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var neverRoots = ["**/.terraform/**", "**/.terragrunt-cache/**", "**/node_modules/**", "**/.git/**"];
function isFolder(file) {
  return (0, import_node_fs.existsSync)(file) && (0, import_node_fs.statSync)(file).isDirectory();
}
function isGlob(item, base) {
  return /[*?[{]|^!/.test(item) && !(0, import_node_fs.existsSync)(import_node_path.default.resolve(base, item));
}
async function expand(items, base, kind, top = base) {
  const found = /* @__PURE__ */ new Set();
  const spelledOut = /* @__PURE__ */ new Set();
  const byItem = /* @__PURE__ */ new Map();
  for (const item of items) {
    const isRemoval = item.startsWith("!") && isGlob(item, base);
    const named = await pathsOf(isRemoval ? item.slice(1) : item, base, kind);
    const files = named.map((file) => spelledFrom(top, file));
    for (const file of files) found[isRemoval ? "delete" : "add"](file);
    if (!isRemoval) byItem.set(item, files);
    if (!isGlob(item, base)) for (const file of files) spelledOut.add(file);
  }
  const paths = [...found];
  return { paths, matched: new Set(paths.filter((file) => !spelledOut.has(file))), byItem };
}
function spelledFrom(top, file) {
  if (isInside(top, file)) return file;
  const real = realPathOf(file);
  return isInside(top, real) ? real : file;
}
async function pathsOf(item, base, kind) {
  if (!isGlob(item, base)) return [import_node_path.default.resolve(base, item)].filter((file) => (0, import_node_fs.existsSync)(file));
  const [{ glob }, { default: picomatch }] = await Promise.all([import("./dist-ZFSY4JLV.js"), import("./picomatch-5M37OILB.js")]);
  const parts = picomatch.scan(item.replaceAll(import_node_path.default.sep, "/").replace(/\/+$/, ""), { unescape: true });
  const start = import_node_path.default.resolve(base, parts.base);
  const found = await glob(parts.glob, {
    cwd: start,
    absolute: true,
    expandDirectories: false,
    onlyDirectories: kind === "folder",
    onlyFiles: kind === "file",
    ignore: neverRoots
  });
  if (parts.glob === "**" && kind !== "file" && isFolder(start)) found.push(start);
  return found.map((file) => import_node_path.default.resolve(file)).sort();
}

// src/workspace/named.ts
var Names = class {
  constructor(run) {
    this.run = run;
  }
  run;
  errors = [];
  async targets() {
    const { options, repository, paths = [] } = this.run;
    const given = await this.expand("The path", paths, repository.cwd, "file or folder");
    const givenPlans = given.paths.filter((file) => !isFolder(file));
    const folders = [...await this.workingDirectories(), ...await this.rootsIn(given, "The path")];
    const hasDirectory = options["working-directory"].length > 0;
    if (!hasDirectory && folders.length === 0)
      return [...givenPlans, ...await this.plansIn(repository.cwd)].map(inOwnFolder);
    const adopted = hasDirectory && folders.length === 1 ? givenPlans : [];
    const targets = adopted.length > 0 ? [] : givenPlans.map(inOwnFolder);
    for (const folder of folders) {
      const plans = [...adopted, ...await this.plansIn(folder)];
      if (options["plan-file"].length + adopted.length === 0) targets.push({ folder });
      else targets.push(...plans.map((planFile) => ({ folder, planFile })));
    }
    return targets;
  }
  async workingDirectories() {
    const { options, repository } = this.run;
    const items = options["working-directory"];
    const found = await this.expand("working-directory", items, repository.cwd, "folder");
    for (const file of found.paths.filter((each) => !isFolder(each))) {
      this.errors.push({
        message: `working-directory "${displayPath(repository.cwd, file)}" is a file, not a folder.`,
        hint: "Give a saved plan in `plan-file`."
      });
    }
    return this.rootsIn(found, "working-directory");
  }
  /** A glob also matches folders with no Terraform in them, and the modules that its other matches call. */
  async rootsIn({ paths, matched, byItem }, option) {
    const { options, repository } = this.run;
    const folders = paths.filter(isFolder);
    const planned = /* @__PURE__ */ new Set();
    for (const folder of folders)
      if ((await expand(options["plan-file"], folder, "file")).paths.length > 0) planned.add(folder);
    const isBare = (file) => matched.has(file) && isFolder(file) && !planned.has(file) && !holdsTerraform(file);
    for (const [item, files] of byItem) {
      if (files.length === 0 || !files.every(isBare)) continue;
      this.errors.push({
        message: `${option} "${item}" matches no folder with Terraform files.`,
        hint: "Check the pattern. `plangate roots` lists the roots."
      });
    }
    if (!folders.some((folder) => matched.has(folder))) return folders;
    const roots = new Set(await rootsAmong(folders.filter(holdsTerraform), repository.top));
    return folders.filter((folder) => !matched.has(folder) || roots.has(folder) || planned.has(folder));
  }
  async plansIn(folder) {
    return (await this.expand("plan-file", this.run.options["plan-file"], folder, "file")).paths;
  }
  async expand(option, items, base, kind) {
    const { top } = this.run.repository;
    const where = base === top ? "" : ` in ${displayPath(top, base)}`;
    const start = kind === "file" ? "each root, or with no `working-directory` to " : "";
    const found = await expand(items, base, kind, top);
    const unmatched = [...found.byItem].filter(([, files]) => files.length === 0);
    for (const [item] of unmatched) {
      const lack = isGlob(item, base) ? "matches no" : "does not exist: there is no such";
      this.errors.push({
        message: `${option} "${item}" ${lack} ${kind}${where}.`,
        hint: `Check the path. It is relative to ${start}the current folder.`
      });
    }
    if (items.length > 0 && found.paths.length + unmatched.length === 0) {
      this.errors.push({
        message: `${option} "${items.join(", ")}" leaves nothing${where}.`,
        hint: "An item that starts with `!` only takes away from the items before it."
      });
    }
    return found;
  }
};
function inOwnFolder(planFile) {
  return { folder: import_node_path2.default.dirname(planFile), planFile };
}

// src/workspace/targets.ts
async function chooseTargets(run, config) {
  const { options, repository, paths = [] } = run;
  const names = new Names(run);
  const isNamed = paths.length + options["working-directory"].length + options["plan-file"].length > 0;
  const searches = !isNamed && !await startsInRoot(run);
  const found = searches ? await rootsBeneath(run, config) : [repository.cwd];
  const all = isNamed ? await names.targets() : found.map((folder) => ({ folder }));
  const folders = [...new Set(all.map(({ folder }) => folder))];
  const kept = new Set(searches || options.since !== void 0 ? await keepTouched(run, folders) : folders);
  const targets = withNames(all, repository.top).filter(({ folder }) => kept.has(folder));
  return { targets, errors: names.errors };
}
async function chooseRoots(run, config) {
  const { options, repository } = run;
  const names = new Names(run);
  const isNamed = options["working-directory"].length > 0;
  const folders = isNamed ? await names.workingDirectories() : await findRoots(repository, config);
  if (names.errors.length > 0) throw new GateError(names.errors);
  return (await keepTouched(run, folders)).map((folder) => displayPath(repository.top, folder)).sort();
}
async function startsInRoot({ repository, baseCommit }) {
  if (!holdsTerraform(repository.cwd)) return false;
  return baseCommit === void 0 || await heldTerraform(repository, baseCommit, repository.cwd) === true;
}
async function rootsBeneath({ repository }, config) {
  const roots = await findRoots(repository, config);
  if (roots.length > 0) return roots;
  const narrowed = config.roots.length > 0 ? ` that \`roots\` in ${config.file ?? "the config"} admits` : "";
  throw new GateError({
    message: `There is nothing to check: no Terraform root${narrowed} was found in or beneath "${displayPath(repository.top, repository.cwd)}".`,
    hint: "Name a root in `working-directory`, or a saved plan in `plan-file`. In a workflow, check the repository out first."
  });
}
async function keepTouched(run, folders) {
  const { options, repository, baseCommit } = run;
  const changed = baseCommit === void 0 ? void 0 : await changedFiles(repository, baseCommit);
  if (!changed || altersRules(changed, run)) return folders;
  const { touchedRoots } = await import("./touched-6VTX6B4I.js");
  return touchedRoots(repository, folders, changed, options);
}
function altersRules(changed, { options, repository: { top, cwd } }) {
  const rules = [
    ...localPolicyPaths(options, top, cwd),
    configPath(options, top, cwd),
    ...options["run-file"] === void 0 ? [] : [import_node_path3.default.resolve(cwd, options["run-file"])]
  ].flatMap((rule) => [rule, realPathOf(rule)]);
  return changed.some((file) => rules.some((rule) => isInside(rule, file) || isInside(file, rule)));
}
function withNames(all, top) {
  const distinct = distinctBy(all, ({ folder, planFile }) => JSON.stringify([folder, planFile]));
  const byFolder = groupBy(distinct, ({ folder }) => folder);
  return distinct.map((target) => {
    const { folder, planFile = folder } = target;
    return { ...target, name: displayPath(top, byFolder.get(folder)?.length === 1 ? folder : planFile) };
  });
}

export {
  chooseTargets,
  chooseRoots
};
