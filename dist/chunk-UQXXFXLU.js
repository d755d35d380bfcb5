import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  resultSchema
} from "./chunk-GHGABVT7.js";
import {
  listed
} from "./chunk-KIFB546A.js";
import {
  distinctBy,
  groupBy
} from "./chunk-X52W5CHC.js";
import {
  readTextFile
} from "./chunk-XHC6IVAC.js";
import {
  displayPath
} from "./chunk-YYGBBJDH.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  rootName
} from "./chunk-FGLFIP52.js";
import {
  array,
  getDotPath,
  parseJson,
  pipe,
  safeParse,
  string
} from "./chunk-UMYWMAEN.js";
import {
  GateError,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  isObject
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/result/read-results.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// src/result/result-file.ts
var MAX_BYTES = 256 * 1024 * 1024;
var HOW_TO_WRITE = "A result is what `json-file` or `plangate check --format json` writes.";
function readResultFile(file, name) {
  const refuse = (why, hint) => {
    throw new GateError({ message: `${name} ${why}.`, hint, file: name });
  };
  const text = readTextFile(file, name, MAX_BYTES);
  if (text.trim() === "") refuse("is empty", "Run the job that writes it again.");
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    refuse("is not JSON, or is cut short", `${HOW_TO_WRITE} Run the job that writes it again.`);
  }
  if (isObject(json) && "format_version" in json)
    refuse(
      "is a Terraform plan or state, not a result",
      `${HOW_TO_WRITE} Narrow \`results\` to those files.`
    );
  if (isObject(json) && typeof json.schema === "number" && json.schema > 1)
    refuse(
      `has schema ${json.schema}, and this plangate reads schema 1`,
      "Use one version of plangate in every job."
    );
  const parsed = safeParse(resultSchema, json, { abortEarly: true });
  if (!parsed.success)
    return refuse(
      `is not a result: \`${getDotPath(parsed.issues[0]) ?? "schema"}\` is missing or wrong`,
      HOW_TO_WRITE
    );
  const result = parsed.output;
  const lost = lostPart(result);
  return lost ? refuse(`has lost ${lost}`, "Run the job that writes it again, and leave the file as it is.") : result;
}
function lostPart({ verdict, errors, roots }) {
  for (const root of roots) {
    const found = new Set(root.findings.map(({ policy }) => policy));
    const bare = root.policies.find(({ id, outcome }) => outcome === "failed" && !found.has(id));
    if (bare) return `the findings of \`${bare.id}\`, which failed`;
  }
  if (verdict === "blocked" && roots.every((root) => root.findings.length === 0))
    return "the findings that blocked it";
  const hasErrors = errors.length > 0 || roots.some((root) => root.errors.length > 0);
  return verdict === "error" && !hasErrors ? "the error that it ended in" : void 0;
}

// src/result/read-results.ts
var RUN_AGAIN = "Run all the jobs again, and check that no result is left over from an earlier run.";
async function readResults(options, repository, commit) {
  const errors = [];
  function attempt(read) {
    try {
      return read();
    } catch (error) {
      errors.push(...problemsOf(error));
      return void 0;
    }
  }
  const expected = attempt(() => parseExpectedRoots(options["expected-roots"]));
  const { files, unmatched } = await findFiles(options.results, repository.cwd);
  if (!expected) errors.push(...missingFiles(options.results, unmatched));
  const results = [];
  const stored = [];
  for (const absolute of files) {
    const file = displayPath(repository.top, absolute);
    const result = attempt(() => readResultFile(absolute, file));
    if (result) results.push(result);
    for (const root of result?.roots ?? []) stored.push({ file, root });
  }
  const roots = distinctBy(stored, ({ root }) => root.name).map(({ root }) => root);
  const merged = (items) => distinctBy(items, (item) => JSON.stringify(item));
  return {
    roots,
    errors: merged([
      ...errors,
      ...missingRoots(expected ?? [], roots),
      ...repeatedRoots(stored),
      ...otherCommits(stored, [commit ?? []].flat()),
      ...otherPolicies(stored),
      ...results.flatMap((result) => result.errors)
    ]),
    warnings: merged(
      results.flatMap((result) => result.warnings ?? []).filter(({ topic }) => topic === void 0)
    ),
    expectedRoots: expected?.length,
    policySources: merged(results.flatMap((result) => result.policySources ?? [])),
    acceptOffer: results.find((result) => result.acceptOffer)?.acceptOffer
  };
}
function parseExpectedRoots(text) {
  if (text === void 0) return void 0;
  const parsed = safeParse(pipe(string(), parseJson(), array(string())), text);
  if (parsed.success) return [...new Set(parsed.output.map(rootName))];
  throw new GateError({
    message: "The option expected-roots is not a JSON array of roots.",
    hint: 'Give it what `plangate roots` prints, or the `roots` output: `["envs/prod", "envs/staging"]`.'
  });
}
async function findFiles(patterns, cwd) {
  const found = await Promise.all(patterns.map((pattern) => expand(pattern, cwd)));
  return {
    files: [...new Set(found.flat())].sort(),
    unmatched: patterns.filter((_pattern, index) => found[index]?.length === 0)
  };
}
async function expand(pattern, cwd) {
  const literal = import_node_path.default.resolve(cwd, pattern);
  const kind = kindOf(literal);
  if (kind === "file") return [literal];
  const { glob } = await import("./dist-ZFSY4JLV.js");
  const settings = { absolute: true, dot: true, expandDirectories: false };
  const files = await (kind === "folder" ? glob("**/*.json", { ...settings, cwd: literal }) : glob(pattern.replaceAll(import_node_path.default.sep, "/"), { ...settings, cwd }));
  return files.map((file) => import_node_path.default.resolve(file));
}
function kindOf(file) {
  try {
    return (0, import_node_fs.statSync)(file).isDirectory() ? "folder" : "file";
  } catch {
    return void 0;
  }
}
function missingFiles(patterns, unmatched) {
  const hint = "Name the files that `json-file` wrote. If there may be no root to judge, give `expected-roots` too.";
  if (patterns.length === 0)
    return [{ message: "No result files are named, so there is nothing to report.", hint }];
  return unmatched.map((pattern) => ({ message: `No result file matches \`${pattern}\`.`, hint }));
}
function missingRoots(expected, roots) {
  const present = new Set(roots.flatMap(({ name, folder = name }) => [name, folder]));
  return expected.filter((name) => !present.has(name)).map((name) => ({
    message: `The result for \`${name}\` is missing.`,
    hint: "See whether its job failed or was cancelled, and whether `results` matches the file that it wrote."
  }));
}
function repeatedRoots(stored) {
  return [...groupBy(stored, ({ root }) => root.name)].filter(([, copies]) => copies.length > 1).map(([name, copies]) => ({
    message: `There is more than one result for \`${name}\`: ${listed(copies, 5, ({ file }) => file)}.`,
    hint: "Keep one result for each root. To judge a root in several workspaces, give each its own report."
  }));
}
function otherCommits(stored, commits) {
  const fitting = stored.filter(({ root }) => commits.length === 0 || commits.includes(root.commit ?? ""));
  const wanted = commonest(fitting, ({ root }) => root.commit)?.root.commit ?? commits[0];
  const describe = (sha) => sha ? `commit ${sha.slice(0, 12)}` : "no known commit";
  return stored.filter(({ root }) => root.commit !== wanted).map(({ file, root }) => ({
    message: `The result for \`${root.name}\` was made from ${describe(root.commit)}, and this report is for ${describe(wanted)}.`,
    hint: RUN_AGAIN,
    file
  }));
}
function otherPolicies(stored) {
  const usual = commonest(stored, ({ root }) => root.policyDigest)?.root;
  if (!usual) return [];
  return stored.filter(({ root }) => root.policyDigest !== usual.policyDigest).map(({ file, root }) => ({
    message: `The result for \`${root.name}\` was made with other policies, data or parameters than that for \`${usual.name}\`.`,
    hint: `Give every job the same \`policy\`, \`data\` and \`config\`. ${RUN_AGAIN}`,
    file
  }));
}
function commonest(stored, keyOf) {
  return [...groupBy(stored, keyOf).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

export {
  readResults
};
