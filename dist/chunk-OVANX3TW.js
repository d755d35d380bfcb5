import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ELSEWHERE,
  Library,
  ModuleNode,
  UNREAD,
  VAR_FILE_SCHEMA,
  bind,
  convert,
  definedAt,
  elementsOf,
  evaluate,
  evaluateAttribute,
  fromJson,
  isNull,
  isSameValue,
  isSwitchedOn,
  isTerraformFile,
  list,
  map,
  namesIn,
  nestedName,
  numberOf,
  readUnit,
  realPathOf,
  scalar,
  scopeOf,
  summaryOf,
  sureElements,
  textArgument,
  textOf,
  unknown,
  unknownFrom
} from "./chunk-6NVEHCNO.js";
import {
  blockAddress,
  formatAddress,
  formatKey,
  parseAddress
} from "./chunk-SQLCHIXZ.js";
import {
  flattenModules
} from "./chunk-B6RNSHZK.js";
import {
  formatPath
} from "./chunk-HJSDUYPW.js";
import {
  attributeNamed,
  blocksOfType,
  loadHclReader,
  readNothing
} from "./chunk-J33LFU6L.js";
import {
  once,
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  isArray,
  isObject,
  memberOf,
  membersOf
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/source/root.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// src/source/evaluate/body.ts
var metaArguments = [
  "count",
  "for_each",
  "provider",
  "depends_on",
  "lifecycle",
  "provisioner",
  "connection"
];
function resourceValue(block, scope) {
  return definedAt(block, bodyValue(block, scope, metaArguments));
}
function iterationOf(dynamic, scope) {
  const forEach = attributeNamed(dynamic.body(), "for_each");
  const iterator = attributeNamed(dynamic.body(), "iterator")?.expression().text.replace(/["\s]/g, "") ?? nestedName(dynamic);
  return {
    collection: forEach ? evaluateAttribute(forEach, scope) : unknown(UNREAD),
    scopeFor: (element) => bind(scope, iterator, elementValue(element))
  };
}
function elementValue({ key, value }) {
  return map([
    ["key", () => key],
    ["value", () => value]
  ]);
}
function anyElementOf(collection) {
  return { key: unknownFrom([collection]), value: unknownFrom([collection]) };
}
function bodyValue(block, scope, leftOut = []) {
  const body = block.body();
  if (body.errorLine !== void 0) scope.environment.noteUnreadable({ ...block, line: body.errorLine });
  const members = body.attributes.map((attribute) => [
    attribute.name,
    () => evaluateAttribute(attribute, scope)
  ]);
  for (const [name, blocks] of blocksByName(body)) members.push([name, () => nestedValue(blocks, scope)]);
  return { ...map(members.filter(([name]) => !leftOut.includes(name))), body };
}
function blocksByName(body) {
  const groups = /* @__PURE__ */ new Map();
  for (const block of body.blocks) {
    const group = onceFor(groups, nestedName(block), () => [block]);
    if (group[0] !== block) group.push(block);
  }
  return groups;
}
function nestedValue(blocks, scope) {
  const groups = blocks.map(
    (block) => block.type === "dynamic" ? expand(block, scope) : list([definedAt(block, bodyValue(block, scope))])
  );
  const items = groups.flatMap(sureElements);
  const samples = groups.flatMap((group) => group.kind === "unknown" ? group.samples ?? [] : []);
  const value = samples.length === 0 ? list(items) : { ...unknownFrom([...groups, ...samples]), contains: items, samples };
  return definedAt(blocks[0], { ...value, origin: groups.length === 1 ? groups[0]?.origin : void 0 });
}
function expand(dynamic, scope) {
  const { collection, scopeFor } = iterationOf(dynamic, scope);
  const [content = dynamic] = blocksOfType(dynamic.body(), "content");
  const blockFor = (element) => definedAt(dynamic, { ...bodyValue(content, scopeFor(element)), origin: element.value.origin });
  const items = elementsOf(collection).map(blockFor);
  if (collection.kind !== "unknown") return { ...list(items), origin: collection.origin };
  return { ...unknownFrom([collection]), contains: items, samples: [blockFor(anyElementOf(collection))] };
}

// src/source/evaluate/repetition.ts
function repetitionOf(block, scope) {
  const [count, forEach] = ["count", "for_each"].map((name) => attributeNamed(block.body(), name));
  if (count) {
    const keys2 = once(() => {
      const length = numberOf(evaluateAttribute(count, scope));
      return length === void 0 ? void 0 : Array.from({ length }, (_, key) => key);
    });
    const scopeFor = (key) => bind(scope, "count", map([["index", () => key === void 0 ? unknown() : scalar(key)]]));
    return { kind: "count", keys: keys2, scopeFor };
  }
  if (!forEach) return { kind: "single", keys: () => void 0, scopeFor: () => scope };
  const collection = once(() => evaluateAttribute(forEach, scope));
  const elements = once(
    () => new Map(elementsOf(collection()).map((element) => [textOf(element.key), element]))
  );
  const keys = once(() => {
    const all = [...elements().keys()];
    return collection().kind !== "unknown" && all.every((key) => key !== void 0) ? all : void 0;
  });
  const eachFor = (key) => {
    if (key === void 0) return elementValue(anyElementOf(collection()));
    return elementValue(
      elements().get(String(key)) ?? {
        ...anyElementOf(collection()),
        key: { ...scalar(key), origin: collection().origin }
      }
    );
  };
  return { kind: "for_each", keys, scopeFor: (key) => bind(scope, "each", eachFor(key)) };
}
function instancesValue(kind, keys, instance) {
  if (kind === "for_each") return map(keys.map((key) => [String(key), () => instance(key)]));
  const length = keys.reduce((most, key) => Math.max(most, Number(key) + 1), 0);
  return list(Array.from({ length }, (_, key) => instance(key)));
}

// src/source/evaluate/instance.ts
var ModuleInstance = class _ModuleInstance {
  constructor(node, surroundings, prefix = "", caller) {
    this.node = node;
    this.surroundings = surroundings;
    this.prefix = prefix;
    this.caller = caller;
  }
  node;
  surroundings;
  prefix;
  caller;
  shared = /* @__PURE__ */ new Map();
  scope = scopeOf(this);
  references = /* @__PURE__ */ new Map();
  children = /* @__PURE__ */ new Map();
  repetitions = /* @__PURE__ */ new Map();
  child(name, key) {
    const prefix = `${this.prefix}module.${name}${formatKey(key)}.`;
    return onceFor(this.children, prefix, () => {
      const caller = { instance: this, block: this.block("module", name), key };
      return new _ModuleInstance(this.node.child(name), this.surroundings, prefix, caller);
    });
  }
  block(type, name) {
    if (!this.node.module.declared(type).has(name)) this.noteBrokenFiles();
    return this.node.block(type, name);
  }
  repetition(block) {
    return onceFor(this.repetitions, block, () => repetitionOf(block, this.scope));
  }
  /** The keys of a block's instances. One `undefined` stands for the only instance, or for any when we cannot tell. */
  keysOf(block) {
    return this.repetition(block).keys() ?? [void 0];
  }
  /** This instance and all beneath it. */
  descendants() {
    const calls = [...this.node.module.declared("module")];
    return [
      this,
      ...calls.flatMap(
        ([name, call]) => this.keysOf(call).flatMap((key) => this.child(name, key).descendants())
      )
    ];
  }
  reference(kind, name) {
    const text = `${kind}.${name}`;
    const known = this.references.get(text);
    if (known) return known;
    this.references.set(text, unknown(UNREAD));
    const value = this.resolve(kind, name) ?? unknown(this.prefix + text);
    this.references.set(text, value);
    return value;
  }
  noteUnreadable({ file, line }) {
    if (file) onceFor(this.surroundings.unreadable, file, () => line);
  }
  resolve(kind, name) {
    switch (kind) {
      case "var":
        return this.variable(name);
      case "local": {
        const attribute = this.node.module.locals().get(name);
        if (!attribute) this.noteBrokenFiles();
        return attribute && evaluateAttribute(attribute, this.scope);
      }
      case "module":
        return this.moduleCall(name);
      case "path":
      case "terraform":
        return unknown();
      case "data":
      case "ephemeral":
        return this.resource(kind, name);
      default:
        return this.resource("resource", `${kind}.${name}`);
    }
  }
  variable(name) {
    const { variables } = this.surroundings;
    const declaration = this.block("variable", name);
    if (!this.caller) return variables.ofRoot(name, declaration, this.scope);
    const { instance, block, key } = this.caller;
    if (!block) return void 0;
    const argument = attributeNamed(block.body(), name);
    const given = argument && evaluateAttribute(argument, instance.repetition(block).scopeFor(key));
    return variables.declared(`var.${name} of ${this.prefix.slice(0, -1)}`, declaration, given, this.scope);
  }
  moduleCall(name) {
    const call = this.block("module", name);
    if (!call) return void 0;
    const { kind, keys } = this.repetition(call);
    if (kind === "single") return this.child(name, void 0).outputs();
    const planned = () => this.surroundings.planned.keysOf(`${this.prefix}module.${name}`);
    const known = keys() ?? (planned()?.length ? planned() : void 0);
    return known && instancesValue(kind, known, (key) => this.child(name, key).outputs());
  }
  outputs() {
    const names = this.node.names("output");
    if (names.length === 0) return unknown(this.prefix.slice(0, -1));
    return map(names.map((name) => [name, () => this.output(name)]));
  }
  output(name) {
    const block = this.node.block("output", name);
    const attribute = block && attributeNamed(block.body(), "value");
    const value = attribute ? evaluateAttribute(attribute, this.scope) : unknown(UNREAD);
    return isSwitchedOn(block, "sensitive") ? { ...value, sensitive: value.sensitive ?? this.prefix + name } : value;
  }
  resource(blockType, name) {
    const block = this.block(blockType, name);
    if (!block) return void 0;
    const { planned } = this.surroundings;
    const address = `${this.prefix}${blockType === "resource" ? "" : `${blockType}.`}${name}`;
    const instance = (key) => planned.value(address + formatKey(key), block.labels[0] ?? "");
    const { kind, keys } = this.repetition(block);
    if (kind === "single") return instance();
    const known = (blockType === "ephemeral" ? void 0 : planned.keysOf(address)) ?? keys();
    return known && instancesValue(kind, known, instance);
  }
  noteBrokenFiles() {
    for (const file of this.node.module.files) {
      const line = file.syntax().errorLine;
      if (line !== void 0) this.noteUnreadable({ file: file.name, line });
    }
  }
};

// src/source/evaluate/planned.ts
var markedByProvider = new RegExp(
  [
    String.raw`^aws_ssm_parameter\.value$`,
    String.raw`^aws_ssm_parameters_by_path\.values$`,
    String.raw`^(random_password\.(result|bcrypt_hash)|random_bytes\.(base64|hex))$`,
    String.raw`^(azurerm_key_vault_secret\.value|(kubernetes_secret(_v1)?|vault_\w*secret\w*)\.data(_json)?)$`,
    String.raw`\.(password|secret|secret_(string|binary|data)|private_key\w*|(primary|secondary)_(access_key|connection_string))$`
  ].join("|")
);
var PlannedResources = class {
  constructor(plan) {
    this.plan = plan;
  }
  plan;
  /** The keys of a resource's or a module call's instances. `undefined` if the plan may have left some out. */
  keysOf(address) {
    const keys = this.index().keys.get(address);
    return keys ? [...keys] : this.plan && this.plan.json.complete !== false ? [] : void 0;
  }
  /** Whether any resource stays in this module instance. */
  holdsModule(prefix) {
    return this.index().modules.has(prefix);
  }
  value(address, type) {
    const resource = this.plan?.byAddress.get(address);
    const change = resource?.change?.change;
    const state = resource?.planned ?? (change ? void 0 : this.dataSources().get(address));
    const marked = change ? { values: change.after, unknowns: change.after_unknown, marks: change.after_sensitive } : { values: state?.values, marks: state?.sensitive_values };
    const attribute = (name, value) => {
      const isMarked = value.kind === "unknown" && markedByProvider.test(`${type}.${name}`);
      return {
        ...value,
        refers: { address, attribute: name },
        ...isMarked && { sensitive: `${address}.${name}` }
      };
    };
    const members = namesOf(marked).map(
      (name) => [name, () => attribute(name, valueOf(within(marked, name), address, [name]))]
    );
    const other = (name) => attribute(name, unknown(`${address}.${name}`));
    return { ...map(members), origin: ELSEWHERE, resource: { address, other } };
  }
  /** A data source that was read while planning appears only in the prior state. */
  dataSources = once(() => {
    const read = flattenModules(this.plan?.json.prior_state?.values).filter(({ mode }) => mode === "data");
    return new Map(read.map((resource) => [resource.address, resource]));
  });
  index = once(() => {
    const keys = /* @__PURE__ */ new Map();
    const modules = /* @__PURE__ */ new Set();
    const add = (address, key) => {
      if (key !== void 0) onceFor(keys, address, () => /* @__PURE__ */ new Set()).add(key);
    };
    const staying = (this.plan?.resources ?? []).filter(({ action }) => !isRemoval(action));
    for (const { address } of [...staying, ...this.dataSources().values()]) {
      const parsed = parseAddress(address);
      if (!parsed) continue;
      add(formatAddress({ ...parsed, key: void 0 }), parsed.key);
      parsed.modules.reduce((prefix, { name, key }) => {
        add(`${prefix}module.${name}`, key);
        const instance = `${prefix}module.${name}${formatKey(key)}.`;
        modules.add(instance);
        return instance;
      }, "");
    }
    return { keys, modules };
  });
};
function isRemoval(action) {
  return action === "delete" || action === "forget";
}
function valueOf(marked, address, path3) {
  const { values = null, unknowns, marks } = marked;
  const reference = () => `${address}.${formatPath(path3)}`;
  const inner = (step) => valueOf(within(marked, step), address, [...path3, step]);
  const plain = () => {
    if (unknowns === true) return unknown(reference());
    if (isArray(values)) return list(values.map((_, position) => inner(position)));
    return isObject(values) ? map(namesOf(marked).map((name) => [name, () => inner(name)])) : scalar(values);
  };
  return marks === true ? { ...plain(), sensitive: reference() } : plain();
}
function within({ values, unknowns, marks }, step) {
  return { values: memberOf(values, step), unknowns: memberOf(unknowns, step), marks: memberOf(marks, step) };
}
function namesOf({ values, unknowns }) {
  return [...new Set([...membersOf(values), ...membersOf(unknowns)].map(([name]) => String(name)))];
}

// src/source/evaluate/variables.ts
var import_node_path = __toESM(require_node_path(), 1);
var Variables = class {
  constructor(request, library, wrapperInput) {
    this.request = request;
    this.library = library;
    this.wrapperInput = wrapperInput;
  }
  request;
  library;
  wrapperInput;
  types = /* @__PURE__ */ new Map();
  /** Each value that a var file gives the variable. The last one wins. */
  inFiles(name, scope) {
    return (this.assignments().get(name) ?? []).map((attribute) => evaluateAttribute(attribute, scope));
  }
  /** The plan holds the true value. A line is its origin only if it outranks all else that we know of, and agrees. */
  ofRoot(name, declaration, scope) {
    const label = `var.${name}`;
    const finish = (given2) => ({
      ...this.declared(label, declaration, given2, scope),
      variable: name
    });
    const external = { ...unknown(label), variable: name };
    const given = this.request.commandLineVariables.includes(name) ? external : this.inFiles(name, scope).at(-1) ?? (process.env[`TF_VAR_${name}`] === void 0 ? this.wrapperInput(name) : external);
    const written = finish(given);
    const inPlan = this.request.plan?.json.variables?.[name]?.value;
    if (inPlan === void 0) return written.kind === "unknown" ? { ...written, waits: [label] } : written;
    const planned = finish({
      ...fromJson(inPlan),
      origin: summaryOf(written).isKnown ? ELSEWHERE : written.origin
    });
    return isSameValue(written, planned) ? written : planned;
  }
  /** What the module sees of the value that it is given: after its default, its type and its marks. */
  declared(label, declaration, given, scope) {
    if (!declaration) return given ?? unknown(UNREAD);
    const fallback = attributeNamed(declaration.body(), "default");
    const refusesNull = attributeNamed(declaration.body(), "nullable") && !isSwitchedOn(declaration, "nullable");
    const takesDefault = !given || refusesNull && isNull(given);
    const chosen = (takesDefault && fallback ? evaluateAttribute(fallback, scope) : given) ?? unknown(UNREAD);
    const value = convert(chosen, this.typeOf(declaration), (constant) => evaluate(constant, scope));
    return isSwitchedOn(declaration, "sensitive") ? { ...value, sensitive: value.sensitive ?? label } : value;
  }
  /** In the JSON form a type is a string that holds the native syntax. */
  typeOf(declaration) {
    return onceFor(this.types, declaration, () => {
      const type = attributeNamed(declaration.body(), "type")?.expression();
      if (type?.kind !== "literal") return type;
      return this.library.read(`type = ${String(type.value)}`).attributes[0]?.expression();
    });
  }
  assignments = once(() => {
    const { folder, varFiles } = this.request;
    const automatic = [
      "terraform.tfvars",
      "terraform.tfvars.json",
      ...namesIn(folder).filter((name) => /\.auto\.tfvars(\.json)?$/.test(name))
    ];
    const byName = /* @__PURE__ */ new Map();
    for (const file of [...automatic.map((name) => import_node_path.default.join(folder, name)), ...varFiles])
      for (const attribute of this.library.file(file, VAR_FILE_SCHEMA)?.syntax().attributes ?? [])
        onceFor(byName, attribute.name, () => []).push(attribute);
    return byName;
  });
};

// src/source/root.ts
async function openRoot(request) {
  const { folder, top, dataFolder, plan } = request;
  const read = namesIn(folder).some(isTerraformFile) ? await loadHclReader() : readNothing;
  const library = new Library(read, top, toolOf(plan));
  const unit = readUnit(library, folder, top);
  const moduleFolder = { path: unit?.moduleFolder ?? realPathOf(folder), isDownloaded: false };
  const manifest = { file: import_node_path2.default.join(dataFolder, "modules", "modules.json"), base: folder };
  const node = ModuleNode.root(library, moduleFolder, manifest, plan?.json.configuration?.root_module);
  const surroundings = {
    planned: new PlannedResources(plan),
    variables: new Variables(request, library, (name) => unit?.input(name)),
    unreadable: /* @__PURE__ */ new Map()
  };
  return { ...surroundings, plan, instance: new ModuleInstance(node, surroundings), call: unit?.source };
}
var lastFound = /* @__PURE__ */ new WeakMap();
function findResource(root, address) {
  if (lastFound.get(root)?.address !== address)
    lastFound.set(root, { address, resource: resourceAt(root, address) });
  return lastFound.get(root)?.resource;
}
function resourceAt(root, address) {
  const parsed = parseAddress(address);
  if (!parsed) return void 0;
  const { modules, mode, type, name, key } = parsed;
  const module = modules.reduce((parent, step) => parent.child(step.name, step.key), root.instance);
  const block = module.block(mode === "managed" ? "resource" : mode, `${type}.${name}`);
  return {
    module,
    block,
    key,
    written: once(() => block && resourceValue(block, module.repetition(block).scopeFor(key))),
    planned: once(() => root.planned.value(address, type))
  };
}
function visibleCall(root, { caller }) {
  if (!caller) return root.call?.file && root.instance.node.module.files.length === 0 ? root.call : void 0;
  return caller.block?.file ? caller.block : visibleCall(root, caller.instance);
}
function toolOf(plan) {
  if (!plan) return "tofu";
  const isOld = /^(0|1\.[0-7])\./.test(plan.json.terraform_version ?? "");
  return isOld || plan.json.complete !== void 0 ? "terraform" : "tofu";
}

// src/source/sensitive-blocks.ts
var LAST_REFUSING = [1, 9, 8];
function iterationsWithin(block, scope) {
  return block.body().blocks.flatMap((nested) => {
    const forEach = nested.type === "dynamic" ? attributeNamed(nested.body(), "for_each") : void 0;
    if (!forEach) return iterationsWithin(nested, scope);
    const { collection, scopeFor } = iterationOf(nested, scope);
    const elements = collection.kind === "unknown" ? [anyElementOf(collection)] : elementsOf(collection);
    return [
      { block: nestedName(nested), forEach, collection },
      ...elements.flatMap((element) => iterationsWithin(nested, scopeFor(element)))
    ];
  });
}
function sensitiveDynamicBlocks(root) {
  const modules = root.instance.node.descendants().map((node) => node.module);
  if (!modules.some(({ files }) => files.some(({ text }) => text.includes("dynamic")))) return [];
  const constraints = modules.flatMap((module) => module.written("terraform")).flatMap((block) => textArgument(block, "required_version") ?? []);
  if (!constraints.flatMap((each) => each.split(",")).every(admitsRefusingVersion)) return [];
  const found = /* @__PURE__ */ new Map();
  for (const { address, action } of root.plan?.byAddress.values() ?? []) {
    const resource = isRemoval(action) ? void 0 : findResource(root, address);
    if (!resource?.block) continue;
    const { block, module } = resource;
    for (const { block: name, forEach, collection } of iterationsWithin(
      block,
      module.repetition(block).scopeFor(resource.key)
    )) {
      const key = `${blockAddress(address)} ${forEach.line}`;
      if (collection.sensitive === void 0 || found.has(key)) continue;
      const site = forEach.file ? forEach : visibleCall(root, module);
      found.set(key, {
        address,
        block: name,
        origin: collection.sensitive,
        ...site && { file: site.file, line: site.line }
      });
    }
  }
  return [...found.values()];
}
function admitsRefusingVersion(constraint) {
  const [, operator = "<", version = ""] = /^\s*(~>|[<>!]?=?)\s*v?([\d.]+)/.exec(constraint) ?? [];
  if (/^[<!]/.test(operator)) return true;
  const numbers = version.split(".").map(Number);
  const order = LAST_REFUSING.map((number, place) => number - (numbers[place] ?? 0)).find(
    (difference) => difference !== 0
  );
  return order === void 0 ? operator !== ">" : order > 0;
}

export {
  isRemoval,
  openRoot,
  findResource,
  visibleCall,
  iterationsWithin,
  sensitiveDynamicBlocks
};
