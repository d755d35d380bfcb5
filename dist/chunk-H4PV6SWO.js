import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  holdsTerraform
} from "./chunk-6JEIQLNI.js";
import {
  matchesPattern
} from "./chunk-VT5DI7DS.js";
import {
  MAKE_PLAN_JSON,
  addPlanSecrets,
  checkShape,
  describeNonPlan,
  marksOf
} from "./chunk-ZS5G2XAG.js";
import {
  heldTerraform
} from "./chunk-C6LAY5N2.js";
import {
  childEnvironment
} from "./chunk-DQDEZVYA.js";
import {
  parseJsonFile
} from "./chunk-VSRRY44U.js";
import {
  require_node_crypto
} from "./chunk-K5CB2DEB.js";
import {
  makeScratchFolder,
  removeScratchFolder
} from "./chunk-MGCKCA6F.js";
import {
  require_node_os
} from "./chunk-24FXI5CO.js";
import {
  runProgram
} from "./chunk-PTNNKGKB.js";
import {
  HIDDEN,
  NOT_EXPOSED,
  Secrets,
  isTrivial,
  standsAsValue
} from "./chunk-KWDJNMNX.js";
import {
  findResource,
  isRemoval,
  openRoot,
  sensitiveDynamicBlocks,
  visibleCall
} from "./chunk-OVANX3TW.js";
import {
  Library,
  UNIT_FILE,
  UNREAD,
  ancestryOf,
  childrenOf,
  evaluate,
  evaluateAttribute,
  isConfigured,
  isEmpty,
  isModuleFile,
  isNull,
  isSameLine,
  isSwitchedOn,
  list,
  moduleFileNames,
  namesIn,
  nestedName,
  readUnit,
  summaryOf,
  summaryOfAll,
  sureElements,
  takenFrom,
  textOf,
  textOf2,
  toJson
} from "./chunk-6NVEHCNO.js";
import {
  blockAddress,
  formatKey,
  parseAddress
} from "./chunk-SQLCHIXZ.js";
import {
  flattenPlan
} from "./chunk-B6RNSHZK.js";
import {
  readTextFile
} from "./chunk-XHC6IVAC.js";
import {
  displayPath,
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  attributeNamed,
  blocksOfType,
  bodiesWithin,
  expressionsWithin,
  loadHclReader,
  withoutLayout
} from "./chunk-J33LFU6L.js";
import {
  once,
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  number,
  object,
  optional,
  parse,
  string
} from "./chunk-UMYWMAEN.js";
import {
  parseJson
} from "./chunk-K7E4MPPN.js";
import {
  GateError,
  problemsOf
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  isArray,
  isObject,
  memberOf,
  membersOf,
  valueAt
} from "./chunk-PIO7KQIA.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-KPOE4I3O.js";

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports, module) {
    module.exports = __require("node:util");
  }
});

// src/redact/mock-values.ts
var NUMBER_BASE = 9e5;
var StandIns = class {
  constructor(secrets) {
    this.secrets = secrets;
  }
  secrets;
  serials = /* @__PURE__ */ new Map();
  /** The same shape and types, with a stand-in for each marked value and each copy of a secret. */
  value(value, standing) {
    if (isArray(value) || isObject(value)) {
      const inner = (member, step) => this.value(member, {
        marks: standing.marks.map((marks) => marksOf(marks, step)),
        key: typeof step === "string" ? step : standing.key,
        mayCopy: standing.mayCopy
      });
      return mapMembers(value, inner, (key) => this.key(key));
    }
    if (value === null || value === "") return value;
    const text = String(value);
    const replaced = standing.marks.includes(true) ? HIDDEN : this.hideCopies(text, standing);
    if (replaced === text) return value;
    if (typeof value === "boolean") return false;
    if (typeof value !== "string") return NUMBER_BASE + this.serialOf(text);
    return replaced === HIDDEN ? this.wordFor(text) : this.fill(text, replaced);
  }
  /** For a name or a part of an address, in which a plain word is not the secret. */
  key(text) {
    return this.fill(text, this.secrets.redactDistinctive(text));
  }
  hideCopies(text, { key = "", mayCopy }) {
    const plain = this.secrets.plainSecret(text);
    if (plain) return mayCopy(plain, key) && (!isTrivial(text) || standsAsValue(plain, key)) ? HIDDEN : text;
    const isExposed = (secret) => !isTrivial(secret.text) && mayCopy(secret, key);
    return this.secrets.redact(text, key === "" ? NOT_EXPOSED : isExposed);
  }
  /** Puts a stand-in in each gap that redaction left. The original only chooses which; none of it is copied. */
  fill(original, redacted) {
    if (redacted === original) return original;
    const [first = "", ...rest] = redacted.split(HIDDEN);
    let start = first.length;
    const filled = rest.map((kept, index) => {
      const end = index === rest.length - 1 ? original.length - kept.length : original.indexOf(kept, start + 1);
      const secret = original.slice(start, end);
      start = end + kept.length;
      return (/^-?[\d.]+$/.test(secret) ? String(NUMBER_BASE + this.serialOf(secret)) : this.wordFor(secret)) + kept;
    });
    return first + filled.join("");
  }
  /** Inside JSON text, a number or a boolean stays one. */
  textFor(secret) {
    if (secret === "true" || secret === "false") return "false";
    return /^-?[\d.]+$/.test(secret) ? String(NUMBER_BASE + this.serialOf(secret)) : this.wordFor(secret);
  }
  wordFor(secret) {
    return `stand-in-${String(this.serialOf(secret)).padStart(3, "0")}`;
  }
  serialOf(secret) {
    const serial = this.serials.get(secret) ?? this.serials.size + 1;
    this.serials.set(secret, serial);
    return serial;
  }
};
function mapMembers(value, rewrite, rename = (key) => key) {
  if (isArray(value)) return value.map((member, index) => rewrite(member, index) ?? null);
  if (!isObject(value)) return value;
  const members = membersOf(value).sort(([left], [right]) => left < right ? -1 : 1);
  return Object.fromEntries(members.map(([key, member]) => [rename(String(key)), rewrite(member, key)]));
}

// src/redact/mock-parts.ts
var NAMES = new Set(
  `format_version terraform_version timestamp mode type name alias full_name provider_name provider_config_key
   version_constraint schema_version actions action_reason deposed deposed_key kind status sensitive ephemeral`.split(
    /\s+/
  )
);
var ADDRESSES = new Set(
  "address previous_address module_address resource to_display module depends_on references".split(" ")
);
var ANYWHERE = (secret, key) => !isTrivial(secret.text) || secret.keys.has(key);
var NOWHERE = () => false;
function record(value, standIns, fields = {}) {
  if (!isArray(value) && !isObject(value)) return standIns.value(value, { marks: [], mayCopy: NOWHERE });
  return mapMembers(value, (member, step) => {
    if (typeof step === "number") return record(member, standIns, fields);
    if (Object.hasOwn(fields, step)) return fields[step]?.(member);
    if (NAMES.has(step) && !isObject(member)) return member;
    if (ADDRESSES.has(step) && !isObject(member)) return addresses(member, standIns);
    return unknownField(member, standIns);
  });
}
function attributes(values2, standIns, { marks, mayCopy }) {
  if (!isObject(values2)) return standIns.value(values2, { marks, mayCopy });
  return mapMembers(
    values2,
    (value, name) => standIns.value(value, { marks: marks.map((outer) => marksOf(outer, name)), key: String(name), mayCopy })
  );
}
function expressions(body, standIns, standing) {
  const isExpression = isObject(body) && ("constant_value" in body || isArray(body.references));
  if (isExpression)
    return record(body, standIns, { constant_value: (value) => standIns.value(value, standing) });
  return mapMembers(body, (member, step) => {
    const key = typeof step === "string" ? step : standing.key;
    const marks = key?.endsWith("_wo") ? [true] : standing.marks.map((outer) => marksOf(outer, step));
    return expressions(member, standIns, { ...standing, marks, key });
  });
}
function isDeclaredSecret(declaration) {
  return memberOf(declaration, "sensitive") === true || memberOf(declaration, "ephemeral") === true;
}
function addresses(value, standIns) {
  if (typeof value !== "string") return mapMembers(value, (member) => addresses(member, standIns));
  return value.replace(/\["(?:[^"\\]|\\.)*"\]/g, (written) => {
    const key = String(parseAddress(`type.name${written}`)?.key);
    const replaced = standIns.key(key);
    return replaced === key ? written : formatKey(replaced);
  });
}
function unknownField(value, standIns) {
  return isArray(value) ? record(value, standIns) : standIns.value(value, { marks: [], mayCopy: NOWHERE });
}

// src/redact/mock-configuration.ts
function mockConfiguration(configuration, standIns) {
  const holders = /* @__PURE__ */ new Map();
  const blocksHolding = (secret) => {
    const blocks = holders.get(secret) ?? new Set([...secret.pathsByAddress.keys()].map(blockAddress));
    holders.set(secret, blocks);
    return blocks;
  };
  const body = (standing) => (value) => expressions(value, standIns, { marks: [], mayCopy: ANYWHERE, ...standing });
  const repetition = { count_expression: body({}), for_each_expression: body({}) };
  const mockResource = (resource, prefix2) => {
    const address = memberOf(resource, "address");
    const block = prefix2 + (typeof address === "string" ? address : "");
    const isEphemeral = memberOf(resource, "mode") === "ephemeral";
    return record(resource, standIns, {
      ...repetition,
      expressions: body({ mayCopy: isEphemeral ? ANYWHERE : (secret) => blocksHolding(secret).has(block) }),
      provisioners: (provisioners) => record(provisioners, standIns, { expressions: body({}) })
    });
  };
  const mockCall = (call, prefix2) => {
    const marksOfArgument = (name) => [
      isDeclaredSecret(valueAt(call, ["module", "variables", name]))
    ];
    return record(call, standIns, {
      ...repetition,
      expressions: (all) => mapMembers(
        all,
        (argument, name) => body({ marks: marksOfArgument(name), key: String(name) })(argument)
      ),
      module: (module) => mockModule(module, prefix2)
    });
  };
  const mockDeclarations = (declarations) => mapMembers(declarations, (declaration, name) => {
    const standing = { marks: [isDeclaredSecret(declaration)], key: String(name), mayCopy: ANYWHERE };
    return record(declaration, standIns, {
      default: (value) => standIns.value(value, standing),
      expression: body(standing)
    });
  });
  const mockModule = (module, prefix2) => record(module, standIns, {
    variables: mockDeclarations,
    outputs: mockDeclarations,
    resources: (resources) => mapMembers(resources, (resource) => mockResource(resource, prefix2)),
    module_calls: (calls) => mapMembers(calls, (call, name) => mockCall(call, `${prefix2}module.${name}.`))
  });
  return record(configuration, standIns, {
    provider_config: (providers) => mapMembers(providers, (provider) => record(provider, standIns, { expressions: () => void 0 })),
    root_module: (module) => mockModule(module, "")
  });
}

// src/redact/mock.ts
function mockPlan(plan2, secrets) {
  const standIns = new StandIns(secrets);
  const changes = (list2) => mapMembers(list2, (entry) => mockResourceChange(entry, standIns));
  const state = (values2) => mockState(values2, plan2, standIns);
  const mocked = record(plan2, standIns, {
    configuration: (configuration) => mockConfiguration(configuration, standIns),
    variables: (variables) => mapMembers(variables, (variable, name) => mockVariable(variable, name, plan2, standIns)),
    planned_values: state,
    prior_state: (prior) => record(prior, standIns, { values: state }),
    resource_changes: changes,
    resource_drift: changes,
    deferred_changes: (list2) => record(list2, standIns, { resource_change: (entry) => mockResourceChange(entry, standIns) }),
    output_changes: (outputs) => mapMembers(outputs, (change, name) => mockOutputChange(change, name, standIns))
  });
  return {
    plan: mocked,
    beside: (document) => attributes(document, standIns, { marks: [], mayCopy: NOWHERE })
  };
}
function mockVariable(variable, name, plan2, standIns) {
  const marks = [isDeclaredSecret(valueAt(plan2.configuration, ["root_module", "variables", name]))];
  return record(variable, standIns, {
    value: (value) => standIns.value(value, { marks, key: String(name), mayCopy: ANYWHERE })
  });
}
function mockResourceChange(entry, standIns) {
  const mayCopy = heldBy(entry);
  return record(entry, standIns, {
    change: (change) => {
      const values2 = (side) => attributes(side, standIns, { marks: marksOnBothSides(change), mayCopy });
      const marks = (mirror) => attributes(mirror, standIns, { marks: [], mayCopy: NOWHERE });
      return record(change, standIns, {
        before: values2,
        after: values2,
        before_sensitive: marks,
        after_sensitive: marks,
        after_unknown: marks
      });
    }
  });
}
function mockOutputChange(change, name, standIns) {
  const standing = { marks: marksOnBothSides(change), key: String(name), mayCopy: ANYWHERE };
  const value = (side) => standIns.value(side, standing);
  return record(change, standIns, { before: value, after: value });
}
function mockState(state, plan2, standIns) {
  const changeAt = new Map(
    plan2.resource_changes?.map(({ address, change }) => [address, change])
  );
  const mockResource = (resource) => {
    const change = changeAt.get(memberOf(resource, "address"));
    const marks = [memberOf(resource, "sensitive_values"), ...marksOnBothSides(change)];
    return record(resource, standIns, {
      values: (values2) => attributes(values2, standIns, { marks, mayCopy: heldBy(resource) }),
      sensitive_values: (mirror) => attributes(mirror, standIns, { marks: [], mayCopy: NOWHERE })
    });
  };
  const mockModule = (module) => record(module, standIns, {
    resources: (resources) => mapMembers(resources, mockResource),
    child_modules: (modules) => mapMembers(modules, mockModule)
  });
  const mockOutput = (output, name) => {
    const marks = [isDeclaredSecret(output), ...marksOnBothSides(memberOf(plan2.output_changes, name))];
    return record(output, standIns, {
      value: (value) => standIns.value(value, { marks, key: String(name), mayCopy: ANYWHERE }),
      // An object's type repeats its keys.
      type: (type) => mockType(type, standIns)
    });
  };
  return record(state, standIns, {
    root_module: mockModule,
    outputs: (outputs) => mapMembers(outputs, mockOutput)
  });
}
function mockType(type, standIns) {
  return mapMembers(
    type,
    (member) => mockType(member, standIns),
    (key) => standIns.key(key)
  );
}
function marksOnBothSides(change) {
  return isObject(change) ? [change.before_sensitive, change.after_sensitive] : [];
}
function heldBy(resource) {
  const address = memberOf(resource, "address");
  return (secret) => typeof address === "string" && secret.pathsByAddress.has(address);
}

// src/plan/read.ts
var import_node_fs = __toESM(require_node_fs(), 1);

// src/plan/json-documents.ts
var MAX_NESTING = 500;
var QUOTE = 34;
var BACKSLASH = 92;
function* jsonDocuments(text, name) {
  const start = /^::.*|(^[ \t]*\{(?=\s*(?:["}]|$(?![^])))|\{(?="format_version"))/gm;
  for (let found = start.exec(text); found; found = start.exec(text)) {
    if (found[1] === void 0) continue;
    const end = endOfObject(text, found.index, name);
    yield { text: text.slice(found.index, end), truncated: end === void 0 };
    if (end === void 0) return;
    start.lastIndex = end;
  }
}
function endOfObject(text, start, name) {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
    } else if (code === 123 || code === 91) {
      if (++depth > MAX_NESTING) throw nestedTooDeeply(name);
    } else if ((code === 125 || code === 93) && --depth === 0) {
      return at + 1;
    }
  }
  return void 0;
}
function endOfString(text, start) {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
function nestedTooDeeply(name) {
  return new GateError({
    message: `${name} nests deeper than the limit of ${MAX_NESTING} levels.`,
    hint: "Check that this is the output of `terraform show -json`.",
    file: name
  });
}

// src/plan/read.ts
var MAX_PLAN_BYTES = 500 * 1024 * 1024;
var planSections = ["planned_values", "resource_changes", "errored"];
function isBinaryPlan(file) {
  return readHead(file).startsWith("PK");
}
function isEncryptedPlan(file) {
  return /^\{\s*"meta"\s*:\s*\{\s*"key_provider\./.test(readHead(file));
}
function readPlans(file, name) {
  const text = readTextFile(file, name, MAX_PLAN_BYTES);
  const refuse = (what2, hint2) => {
    throw new GateError({ message: `${name} ${what2}.`, hint: hint2, file: name });
  };
  const plans = [];
  let other;
  for (const document of jsonDocuments(text, name)) {
    if (document.truncated)
      refuse("is truncated: it ends in the middle of its JSON", `Write it again. ${MAKE_PLAN_JSON}`);
    const value = parseObject(document.text);
    if (value && planSections.some((section) => section in value)) plans.push(checkShape(value, name));
    else if (!value && /"(format_version|resource_changes)"/.test(document.text))
      refuse("is not valid JSON", MAKE_PLAN_JSON);
    else other ??= value;
  }
  if (plans.length > 0) return plans;
  const { what, hint } = describeNonPlan(other, text);
  return refuse(what, hint);
}
function checkComplete(plan2, name, targeted, allowPartial) {
  if (plan2.errored) {
    throw new GateError({
      message: `The plan of ${name} is errored: planning failed, so it holds only some of the changes.`,
      hint: "Fix the error that `terraform plan` reported, and plan again."
    });
  }
  const partial = plan2.complete === false || targeted || (plan2.deferred_changes?.length ?? 0) > 0;
  if (partial && !allowPartial) {
    throw new GateError({
      message: `The plan of ${name} is partial (incomplete): \`-target\` or a deferred change left resources out.`,
      hint: "Plan without `-target`, or set `allow-partial` to judge only what it holds."
    });
  }
  return partial;
}
function parseObject(text) {
  try {
    const value = parseJson(text);
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
function readHead(file) {
  const head = Buffer.alloc(64);
  try {
    const descriptor = (0, import_node_fs.openSync)(file, "r");
    (0, import_node_fs.readSync)(descriptor, head, 0, head.length, 0);
    (0, import_node_fs.closeSync)(descriptor);
  } catch {
  }
  return head.toString("latin1");
}

// src/policy/run-option.ts
var import_node_path = __toESM(require_node_path(), 1);

// src/policy/run-file.ts
function readRunFile(file, name) {
  const content = parseJsonFile(readTextFile(file, name), name);
  if (isObject(content)) return content;
  throw new GateError({
    message: `The run file ${name} does not hold a JSON object.`,
    hint: 'Write the fields of the run document, such as {"workspace": {"tags": ["prod"]}}.',
    file: name
  });
}

// src/policy/run-option.ts
function readRunFileOption({
  options,
  repository
}) {
  if (options["run-file"] === void 0) return void 0;
  const file = import_node_path.default.resolve(repository.cwd, options["run-file"]);
  return readRunFile(file, displayPath(repository.top, file));
}

// src/redact/collect.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);

// src/terraform/arguments.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// node_modules/shlex/shlex.js
var Shlexer = class {
  constructor(string2) {
    this.i = 0;
    this.string = string2;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string2, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      return string2;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote + ")",
        "g"
      );
      return string2.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x) => x,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "e|E": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Unicode code units
        "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
        "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x) => {
          if (x === "?") {
            return "\x7F";
          } else if (x === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string2.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped = false;
    let lastDollar = -2;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "lastDollar:",
          lastDollar,
          "escaped:",
          escaped
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped + char;
        } else {
          token = (token || "") + char;
        }
        escaped = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === "'");
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (lastDollar === pos - 1) {
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        continue;
      }
      if (inQuote === false && char === "$") {
        lastDollar = pos;
      }
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split(s) {
  return Array.from(new Shlexer(s));
}

// src/terraform/arguments.ts
function initArguments(options, folder) {
  const settings = options["backend-config"].map(
    (setting) => setting.includes("=") ? setting : import_node_path2.default.resolve(folder, setting)
  );
  return [...settings.map((setting) => `-backend-config=${setting}`), ...wordsOf(options, "init-args")];
}
function planArguments(options, folder) {
  const position2 = options.variables.findIndex((variable) => !/^[^=\s]+\s*=/.test(variable));
  if (position2 >= 0) {
    throw new GateError({
      message: `Item ${position2 + 1} of the option variables is not of the form name=value.`,
      hint: "Write one variable per line. Pass a value of several lines in a `var-file` or a TF_VAR_ variable."
    });
  }
  return [
    ...options["var-file"].map((file) => `-var-file=${import_node_path2.default.resolve(folder, file)}`),
    ...options.variables.map(
      (variable) => `-var=${variable.replace(/\s+=\s*/, (gap, at) => at < variable.indexOf("=") ? "=" : gap)}`
    ),
    ...wordsOf(options, "plan-args")
  ];
}
function withEnvironmentArguments(subcommand, args) {
  const lines = [process.env.TF_CLI_ARGS, process.env[`TF_CLI_ARGS_${subcommand}`]];
  return [...lines.flatMap((line) => splitWords(line ?? "", "TF_CLI_ARGS")), ...args];
}
function flagValues(args, flag) {
  return args.flatMap((argument, index) => {
    const [, name, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(argument) ?? [];
    return name === flag ? value ?? args[index + 1] ?? [] : [];
  });
}
function switchValue(args, flag) {
  const last = args.findLast(
    (argument) => argument.replace(/^--?|=.*/gs, "") === flag && argument.startsWith("-")
  );
  return last === void 0 ? void 0 : !/=(false|0|f)$/i.test(last);
}
function splitAssignment(assignment) {
  const [name = "", ...rest] = assignment.split("=");
  return [name.trim(), rest.join("=")];
}
function wordsOf(options, name) {
  return options[name].flatMap((line) => splitWords(line, `the option ${name}`));
}
function splitWords(line, origin) {
  const literal = process.platform === "win32" ? line.replace(/\\(?!")/g, "\\\\") : line;
  const keysQuoted = literal.replace(
    /'[^']*'|"(?:[^"\\]|\\.)*"|\\.|(\["[^"']*"\])/g,
    (text, key) => key ? `'${text}'` : text
  );
  try {
    return split(keysQuoted);
  } catch {
    throw new GateError({
      message: `A quote is not closed in ${origin}.`,
      hint: "Close it, or put a backslash before it."
    });
  }
}

// src/redact/collect.ts
function collectSecrets(rootName, plan2, source, inputs) {
  const secrets = new Secrets(once(() => namesShown(rootName, plan2)));
  if (plan2) addPlanSecrets(plan2.json, secrets);
  for (const value of source.secrets()) secrets.add(value);
  const declared = Object.entries(plan2?.json.configuration?.root_module?.variables ?? {});
  const sensitive = /* @__PURE__ */ new Set([
    ...source.sensitiveVariables(),
    ...declared.flatMap(([name, variable]) => variable.sensitive ? name : [])
  ]);
  for (const name of sensitive) secrets.add(valueAt(plan2?.json.variables, [name, "value"]), name);
  for (const [name, text] of [...inputs.commandLineVariables, ...inputs.environmentVariables]) {
    if (sensitive.has(name)) for (const value of withMembers(text)) secrets.add(value, name);
  }
  for (const [key, value] of inputs.backendSettings.flatMap(backendValues))
    if (key !== "region") secrets.add(value, key);
  for (const [name, value] of Object.entries(process.env))
    if (isCredentialVariable(name, value)) secrets.add(value);
  return secrets;
}
function namesShown(rootName, plan2) {
  const blocks = new Set(plan2?.resources.map(({ address }) => blockAddress(address)));
  return [...new Set([rootName, ...blocks].flatMap((name) => name.split(/[^a-z]+/i)))].join(" ");
}
function withMembers(text) {
  return /^\s*[[{]/.test(text) ? [text, ...quotedValues(text)] : [text];
}
function quotedValues(hcl) {
  const strings = [...hcl.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)].filter(([, , isKey]) => !isKey);
  return strings.map(([, text = ""]) => text.replace(/\\(["\\])/g, "$1"));
}
function backendValues(setting) {
  if (!import_node_path3.default.isAbsolute(setting)) return [splitAssignment(setting)];
  const lines = (0, import_node_fs2.existsSync)(setting) ? readTextFile(setting, import_node_path3.default.basename(setting)).split("\n") : [];
  return lines.flatMap(
    (line) => quotedValues(line).map((value) => [splitAssignment(line)[0], value])
  );
}
function isCredentialVariable(name, value = "") {
  const isNamedSo = /(SECRET|PASSWORD|TOKEN|CREDENTIALS|_(ACCESS|API|PRIVATE)_KEY)$|^TF_TOKEN_/.test(name);
  return isNamedSo && !name.startsWith("TF_VAR_") && value.length >= 12;
}

// src/source/open.ts
var import_node_path4 = __toESM(require_node_path(), 1);

// src/source/follow-path.ts
function followPath(written, planned, path14) {
  let last = { values: [written], planned };
  const steps = [last];
  for (const key of path14) {
    const within = last.planned;
    const values2 = last.values.flatMap(
      (value) => stepInto(value, key, within).map((member) => takenFrom(value, member))
    );
    if (values2.length === 0) break;
    steps.push(last = { values: values2, planned: memberAt(within, key) });
  }
  return steps;
}
function contradicts(written, planned) {
  const [left, right] = [written, planned].map((value) => textOf(value)?.toLowerCase().replace(/\s/g, ""));
  return left !== void 0 && right !== void 0 && left !== right && !/^[{[]/.test(left);
}
function candidatesIn(value) {
  if (value.kind === "unknown") return [...value.contains ?? [], ...value.samples ?? []];
  return value.kind === "list" ? value.items : [];
}
function stepInto(value, key, planned) {
  if (value.kind === "map")
    return [memberAt(value, String(key)) ?? (typeof key === "number" ? value : [])].flat();
  const isOpen = value.kind === "unknown" && !value.samples;
  if (typeof key === "string")
    return isOpen ? [value] : candidatesIn(value).flatMap((item) => stepInto(item, key, void 0));
  const candidates = isOpen ? [...candidatesIn(value), value] : candidatesIn(value);
  const wanted = memberAt(planned, key);
  if (wanted) return bestMatches(candidates, wanted, key);
  return isOpen ? [candidates[key] ?? value] : candidates.slice(key, key + 1);
}
function bestMatches(candidates, planned, position2) {
  if (candidates.length < 2) return candidates;
  const scored = candidates.map((value) => ({
    value,
    ...compare(value, planned, { mismatches: 0, matches: 0, doubts: 0 })
  }));
  const rank = (left, right) => left.mismatches - right.mismatches || right.matches - left.matches;
  const top = scored.reduce((best, each) => rank(each, best) < 0 ? each : best);
  const tied = scored.filter((each) => rank(each, top) === 0);
  if (tied.some(({ mismatches, doubts }) => mismatches + doubts > 0)) return tied.map(({ value }) => value);
  return [(tied.find((each) => each === scored[position2]) ?? top).value];
}
function compare(written, planned, likeness) {
  if (isNull(written) || isEmpty(written)) return likeness;
  if (written.kind === "unknown") {
    if (planned?.kind === "unknown") likeness.matches++;
    else likeness.doubts++;
  } else if (planned?.kind === "unknown") {
    likeness[written.kind === "scalar" ? "mismatches" : "matches"]++;
  } else if (written.kind === "map") {
    const block = planned?.kind === "list" ? planned.items[0] : planned;
    for (const [name, entry] of written.entries) compare(entry.value(), memberAt(block, name), likeness);
  } else if (written.kind === "list") {
    compareLists(written.items, planned?.kind === "list" ? planned.items : [], likeness);
  } else {
    likeness[!planned || isNull(planned) || contradicts(written, planned) ? "mismatches" : "matches"]++;
  }
  return likeness;
}
function compareLists(written, planned, likeness) {
  const texts = new Set(planned.map(textOf));
  if (written.length < planned.length) likeness.mismatches++;
  written.forEach((item, position2) => {
    if (item.kind === "scalar") likeness[texts.has(textOf(item)) ? "matches" : "mismatches"]++;
    else compare(item, planned[position2], likeness);
  });
}
function memberAt(value, key) {
  if (value?.kind === "list") return typeof key === "number" ? value.items[key] : void 0;
  return value?.kind === "map" ? value.entries.get(String(key))?.value() : void 0;
}

// src/source/attribute.ts
function isWritten(root, address, path14) {
  const resource = findResource(root, address);
  if (resource && lacksName(resource.block?.body(), path14[0]) && !mayBeInDynamicBlock(resource, path14))
    return false;
  const written = writtenAt(root, address, path14);
  if (!written) return void 0;
  const { values: values2, holders, planned } = written;
  const hasAttribute = holders.some(
    (holder) => holder.kind !== "map" || !holder.body || holder.body.attributes.some(({ name }) => name === path14.at(-1))
  );
  return values2.some((value) => {
    if (isEmpty(value)) return hasAttribute;
    if (value.kind === "unknown" && value.waits.length === 0)
      return planned?.kind !== "unknown" && !(planned && isNull(planned));
    return !isNull(value);
  });
}
function waitsFor(root, address, path14) {
  return summaryOfAll(writtenAt(root, address, path14)?.values ?? []).waits.filter((wait) => wait !== UNREAD);
}
function expressions2(root, address, path14) {
  const { values: values2 = [], planned } = writtenAt(root, address, path14) ?? {};
  const ancestry = ancestryOf(values2);
  const isSecret = [...ancestry, ...planned ? [summaryOf(planned)] : []].some(
    ({ sensitive }) => sensitive !== void 0
  );
  const texts = new Set(
    ancestry.flatMap(({ origin }) => origin?.site?.text ? withoutLayout(origin.site.text) : [])
  );
  return [...texts].map((text) => isSecret ? withoutLiterals(text) : text);
}
function lacksName(body, name) {
  if (!body || name === void 0 || body.errorLine !== void 0) return false;
  return !attributeNamed(body, String(name)) && !body.blocks.some((block) => nestedName(block) === name);
}
function withoutLiterals(text) {
  const names = /\b(?:var|local|module|data|each|[a-z\d]+_\w+)(?:\.[a-z_][\w-]*)+|\b[a-z]\w*(?= \()/g;
  return (text.match(names) ?? []).join(" ");
}
function mayBeInDynamicBlock({ block, planned }, [name = "", ...within]) {
  if (!block || !isConfigured(block) || within.length === 0 || attributeNamed(block.body(), String(name)))
    return false;
  const blocks = memberAt(planned(), name);
  return blocks?.kind === "list" && blocks.items.length > blocksOfType(block.body(), String(name)).length;
}
function writtenAt(root, address, path14) {
  const resource = findResource(root, address);
  const written = resource?.written();
  if (!resource || !written) return void 0;
  if (mayBeInDynamicBlock(resource, path14)) return void 0;
  const steps = followPath(written, resource.planned(), path14);
  const step = steps[path14.length];
  if (!step && resource.block?.body().errorLine !== void 0) return void 0;
  return { values: [], ...step, holders: steps[path14.length - 1]?.values ?? [] };
}

// src/source/facts.ts
function facts(root, types) {
  const wanted = /* @__PURE__ */ new Map();
  const resources = [];
  for (const { address, type, action } of root.plan?.byAddress.values() ?? []) {
    if (isRemoval(action) || !onceFor(wanted, type, () => types.some((pattern) => matchesPattern(pattern, type))))
      continue;
    const found = factsOf(root, address);
    if (found) resources.push([address, found]);
  }
  return {
    resources: Object.fromEntries(resources),
    sensitive_dynamic_blocks: sensitiveDynamicBlocks(root),
    unreadable: [...root.unreadable].map(([file, line]) => ({ file, line }))
  };
}
function factsOf(root, address) {
  const resource = findResource(root, address);
  if (!resource?.block || isConfigured(resource.block)) return void 0;
  const [written, planned] = [resource.written(), resource.planned()];
  if (written?.kind !== "map" || planned.kind !== "map" || written.body?.errorLine !== void 0)
    return void 0;
  const names = { written: /* @__PURE__ */ new Set(), dynamic: /* @__PURE__ */ new Set(), filled: /* @__PURE__ */ new Set() };
  gatherNames(written, planned, "", names);
  const refers = [];
  const partial = [];
  for (const [name, value, inPlan] of membersOf2(written, planned)) {
    if (value.refers) refers.push([name, value.refers]);
    if (inPlan && !summaryOf(inPlan).isKnown) partial.push([name, partialJson(value)]);
  }
  return {
    written: [...names.written].sort(),
    dynamic: [...names.dynamic].sort(),
    empty_dynamic: [...names.dynamic].filter((name) => !names.filled.has(name)).sort(),
    lifecycle: lifecycleOf(resource.block),
    refers: Object.fromEntries(refers),
    partial: Object.fromEntries(partial)
  };
}
function membersOf2(block, planned) {
  return [...block.entries].flatMap(([name, entry]) => {
    const [value, inPlan] = [entry.value(), memberAt(planned, name)];
    const isBareBlock = value.kind === "map" && inPlan?.kind === "list";
    return isNull(value) ? [] : [[name, isBareBlock ? list([value]) : value, inPlan]];
  });
}
function gatherNames(block, planned, prefix2, names) {
  for (const nested of block.body ? blocksOfType(block.body, "dynamic") : [])
    names.dynamic.add(prefix2 + nestedName(nested));
  for (const [name, value, inPlan] of membersOf2(block, planned)) {
    names.written.add(prefix2 + name);
    if (!isEmpty(value)) names.filled.add(prefix2 + name);
    for (const item of candidatesIn(value))
      if (item.kind === "map" && !item.resource)
        gatherNames(item, memberAt(inPlan, 0), `${prefix2}${name}.`, names);
  }
}
function lifecycleOf(resource) {
  const [block] = blocksOfType(resource.body(), "lifecycle");
  const ignored = block && attributeNamed(block.body(), "ignore_changes")?.expression();
  const items = ignored?.kind === "tuple" ? ignored.items : [ignored ?? []].flat();
  return {
    prevent_destroy: isSwitchedOn(block, "prevent_destroy"),
    create_before_destroy: isSwitchedOn(block, "create_before_destroy"),
    ignore_changes: items.map(
      (item) => item.kind === "literal" ? String(item.value) : withoutLayout(item.text).replace(/ ?([[\]]) ?/g, "$1")
    )
  };
}
function partialJson(whole) {
  return toJson(whole, (value) => {
    const { contains, json, parts } = value.kind === "unknown" ? value : {};
    return {
      $unknown: true,
      ...value.refers && { $refers: value.refers },
      ...contains?.length && { $contains: contains.map(partialJson) },
      ...json && { $json: partialJson(json) },
      ...parts && { $parts: parts.map(partialJson) }
    };
  });
}

// src/source/locate.ts
function locate(root, address, path14) {
  const resource = findResource(root, address);
  if (!resource) return void 0;
  if (isRemoval(root.plan?.byAddress.get(address)?.action)) return placeOf(siteOfRemoved(root, resource));
  const written = path14.length > 0 ? resource.written() : void 0;
  const steps = written ? followPath(written, resource.planned(), path14) : [];
  const site = resource.block?.file ? writtenSite(resource.block, steps) : visibleCall(root, resource.module);
  const cause = causeOf(steps, path14);
  const place = placeOf(site);
  return place && cause && !isSameLine(cause, site) ? { ...place, cause: placeOf(cause) } : place;
}
function siteOfRemoved(root, { block, module }) {
  const moduleStays = !module.caller || root.planned.holdsModule(module.prefix);
  return block?.file && moduleStays ? block : visibleCall(root, module);
}
function writtenSite(block, steps) {
  let site = block;
  for (const [depth, { values: values2 }] of steps.entries()) {
    const next = sharedSpan(values2.map((value) => value.origin?.site));
    const isStructure = [...values2, ...steps[depth - 1]?.values ?? []].some(isBlock);
    if (!next?.file || !(isStructure || encloses(site, next))) break;
    site = next;
  }
  return site;
}
function causeOf(steps, path14) {
  const last = steps.at(-1);
  if (!last) return void 0;
  const isMissingFromBlock = steps.length <= path14.length && last.values.some(isBlock);
  if (isMissingFromBlock || last.values.some((value) => contradicts(value, last.planned))) return void 0;
  return sharedSpan(last.values.map((value) => value.origin?.cause));
}
function sharedSpan([first, ...others]) {
  return others.every((other) => isSameLine(other, first)) ? first : void 0;
}
function isBlock(value) {
  return value.kind === "map" && value.body !== void 0;
}
function encloses(outer, inner) {
  return outer.file === inner.file && outer.line <= inner.line && inner.line <= outer.endLine;
}
function placeOf(span) {
  return span && { file: span.file, line: span.line };
}

// src/source/or-else.ts
function orElse(fallback, answer) {
  try {
    return answer();
  } catch {
    return fallback;
  }
}

// src/source/secret-expressions.ts
var credential = /secret|passw|passphrase|token|credential|conn(ection)?_str|(?<!^|public_|host_)key$|key_?(id|pem)$|^headers$/;
var pointer = /_(files?|paths?|url|uri|endpoint|name|ttl|seconds|suffix)$|^(use|skip)_|kms_key|^secretsmanager$/;
var identifier = /(^|_)(id|arn|name|path|mount|region|project|location|namespace|version|stage|type|format|algorithm|special|provider)$|^(count|for_each|depends_on|secret)$/;
var suggestsSecret = /\b(sensitive|ephemeral|connection|provider|backend|cloud)\b|_wo\b/;
function secretExpressions(block) {
  const bodies = bodiesWithin(block.body());
  const nested = bodies.flatMap((body) => body.blocks);
  const signingIn = [block, ...nested].filter(
    (each) => each === block ? each.type === "provider" : each.type === "connection" || block.type === "terraform" && each.type !== "required_providers"
  );
  const named = [
    ...settingsIn(
      signingIn.flatMap((each) => bodiesWithin(each.body())),
      /./
    ).filter(([name]) => credential.test(name) && !pointer.test(name)),
    ...settingsIn(bodies, /_wo\b/).filter(([name]) => name.endsWith("_wo")),
    ...settingsIn(block.type === "ephemeral" ? bodies : [], /./).filter(([name]) => !identifier.test(name))
  ];
  const marked = settingsIn(bodies, /\bsensitive\s*\(/).flatMap(([, value]) => expressionsWithin(value)).flatMap((inner) => inner.kind === "call" && inner.name === "sensitive" ? inner.args : []);
  const texts = named.map(([, value]) => value).filter((value) => value.kind !== "literal" || typeof value.value === "string");
  return [.../* @__PURE__ */ new Set([...marked, ...texts])];
}
function settingsIn(bodies, mention) {
  return bodies.flatMap((body) => body.attributes).filter(({ text }) => mention.test(text)).flatMap(({ name, expression }) => [
    [name, expression()],
    ...expressionsWithin(expression()).flatMap(membersOf3)
  ]);
}
function membersOf3(expression) {
  const members = expression.kind === "object" ? expression.members : [];
  return members.flatMap(
    ({ key, value }) => key.kind === "literal" ? [[String(key.value), value]] : []
  );
}

// src/source/secrets.ts
function findSecrets(root) {
  const suspects = /* @__PURE__ */ new Map();
  const suspectsIn = (module) => onceFor(suspects, module, () => suspectBlocks(module));
  const isInModules = root.instance.node.descendants().some((node) => node !== root.instance.node && suspectsIn(node.module).length > 0);
  const values2 = (isInModules ? root.instance.descendants() : [root.instance]).flatMap(
    (instance) => suspectsIn(instance.node.module).flatMap(
      (block) => orElse(
        [],
        () => block.type === "variable" ? valuesOfVariable(root, instance, block) : valuesInBlock(instance, block)
      )
    )
  );
  return {
    values: values2.map(knownPart).filter((value) => value !== null),
    variables: [...new Set(values2.flatMap(variablesIn))]
  };
}
function suspectBlocks(module) {
  const written = module.files.filter(({ text }) => suggestsSecret.test(text)).flatMap((file) => file.syntax().blocks).filter((block) => block.type === "ephemeral" || suggestsSecret.test(block.text));
  return written.flatMap((block) => {
    if (block.type !== "variable") return block;
    const merged = module.declared("variable").get(block.labels.join(".")) ?? block;
    return isSwitchedOn(merged, "sensitive") || isSwitchedOn(merged, "ephemeral") ? merged : [];
  });
}
function valuesOfVariable(root, instance, declaration) {
  const name = declaration.labels[0] ?? "";
  const fallback = attributeNamed(declaration.body(), "default");
  const inFiles = instance.caller ? [] : root.variables.inFiles(name, instance.scope);
  return [
    instance.reference("var", name),
    ...inFiles,
    ...fallback ? [evaluateAttribute(fallback, instance.scope)] : []
  ];
}
function valuesInBlock(instance, block) {
  const expressions3 = secretExpressions(block);
  if (expressions3.length === 0) return [];
  const keys = block.type === "locals" ? [] : instance.keysOf(block);
  const scopes = keys.length > 0 ? keys.map(instance.repetition(block).scopeFor) : [instance.scope];
  return scopes.flatMap((scope) => expressions3.flatMap((expression) => valuesOf(expression, scope)));
}
function valuesOf(expression, scope) {
  const isEncoding = expression.kind === "call" && /encode$|^(base64|sha|md5|bcrypt|trimspace|chomp)/.test(expression.name);
  return [
    evaluate(expression, scope),
    ...isEncoding ? expression.args.flatMap((arg) => valuesOf(arg, scope)) : []
  ];
}
function knownPart(whole) {
  return toJson(whole, (value) => {
    const known = value.kind === "unknown" && value.json ? [value.json] : sureElements(value);
    return known.length > 0 ? known.map(knownPart) : null;
  });
}
function variablesIn(value) {
  if (value.variable !== void 0) return [value.variable];
  if (value.kind === "unknown") return value.waits.flatMap((wait) => /^var\.(.+)/.exec(wait)?.[1] ?? []);
  return value.kind === "map" && value.resource ? [] : childrenOf(value).flatMap(variablesIn);
}

// src/source/open.ts
async function openSource(request) {
  const root = await openRoot(request);
  const secrets = once(() => orElse({ values: [], variables: [] }, () => findSecrets(root)));
  const lines = /* @__PURE__ */ new Map();
  const linesOf = (name) => {
    const file = import_node_path4.default.resolve(request.top, name);
    return isInside(request.top, file) ? textOf2(file)?.split(/\r?\n/) : void 0;
  };
  return {
    locate: (address, attribute = []) => orElse(void 0, () => locate(root, address, attribute)),
    isWritten: (address, attribute) => orElse(void 0, () => isWritten(root, address, attribute)),
    waitsFor: (address, attribute) => orElse([], () => waitsFor(root, address, attribute)),
    expressions: (address, attribute) => orElse([], () => expressions2(root, address, attribute)),
    lineAt: ({ file, line }) => onceFor(lines, file, () => linesOf(file))?.[line - 1],
    facts: (types) => orElse({}, () => facts(root, types)),
    secrets: () => secrets().values,
    sensitiveVariables: () => secrets().variables
  };
}

// src/terraform/failure.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path7 = __toESM(require_node_path(), 1);

// src/terraform/subcommands.ts
var import_node_path6 = __toESM(require_node_path(), 1);

// src/terraform/diagnostics.ts
var import_node_util = __toESM(require_node_util(), 1);
var eventSchema = object({
  type: string(),
  diagnostic: optional(
    object({
      severity: string(),
      summary: string(),
      detail: optional(string(), ""),
      address: optional(string()),
      range: optional(
        object({ filename: string(), start: object({ line: number(), column: number() }) })
      )
    })
  )
});
function parseLogEvent(line) {
  let event;
  try {
    event = parse(eventSchema, JSON.parse(line));
  } catch {
    return void 0;
  }
  if (event.diagnostic?.severity !== "error") return { type: event.type };
  const { summary, detail, address, range } = event.diagnostic;
  return { type: event.type, error: { summary, detail, address, file: range?.filename, ...range?.start } };
}
var introduction = /^Error: \w+ encountered problems during initiali/;
var position = /^ +on (.+?) line (\d+)/m;
var excerpt = /^ +(?:on .+ line \d+|with .+,$|\d+:|[├│|]|\(source code not available\))/;
function parseTextDiagnostics(output) {
  const text = (0, import_node_util.stripVTControlCharacters)(output).split(/\r?\n/).map((line) => line.replace(/^[╷│╵] ?/, "")).join("\n");
  const sections = text.split(/^(?=(?:Error|Warning): )/m);
  const errors = sections.filter((section) => section.startsWith("Error: ") && !introduction.test(section));
  const [preamble = ""] = sections;
  return (errors.length > 0 ? errors : [preamble.trim()].filter(Boolean)).map(parseSection);
}
function parseSection(section) {
  const [first = "", ...rest] = section.split("\n");
  const [, file, line] = position.exec(section) ?? [];
  const detail = rest.filter((text) => !excerpt.test(text)).join("\n");
  const unwrapped2 = detail.replace(/(?<=\S)\n(?=\S)/g, " ").replace(/\n{3,}/g, "\n\n");
  return {
    summary: first.replace(/^Error: /, ""),
    detail: unwrapped2.trim(),
    file,
    line: line ? Number(line) : void 0
  };
}

// src/terraform/terragrunt.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);
var import_node_util2 = __toESM(require_node_util(), 1);
var TERRAGRUNT_SETTINGS = {
  TG_NON_INTERACTIVE: "true",
  TG_NO_COLOR: "true",
  TG_LOG_FORMAT: "pretty",
  TG_TF_FORWARD_STDOUT: "true"
};
var prefix = /^[\d:.]+ (?:STDERR|STDOUT|ERROR ) (?:\[.*?\] )?(?:(?:terraform|tofu): ?)?/;
var chatter = /^[\d:.]+ +(?:INFO|WARN|DEBUG|TRACE) /;
var values = /^with\s+.+ (?:as|set to) [^]*?\.$/gm;
var closingList = /^(?:error|\d+ errors) occurred:$/m;
var repeatsDiagnostic = /^(?:Failed to execute |.+:\d+,[\d,-]+: )/;
function parseTerragruntErrors(output) {
  const [log = "", ...lists] = (0, import_node_util2.stripVTControlCharacters)(output).split(/\r?\n/).filter((line) => !chatter.test(line)).map((line) => line.replace(prefix, "")).join("\n").replace(values, "").split(closingList);
  const logged = parseTextDiagnostics(log);
  const items = lists.flatMap((list2) => list2.split(/^\* /m)).map((item) => item.replace(/^ {2}/gm, ""));
  const causes = items.filter((item) => logged.length === 0 || !repeatsDiagnostic.test(item));
  return [...causes.flatMap(parseTextDiagnostics), ...logged];
}
async function originalsOf(unit, top) {
  const { source, moduleFolder } = readUnit(new Library(await loadHclReader(), top, "tofu"), unit, top) ?? {};
  return (name) => {
    const own = import_node_path5.default.resolve(unit, name);
    if (import_node_path5.default.isAbsolute(name) || !source || isInside(unit, own) && (0, import_node_fs3.existsSync)(own)) return own;
    return moduleFolder && import_node_path5.default.resolve(moduleFolder, name);
  };
}

// src/terraform/subcommands.ts
var ToolFailure = class extends Error {
  constructor(command, tool, diagnostics) {
    super(`${command} failed`);
    this.command = command;
    this.tool = tool;
    this.diagnostics = diagnostics;
  }
  command;
  tool;
  diagnostics;
};
var PROGRESS_EVERY_MS = 1e4;
var unattended = { TF_IN_AUTOMATION: "1", TF_INPUT: "0", ...TERRAGRUNT_SETTINGS };
async function init(inRoot, args) {
  await runSubcommand(inRoot, "init", ["-input=false", "-no-color", "-lock=false", ...args], {
    onStdoutLine: () => void 0
  });
}
async function plan(inRoot, args, planFile) {
  const errors = [];
  let refreshed = 0;
  const onStdoutLine = (line) => {
    const event = parseLogEvent(line);
    if (event?.error) errors.push(event.error);
    if (event?.type === "refresh_complete") refreshed++;
  };
  const progress = () => refreshed > 0 ? `, ${refreshed} resources refreshed` : "";
  const all = ["-input=false", "-no-color", "-lock=false", "-json", ...args, `-out=${planFile}`];
  await runSubcommand(inRoot, "plan", all, { onStdoutLine }, { errors, progress });
}
async function show(inRoot, planFile, jsonFile) {
  await runSubcommand(inRoot, "show", ["-json", "-no-color", planFile], { stdoutFile: jsonFile });
}
function dataFolderOf(folder, env) {
  return import_node_path6.default.resolve(folder, env.TF_DATA_DIR ?? (process.env.TF_DATA_DIR || ".terraform"));
}
async function runSubcommand({ tool, rootName, folder, env, logger }, subcommand, args, output, watch) {
  const command = `${tool.name} ${subcommand}`;
  const step = rootName === "." ? command : `${rootName}: ${command}`;
  logger.info(step);
  let seconds = 0;
  const ticker = setInterval(() => {
    seconds += PROGRESS_EVERY_MS / 1e3;
    logger.info(`${step} is still running (${seconds} s${watch?.progress() ?? ""})`);
  }, PROGRESS_EVERY_MS);
  const exit = await runProgram(tool.command, [subcommand, ...args], {
    ...output,
    cwd: folder,
    env: { ...withoutTerminalLog(childEnvironment()), ...unattended, ...env }
  }).finally(() => clearInterval(ticker));
  const hasChanges = exit.status === 2 && subcommand === "plan" && !exit.stderr.includes("panic");
  if (exit.status === 0 || hasChanges && !watch?.errors.length && asksForDetailedExit(args)) return;
  const parse2 = tool.isTerragrunt ? parseTerragruntErrors : parseTextDiagnostics;
  throw new ToolFailure(command, tool, watch?.errors.length ? watch.errors : parse2(exit.stderr));
}
function asksForDetailedExit(args) {
  return [...args, process.env.TF_CLI_ARGS_plan].some((argument) => argument?.includes("-detailed-exitcode"));
}
function withoutTerminalLog(env) {
  if (env.TF_LOG_PATH) return env;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("TF_LOG")));
}

// src/terraform/failure.ts
async function explainFailure(failure, request) {
  if (!(failure instanceof ToolFailure)) return problemsOf(failure);
  const { command, tool, diagnostics } = failure;
  const reproduce = `Run \`${command}\` in ${displayPath(request.top, request.folder)} to see the whole output.`;
  if (diagnostics.length === 0)
    return [{ message: `${command} failed, and gave no reason.`, hint: reproduce }];
  const { hintFor } = await import("./hints-R52H2RMI.js");
  const fileNamed = tool.isTerragrunt ? await originalsOf(request.folder, request.top) : (name) => import_node_path7.default.resolve(request.folder, name);
  const explain = async (diagnostic) => {
    const { summary, detail, address, line, column } = diagnostic;
    const file = diagnostic.file === void 0 ? void 0 : fileNamed(diagnostic.file);
    const isOurs = file !== void 0 && (0, import_node_fs4.existsSync)(file) && isInside(request.top, file) && !isInside(request.dataFolder, file);
    const elsewhere = !isOurs && line !== void 0 && file && (0, import_node_fs4.existsSync)(file) ? `${displayPath(request.top, file)}:${line}` : void 0;
    const where = [address, elsewhere].filter(Boolean).join(", ");
    return {
      message: `${command} failed: ${summary}${where && ` (${where})`}${detail && `
${detail}`}`,
      hint: await hintFor({ summary, detail, file, line, column }, request) ?? (isOurs ? void 0 : reproduce),
      ...isOurs && { file: displayPath(request.top, file), line }
    };
  };
  const key = ({ summary, detail, file, line }) => JSON.stringify([summary, detail, file, line]);
  return Promise.all(
    [...new Map(diagnostics.toReversed().map((one) => [key(one), one])).values()].reverse().map(explain)
  );
}

// src/terraform/inputs.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_path8 = __toESM(require_node_path(), 1);
function readInputs(options, folder, dataFolder) {
  const planArgs = withEnvironmentArguments("plan", planArguments(options, folder));
  const initArgs = withEnvironmentArguments("init", initArguments(options, folder));
  return {
    varFiles: flagValues(planArgs, "var-file").map((file) => import_node_path8.default.resolve(folder, file)),
    commandLineVariables: flagValues(planArgs, "var").map(splitAssignment),
    environmentVariables: Object.entries(process.env).flatMap(
      ([name, value = ""]) => name.startsWith("TF_VAR_") ? [[name.slice("TF_VAR_".length), value]] : []
    ),
    backendSettings: flagValues(initArgs, "backend-config").map(
      (setting) => setting.includes("=") ? setting : import_node_path8.default.resolve(folder, setting)
    ),
    targeted: ["target", "exclude", "target-file", "exclude-file"].some(
      (flag) => flagValues(planArgs, flag).length > 0
    ),
    run: {
      workspace: options.workspace ?? (process.env.TF_WORKSPACE || selectedWorkspace(dataFolder)),
      isDestroy: switchValue(planArgs, "destroy") ?? false,
      refresh: switchValue(planArgs, "refresh") ?? true,
      refreshOnly: switchValue(planArgs, "refresh-only") ?? false,
      targets: flagValues(planArgs, "target"),
      replacements: flagValues(planArgs, "replace")
    }
  };
}
function selectedWorkspace(dataFolder) {
  const file = import_node_path8.default.join(dataFolder, "environment");
  return (0, import_node_fs5.existsSync)(file) && (0, import_node_fs5.readFileSync)(file, "utf8").trim() || "default";
}

// src/inspection/root.ts
async function openRoots(target, planned, { options, repository, logger }) {
  const { folder } = target;
  const { top } = repository;
  const inputs = readInputs(options, folder, planned.dataFolder);
  const isOneOfMany = planned.plans.length > 1;
  const plans = planned.plans.length > 0 ? planned.plans.map(flattenPlan) : [void 0];
  const open = async (plan2, index) => {
    const name = isOneOfMany ? `${target.name}#${index + 1}` : target.name;
    const request = {
      // Nothing says which folder each of several plans came from, and a wrong line is worse than none.
      folder: isOneOfMany ? planned.file ?? folder : folder,
      top,
      dataFolder: planned.dataFolder,
      plan: plan2,
      varFiles: inputs.varFiles,
      commandLineVariables: inputs.commandLineVariables.map(([variable]) => variable)
    };
    const source = await openSource(request);
    const secrets = collectSecrets(name, plan2, source, inputs);
    logger.hide(secrets);
    const errors = planned.failure === void 0 ? [] : await explainFailure(planned.failure, request);
    return {
      name,
      folder,
      top,
      planFile: planned.file,
      plan: errors.length > 0 ? void 0 : plan2,
      errors,
      inputs,
      source,
      secrets
    };
  };
  return Promise.all(plans.map(open));
}

// src/inspection/subject.ts
var import_node_path9 = __toESM(require_node_path(), 1);
function subjectOf(root, plan2, run, config, overlay) {
  const { name, folder, source } = root;
  const { repository, baseCommit, commit } = run;
  const factsByTypes = /* @__PURE__ */ new Map();
  let existed;
  return {
    plan: plan2.json,
    run: {
      ...run.facts,
      ...root.inputs.run,
      commit,
      workingDirectory: displayPath(repository.top, folder),
      overlay
    },
    planFile: root.planFile ?? import_node_path9.default.join(folder, "plan.json"),
    parameters: config.parameters,
    root: async () => {
      if (baseCommit !== void 0) existed ??= heldTerraform(repository, baseCommit, folder);
      return { name, existed: await existed };
    },
    source: (types) => Promise.resolve(onceFor(factsByTypes, types.join(), () => source.facts(types)))
  };
}

// src/terraform/planner.ts
var import_node_fs8 = __toESM(require_node_fs(), 1);
var import_node_path13 = __toESM(require_node_path(), 1);

// src/terraform/show-plan.ts
var import_node_path10 = __toESM(require_node_path(), 1);
async function showPlan(inRoot, planFile, name) {
  const folder = makeScratchFolder();
  try {
    await show(inRoot, planFile, import_node_path10.default.join(folder, "plan.json"));
    return readPlans(import_node_path10.default.join(folder, "plan.json"), name);
  } finally {
    removeScratchFolder(folder);
  }
}
async function readSavedPlan(file, name, tool) {
  const showWith = async (usualTool) => {
    const attempt = () => tool.use((inRoot) => showPlan(inRoot, file, name), usualTool);
    try {
      return await attempt();
    } catch (failure) {
      if (!needsInit(failure)) throw failure;
      await tool.initialise(usualTool);
      return attempt();
    }
  };
  if (isEncryptedPlan(file)) return showWith("tofu").catch(() => readPlans(file, name));
  if (!isBinaryPlan(file)) return readPlans(file, name);
  return showWith().catch((failure) => {
    throw failure instanceof ToolFailure ? unreadable(failure, name) : failure;
  });
}
function needsInit(failure) {
  const said = failure instanceof ToolFailure ? failure.diagnostics : [];
  return said.some(({ summary, detail }) => /plugin|provider|\binit\b/i.test(summary + detail));
}
function unreadable({ command, diagnostics }, name) {
  const said = diagnostics.map(({ summary, detail }) => `${summary}. ${detail}`).join("\n");
  return new GateError({
    message: `${command} cannot read the binary plan ${name}. ${said}`.trim(),
    hint: "A binary plan must be whole, and needs the root, program and version that made it: set `working-directory` and `tool`, or pass the output of `show -json`.",
    file: name
  });
}

// src/terraform/side-by-side.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs6 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path11 = __toESM(require_node_path(), 1);
function sideBySide(top) {
  const cache = hasOwnProviderCache() ? void 0 : makeProviderCache(top);
  return (target) => ({
    ...cache !== void 0 && { TF_PLUGIN_CACHE_DIR: cache, ...cacheWithoutLockFile(target) },
    ...separateDataFolder(target)
  });
}
function hasOwnProviderCache() {
  const { TF_PLUGIN_CACHE_DIR, TF_CLI_CONFIG_FILE, APPDATA } = process.env;
  const usual = ["terraform", "tofu"].map(
    (tool) => APPDATA ? import_node_path11.default.join(APPDATA, `${tool}.rc`) : import_node_path11.default.join((0, import_node_os.homedir)(), `.${tool}rc`)
  );
  const settings = (TF_CLI_CONFIG_FILE ? [TF_CLI_CONFIG_FILE] : usual).map((file) => textOf2(file) ?? "");
  return Boolean(TF_PLUGIN_CACHE_DIR) || settings.some((text) => /^\s*plugin_cache_dir\b/m.test(text));
}
function makeProviderCache(top) {
  const { RUNNER_TEMP, XDG_CACHE_HOME } = process.env;
  try {
    const caches = RUNNER_TEMP || XDG_CACHE_HOME || import_node_path11.default.join((0, import_node_os.homedir)(), ".cache");
    const folder = import_node_path11.default.resolve(caches, "plangate", "providers", shortHash(top));
    (0, import_node_fs6.mkdirSync)(folder, { recursive: true });
    return folder;
  } catch {
    return void 0;
  }
}
function cacheWithoutLockFile({ folder }) {
  const isThrownAway = process.env.RUNNER_TEMP && !(0, import_node_fs6.existsSync)(import_node_path11.default.join(folder, ".terraform.lock.hcl"));
  return isThrownAway ? { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true" } : {};
}
function separateDataFolder({ name, planFile }) {
  const shared = process.env.TF_DATA_DIR;
  const isShared = shared && import_node_path11.default.isAbsolute(shared) && planFile === void 0;
  return isShared ? { TF_DATA_DIR: import_node_path11.default.join(shared, shortHash(name)) } : {};
}
function shortHash(text) {
  return (0, import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 12);
}

// src/terraform/tool.ts
var import_node_fs7 = __toESM(require_node_fs(), 1);
var import_node_path12 = __toESM(require_node_path(), 1);
var executableSuffix = process.platform === "win32" ? ".exe" : "";
async function findTool(wanted, folder, cwd) {
  const { which } = await import("./io-M577AABB.js");
  const candidates = wanted === void 0 ? defaultsFor(folder) : [wanted];
  for (const candidate of candidates) {
    const program = /[/\\]/.test(candidate) ? import_node_path12.default.resolve(cwd, candidate) : candidate;
    const found = await which(program) || await which(`${program}-bin`);
    if (!found) continue;
    const name = import_node_path12.default.basename(found).replace(/(-bin)?(\.(exe|cmd|bat))?$/i, "");
    return { name, command: unwrapped(found, name), isTerragrunt: name.startsWith("terragrunt") };
  }
  throw new GateError({
    message: `Cannot find ${candidates.join(" or ")}: it is not installed, or not on PATH.`,
    hint: "Install it (in a workflow, with hashicorp/setup-terraform or opentofu/setup-opentofu), give its path in `tool`, or pass a plan's JSON in `plan-file`."
  });
}
function defaultsFor(folder) {
  const names = namesIn(folder);
  if (names.includes(UNIT_FILE)) return ["terragrunt"];
  const isTofuOnly = names.some(isModuleFile) && moduleFileNames(folder, "terraform").length === 0;
  return isTofuOnly ? ["tofu"] : ["terraform", "tofu"];
}
function unwrapped(command, name) {
  const folders = [import_node_path12.default.dirname(command), process.env[`${name.toUpperCase()}_CLI_PATH`] ?? []].flat();
  const real = folders.map((folder) => import_node_path12.default.join(folder, `${name}-bin${executableSuffix}`));
  return real.find((file) => (0, import_node_fs7.existsSync)(file)) ?? command;
}

// src/terraform/turns.ts
var Turns = class {
  lastAlone = Promise.resolve();
  sinceThen = [];
  /** Runs when every earlier task has ended, and before any later one starts. */
  alone(task) {
    const done = Promise.all([this.lastAlone, ...this.sinceThen.splice(0)]).then(task);
    this.lastAlone = ending(done);
    return done;
  }
  /** Runs beside other tasks of this kind. */
  together(task) {
    const done = this.lastAlone.then(task);
    this.sinceThen.push(ending(done));
    return done;
  }
};
function ending(task) {
  const forget = () => void 0;
  return task.then(forget, forget);
}

// src/terraform/planner.ts
function createPlanner(targets, { options, repository, logger, toolRefusal }) {
  const toPlan = targets.filter((target) => target.planFile === void 0);
  const sharing = toPlan.length > 1 ? sideBySide(repository.top) : void 0;
  const environmentOf = (target) => ({
    ...options.workspace !== void 0 && { TF_WORKSPACE: options.workspace },
    ...sharing?.(target)
  });
  const open = async (target, usualTool) => {
    if (toolRefusal) throw new GateError(toolRefusal);
    const tool = await findTool(options.tool ?? usualTool, target.folder, repository.cwd);
    return { tool, rootName: target.name, folder: target.folder, env: environmentOf(target), logger };
  };
  const turns = new Turns();
  const initialise = (target, usualTool) => turns.alone(async () => {
    if (!holdsTerraform(target.folder)) throw noTerraformFiles(target);
    const inRoot = await open(target, usualTool);
    await init(inRoot, initArguments(options, target.folder));
    return inRoot;
  });
  const tools = new Map(toPlan.map((target) => [target, initialise(target)]));
  const obtain = async (target) => {
    const file = target.planFile;
    if (file === void 0) {
      const inRoot = await (tools.get(target) ?? initialise(target));
      return turns.together(() => makePlan(inRoot, planArguments(options, target.folder)));
    }
    const plans = await readSavedPlan(file, displayPath(repository.top, file), {
      use: (task, usualTool) => turns.together(async () => task(await open(target, usualTool))),
      initialise: (usualTool) => initialise(target, usualTool)
    });
    return { plans, file };
  };
  return async (target) => ({
    ...await obtain(target).catch((failure) => ({ plans: [], failure })),
    dataFolder: dataFolderOf(target.folder, environmentOf(target))
  });
}
async function makePlan(inRoot, args) {
  const scratchFolder = makeScratchFolder();
  const file = import_node_path13.default.join(scratchFolder, "tfplan");
  const name = `The plan of ${inRoot.rootName}`;
  try {
    await plan(inRoot, args, file);
  } catch (failure) {
    const plans = (0, import_node_fs8.existsSync)(file) ? await showPlan(inRoot, file, name).catch(() => []) : [];
    return { plans, scratchFolder, failure };
  }
  if ((0, import_node_fs8.existsSync)(file)) (0, import_node_fs8.chmodSync)(file, 384);
  return { plans: await showPlan(inRoot, file, name), file, scratchFolder };
}
function noTerraformFiles({ name }) {
  return new GateError({
    message: `The folder "${name}" holds no Terraform files.`,
    hint: "Name a root module (`plangate roots` lists them), or a saved plan in `plan-file`."
  });
}

export {
  mockPlan,
  checkComplete,
  readRunFileOption,
  openRoots,
  subjectOf,
  createPlanner
};
