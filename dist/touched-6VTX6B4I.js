import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  holdsTerraform,
  openDependencies
} from "./chunk-6JEIQLNI.js";
import {
  UNIT_FILE,
  realPathOf
} from "./chunk-6NVEHCNO.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import "./chunk-YYGBBJDH.js";
import "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import {
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/workspace/touched.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var passedByHand = /\.(tfvars|tfvars\.json|tfbackend)$/;
var toolSetting = /^\.?(terraformrc|tofurc|tool-versions|(terraform|opentofu|terragrunt)-version|mise\.toml)$/;
var terragruntSetting = /\.(hcl|ya?ml|json|tfvars)$/;
async function touchedRoots(repository, roots, changedFiles, options) {
  const dependenciesOf = await openDependencies(repository.top);
  const holders = /* @__PURE__ */ new Map();
  const changes = changedFiles.map(
    (file) => withOwner(file, repository.top, (folder) => onceFor(holders, folder, () => holdsTerraform(folder)))
  );
  const reaches = roots.map((root) => reachOf(root, dependenciesOf, options));
  const rootSet = new Set(roots);
  const loose = changes.filter(({ owner }) => owner === void 0 || !rootSet.has(owner));
  const isStray = (file) => !file.owner && passedByHand.test(file.path) && !reaches.some((reach) => reads(reach, file));
  if (loose.some(isStray)) return [...roots];
  const isShared = (file) => /(?<!\.lock|\.tftest|terragrunt)\.hcl$/.test(file.path) && !roots.some((root) => isAbove(file, root));
  const hasSharedInclude = loose.some(isShared);
  return reaches.filter((reach) => {
    const isUnit = (0, import_node_fs.existsSync)(import_node_path.default.join(reach.root, UNIT_FILE));
    const isSetting = (name) => toolSetting.test(name) || isUnit && terragruntSetting.test(name);
    const touches = (file) => reads(reach, file) || isSetting(import_node_path.default.basename(file.path)) && isAbove(file, reach.root);
    return reach.isInDoubt && loose.length > 0 || isUnit && hasSharedInclude || changes.some(touches);
  }).map(({ root }) => root);
}
function withOwner(file, top, isTerraformFolder) {
  const folders = [];
  for (let folder = import_node_path.default.dirname(file); ; folder = import_node_path.default.dirname(folder)) {
    folders.push(folder);
    if (isTerraformFolder(folder)) return { path: file, folders, owner: folder };
    if (folder === top || folder === import_node_path.default.dirname(folder)) return { path: file, folders };
  }
}
function reachOf(root, dependenciesOf, options) {
  const folders = /* @__PURE__ */ new Set([root, realPathOf(root)]);
  for (const folder of folders) for (const module of dependenciesOf(folder).modules) folders.add(module);
  const all = [...folders].map(dependenciesOf);
  const named = namedFiles(options).map((name) => import_node_path.default.resolve(root, name));
  return {
    root,
    folders,
    paths: [.../* @__PURE__ */ new Set([...all.flatMap((each) => each.pathsFrom(root)), ...named, ...named.map(realPathOf)])],
    isInDoubt: all.some((each) => each.isInDoubt())
  };
}
function namedFiles(options) {
  const words = [...options["init-args"], ...options["plan-args"], ...options.variables].flatMap(
    (line) => line.match(/"[^"]+"|'[^']+'|[^\s="']+/g) ?? []
  );
  const unquoted = words.map((word) => word.replace(/^["'](-[\w-]+=)?|["']$/g, "")).filter((word) => /[.][^./]/.test(word));
  return [...options["var-file"], ...options["backend-config"], ...options["plan-file"], ...unquoted];
}
function reads({ folders, paths }, file) {
  if (file.folders.some((folder) => folders.has(folder))) return true;
  return paths.some((each) => isWithin(each, file.path)) || [...folders, ...paths].some((each) => isWithin(file.path, each));
}
function isAbove(file, root) {
  return isWithin(import_node_path.default.dirname(file.path), root);
}
function isWithin(folder, file) {
  return file.startsWith(folder) && (file.length === folder.length || file[folder.length] === import_node_path.default.sep);
}
export {
  touchedRoots
};
