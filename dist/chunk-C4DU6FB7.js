import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  compileErrors
} from "./chunk-Y6IOTSSF.js";
import {
  mayLiftReplacements,
  problemOf,
  sandboxOf,
  schemaBuiltins
} from "./chunk-MOMOKKFI.js";
import {
  CompiledProgram,
  ENTRYPOINTS,
  ENTRY_FILES,
  checkedStandIns,
  planEntry,
  queryAtLine,
  queryFunction,
  runsInWasm,
  wasmEntry
} from "./chunk-6K7VWQDQ.js";
import {
  restoreFileNames,
  withBundle
} from "./chunk-YXT2D73H.js";
import {
  makeScratchFolder,
  removeScratchFolder
} from "./chunk-MGCKCA6F.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  GateError,
  messageOf
} from "./chunk-BSWFWZMI.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-KPOE4I3O.js";

// builtin:node:zlib
var require_node_zlib = __commonJS({
  "builtin:node:zlib"(exports, module) {
    module.exports = __require("node:zlib");
  }
});

// src/engine/analysis/shape.ts
var SCALAR = [{ kind: "scalar", doubts: [] }];
var UNKNOWN = [{ kind: "unknown" }];
var EMPTY_OBJECT = { kind: "object", fields: /* @__PURE__ */ new Map(), key: [], member: [] };
var MAX_CONSTANTS = 512;
var MAX_COLLECTIONS = 256;
var MAX_ITEMS = 32;
var constants = /* @__PURE__ */ new Map();
var places = /* @__PURE__ */ new WeakMap();
function constant(value) {
  let shared = constants.get(value);
  if (!shared) constants.set(value, shared = [{ kind: "constant", value }]);
  return shared;
}
function at(place) {
  let shared = places.get(place);
  if (!shared) places.set(place, shared = [{ kind: "place", place }]);
  return shared;
}
function arrayOf(member, doubts = []) {
  return [{ kind: "array", member, doubts }];
}
function tupleOf(items) {
  return items.length > MAX_ITEMS ? arrayOf(union(items)) : [{ kind: "array", member: union(items), items, doubts: [] }];
}
function setOf(member) {
  return [{ kind: "set", member }];
}
function withEntry(object, key, value) {
  const names = constantsOf(key);
  if (!names?.every((name) => typeof name === "string") || object.fields.size >= MAX_CONSTANTS) {
    return { ...object, key: union([object.key, key]), member: union([object.member, value]) };
  }
  const fields = new Map(object.fields);
  for (const name of names) fields.set(name, union([fields.get(name) ?? [], value]));
  return { ...object, fields };
}
function constantsOf(value) {
  return value.every((shape) => shape.kind === "constant") ? value.map((shape) => shape.value) : void 0;
}
function isScalar(value) {
  return value.every(({ kind }) => kind === "constant" || kind === "scalar");
}
function partsOf(shape) {
  if (shape.kind === "object") return [shape.key, shape.member, ...shape.fields.values()];
  return "member" in shape ? [shape.member] : [];
}
function union(values) {
  const present = values.filter((value) => value.length > 0);
  if (present.length <= 1) return present[0] ?? [];
  const shapes = /* @__PURE__ */ new Set();
  for (const value of present) for (const shape of value) shapes.add(shape);
  return shapes.size > MAX_COLLECTIONS ? blur([...shapes]) : [...shapes];
}
function blur(shapes) {
  if (shapes.filter(({ kind }) => kind === "constant").length > MAX_CONSTANTS) {
    return union([shapes.filter(({ kind }) => kind !== "constant"), SCALAR]);
  }
  if (shapes.filter((shape) => "member" in shape).length <= MAX_COLLECTIONS) return shapes;
  const arrays = shapes.filter((shape) => shape.kind === "array");
  const sets = shapes.filter((shape) => shape.kind === "set");
  const objects = shapes.filter((shape) => shape.kind === "object");
  const members2 = (collections) => union(collections.map(({ member }) => member));
  return [
    ...shapes.filter((shape) => !("member" in shape)),
    ...arrays.length > 0 ? arrayOf(members2(arrays), [...new Set(arrays.flatMap(({ doubts }) => doubts))]) : [],
    ...sets.length > 0 ? setOf(members2(sets)) : [],
    ...objects.length > 0 ? [objects.reduce(mergeObjects)] : []
  ];
}
function mergeObjects(left, right) {
  const both = { ...left, key: union([left.key, right.key]), member: union([left.member, right.member]) };
  return [...right.fields].reduce((object, [name, value]) => withEntry(object, constant(name), value), both);
}

// src/engine/analysis/effects.ts
var Use = {
  present: 0,
  whole: 1,
  tested: 2,
  mayConflict: 4,
  counted: 8,
  notObject: 16,
  notArray: 32,
  /** Not of a place: the order of every array within the value matters. */
  ordered: 64
};
var COMPARED = Use.whole | Use.tested | Use.ordered;
var SHOWN = Use.whole | Use.ordered;
var Effects = class {
  uses = /* @__PURE__ */ new Map();
  builtins = /* @__PURE__ */ new Set();
  /** Patterns of the resource types that it asks for. */
  types = /* @__PURE__ */ new Set();
  /** Each call that it makes, and whether only under `not`. */
  calls = /* @__PURE__ */ new Map();
  /** Why Wasm's answer may differ from OPA's, whatever the input. */
  reason;
  /** How many `not`s enclose the statement at hand. */
  negations = 0;
  visited = /* @__PURE__ */ new Map();
  mark(place, use) {
    this.uses.set(place, (this.uses.get(place) ?? 0) | use);
  }
  /** Uses the value's outermost level only. */
  touch(value, use) {
    for (const shape of value) {
      if (shape.kind === "place") this.mark(shape.place, use);
      if (shape.kind === "scalar") this.dependOnOrder(shape.doubts);
    }
  }
  /** Uses all that the value holds. */
  consume(value, use) {
    for (const shape of value) {
      if (shape.kind === "place") this.mark(shape.place, use);
      if (shape.kind === "place" || shape.kind === "constant") continue;
      const before = this.visited.get(shape) ?? 0;
      if ((before | use) === before) continue;
      this.visited.set(shape, before | use);
      if ("doubts" in shape && use & Use.ordered) this.dependOnOrder(shape.doubts);
      for (const part of partsOf(shape)) this.consume(part, use);
    }
  }
  dependOnOrder(doubts) {
    for (const doubt of doubts) {
      if (typeof doubt !== "string") this.mark(doubt, Use.notObject);
      else this.reason ??= `its answer may hang on the order of the set or object at ${doubt}`;
    }
  }
  requireTypes(patterns) {
    if (this.negations === 0) for (const pattern of patterns) this.types.add(pattern);
  }
  call(callee) {
    this.calls.set(callee, this.negations > 0 && (this.calls.get(callee) ?? true));
  }
  /** These effects and those of all that is called, at any depth. */
  reachable({ underNot }) {
    const found = /* @__PURE__ */ new Set([this]);
    for (const effects of found) {
      for (const [callee, isNegated] of effects.calls) if (underNot || !isNegated) found.add(callee);
    }
    return [...found];
  }
};

// src/engine/analysis/place.ts
var EACH = /* @__PURE__ */ Symbol("each");
var ANYWHERE = /* @__PURE__ */ Symbol("anywhere");
var attributeHolders = /* @__PURE__ */ new Set(["change", "values", "expressions"]);
var Place = class _Place {
  /** The first step is the document's name. */
  constructor(steps) {
    this.steps = steps;
  }
  steps;
  children = /* @__PURE__ */ new Map();
  child(step) {
    let child = this.children.get(step);
    if (!child) this.children.set(step, child = new _Place([...this.steps, step]));
    return child;
  }
  /** It names one value, not each of several. */
  get isSingle() {
    return this.steps.every((step) => typeof step === "string");
  }
  get isWalked() {
    return this.steps.includes(ANYWHERE);
  }
  get isResourceType() {
    const { steps } = this;
    return steps.at(-1) === "type" && typeof steps.at(-2) === "symbol" && !steps.some((step) => attributeHolders.has(step));
  }
};

// src/engine/analysis/wording.ts
var directive = /%(?:\[[^\]]*\]|[-+# .*\d[])*.?/su;
function formatted(format2) {
  const text = onlyText(format2);
  return text === void 0 ? SCALAR : holding(text.split(directive));
}
function joined([parts, ...others]) {
  const items = parts?.kind === "array" && others.length === 0 ? parts.items : void 0;
  return items ? holding(items.flatMap((item) => onlyText(item) ?? [])) : SCALAR;
}
function wordingsOf(result) {
  const members2 = result.flatMap((shape) => shape.kind === "set" ? shape.member : [void 0]);
  const wordings = members2.flatMap(messagesIn).map(textsOf);
  return wordings.every((texts) => texts !== void 0) ? wordings : void 0;
}
function messagesIn(member) {
  if (member?.kind !== "object") return [member];
  return member.key.length === 0 && member.fields.get("msg") || [void 0];
}
function textsOf(message) {
  if (message?.kind === "scalar") return message.texts;
  return message?.kind === "constant" && typeof message.value === "string" ? [message.value] : void 0;
}
function onlyText(value) {
  const [text, ...others] = constantsOf(value) ?? [];
  return typeof text === "string" && others.length === 0 ? text : void 0;
}
function holding(pieces) {
  const texts = pieces.filter((text) => text !== "");
  return texts.length > 0 ? [{ kind: "scalar", doubts: [], texts }] : SCALAR;
}

// src/engine/analysis/clause.ts
var flags = ["tested", "mayConflict", "counted", "notObject", "notArray"];
function clauseOf({ value, effects }) {
  const documents = { use: Use.present, children: /* @__PURE__ */ new Map() };
  for (const { uses } of effects.reachable({ underNot: true })) {
    for (const [place, use] of uses) nodeAt(documents, place).use |= use;
  }
  const { input, data } = needsOf(documents).keys;
  const types = new Set(effects.reachable({ underNot: false }).flatMap((each) => [...each.types]));
  const wordings = wordingsOf(value);
  return {
    ...input && { input },
    ...data && { data },
    ...types.size > 0 && !types.has("*") && { types: [...types].sort() },
    ...wordings && { wordings }
  };
}
function nodeAt(root, { steps }) {
  let node = root;
  for (const step of steps) {
    const child = node.children.get(step) ?? { use: Use.present, children: /* @__PURE__ */ new Map() };
    node.children.set(step, child);
    node = child;
  }
  return node;
}
function needsOf({ use, children }) {
  const [each, anywhere] = [children.get(EACH), children.get(ANYWHERE)];
  const named = [...children].flatMap(
    ([step, child]) => typeof step === "string" ? [[step, needsOf(child)]] : []
  );
  return {
    whole: (use & Use.whole) !== 0,
    keys: Object.fromEntries(named),
    ...each && { each: needsOf(each) },
    ...anywhere && { anywhere: needsOf(anywhere) },
    ...Object.fromEntries(flags.filter((flag) => use & Use[flag]).map((flag) => [flag, true]))
  };
}

// src/engine/analysis/operations.ts
function lookUp(source, key, effects) {
  effects.consume(key, COMPARED);
  return union(source.map((shape) => memberAt(shape, key, effects)));
}
function memberAt(shape, key, effects) {
  const names = constantsOf(key);
  switch (shape.kind) {
    case "place": {
      testTypes(key, UNKNOWN, effects);
      const steps = key.map(
        (each) => each.kind === "constant" && typeof each.value === "string" ? each.value : EACH
      );
      const children = steps.map((step) => shape.place.child(step));
      for (const child of children) effects.mark(child, Use.present);
      return union(children.map(at));
    }
    case "array": {
      const indexes = names?.filter((name) => typeof name === "number");
      if (indexes?.length === 0) return [];
      effects.dependOnOrder(shape.doubts);
      const { items } = shape;
      return indexes && items ? union(indexes.map((index) => items[index] ?? [])) : shape.member;
    }
    case "set":
      compare(key, shape.member, effects);
      return shape.member.length === 0 ? [] : key;
    case "object": {
      testTypes(shape.key, key, effects);
      if (key.some(isResourceType)) testTypes(key, keysOf(shape), effects);
      const fields = names?.map((name) => typeof name === "string" && shape.fields.get(name) || []);
      return union([shape.member, ...fields ?? shape.fields.values()]);
    }
    case "unknown":
      testTypes(key, UNKNOWN, effects);
      return UNKNOWN;
    default:
      return [];
  }
}
function iterate(source, effects, site) {
  const parts = source.map((shape) => iterateShape(shape, effects, site));
  return {
    key: union(parts.map(({ key }) => key ?? [])),
    member: union(parts.map(({ member }) => member ?? [])),
    doubts: [...new Set(parts.flatMap(({ doubts }) => doubts ?? []))],
    setMembers: union(parts.map(({ setMembers: setMembers2 }) => setMembers2 ?? []))
  };
}
function iterateShape(shape, effects, site) {
  switch (shape.kind) {
    case "place": {
      const { place } = shape;
      effects.mark(place, Use.tested);
      effects.mark(place.child(EACH), Use.present);
      return { key: SCALAR, member: at(place.child(EACH)), doubts: [place.isWalked ? site : place] };
    }
    case "array": {
      const { member, doubts } = shape;
      return { key: doubts.length === 0 ? SCALAR : [{ kind: "scalar", doubts }], member, doubts };
    }
    case "set":
      return { key: shape.member, member: shape.member, doubts: [site], setMembers: shape.member };
    case "object":
      return { key: keysOf(shape), member: union([shape.member, ...shape.fields.values()]), doubts: [site] };
    case "unknown":
      return { key: UNKNOWN, member: UNKNOWN, doubts: [site] };
    default:
      return {};
  }
}
function keysOf(shape) {
  return union([shape.key, ...Array.from(shape.fields.keys(), constant)]);
}
function count(source, effects) {
  effects.consume(iterate(source, effects, "").setMembers, Use.counted | Use.ordered);
  return union(
    source.map((shape) => shape.kind === "array" && shape.items ? constant(shape.items.length) : SCALAR)
  );
}
function compare(left, right, effects) {
  testTypes(left, right, effects);
  testTypes(right, left, effects);
  readToCompare(left, right, effects);
  const [these, those] = [constantsOf(left), constantsOf(right)];
  return !these || !those || these.some((value) => those.includes(value));
}
function readToCompare(left, right, effects) {
  const [only] = left;
  if (left === right && left.length === 1 && only?.kind === "place" && only.place.isSingle) {
    effects.touch(left, Use.tested);
    return;
  }
  readAgainst(left, right, effects);
  readAgainst(right, left, effects);
}
function readAgainst(value, other, effects) {
  if (other === constant(null)) effects.touch(value, Use.tested);
  else if (isScalar(other)) effects.touch(value, Use.whole | Use.tested);
  else if (!other.every(isEmptyCollection)) effects.consume(value, COMPARED);
  else {
    effects.touch(value, Use.tested);
    iterate(value, effects, "");
  }
}
function isEmptyCollection(shape) {
  return "member" in shape && shape.member.length === 0 && (shape.kind !== "object" || shape.fields.size === 0);
}
function testTypes(subject, against, effects, pattern = (text) => text) {
  if (!subject.some(isResourceType)) return;
  effects.requireTypes(
    against.flatMap((shape) => {
      if (shape.kind === "constant") return typeof shape.value === "string" ? pattern(shape.value) : [];
      return isResourceType(shape) || "member" in shape ? [] : "*";
    })
  );
}
function isResourceType(shape) {
  return shape.kind === "place" && shape.place.isResourceType;
}
function testKind(value, type, effects) {
  effects.touch(value, Use.tested);
  const verdicts = value.map((shape) => {
    if (shape.kind === "place" || shape.kind === "unknown") return void 0;
    if (shape.kind === "scalar") return ["array", "set", "object"].includes(type) ? false : void 0;
    if (shape.kind !== "constant") return shape.kind === type;
    return (shape.value === null ? "null" : typeof shape.value) === type;
  });
  return { can: verdicts.some((is) => is !== false), canOther: verdicts.some((is) => is !== true) };
}

// src/engine/analysis/frame.ts
function follow(rule, operands, program) {
  return new Frame(program).run(rule, operands);
}
var Frame = class {
  constructor(program) {
    this.program = program;
  }
  program;
  effects = new Effects();
  locals = /* @__PURE__ */ new Map();
  scopes = [];
  /** Written by a branch that then left for the point where branches meet. The next branch adds to them. */
  merging = /* @__PURE__ */ new Set();
  /** How many scopes were open when each array was made. */
  arrayDepths = /* @__PURE__ */ new Map();
  run(rule, operands) {
    for (const [index, local] of rule.params.entries()) this.locals.set(local, operands[index] ?? []);
    for (const block of rule.blocks) {
      this.merging.clear();
      this.block(block);
    }
    return { value: this.local(rule.return), effects: this.effects };
  }
  block({ stmts }, loop2) {
    this.scopes.push({ written: [], unset: [], loop: loop2 });
    for (const statement of stmts ?? []) if (!this.step(statement)) break;
    this.scopes.pop();
  }
  /** Says whether the next statement can be reached. */
  step({ type, stmt }) {
    const { effects, program } = this;
    switch (type) {
      case "AssignVarStmt":
        return this.set(stmt.target, this.operand(stmt.source));
      case "AssignVarOnceStmt":
        return this.assignOnce(stmt);
      case "AssignIntStmt":
      case "MakeNumberIntStmt":
        return this.set(stmt.target, constant(stmt.value));
      case "MakeNumberRefStmt":
        return this.set(stmt.target, numberOf(program.string(stmt.index ?? stmt.Index ?? 0)));
      case "MakeNullStmt":
        return this.set(stmt.target, constant(null));
      case "MakeArrayStmt":
        this.arrayDepths.set(stmt.target, this.scopes.length);
        return this.set(stmt.target, tupleOf([]));
      case "MakeSetStmt":
        return this.set(stmt.target, setOf([]));
      case "MakeObjectStmt":
        return this.set(stmt.target, [EMPTY_OBJECT]);
      case "ResetLocalStmt":
        this.locals.delete(stmt.target);
        return true;
      case "ArrayAppendStmt":
        return this.append(stmt);
      case "SetAddStmt":
        return this.add(stmt);
      case "ObjectInsertOnceStmt":
        effects.consume(this.operand(stmt.value), Use.mayConflict);
        return this.insert(stmt);
      case "ObjectInsertStmt":
        return this.insert(stmt);
      case "ObjectMergeStmt":
        return this.set(stmt.target, union([this.local(stmt.a), this.local(stmt.b)]));
      case "DotStmt":
        return this.set(stmt.target, lookUp(this.operand(stmt.source), this.operand(stmt.key), effects));
      case "LenStmt":
        return this.set(stmt.target, count(this.operand(stmt.source), effects));
      case "EqualStmt":
        return compare(this.operand(stmt.a), this.operand(stmt.b), effects);
      case "NotEqualStmt":
        return this.differ(this.operand(stmt.a), this.operand(stmt.b));
      case "IsArrayStmt":
      case "IsObjectStmt":
      case "IsSetStmt":
        return testKind(this.operand(stmt.source), type.slice(2, -4).toLowerCase(), effects).can;
      case "IsDefinedStmt":
        return this.local(stmt.source).length > 0;
      case "IsUndefinedStmt":
        this.scopes.at(-1)?.unset.push(stmt.source);
        return true;
      case "CallStmt": {
        const operands = (stmt.args ?? []).map((operand) => this.operand(operand));
        return this.set(stmt.result, program.call(stmt.func, operands, effects, stmt));
      }
      case "CallDynamicStmt": {
        const path2 = stmt.path.map((step) => this.operand(step));
        const operands = stmt.args.map((local) => this.local(local));
        return this.set(stmt.result, program.callAt(path2, operands, effects));
      }
      case "BlockStmt":
        for (const block of stmt.blocks ?? []) this.block(block);
        return true;
      case "BreakStmt":
        for (const { written } of this.scopes.slice(-stmt.index - 1))
          for (const local of written) this.merging.add(local);
        return false;
      case "NotStmt":
        effects.negations++;
        this.block(stmt.block);
        effects.negations--;
        return true;
      case "ScanStmt":
        return this.scan(stmt);
      case "WithStmt":
        return this.replace(stmt);
      case "NopStmt":
      case "ReturnLocalStmt":
        return true;
      default:
        throw new Error(`it compiles to a statement that plangate does not know, ${String(type)}`);
    }
  }
  local(local) {
    const value = this.locals.get(local) ?? [];
    this.program.spend(1 + value.length);
    return value;
  }
  operand(operand) {
    if (operand.type === "local") return this.local(operand.value);
    return constant(operand.type === "bool" ? operand.value : this.program.string(operand.value));
  }
  set(local, value) {
    this.locals.set(local, this.merging.has(local) ? union([this.local(local), value]) : value);
    this.scopes.at(-1)?.written.push(local);
    return value.length > 0;
  }
  differ(left, right) {
    if (right === constant(false)) this.effects.touch(left, Use.tested);
    else readToCompare(left, right, this.effects);
    return left !== right || left.length !== 1 || left[0]?.kind !== "constant";
  }
  assignOnce({ target, source }) {
    const [earlier, value] = [this.local(target), this.operand(source)];
    const isFirst = earlier.length === 0 || this.scopes.some(({ unset }) => unset.includes(target));
    if (!isFirst) this.effects.consume(earlier, Use.mayConflict);
    if (!isFirst || this.scopes.some(({ loop: loop2 }) => loop2)) this.effects.consume(value, Use.mayConflict);
    this.locals.set(target, union([earlier, value]));
    return true;
  }
  append({ array, value }) {
    const [{ items, member, doubts }] = this.local(array);
    const item = this.operand(value);
    const inner = this.scopes.slice(this.arrayDepths.get(array));
    const loops = inner.flatMap(({ loop: loop2 }) => loop2 ?? []);
    for (const { setMembers: setMembers2 } of loops) this.effects.consume(setMembers2, Use.counted | Use.ordered);
    const allDoubts = [.../* @__PURE__ */ new Set([...doubts, ...loops.flatMap((loop2) => loop2.doubts)])];
    const isLiteral = items && inner.length === 0;
    this.locals.set(array, isLiteral ? tupleOf([...items, item]) : arrayOf(union([member, item]), allDoubts));
    return true;
  }
  add({ set, value }) {
    const members2 = this.local(set).map((shape) => "member" in shape ? shape.member : []);
    this.locals.set(set, setOf(union([...members2, this.operand(value)])));
    return true;
  }
  insert({ object, key, value }) {
    const [name, member] = [this.operand(key), this.operand(value)];
    this.effects.consume(name, COMPARED);
    const objects = this.local(object).filter((shape) => shape.kind === "object");
    this.locals.set(object, [withEntry(objects.reduce(mergeObjects), name, member)]);
    return true;
  }
  scan(statement) {
    const loop2 = iterate(this.local(statement.source), this.effects, this.program.site(statement));
    this.locals.set(statement.key, loop2.key).set(statement.value, loop2.member);
    if (loop2.member.length > 0) this.block(statement.block, loop2);
    return true;
  }
  replace({ local, path: path2, value, block }) {
    const original = this.local(local);
    const nested = (path2 ?? []).reduceRight(
      (inner, step) => [withEntry(EMPTY_OBJECT, constant(this.program.string(step)), inner)],
      this.operand(value)
    );
    this.locals.set(local, path2?.length ? union([original, nested]) : nested);
    this.block(block);
    this.locals.set(local, original);
    return true;
  }
};
function numberOf(text) {
  return /^-?\d{1,15}$/.test(text) ? constant(Number(text)) : SCALAR;
}

// src/engine/analysis/builtins.ts
var kinds = ["array", "boolean", "null", "number", "object", "set", "string"];
var models = new Map(
  Object.entries({
    ...Object.fromEntries(kinds.map((kind) => [`is_${kind}`, isKind(kind)])),
    ...Object.fromEntries(["json.marshal", "yaml.marshal"].map((name) => [name, format])),
    sprintf: (call, pattern, values) => {
      format(call, pattern, values);
      return formatted(pattern);
    },
    concat: (call, separator, parts) => {
      format(call, separator, parts);
      return joined(parts);
    },
    ...Object.fromEntries(["sum", "product", "any", "all"].map((name) => [name, aggregate])),
    "internal.print": ({ effects }, operands) => {
      effects.consume(operands, Use.whole);
      return SCALAR;
    },
    "internal.template_string": template,
    "internal.member_2": (call, member, collection) => {
      compare(member, members(call, collection), call.effects);
      return SCALAR;
    },
    "internal.member_3": (call, key, member, collection) => {
      compare(member, lookUp(collection, key, call.effects), call.effects);
      return SCALAR;
    },
    equal: ({ effects }, left, right) => compare(left, right, effects) ? SCALAR : constant(false),
    neq: ({ effects }, left, right) => {
      readToCompare(left, right, effects);
      return SCALAR;
    },
    count: ({ effects }, collection) => count(collection, effects),
    type_name: ({ effects }, value) => {
      effects.touch(value, Use.tested);
      return SCALAR;
    },
    "object.get": objectGet,
    "object.keys": (call, object) => setOf(loop(call, object).key),
    // Whatever is read of a union is read of the operand that it came from.
    "object.union": (_call, left, right) => union([left, right, [EMPTY_OBJECT]]),
    "object.union_n": (call, objects) => {
      call.effects.dependOnOrder(doubtsOfArrays(objects));
      return union([members(call, objects), [EMPTY_OBJECT]]);
    },
    ...Object.fromEntries(["object.filter", "object.remove"].map((name) => [name, subset])),
    "array.concat": (call, left, right) => {
      const lists = [left, right].map(
        (list) => list.length === 1 && list[0]?.kind === "array" ? list[0].items : void 0
      );
      if (lists.every((items) => items !== void 0)) return tupleOf(lists.flat(1));
      return arrayOf(members(call, union([left, right])), doubtsOfArrays(union([left, right])));
    },
    "array.reverse": (call, array) => arrayOf(members(call, array), doubtsOfArrays(array)),
    "array.slice": (call, array, start, stop) => {
      call.effects.consume(union([start, stop]), COMPARED);
      call.effects.dependOnOrder(doubtsOfArrays(array));
      return arrayOf(members(call, array));
    },
    sort: (call, collection) => arrayOf(comparedMembers(call, collection)),
    max: comparedMembers,
    min: comparedMembers,
    or: (call, left, right) => setOf(union([setMembers(call, left), setMembers(call, right)])),
    union: (call, sets) => setOf(setMembers(call, setMembers(call, sets))),
    and: (call, left, right) => {
      compare(setMembers(call, left), setMembers(call, right), call.effects);
      return setOf(setMembers(call, left));
    },
    minus: (call, left, right) => {
      call.effects.consume(union([left, right]), COMPARED);
      const mayBeSet = left.some(({ kind }) => kind === "set" || kind === "unknown");
      return mayBeSet ? union([setOf(setMembers(call, left)), SCALAR]) : SCALAR;
    },
    walk: ({ effects, site }, root) => {
      effects.consume(root, SHOWN);
      const path2 = arrayOf(root.every(({ kind }) => kind === "place") ? SCALAR : UNKNOWN);
      return arrayOf(tupleOf([path2, within(root)]), [site]);
    },
    split: ({ effects }, text, separator) => {
      effects.consume(union([text, separator]), COMPARED);
      const [texts, [by, ...others] = []] = [constantsOf(text), constantsOf(separator)];
      if (!texts || typeof by !== "string" || by === "" || others.length > 0) return arrayOf(SCALAR);
      return union(texts.map((each) => tupleOf(String(each).split(by).map(constant))));
    },
    startswith: textTest((prefix) => `${prefix}*`),
    endswith: textTest((suffix) => `*${suffix}`),
    contains: textTest((part) => `*${part}*`),
    "strings.any_prefix_match": textTest((prefix) => `${prefix}*`),
    "strings.any_suffix_match": textTest((suffix) => `*${suffix}`)
  })
);
function callBuiltin(name, operands, result, call) {
  call.effects.builtins.add(name);
  const model = models.get(name);
  if (model) return model(call, ...operands);
  for (const operand of operands) {
    call.effects.consume(operand, COMPARED);
    if (result?.type === "boolean") testTypes(operand, UNKNOWN, call.effects);
  }
  return valueOfType(result);
}
function valueOfType(type) {
  switch (type?.type) {
    case "null":
    case "boolean":
    case "number":
    case "string":
      return SCALAR;
    case "array":
      return arrayOf(type.static ? UNKNOWN : valueOfType(type.dynamic));
    case "set":
      return setOf(valueOfType(type.of));
    case "any":
      return type.of ? union(type.of.map(valueOfType)) : UNKNOWN;
    default:
      return UNKNOWN;
  }
}
function loop({ effects, site }, collection) {
  return iterate(collection, effects, site);
}
function members(call, collection) {
  return loop(call, collection).member;
}
function setMembers(call, set) {
  return members(
    call,
    set.filter(({ kind }) => kind === "set" || kind === "unknown")
  );
}
function comparedMembers(call, collection) {
  const member = members(call, collection);
  call.effects.consume(member, COMPARED);
  return member;
}
function doubtsOfArrays(value) {
  return [...new Set(value.flatMap((shape) => shape.kind === "array" ? shape.doubts : []))];
}
function aggregate(call, collection) {
  comparedMembers(call, collection);
  return SCALAR;
}
function format({ effects }, ...operands) {
  for (const operand of operands) effects.consume(operand, SHOWN);
  return SCALAR;
}
function subset({ effects }, object, keys) {
  effects.consume(union([object, keys]), COMPARED);
  return union([object, [EMPTY_OBJECT]]);
}
function isKind(kind) {
  return ({ effects }, value) => {
    const { can, canOther } = testKind(value, kind, effects);
    return can && canOther ? SCALAR : constant(can);
  };
}
function textTest(pattern) {
  return (call, text, against) => {
    const texts = (value) => union(value.map((shape) => "member" in shape ? shape.member : [shape]));
    call.effects.consume(union([texts(text), texts(against)]), COMPARED);
    testTypes(text, texts(against), call.effects, pattern);
    return SCALAR;
  };
}
function template(call, parts) {
  const { effects, site } = call;
  const values = union(members(call, parts).map((shape) => shape.kind === "set" ? shape.member : [shape]));
  effects.consume(values, SHOWN | Use.notObject | Use.notArray);
  const isSafe = (shape) => shape.kind === "place" ? !shape.place.isWalked : isScalar([shape]);
  if (!values.every(isSafe)) effects.reason ??= `the template string at ${site} may hold a collection`;
  return joined(parts);
}
function objectGet({ effects }, object, key, fallback) {
  effects.touch(object, Use.present);
  const names = key.filter((shape) => shape.kind !== "array");
  const paths = key.filter((shape) => shape.kind === "array").map(({ items }) => items);
  effects.consume(key, COMPARED);
  effects.touch(names, Use.notArray);
  const isOpaque = (shape) => shape.kind === "unknown" || shape.kind === "place" && shape.place.isWalked;
  const mayGoAnywhere = paths.includes(void 0) || names.some(isOpaque);
  if (mayGoAnywhere) effects.consume(object, SHOWN);
  return union([
    fallback,
    names.length > 0 ? lookUp(object, names, effects) : [],
    ...paths.map((path2) => path2?.reduce((value, step) => lookUp(value, step, effects), object) ?? []),
    mayGoAnywhere ? within(object) : []
  ]);
}
function within(value) {
  const shapes = new Set(value);
  for (const shape of shapes) for (const part of partsOf(shape).flat()) shapes.add(part);
  return union(
    Array.from(shapes, (shape) => shape.kind === "place" ? at(shape.place.child(ANYWHERE)) : [shape])
  );
}

// src/engine/analysis/identity.ts
var Identities = class {
  byText = /* @__PURE__ */ new Map();
  byObject = /* @__PURE__ */ new WeakMap();
  of(value) {
    return this.remember(
      value,
      () => value.map((shape) => this.remember(shape, () => this.describe(shape))).sort().join()
    );
  }
  describe(shape) {
    const doubts = "doubts" in shape ? shape.doubts.map((doubt) => this.number(doubt)) : [];
    return JSON.stringify([shape.kind, doubts, this.content(shape)]);
  }
  content(shape) {
    switch (shape.kind) {
      case "place":
        return this.number(shape.place);
      case "constant":
        return shape.value;
      case "scalar":
        return shape.texts;
      case "array":
        return shape.items?.map((item) => this.of(item)) ?? this.of(shape.member);
      case "set":
        return this.of(shape.member);
      case "object":
        return [
          this.of(shape.key),
          this.of(shape.member),
          ...Array.from(shape.fields, ([name, value]) => [name, this.of(value)])
        ];
      default:
        return null;
    }
  }
  remember(object, describe) {
    let id = this.byObject.get(object);
    if (id === void 0) this.byObject.set(object, id = this.number(describe()));
    return id;
  }
  number(text) {
    let id = this.byText.get(text);
    if (id === void 0) this.byText.set(text, id = this.byText.size);
    return id;
  }
};

// src/engine/analysis/interpreter.ts
var STEPS_PER_QUERY = 2e6;
var STEPS_PER_PROGRAM = 10 * STEPS_PER_QUERY;
var Interpreter = class {
  constructor(ir, files) {
    this.ir = ir;
    this.files = files;
    this.rules = new Map(ir.funcs.funcs?.map((rule) => [rule.name, rule]));
    this.builtinResults = new Map(ir.static.builtin_funcs?.map(({ name, decl }) => [name, decl.result]));
  }
  ir;
  files;
  rules;
  builtinResults;
  summaries = /* @__PURE__ */ new Map();
  identities = new Identities();
  steps = 0;
  limit = 0;
  startQuery() {
    this.limit = this.steps + STEPS_PER_QUERY / (this.steps > STEPS_PER_PROGRAM ? 100 : 1);
  }
  spend(steps) {
    this.steps += steps;
    if (this.steps > this.limit) throw new Error("it is too intricate to analyse");
  }
  string(index) {
    return this.ir.static.strings?.[index]?.value ?? "";
  }
  site({ file = 0, row = 0 }) {
    return `${this.files[file] ?? ""}:${row}`;
  }
  call(name, operands, effects, position) {
    const rule = this.rules.get(name);
    if (rule) return this.callRule(rule, operands, effects);
    return callBuiltin(name, operands, this.builtinResults.get(name), { effects, site: this.site(position) });
  }
  /** Calls whichever rule a computed reference names, as in `data.checks[name].deny`. */
  callAt(path2, operands, effects) {
    for (const step of path2) effects.consume(step, COMPARED);
    this.spend(this.rules.size);
    const names = path2.map(constantsOf);
    const fits = (rule) => rule.params.length === operands.length && rule.path.length === path2.length && rule.path.every((step, index) => names[index]?.includes(step) ?? true);
    return union([...this.rules.values()].filter(fits).map((rule) => this.callRule(rule, operands, effects)));
  }
  callRule(rule, operands, effects) {
    const key = `${rule.name}(${operands.map((operand) => this.identities.of(operand)).join()})`;
    let summary = this.summaries.get(key);
    if (!summary) this.summaries.set(key, summary = follow(rule, operands, this));
    effects.call(summary.effects);
    return summary.value;
  }
};

// src/engine/analysis/separable.ts
var Inseparable = class extends Error {
};
var Separation = class {
  /** `path` starts with `input` or `data`. */
  constructor(program, path2) {
    this.program = program;
    this.path = path2;
  }
  program;
  path;
  results = /* @__PURE__ */ new Map();
  holdsFor(query) {
    return this.resultOf(query) === "set";
  }
  resultOf(rule) {
    let result = this.results.get(rule);
    try {
      result ??= new Call(this).run(rule);
    } catch (error) {
      if (!(error instanceof Inseparable)) throw error;
      result = error;
    }
    this.results.set(rule, result);
    return result;
  }
};
var Call = class {
  constructor(separation) {
    this.separation = separation;
  }
  separation;
  /** What each open block has written, the outermost first. Definitions reuse each other's locals. */
  scopes = [];
  /** What the earlier definitions left. */
  earlier = /* @__PURE__ */ new Map();
  /** While the list is scanned: the index of the scan's scope, and the collections outside it that it fills. */
  scan;
  loops = 0;
  negations = 0;
  /** Every value that each open block has given a local, since a block can stop at any statement. */
  written = [];
  run({ params, blocks, return: result }) {
    const document = this.separation.path[0] === "input" ? 0 : 1;
    for (const [index, local] of params.entries()) this.earlier.set(local, index === document ? 1 : "free");
    for (const block of blocks)
      for (const [local, tie2] of this.follow(block))
        this.earlier.set(local, join(this.earlier.get(local), tie2));
    const tie = this.tieOf(result);
    return tie === "unset" ? "free" : tie;
  }
  /** Gives what the block may have written. */
  follow({ stmts }, given = []) {
    const written = new Map(given);
    this.scopes.push(new Map(given));
    this.written.push(written);
    for (const statement of stmts ?? []) this.step(statement);
    this.scopes.pop();
    this.written.pop();
    return written;
  }
  nest(block, given) {
    for (const [local, tie] of this.follow(block, given)) this.write(local, join(this.current(local), tie));
  }
  step({ type, stmt }) {
    switch (type) {
      case "AssignVarStmt":
        return this.write(stmt.target, this.operand(stmt.source));
      case "AssignVarOnceStmt":
        return this.assignOnce(stmt);
      case "AssignIntStmt":
      case "MakeArrayStmt":
      case "MakeNullStmt":
      case "MakeNumberIntStmt":
      case "MakeNumberRefStmt":
      case "MakeObjectStmt":
      case "MakeSetStmt":
        return this.write(stmt.target, "free");
      case "ResetLocalStmt":
        return this.write(stmt.target, "unset");
      case "ArrayAppendStmt":
        return this.fill(stmt.array, stmt.value, "list");
      case "SetAddStmt":
        return this.fill(stmt.set, stmt.value, "set");
      case "ObjectInsertStmt":
      case "ObjectInsertOnceStmt":
        this.requireFree(stmt.key, stmt.value);
        return demand(!this.outlivesScan(stmt.object));
      case "ObjectMergeStmt":
        demand(isFree(this.tieOf(stmt.a)) && isFree(this.tieOf(stmt.b)));
        return this.write(stmt.target, "free");
      case "DotStmt":
        return this.write(stmt.target, this.memberOf(stmt));
      case "LenStmt":
        this.requireFree(stmt.source);
        return this.write(stmt.target, "free");
      case "EqualStmt":
      case "NotEqualStmt":
        return this.requireFree(stmt.a, stmt.b);
      case "IsArrayStmt":
      case "IsObjectStmt":
      case "IsSetStmt":
        return this.requireFree(stmt.source);
      case "IsDefinedStmt":
      case "ReturnLocalStmt":
        return demand(this.tieOf(stmt.source) !== "bound");
      case "IsUndefinedStmt":
        demand(this.tieOf(stmt.source) !== "bound");
        return void this.scopes.at(-1)?.set(stmt.source, "unset");
      case "CallStmt":
        return this.write(stmt.result, this.call(stmt));
      case "BlockStmt":
        return stmt.blocks?.forEach((block) => this.nest(block));
      case "BreakStmt":
        return demand(!this.scan || stmt.index < this.scopes.length - this.scan.scope);
      case "NotStmt":
        this.negations++;
        this.nest(stmt.block);
        return void this.negations--;
      case "ScanStmt":
        return this.loop(stmt);
      default:
        return demand(type === "NopStmt");
    }
  }
  current(local) {
    return this.scopes.findLast((scope) => scope.has(local))?.get(local);
  }
  tieOf(local) {
    return this.current(local) ?? this.earlier.get(local) ?? "unset";
  }
  operand({ type, value }) {
    return type === "local" ? this.tieOf(value) : "free";
  }
  requireFree(...operands) {
    demand(operands.every((operand) => isFree(this.operand(operand))));
  }
  write(local, tie) {
    const written = this.written.at(-1);
    this.scopes.at(-1)?.set(local, tie);
    written?.set(local, join(written.get(local), tie));
  }
  outlivesScan(local) {
    return this.scan !== void 0 && !this.scopes.slice(this.scan.scope).some((scope) => scope.has(local));
  }
  /** Two values for one rule may differ for the whole list, and yet agree on every part. */
  assignOnce({ target, source }) {
    const [before, tie] = [this.tieOf(target), this.operand(source)];
    demand(!this.scan && (isFree(before) && isFree(tie) || before === "unset" && this.loops === 0));
    this.write(target, tie);
  }
  fill(collection, value, kind) {
    this.requireFree(value);
    if (this.outlivesScan(collection)) this.scan?.filled.set(collection, kind);
  }
  memberOf({ source, key }) {
    const { path: path2, program } = this.separation;
    const tie = this.operand(source);
    this.requireFree(key);
    if (isFree(tie)) return "free";
    demand(typeof tie === "number" && key.type === "string_index");
    if (program.string(key.value) !== path2[tie]) return "free";
    return tie + 1 === path2.length ? "list" : tie + 1;
  }
  call({ func, args }) {
    const rule = this.separation.program.rules.get(func);
    this.requireFree(...(args ?? []).slice(rule ? 2 : 0));
    demand(func !== "internal.print");
    const result = rule ? this.separation.resultOf(rule) : "free";
    if (result instanceof Inseparable) throw result;
    return result;
  }
  loop({ source, key, value, block }) {
    const tie = this.tieOf(source);
    const given = [
      [key, tie === "list" ? "bound" : "free"],
      [value, "free"]
    ];
    this.loops++;
    if (isFree(tie)) this.nest(block, given);
    else {
      demand((tie === "list" || tie === "set") && !this.scan && this.negations === 0);
      const filled = /* @__PURE__ */ new Map();
      this.scan = { scope: this.scopes.length, filled };
      for (const local of this.follow(block, given).keys()) this.write(local, "bound");
      for (const [local, kind] of filled) this.write(local, join(this.tieOf(local), kind));
      this.scan = void 0;
    }
    this.loops--;
  }
};
function demand(condition) {
  if (!condition) throw new Inseparable();
}
function isFree(tie) {
  return tie === "free" || tie === "unset";
}
function join(left, right) {
  if (left === void 0 || left === "unset" || left === right) return right;
  if (right === "unset") return left;
  if (typeof left === "number" || typeof right === "number" || left === "bound" || right === "bound")
    return "bound";
  return left === "list" || right === "list" ? "list" : "set";
}

// src/engine/analysis/analyse.ts
var sharedBlocks = ["MakeSetStmt", "MakeObjectStmt", "IsDefinedStmt", "IsUndefinedStmt", "ReturnLocalStmt"];
var RESOURCE_LISTS = [
  ["input", "resource_changes"],
  ["input", "plan", "resource_changes"],
  ["input", "tfplan", "resource_changes"],
  ["data", "plangate", "given", "resources"]
];
function analyse(source, plan) {
  if (plan === void 0)
    return source.queries.map(() => unanalysed(source, "opa cannot compile it to Wasm"));
  const ir = JSON.parse(plan);
  const names = source.modules.map(({ file }) => file);
  const interpreter = new Interpreter(
    ir,
    ir.static.files?.map(({ value }) => restoreFileNames(value, names)) ?? []
  );
  const documents = ["input", "data"].map((name) => at(new Place([name])));
  const separations = RESOURCE_LISTS.map((path2) => new Separation(interpreter, path2));
  return source.queries.map((_query, index) => {
    try {
      const query = interpreter.rules.get(queryFunction(index));
      if (!query) throw new Error("it does not compile");
      const facts = analyseQuery(interpreter, query, documents, source);
      const separation = separations.find((each) => readsList(facts, each.path) && each.holdsFor(query));
      return separation ? { ...facts, separableOver: separation.path } : facts;
    } catch (error) {
      return unanalysed(source, messageOf(error));
    }
  });
}
function readsList({ clauses }, [document, ...steps]) {
  return clauses.some(
    ({ input, data }) => steps.reduce((needs, step) => needs?.keys[step], document === "input" ? input : data)
  );
}
function analyseQuery(interpreter, query, documents, source) {
  interpreter.startQuery();
  const clauses = definitionsOf(query, interpreter.rules).map(
    (definition) => follow(definition, documents, interpreter)
  );
  for (const { value, effects } of clauses) effects.consume(value, SHOWN);
  const reached = [...new Set(clauses.flatMap(({ effects }) => effects.reachable({ underNot: true })))];
  const builtins = [...new Set(reached.flatMap((effects) => [...effects.builtins]))];
  const foreign = builtins.find((builtin) => !runsInWasm(builtin));
  const reason = foreign ? `it calls ${foreign}` : reached.find((effects) => effects.reason)?.reason;
  return {
    evaluator: reason ? "opa" : "wasm",
    ...reason && { reason },
    ...networkUse(source, (builtin) => builtins.includes(builtin)),
    clauses: clauses.map(clauseOf)
  };
}
function definitionsOf(query, rules) {
  const [call, ...rest] = query.blocks[0]?.stmts?.filter(({ type }) => !/^(Reset|AssignVar)/.test(type)) ?? [];
  const rule = call?.type === "CallStmt" && rest.length === 0 ? rules.get(call.stmt.func) : void 0;
  const isShared = (block) => sharedBlocks.includes(block.stmts?.[0]?.type ?? "");
  const definitions = rule?.blocks.filter((block) => !isShared(block)) ?? [];
  if (!rule || definitions.length === 0) return [query];
  return definitions.map((own) => ({
    ...rule,
    blocks: rule.blocks.filter((block) => block === own || isShared(block))
  }));
}
function unanalysed(source, reason) {
  const everything = { whole: true, keys: {} };
  return {
    evaluator: "opa",
    reason,
    ...networkUse(source, (builtin) => source.modules.some(({ text }) => text.includes(builtin))),
    clauses: [{ input: everything, data: everything }]
  };
}
function networkUse({ modules }, calls) {
  const schemaBuiltin = schemaBuiltins.find(calls);
  const unguarded = schemaBuiltin && mayLiftReplacements(modules) ? schemaBuiltin : void 0;
  const network = ["http.send", "net.lookup_ip_addr"].find(calls) ?? unguarded;
  return network ? { network, usesNetwork: true } : {};
}

// src/engine/opa/build.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var import_node_zlib = __toESM(require_node_zlib(), 1);
var targets = {
  wasm: { flags: ["--ignore", ENTRY_FILES.plan, "--wasm-include-print"], member: "/policy.wasm" },
  plan: { flags: ["--ignore", ENTRY_FILES.wasm], member: "/plan.json" }
};
var TAR_BLOCK = 512;
async function build(opa, bundle, target) {
  const { flags: flags2, member } = targets[target];
  const folder = makeScratchFolder();
  try {
    const output = import_node_path.default.join(folder, "bundle.tar.gz");
    const what = ["--bundle", ".", "--target", target, "--entrypoint", ENTRYPOINTS[target]];
    const args = ["build", ...what, ...flags2, "--output", output];
    const { status } = await opa.run(args, { cwd: bundle });
    return status === 0 ? tarMember((0, import_node_zlib.gunzipSync)((0, import_node_fs.readFileSync)(output)), member) : void 0;
  } finally {
    removeScratchFolder(folder);
  }
}
function tarMember(archive, name) {
  for (let header = 0; header < archive.length; ) {
    const start = header + TAR_BLOCK;
    const size = parseInt(archive.toString("latin1", header + 124, header + 136), 8) || 0;
    const isWanted = archive.toString("latin1", header, header + name.length + 1) === `${name}\0`;
    if (isWanted) return archive.subarray(start, start + size);
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return void 0;
}

// src/engine/compile.ts
var reference = /^data(?:\.[A-Za-z_]\w*|\[(?:"(?:[^"\\\n]|\\.)*"|`[^`\n]*`|-?[\d.]+|true|false|null)\])*$/;
async function compileProgram(source, settings) {
  return new CompiledProgram(await compile(source, settings, checkedStandIns(source.modules)), settings);
}
async function compile(given, settings, standIns) {
  const source = { ...given, queries: [...new Set(given.queries)] };
  const malformed = source.queries.filter((query) => !reference.test(query));
  const broken = new Map(
    malformed.map((query) => [query, queryProblem(query, "it is not a reference to a rule")])
  );
  for (; ; ) {
    const sound = source.queries.map((query) => broken.has(query) ? void 0 : query);
    const entries = { plan: planEntry(sound), wasm: wasmEntry(sound, standIns) };
    const { wasm, plan, errors } = await buildBoth(source.modules, entries, settings);
    if (errors.length > 0) {
      for (const [query, problem] of blameQueries(errors, source, broken)) broken.set(query, problem);
      continue;
    }
    const queries = analyse(source, plan?.toString()).map((facts, index) => {
      const problem = broken.get(source.queries[index] ?? "");
      const withoutWasm = { evaluator: "opa", reason: "opa cannot compile it to Wasm" };
      return { ...facts, ...!wasm && withoutWasm, ...problem && { problem } };
    });
    return { source, wasm, queries };
  }
}
async function buildBoth(modules, entries, settings) {
  const opa = await settings.opa();
  const files = { [ENTRY_FILES.plan]: entries.plan };
  const [wasm, plan] = await withBundle(
    modules.map(withoutEntrypoints),
    { ...files, [ENTRY_FILES.wasm]: entries.wasm },
    (folder) => Promise.all([build(opa, folder, "wasm"), build(opa, folder, "plan")])
  );
  if (plan) return { wasm, plan, errors: [] };
  const sandbox = await sandboxOf(opa, settings);
  const check = (folder) => compileErrors(opa, folder, sandbox.flags);
  return { wasm, errors: await withBundle(modules, { ...files, ...sandbox.files }, check) };
}
function withoutEntrypoints(module) {
  if (module.text.includes("rego.metadata")) return module;
  return { ...module, text: module.text.replace(/^(#\s*entrypoint:\s*)true\b/gm, "$1false") };
}
function blameQueries(errors, { modules, queries }, known) {
  const blamed = errors.flatMap(({ location, message }) => {
    const query = location?.file?.endsWith(ENTRY_FILES.plan) ? queries[queryAtLine(location.row ?? 0)] : void 0;
    return query === void 0 || known.has(query) ? [] : [[query, queryProblem(query, message)]];
  });
  if (blamed.length > 0) return blamed;
  const files = modules.map(({ file }) => file);
  throw new GateError(errors.map((error) => problemOf(error, files)));
}
function queryProblem(query, cause) {
  return {
    message: `The query ${query} cannot be evaluated: ${cause}.`,
    hint: "Name a rule that takes no arguments, as in data.main.deny."
  };
}

export {
  compileProgram,
  compile
};
