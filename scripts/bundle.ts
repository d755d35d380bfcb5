// Builds dist/. The output is reproducible, so CI can compare it with what is committed.
import { build, type Plugin } from "esbuild";
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { buildBuiltin } from "./build-builtin.ts";
import { licencesOf } from "./licences.ts";
import { projectFolder } from "./tools.js";

const wasmFiles = [
  "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  "node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm",
];

/** Large packages that many runs do not use. In files of their own, they are not even parsed by such a run. */
const APART = [
  "markdown-it",
  "picomatch",
  "smol-toml",
  "tar",
  "tinyglobby",
  "undici",
  "web-tree-sitter",
  "yaml",
];

const keepApart: Plugin = {
  name: "keep-apart",
  setup(bundle) {
    bundle.onResolve({ filter: new RegExp(`^(${APART.join("|")})$`) }, ({ path: name, namespace, kind }) => {
      if (kind === "entry-point") return { path: name, namespace: "package" };
      return namespace === "package" ? undefined : { path: `./${name}.js`, external: true };
    });
    bundle.onLoad({ filter: /./, namespace: "package" }, ({ path: name }) => ({
      contents: `module.exports = require("${name}");`,
      resolveDir: ".",
    }));
  },
};

/** These modules take milliseconds to load, and many runs import them without calling them. */
const loadOnFirstUse: Plugin = {
  name: "load-on-first-use",
  setup(bundle) {
    const filter = /^(node:)?(child_process|readline|smol-toml)$/;
    bundle.onResolve({ filter }, ({ path: name, namespace, kind }) =>
      namespace === "file" && kind !== "entry-point"
        ? { path: name.replace("node:", ""), namespace: "on-use" }
        : undefined,
    );
    bundle.onLoad({ filter: /./, namespace: "on-use" }, async ({ path: name }) => {
      const exported = ((await import(name)) as { default: object }).default;
      const getters = Object.keys(exported).map(
        (key) => `get ${key}() { return require("${name}").${key}; }`,
      );
      return { contents: `module.exports = { ${getters.join(", ")} };` };
    });
  },
};

/** The engine supplies its own built-in functions, and opa-wasm's would load a YAML parser at every start. */
const withoutOpaWasmBuiltins: Plugin = {
  name: "without-opa-wasm-builtins",
  setup(bundle) {
    bundle.onLoad({ filter: /opa-wasm[/\\]src[/\\]builtins[/\\]index\.js$/ }, () => ({
      contents: "module.exports = {};",
    }));
  },
};

process.chdir(projectFolder);
await rm("dist", { recursive: true, force: true });
await mkdir("dist");

const { metafile } = await build({
  entryPoints: {
    cli: "src/cli.ts",
    action: "src/action.ts",
    ...Object.fromEntries(APART.map((name) => [name, name])),
  },
  outdir: "dist",
  bundle: true,
  // Node starts one CommonJS file much sooner than a tree of ES modules.
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.filename": "__filename" },
  logOverride: { "empty-import-meta": "error" },
  platform: "node",
  target: "node20",
  preserveSymlinks: true,
  legalComments: "none",
  plugins: [loadOnFirstUse, keepApart, withoutOpaWasmBuiltins],
  metafile: true,
  logLevel: "warning",
});

await writeFile(path.join("dist", "package.json"), '{ "type": "commonjs" }\n');
await Promise.all(wasmFiles.map((file) => copyFile(file, path.join("dist", path.basename(file)))));
await writeFile(path.join("dist", "licenses.txt"), licencesOf(metafile, wasmFiles));
await buildBuiltin("policies", "dist");
