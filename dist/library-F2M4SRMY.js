import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ALL_RESOURCES_FROM_INPUT
} from "./chunk-KZJERC5Q.js";
import {
  outlineOf
} from "./chunk-42IEJ26X.js";
import {
  print
} from "./chunk-RJPNOA5F.js";
import {
  writeUserFile
} from "./chunk-5QZ4BPEY.js";
import {
  PLAN_FIELDS,
  WRAPPERS
} from "./chunk-SXNNJP64.js";
import {
  listFiles
} from "./chunk-3ZNKOUY6.js";
import "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import {
  EXIT_STATUS
} from "./chunk-AOLJZBBE.js";
import "./chunk-RERTA77B.js";
import {
  plainText
} from "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import {
  assetPath
} from "./chunk-6E2BP5AP.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import "./chunk-K7E4MPPN.js";
import "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/commands/library.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// src/authoring/input-schema.ts
var RECURSIVE = {
  stateModule: PLAN_FIELDS.planned_values?.root_module,
  configModule: PLAN_FIELDS.configuration?.root_module
};
var MAPS = /* @__PURE__ */ new Set(["variables", "output_changes", "provider_config", "module_calls"]);
var STRINGS = new Set(
  `format_version terraform_version timestamp address previous_address module_address mode type name provider_name
   deposed action_reason source version_constraint full_name alias provider_config_key`.split(/\s+/)
);
function inputSchema() {
  const wrappers = Object.values(WRAPPERS).flatMap(({ plan, run }) => [
    [plan, objectSchema(PLAN_FIELDS)],
    [run, { type: "object" }]
  ]);
  const definitions = Object.entries(RECURSIVE).map(
    ([name, fields = {}]) => [name, objectSchema(fields)]
  );
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "The input of a policy: a Terraform plan, alone or beside a run document",
    type: "object",
    properties: { ...propertiesOf(PLAN_FIELDS), ...Object.fromEntries(wrappers) },
    definitions: Object.fromEntries(definitions)
  };
}
function schemaOf(name, fields) {
  const definition = Object.keys(RECURSIVE).find((key) => RECURSIVE[key] === fields);
  if (definition !== void 0) return { $ref: `#/definitions/${definition}` };
  if (fields["*"]) {
    const member = schemaOf("", fields["*"]);
    return MAPS.has(name) ? { type: "object", additionalProperties: member } : { type: "array", items: member };
  }
  if (Object.keys(fields).length > 0) return objectSchema(fields);
  return STRINGS.has(name) ? { type: "string" } : {};
}
function objectSchema(fields) {
  return { type: "object", properties: propertiesOf(fields) };
}
function propertiesOf(fields) {
  return Object.fromEntries(
    Object.entries(fields).map(([name, inner = {}]) => [name, schemaOf(name, inner)])
  );
}

// src/commands/library.ts
function library({ args: [folder = "."] }) {
  const modules = listFiles({ absolute: assetPath("library"), name: "library" }).filter(({ base }) => base.endsWith(".rego")).map(({ absolute, base }) => ({ base, text: (0, import_node_fs.readFileSync)(absolute, "utf8") })).concat({ base: "all_resources.rego", text: ALL_RESOURCES_FROM_INPUT });
  const schema = import_node_path.default.join(folder, "input.schema.json");
  const files = [
    // regal wants each file in a folder that is named as its package is.
    ...modules.map(({ base, text }) => ({ file: import_node_path.default.join(folder, ...outlineOf(text).package, base), text })),
    { file: schema, text: `${JSON.stringify(inputSchema(), void 0, 2)}
` }
  ];
  for (const { file, text } of files) writeUserFile(file, file, text);
  const next = `Next: opa check --schema ${schema} policy ${folder}`;
  print(plainText([...files.map(({ file }) => `Wrote ${file}`), "", next].join("\n")));
  return EXIT_STATUS.passed;
}
export {
  library
};
