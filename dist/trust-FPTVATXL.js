import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fetchCommit,
  gitOnline
} from "./chunk-NUIY2IRU.js";
import "./chunk-DQDEZVYA.js";
import {
  configPath
} from "./chunk-KCI2UL2E.js";
import {
  dataNames,
  localPolicyPaths,
  setNames
} from "./chunk-VSRRY44U.js";
import {
  require_node_crypto
} from "./chunk-K5CB2DEB.js";
import {
  isSetFile,
  kindOf,
  listFiles
} from "./chunk-3ZNKOUY6.js";
import {
  makeScratchFolder
} from "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import {
  groupBy
} from "./chunk-X52W5CHC.js";
import {
  readFileBytes
} from "./chunk-XHC6IVAC.js";
import {
  displayPath,
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import "./chunk-ROIJ3EUL.js";
import "./chunk-V244K63T.js";
import "./chunk-K7E4MPPN.js";
import {
  GateError
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/workspace/trust.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);

// src/workspace/trust-copy.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// src/workspace/trust-tree.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var KINDS = { "120000": "link", "160000": "submodule" };
var MAX_LINK_HOPS = 40;
var MAX_ENTRIES = 2e5;
async function readCommitTree(remote, commit) {
  const top = await listTree(remote, commit);
  return async (paths) => {
    const files = /* @__PURE__ */ new Map();
    let visited = 0;
    const collect = async (node, name, ancestors) => {
      if (++visited > MAX_ENTRIES) throw new GateError({ message: `${name} lies among too many files.` });
      if (node === void 0) return;
      if (!("children" in node)) return void files.set(name, node);
      if (ancestors.includes(node)) return;
      for (const base of node.children.keys()) {
        const child = await walk(node, [base], 0);
        const mayBeFolder = child !== void 0 && !("remote" in child);
        const matters = mayBeFolder ? !base.startsWith(".") && base !== "node_modules" : isSetFile(base);
        if (matters) await collect(child, import_node_path.default.posix.join(name, base), [...ancestors, node]);
      }
    };
    for (const name of paths) await collect(await walk(top, name.split("/"), 0), name, []);
    return files;
  };
}
function mayHoldPolicies(name) {
  return !/(\.(md|txt|rst|png|svg)|(^|\/)LICEN[CS]E)$/i.test(name);
}
async function readBlobs(remote, ids) {
  const request = Buffer.from(ids.map((id) => `${id}
`).join(""));
  const { stdout, stderr } = await gitOnline(remote, ["cat-file", "--batch"], request);
  let offset = 0;
  return ids.map((id) => {
    const start = stdout.indexOf("\n", offset) + 1;
    const [, size] = /^\w+ blob (\d+)\n$/.exec(stdout.toString("latin1", offset, start)) ?? [];
    if (size === void 0) throw unreadable(id, stderr);
    offset = start + Number(size) + 1;
    return stdout.subarray(start, offset - 1);
  });
}
async function listTree(remote, commit, parent) {
  const { ok, stdout, stderr } = await gitOnline(remote, ["ls-tree", "-r", "-z", "--full-tree", commit]);
  if (!ok) throw unreadable(commit, stderr);
  const top = { kind: "folder", parent, children: /* @__PURE__ */ new Map() };
  for (const [, mode = "", id = "", name = ""] of stdout.toString().matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)) {
    const steps = name.split("/");
    const folder = steps.slice(0, -1).reduce(subfolder, top);
    folder.children.set(steps.at(-1) ?? name, { kind: KINDS[mode] ?? "file", id, name, remote });
  }
  return top;
}
function subfolder(parent, name) {
  const known = parent.children.get(name);
  const folder = known?.kind === "folder" ? known : { kind: "folder", parent, children: /* @__PURE__ */ new Map() };
  parent.children.set(name, folder);
  return folder;
}
async function walk(from, steps, hops) {
  let here = from;
  for (const step of steps) {
    if (here === void 0 || "fault" in here) return here;
    if (!("children" in here)) return void 0;
    if (step === "" || step === ".") continue;
    const next = step === ".." ? here.parent : here.children.get(step);
    if (next?.kind === "link") here = await follow(next, here, hops);
    else if (next?.kind === "submodule") here = await enter(next, here);
    else here = next;
  }
  return here;
}
async function follow(link, folder, hops) {
  const target = String((await readBlobs(link.remote, [link.id]))[0]);
  const isSound = hops < MAX_LINK_HOPS && !import_node_path.default.win32.isAbsolute(target);
  const reached = isSound ? await walk(folder, target.split("/"), hops + 1) : void 0;
  return reached ?? { id: link.id, fault: "is a link to something that is not in the commit" };
}
async function enter({ id, name, remote }, parent) {
  const top = import_node_path.default.join(remote.repository.top, name);
  const inner = { ...remote, source: "origin", repository: { top, cwd: top, isGit: true } };
  const isThere = (0, import_node_fs.existsSync)(import_node_path.default.join(top, ".git")) && await fetchCommit(inner, id);
  return isThere ? listTree(inner, id, parent) : { id, fault: "is a submodule that is not checked out" };
}
function unreadable(id, stderr) {
  return new GateError({
    message: `Git cannot read ${id.slice(0, 12)}: ${stderr.trim().split("\n")[0] || "it is missing"}.`,
    hint: 'Check out the repository afresh, and give the token "contents: read".'
  });
}

// src/workspace/trust-copy.ts
async function writeCopy(files) {
  const top = makeScratchFolder();
  const errors = [];
  const blobs = [];
  const write = (name, content) => {
    const file = import_node_path2.default.join(top, name);
    if (!isInside(top, file)) return;
    (0, import_node_fs2.mkdirSync)(import_node_path2.default.dirname(file), { recursive: true });
    (0, import_node_fs2.writeFileSync)(file, content);
  };
  for (const [name, source] of files) {
    if ("onDisk" in source) write(name, readFileBytes(source.onDisk, name));
    else if ("remote" in source) blobs.push({ ...source, name });
    else if (mayHoldPolicies(name)) {
      const hint = "Commit the files themselves, check out submodules, or name the set as `owner/repo@ref`.";
      errors.push({ message: `${name} ${source.fault}.`, hint, file: name });
    }
  }
  for (const [remote, group] of groupBy(blobs, (blob) => blob.remote)) {
    const ids = group.map(({ id }) => id);
    for (const [index, content] of (await readBlobs(remote, ids)).entries())
      write(group[index]?.name ?? "", content);
  }
  return { top, errors };
}
function filesOnDisk(top, name) {
  const absolute = import_node_path2.default.join(top, name);
  const kind = kindOf(absolute);
  const found = kind === "folder" ? listFiles({ absolute, name }) : kind ? [{ absolute, name }] : [];
  return new Map(found.map((file) => [file.name, { onDisk: file.absolute }]));
}

// src/workspace/trust-paths.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
function rulePaths(options, { top, cwd }) {
  const runFile = options["run-file"];
  return {
    sets: setNames(options, top, cwd).map(
      (set) => set.kind === "local" ? { kind: set.kind, isDefault: set.isDefault, ...named(top, set.location.absolute) } : { kind: set.kind, isDefault: false, path: set.name, inRepository: false }
    ),
    data: dataNames(options, top, cwd).map(({ location, prefix }) => ({
      prefix,
      ...named(top, location.absolute)
    })),
    config: named(top, configPath(options, top, cwd)),
    runFile: runFile === void 0 ? void 0 : named(top, import_node_path3.default.resolve(cwd, runFile))
  };
}
function asOptions({
  sets,
  data
}) {
  return {
    policy: sets.map(spelling),
    data: data.map((one) => (one.prefix.length > 0 ? `${one.prefix.join(".")}:` : "") + spelling(one))
  };
}
function insideRepository(paths) {
  return paths.flatMap((one) => one?.inRepository ? one.path : []);
}
function isBeneath(file, folders) {
  return folders.some((folder) => folder === "." || file === folder || file.startsWith(`${folder}/`));
}
function spelling({ path: name, inRepository }) {
  return inRepository ? `./${name}` : name;
}
function named(top, absolute) {
  const ancestors = [];
  for (let folder = absolute; !ancestors.includes(folder); folder = import_node_path3.default.dirname(folder))
    ancestors.unshift(folder);
  const entrance = ancestors.find((folder) => (0, import_node_fs3.existsSync)(folder) && isInside(top, (0, import_node_fs3.realpathSync)(folder)));
  if (entrance === void 0) return { path: absolute, inRepository: false };
  const real = import_node_path3.default.join((0, import_node_fs3.realpathSync)(entrance), import_node_path3.default.relative(entrance, absolute));
  return { path: displayPath(top, real), inRepository: true };
}

// src/workspace/trust-adoption.ts
var POLICY_FILE = /\.(rego|sentinel)$|(^|\/)(policies|scalr-policy|sentinel)\.hcl$/i;
function adopt({ paths, policyPaths, configFiles }, trusted, head, top) {
  const ownSets = paths.sets.filter(({ kind }) => kind !== "builtin");
  const localSets = insideRepository(ownSets);
  const newSets = localSets.filter((set) => !holdsPolicies(trusted, set));
  const bringsEverySet = newSets.filter((set) => holdsPolicies(head, set)).length === ownSets.length;
  const newSupport = policyPaths.filter((name) => !localSets.includes(name) && beneath(trusted, name).length === 0).filter((name) => bringsEverySet || beneath(head, name).length === 0);
  const shared = insideRepository([...ownSets, ...paths.data, paths.runFile]);
  const reserved = bringsEverySet ? [] : shared.filter((name) => !newSets.includes(name));
  const brought = [];
  const files = /* @__PURE__ */ new Map();
  for (const name of [...newSets, ...newSupport]) {
    const committed = beneath(head, name);
    const found = committed.some(([, source]) => "fault" in source) ? committed : [...filesOnDisk(top, name)];
    const taken = found.filter(([file]) => !trusted.has(file) && !configFiles.includes(file)).filter(([file]) => !isBeneath(file, reserved) || shared.includes(name) && !head.has(file));
    for (const [file, source] of taken) files.set(file, source);
    if (taken.some(([file]) => head.has(file))) brought.push(name);
  }
  return { paths: brought, files };
}
function holdsPolicies(files, set) {
  return beneath(files, set).some(
    ([file, source]) => file === set || POLICY_FILE.test(file) || "fault" in source && mayHoldPolicies(file)
  );
}
function beneath(files, name) {
  return [...files].filter(([file]) => isBeneath(file, [name]));
}

// src/workspace/trust-scope.ts
var import_node_path4 = __toESM(require_node_path(), 1);
var CONFIG_MISSPELLINGS = ["plangate.yaml", ".plangate.yml", ".plangate.yaml"];
async function scopeOf({ options, repository, configOnly }, trusted, head) {
  const all = rulePaths(options, repository);
  const { config } = all;
  const configFiles = [...insideRepository([config]), ...options.config ? [] : CONFIG_MISSPELLINGS];
  if (configOnly) return { paths: { config, sets: [], data: [] }, configFiles, policyPaths: [] };
  const paths = await inUse(all, trusted, head, repository);
  return { paths, configFiles, policyPaths: await pathsReadBy(paths, trusted, repository) };
}
async function inUse(paths, trusted, head, { top }) {
  const sets = [];
  for (const set of paths.sets) {
    const versions = set.isDefault ? [await trusted([set.path]), await head([set.path]), filesOnDisk(top, set.path)] : [];
    if (!set.isDefault || versions.some((files) => holdsPolicies(files, set.path))) sets.push(set);
  }
  return { ...paths, sets };
}
async function pathsReadBy(paths, trusted, repository) {
  const readFrom = (top) => localPolicyPaths(asOptions(paths), top, top).filter((file) => isInside(top, file)).map((file) => displayPath(top, file));
  const inCheckout = readFrom(repository.top);
  const places = insideRepository(paths.sets).flatMap(conftestPlaces);
  const conftestFiles = await trusted(places);
  const inTrusted = conftestFiles.size > 0 ? readFrom((await writeCopy(conftestFiles)).top) : [];
  return [
    .../* @__PURE__ */ new Set([...inCheckout, ...conftestFiles.keys(), ...inTrusted, ...insideRepository([paths.runFile])])
  ];
}
function conftestPlaces(folder) {
  const here = import_node_path4.default.posix.join(folder, "conftest.toml");
  return folder === "." ? [here] : [here, ...conftestPlaces(import_node_path4.default.posix.dirname(folder))];
}

// src/workspace/trust.ts
var CODE_PART_DIGITS = 16;
async function openTrust(request) {
  const { remote, repository, options, commits } = request;
  const [trustedTree, headTree, baseTree] = await Promise.all([
    readCommitTree(remote, commits.trusted),
    readCommitTree(remote, commits.checkout ?? commits.trusted),
    readCommitTree(remote, commits.base ?? commits.trusted)
  ]);
  const scope = await scopeOf(request, trustedTree, headTree);
  const { paths, configFiles } = scope;
  const guarded = [...configFiles, ...scope.policyPaths];
  const [trusted, head, base] = await Promise.all([
    trustedTree(guarded),
    headTree(guarded),
    baseTree(guarded)
  ]);
  await refuseRewrittenRunFile(paths, trusted, head, repository);
  const adoption = adopt(scope, trusted, head, repository.top);
  const differs = (file, other) => head.get(file)?.id !== other.get(file)?.id;
  const changed = [.../* @__PURE__ */ new Set([...head.keys(), ...base.keys()])].filter((file) => differs(file, base) && differs(file, trusted) && !adoption.files.has(file)).sort();
  const standing = new Map([...trusted, ...adoption.files]);
  const proposal = new Map(standing);
  for (const file of changed) {
    const source = head.get(file);
    if (source) proposal.set(file, source);
    else proposal.delete(file);
  }
  const isAdopted = (set) => Number(adoption.paths.includes(set.path));
  const ordered = { ...paths, sets: paths.sets.toSorted((a, b) => isAdopted(a) - isAdopted(b)) };
  const isCommitted = [trusted, head].some((files) => files.has(paths.config.path));
  const isStray = paths.config.inRepository && !isCommitted && filesOnDisk(repository.top, paths.config.path).size > 0;
  return {
    trusted: () => copy(standing, ordered, options, isCommitted),
    proposed: () => copy(proposal, paths, options, isCommitted),
    changed,
    deleted: changed.filter((file) => !head.has(file)),
    code: [true, false].map((isConfig) => changed.filter((file) => configFiles.includes(file) === isConfig)).map((files) => files.length > 0 ? digestOf(files, head) : "").join(""),
    adopted: adoption.paths,
    ignoredConfig: isStray ? paths.config.path : void 0
  };
}
async function refuseRewrittenRunFile({ runFile }, trusted, head, { top }) {
  if (!runFile || !trusted.has(runFile.path) || filesOnDisk(top, runFile.path).size === 0) return;
  const blob = head.get(runFile.path);
  const [committed] = blob && "remote" in blob ? await readBlobs(blob.remote, [blob.id]) : [];
  const onDisk = readFileBytes(import_node_path5.default.join(top, runFile.path), runFile.path);
  if (committed?.toString().replaceAll("\r", "") === onDisk.toString().replaceAll("\r", "")) return;
  throw new GateError({
    message: `The run-file ${runFile.path} is committed, and an earlier step has rewritten it.`,
    hint: "Have that step write to a path that is not committed, such as one in the runner's temp folder.",
    file: runFile.path
  });
}
async function copy(files, paths, options, isConfigCommitted) {
  const { top, errors } = await writeCopy(files);
  const sets = paths.sets.filter((set) => !set.isDefault || holdsPolicies(files, set.path));
  const { config, runFile } = paths;
  const isNamed = options.config !== void 0 && (files.has(config.path) || !isConfigCommitted);
  const moved = {
    ...asOptions({ ...paths, sets }),
    config: isNamed ? config.path : void 0,
    "run-file": runFile && import_node_path5.default.resolve(top, runFile.path)
  };
  return { top, errors, options: { ...options, ...moved } };
}
function digestOf(files, head) {
  const contents = files.map((file) => [file, head.get(file)?.id ?? "deleted"]);
  return (0, import_node_crypto.createHash)("sha256").update(JSON.stringify(contents)).digest("hex").slice(0, CODE_PART_DIGITS);
}
export {
  openTrust
};
