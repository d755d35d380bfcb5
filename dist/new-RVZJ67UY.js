import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  logger,
  print
} from "./chunk-RJPNOA5F.js";
import {
  listed
} from "./chunk-KIFB546A.js";
import {
  writeUserFile
} from "./chunk-5QZ4BPEY.js";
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
  displayPath,
  openRepository
} from "./chunk-YYGBBJDH.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  canonicalJson
} from "./chunk-K7E4MPPN.js";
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

// src/commands/new.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// src/authoring/new-policy.ts
var RESERVED = new Set(
  `as contains data default else every false if import in input not null package some true with
   plangate mocks conftest plan`.split(/\s+/)
);
function policyName(given) {
  const name = given.replace(/\.rego$/, "").replaceAll("-", "_");
  const refuse = (reason) => {
    throw new GateError({
      message: `A policy cannot be called "${given}": ${reason}.`,
      hint: "Use a name such as allowed_sizes."
    });
  };
  if (!/^[A-Za-z]\w{0,99}$/.test(name)) refuse("a name is a letter, then letters, digits and underscores");
  if (RESERVED.has(name)) refuse("Rego or plangate already uses that word");
  if (/_tests?$/i.test(name)) refuse("a file with that ending is taken for a test");
  return name;
}
function newPolicyFiles(name) {
  return {
    [`${name}.rego`]: policy(name),
    [`${name}_test.rego`]: tests(name),
    [`mocks/${name}.json`]: `${canonicalJson(mock(), 2)}
`
  };
}
function policy(name) {
  return `# METADATA
# title: Sizes come from the approved list
# description: Larger sizes cost more than this team has agreed to spend.
# custom:
#   level: hard-mandatory
#   fix: Use small or medium.
package ${name} # regal ignore:directory-package-mismatch

allowed := {"small", "medium"}

# METADATA
# description: Each message is one finding. \`input\` is the plan, as \`terraform show -json\` prints it.
# entrypoint: true
deny contains message if {
	some resource in input.resource_changes
	resource.type == "terraform_data"

	size := resource.change.after.input.size
	not size in allowed

	message := sprintf("%s has size %v, which is not allowed", [resource.address, size])
}
`;
}
function tests(name) {
  return `package ${name}_test # regal ignore:directory-package-mismatch

import data.${name}

# \`plangate test\` loads mocks/${name}.json by its name. \`plangate mock\` makes such a file from a real plan.
plan := data.mocks.${name} # regal ignore:unresolved-reference

test_a_large_size_is_denied if {
	messages := ${name}.deny with input as plan

	messages == {"terraform_data.web has size large, which is not allowed"}
}

test_a_small_size_is_allowed if {
	edit := {"op": "replace", "path": "/resource_changes/0/change/after/input/size", "value": "small"}
	messages := ${name}.deny with input as json.patch(plan, [edit])

	messages == set()
}
`;
}
function mock() {
  const resource = {
    address: "terraform_data.web",
    mode: "managed",
    type: "terraform_data",
    name: "web",
    provider_name: "terraform.io/builtin/terraform"
  };
  const values = { input: { size: "large" }, triggers_replace: null };
  const change = {
    actions: ["create"],
    before: null,
    after: values,
    after_unknown: { id: true, output: true },
    before_sensitive: false,
    after_sensitive: {}
  };
  return {
    format_version: "1.2",
    planned_values: { root_module: { resources: [{ ...resource, values, sensitive_values: {} }] } },
    resource_changes: [{ ...resource, change }]
  };
}

// src/commands/new.ts
var MANIFESTS = ["policies.hcl", "policies.json", "scalr-policy.hcl"];
function newPolicy({ args: [given = ""] }) {
  const name = policyName(given);
  const { top, cwd } = openRepository(process.cwd());
  const folder = import_node_path.default.join(top, "policy");
  const files = Object.entries(newPolicyFiles(name)).map(([relative, text]) => {
    const file = import_node_path.default.join(folder, relative);
    return { file, shown: displayPath(cwd, file), text };
  });
  const taken = files.filter(({ file }) => isTaken(file)).map(({ shown }) => shown);
  if (taken.length > 0) {
    throw new GateError({
      message: `${listed(taken, 3)} already ${taken.length === 1 ? "exists" : "exist"}, so nothing was written.`,
      hint: "Choose another name, or edit that policy."
    });
  }
  for (const { file, shown, text } of files) writeUserFile(file, shown, text, { overwrite: false });
  const next = "Next: `plangate test` runs its tests, and `plangate check` judges your Terraform by it.";
  print(plainText([...files.map(({ shown }) => `Wrote ${shown}`), "", next].join("\n")));
  const manifest = MANIFESTS.map((base) => import_node_path.default.join(folder, base)).find((file) => (0, import_node_fs.existsSync)(file));
  if (manifest !== void 0)
    logger.warning(
      `Only the policies that ${displayPath(cwd, manifest)} lists are run. Add data.${name}.deny there.`
    );
  return EXIT_STATUS.passed;
}
function isTaken(file) {
  return (0, import_node_fs.existsSync)(import_node_path.default.dirname(file)) && (0, import_node_fs.lstatSync)(file, { throwIfNoEntry: false }) !== void 0;
}
export {
  newPolicy
};
