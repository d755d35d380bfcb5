import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parsePath
} from "./chunk-HJSDUYPW.js";
import {
  constantOf,
  readTextFile
} from "./chunk-XHC6IVAC.js";
import {
  displayPath,
  isInside
} from "./chunk-YYGBBJDH.js";
import {
  attributeNamed,
  blocksOfType,
  expressionAt,
  expressionsWithin,
  traversalAt
} from "./chunk-J33LFU6L.js";
import {
  once,
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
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

// src/source/evaluate/value.ts
var UNREAD = "";
var ERROR = { kind: "error" };
var ELSEWHERE = { inputs: [] };
function scalar(value) {
  return { kind: "scalar", value };
}
function list(items) {
  return { kind: "list", items };
}
function map(members) {
  const entries = /* @__PURE__ */ new Map();
  for (const [name, value] of members) entries.set(name, { key: scalar(name), value: once(value) });
  return { kind: "map", entries };
}
function unknown(...waits) {
  return { kind: "unknown", waits, origin: ELSEWHERE };
}
function fromJson(json) {
  if (isArray(json)) return list(json.map(fromJson));
  if (!isObject(json)) return scalar(json);
  return map(membersOf(json).map(([name, member]) => [String(name), () => fromJson(member)]));
}
function toJson(value, otherwise = () => null) {
  if (value.kind === "scalar") return value.value;
  if (value.kind === "list") return value.items.map((item) => toJson(item, otherwise));
  if (value.kind !== "map") return otherwise(value);
  return Object.fromEntries(
    sortedEntries(value).map(([name, entry]) => [name, toJson(entry.value(), otherwise)])
  );
}
function sortedEntries({ entries }) {
  return [...entries].sort(([left], [right]) => left < right ? -1 : 1);
}
function childrenOf(value) {
  if (value.kind === "map") return [...value.entries.values()].map((entry) => entry.value());
  return value.kind === "list" ? value.items : [];
}
function sureElements(value) {
  if (value.kind === "list") return value.items;
  return value.kind === "unknown" ? value.contains ?? [] : [];
}
function isNull(value) {
  return value.kind === "scalar" && value.value === null;
}
function isEmpty(value) {
  return value.kind === "list" ? value.items.length === 0 : value.kind === "map" && value.entries.size === 0;
}
function textOf(value) {
  return value?.kind === "scalar" && value.value !== null ? String(value.value) : void 0;
}
function numberOf(value) {
  const text = textOf(value);
  return text && !Number.isNaN(Number(text)) ? Number(text) : void 0;
}
function boolOf(value) {
  const text = textOf(value);
  return text === "true" || text === "false" ? text === "true" : void 0;
}
function isSurelyFilled(value) {
  if (value.kind !== "unknown") return false;
  const isIdentity = ["id", "arn", "name", "bucket"].includes(value.refers?.attribute ?? "");
  return isIdentity || value.json !== void 0 || (value.parts ?? []).some((part) => part.kind === "scalar");
}

// src/source/evaluate/summary.ts
var MAX_WAITS = 10;
var collections = /* @__PURE__ */ new WeakMap();
function summaryOf(value) {
  const { kind, sensitive } = value;
  if (kind !== "list" && kind !== "map")
    return {
      isKnown: kind === "scalar",
      fails: kind === "error",
      waits: kind === "unknown" ? value.waits : [],
      sensitive
    };
  if (kind === "map" && value.resource)
    return { isKnown: false, fails: false, waits: [value.resource.address], sensitive };
  const inner = onceFor(
    collections,
    kind === "list" ? value.items : value.entries,
    () => summaryOfAll(childrenOf(value))
  );
  return { ...inner, sensitive: sensitive ?? inner.sensitive };
}
function summaryOfAll(values) {
  const summaries = values.map(summaryOf);
  const waits = new Set(summaries.flatMap((summary) => summary.waits));
  return {
    isKnown: summaries.every((summary) => summary.isKnown),
    fails: summaries.some((summary) => summary.fails),
    waits: [...waits].filter((wait, index2) => index2 < MAX_WAITS || wait === UNREAD),
    sensitive: summaries.find((summary) => summary.sensitive !== void 0)?.sensitive
  };
}

// src/source/evaluate/origin.ts
var MAX_ANCESTRY = 200;
function definedAt(site, value) {
  const cause = value.origin?.cause ?? (site.file ? site : void 0);
  return { ...value, origin: { site, cause, inputs: [value] } };
}
function originFrom(inputs) {
  const named = inputs.filter((input) => input.origin !== void 0 || input.kind !== "scalar");
  const filled = named.filter((input) => !isEmpty(input) && !isNull(input));
  const [cause, ...others] = (filled.length > 0 ? filled : named).map((input) => input.origin?.cause);
  return { inputs, cause: others.every((other) => isSameLine(other, cause)) ? cause : void 0 };
}
function madeFrom(inputs, value) {
  return { ...markedBy(inputs, value), origin: originFrom(inputs) };
}
function markedBy(others, value) {
  const sensitive = value.sensitive ?? others.find((other) => other.sensitive !== void 0)?.sensitive;
  return sensitive === value.sensitive ? value : { ...value, sensitive };
}
function unknownFrom(inputs) {
  return markedBy(inputs, {
    kind: "unknown",
    waits: summaryOfAll(inputs).waits,
    origin: originFrom(inputs)
  });
}
function ancestryOf(values) {
  const visited = new Set(values);
  for (const value of visited) {
    const members = value.kind === "map" && value.resource ? [] : [...childrenOf(value), ...value.kind === "unknown" ? sureElements(value) : []];
    for (const input of [...value.origin?.inputs ?? [], ...members])
      if (visited.size < MAX_ANCESTRY) visited.add(input);
    if (visited.size >= MAX_ANCESTRY) break;
  }
  return [...visited];
}
function unknownChoice(inputs) {
  return { ...unknownFrom(inputs), origin: { inputs } };
}
function takenFrom(collection, member) {
  const origin = chosenBy(collection, member).origin ?? collection.origin;
  const sensitive = member.sensitive ?? collection.sensitive;
  return origin === member.origin && sensitive === member.sensitive ? member : { ...member, origin, sensitive };
}
function chosenBy(chooser, member) {
  const { origin } = member;
  const cause = chooser.origin?.cause;
  return origin?.site && !origin.cause && cause ? { ...member, origin: { ...origin, cause } } : member;
}
function isSameLine(left, right) {
  return left?.file === right?.file && left?.line === right?.line;
}

// src/source/evaluate/collections.ts
var identities = /* @__PURE__ */ new WeakMap();
function index(target, key) {
  if (target.kind === "error" || target.kind === "scalar" || key.kind === "error") return ERROR;
  if (key.kind === "unknown")
    return { ...unknownFrom([target, key]), origin: { inputs: [target, key], cause: target.origin?.cause } };
  if (target.kind === "unknown") return unknownFrom([target]);
  const name = textOf(key) ?? "";
  const member = target.kind === "list" ? target.items[numberOf(key) ?? -1] : target.entries.get(name)?.value() ?? target.resource?.other(name);
  return member ? takenFrom(target, chosenBy(key, member)) : ERROR;
}
function elementsOf(collection) {
  const taken = (key, value) => ({
    key: takenFrom(collection, key),
    value: takenFrom(collection, value)
  });
  if (collection.kind === "map")
    return sortedEntries(collection).map(([, entry]) => taken(entry.key, entry.value()));
  if (collection.kind !== "list")
    return sureElements(collection).map((item) => taken(unknownFrom([collection]), item));
  return collection.items.map((item, position) => {
    const element = taken(item, item);
    return collection.isSet ? element : { ...element, key: scalar(position) };
  });
}
function toSet(items) {
  const unique = distinct(items);
  const ordered = unique.every((item) => item.kind === "scalar") ? unique.sort(byValue) : unique;
  return markedBy(items.map(summaryOf), { kind: "list", isSet: true, items: ordered });
}
function distinct(items) {
  const seen = /* @__PURE__ */ new Set();
  return items.filter((item) => {
    const identity = identityOf(item);
    return identity === void 0 || !seen.has(identity) && seen.add(identity);
  });
}
function hasKnownOrder(value) {
  return value.kind === "list" && (!value.isSet || value.items.length < 2 || value.items.every((item) => item.kind === "scalar"));
}
function listOrUnknown(items, isWhole, inputs) {
  return isWhole ? { kind: "list", items } : { ...unknownFrom(inputs), contains: items };
}
function isSameValue(left, right) {
  const identity = identityOf(left);
  return identity !== void 0 && identity === identityOf(right);
}
function surelyHolds(collection, wanted) {
  const items = sureElements(collection);
  const held = onceFor(identities, items, () => new Set(items.map(identityOf)));
  return summaryOf(wanted).isKnown && held.has(identityOf(wanted));
}
function identityOf(value) {
  if (!summaryOf(value).isKnown) return void 0;
  if (value.kind === "map")
    return `{${sortedEntries(value).map(([name, entry]) => JSON.stringify(name) + String(identityOf(entry.value()))).join()}}`;
  if (value.kind !== "list") return JSON.stringify(toJson(value));
  const items = value.items.map(identityOf);
  return `[${(value.isSet ? items.sort() : items).join()}]`;
}
function byValue(left, right) {
  const [first, second] = [toJson(left), toJson(right)];
  if (typeof first === "number" && typeof second === "number") return first - second;
  return (textOf(left) ?? "") < (textOf(right) ?? "") ? -1 : 1;
}

// src/source/evaluate/functions/text.ts
var MAX_RANGE = 1024;
var textFunctions = {
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  trimspace: (text) => text.trim(),
  chomp: (text) => text.replace(/[\r\n]+$/, ""),
  trimprefix: (text, prefix) => text.startsWith(prefix) ? text.slice(prefix.length) : text,
  trimsuffix: (text, suffix) => text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text,
  startswith: (text, prefix) => text.startsWith(prefix),
  endswith: (text, suffix) => text.endsWith(suffix),
  strcontains: (text, part) => text.includes(part),
  split: (separator, text) => text.split(separator),
  replace: (text, old, fresh) => /^(\/.*\/)?$/s.test(old) ? void 0 : text.split(old).join(fresh),
  base64encode: (text) => Buffer.from(text).toString("base64"),
  base64decode: (text) => Buffer.from(text, "base64").toString(),
  range: (...bounds) => {
    const [start = 0, end = 0, step = start <= end ? 1 : -1] = (bounds.length > 1 ? bounds : [0, ...bounds]).map(Number);
    const length = Math.ceil((end - start) / step);
    return length <= MAX_RANGE ? Array.from({ length }, (_, position) => start + position * step) : void 0;
  }
};
function textsOf(values) {
  const texts = values.map(textOf);
  return texts.every((text) => text !== void 0) ? texts : void 0;
}
function joinParts(pieces) {
  const parts = [];
  for (const piece of pieces.flatMap((each) => each.kind === "unknown" ? each.parts ?? [each] : [each])) {
    const [before, text] = [textOf(parts.at(-1)), textOf(piece)];
    if (piece.kind !== "unknown" && text === void 0) return ERROR;
    if (before !== void 0 && text !== void 0) parts[parts.length - 1] = scalar(before + text);
    else if (text !== "") parts.push(text === void 0 ? piece : { ...scalar(text), refers: piece.refers });
  }
  const [only = scalar("")] = parts;
  return parts.length > 1 ? { ...unknownFrom(pieces), parts } : only;
}
function format(pattern, ...args) {
  const pieces = textOf(pattern)?.split(/(%.?)/).map((piece) => {
    if (!piece.startsWith("%")) return scalar(piece);
    if (piece === "%%") return scalar("%");
    return /^%[sdv]$/.test(piece) ? args.shift() : void 0;
  });
  const isPlain = (piece) => piece?.kind === "unknown" || textOf(piece) !== void 0;
  return pieces?.every(isPlain) ? joinParts(pieces) : void 0;
}

// src/source/evaluate/functions/builders.ts
var builders = {
  "[*]": asList,
  tolist: (value) => value.kind === "list" || value.kind === "unknown" ? asList(value) : isNull(value) ? value : ERROR,
  toset: (value) => value.kind === "list" ? toSet(itemsOf(value)) : isNull(value) ? value : asList(value),
  concat: (...lists) => lists.some(isNull) ? ERROR : listOrUnknown(lists.flatMap(itemsOf), lists.every(hasKnownOrder), lists),
  setunion: (...sets) => sets.every((set) => set.kind === "list") ? toSet(sets.flatMap(itemsOf)) : listOrUnknown(sets.flatMap(itemsOf), false, sets),
  distinct: (value) => listOrUnknown(
    distinct(itemsOf(value)),
    hasKnownOrder(value) && (value.items.length < 2 || summaryOf(value).isKnown),
    [value]
  ),
  compact: (value) => {
    const items = itemsOf(value).filter((item) => !isNull(item) && textOf(item) !== "");
    return listOrUnknown(
      items,
      hasKnownOrder(value) && items.every((item) => item.kind === "scalar" || isSurelyFilled(item)),
      [value]
    );
  },
  flatten: (value) => {
    const leaves = leavesOf(value);
    const sure = leaves.filter((leaf) => leaf !== void 0);
    return markedBy(
      sureElements(value).filter(({ kind }) => kind === "list"),
      listOrUnknown(sure, sure.length === leaves.length, [value])
    );
  },
  sort: (value) => {
    const items = itemsOf(value).toSorted(
      (left, right) => (textOf(left) ?? "") < (textOf(right) ?? "") ? -1 : 1
    );
    return listOrUnknown(items, summaryOf(value).isKnown, [value]);
  },
  reverse: (value) => listOrUnknown(itemsOf(value).toReversed(), hasKnownOrder(value), [value]),
  slice: (value, start, end) => {
    const [from, to] = [numberOf(start), numberOf(end)];
    if (!hasKnownOrder(value) || from === void 0 || to === void 0) return void 0;
    return to > value.items.length ? ERROR : list(itemsOf(value).slice(from, to));
  },
  setproduct: (...lists) => {
    if (!lists.every(hasKnownOrder)) return void 0;
    const rows = lists.reduce(
      (heads, each) => heads.flatMap((head) => itemsOf(each).map((item) => [...head, item])),
      [[]]
    );
    return { ...list(rows.map(list)), isSet: lists.some((each) => each.isSet) };
  },
  length: (value) => {
    if (value.kind === "scalar")
      return value.value === null ? ERROR : scalar(Array.from(String(value.value)).length);
    if (value.kind === "map") return scalar(value.entries.size);
    return value.kind === "list" && (!value.isSet || value.items.length < 2 || summaryOf(value).isKnown) ? scalar(value.items.length) : void 0;
  },
  contains: (collection, wanted) => {
    if (surelyHolds(collection, wanted)) return scalar(true);
    return summaryOf(collection).isKnown && summaryOf(wanted).isKnown ? scalar(false) : void 0;
  },
  keys: (value) => value.kind === "map" ? list(sortedEntries(value).map(([, { key }]) => takenFrom(value, key))) : void 0,
  values: (value) => value.kind === "map" ? list(elementsOf(value).map((element) => element.value)) : void 0,
  merge: (...maps) => {
    const entries = /* @__PURE__ */ new Map();
    for (const each of maps.filter((value) => !isNull(value))) {
      if (each.kind !== "map") return void 0;
      for (const [name, { key, value }] of each.entries)
        entries.set(name, { key, value: () => takenFrom(each, value()) });
    }
    return { kind: "map", entries };
  },
  zipmap: (keys, values) => {
    if (!hasKnownOrder(keys) || !hasKnownOrder(values) || !summaryOf(keys).isKnown) return void 0;
    const members = itemsOf(values);
    const entryFor = (key, at) => [
      textOf(key) ?? "",
      { key, value: () => members[at] ?? ERROR }
    ];
    return markedBy(keys.items, { kind: "map", entries: new Map(itemsOf(keys).map(entryFor)) });
  },
  can: (value) => {
    const { fails, isKnown } = summaryOf(value);
    return fails || isKnown || value.refers ? scalar(!fails) : void 0;
  },
  join: (separator, ...lists) => lists.every(hasKnownOrder) ? joinParts(lists.flatMap(itemsOf).flatMap((item, at) => at > 0 ? [separator, item] : [item])) : void 0,
  format,
  jsonencode: (value) => summaryOf(value).isKnown ? scalar(goJson(toJson(value))) : { ...unknownFrom([value]), json: value },
  jsondecode: (value) => value.kind === "unknown" ? value.json : decodeJson(textOf(value) ?? "")
};
function itemsOf(collection) {
  return sureElements(collection).map((item) => takenFrom(collection, item));
}
function asList(value) {
  return listOrUnknown(itemsOf(value), hasKnownOrder(value), [value]);
}
function leavesOf(value) {
  const mayBeList = value.kind === "list" || value.kind === "unknown" && !isSurelyFilled(value);
  if (!mayBeList) return [value];
  const leaves = itemsOf(value).flatMap(leavesOf);
  return hasKnownOrder(value) ? leaves : [...leaves, void 0];
}
function goJson(value) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape);
}
function decodeJson(text) {
  try {
    return fromJson(JSON.parse(text));
  } catch {
    return ERROR;
  }
}

// src/source/evaluate/functions/operators.ts
var operators = {
  "+": numeric((left, right) => left + right),
  "-": numeric((left, right) => left - right),
  "*": numeric((left, right) => left * right),
  "/": numeric((left, right) => left / right),
  "%": numeric((left, right) => left % right),
  "<": numeric((left, right) => left < right),
  ">": numeric((left, right) => left > right),
  "<=": numeric((left, right) => left <= right),
  ">=": numeric((left, right) => left >= right),
  min: numeric(Math.min),
  max: numeric(Math.max),
  floor: numeric(Math.floor),
  ceil: numeric(Math.ceil),
  "==": (left, right) => truth(areEqual(left, right)),
  "!=": (left, right) => truth(not(areEqual(left, right))),
  "!": (operand) => truth(not(boolOf(operand))),
  "&&": (...operands) => settledBy(false, operands),
  "||": (...operands) => settledBy(true, operands),
  alltrue: (operands) => operands.kind === "list" ? settledBy(false, operands.items) : void 0,
  anytrue: (operands) => operands.kind === "list" ? settledBy(true, operands.items) : void 0
};
function numeric(compute2) {
  return (...args) => {
    const numbers = args.map(numberOf);
    return numbers.every((number) => number !== void 0) ? scalar(compute2(...numbers)) : void 0;
  };
}
function settledBy(decisive, operands) {
  const truths = operands.map(boolOf);
  if (truths.includes(decisive)) return scalar(decisive);
  return truths.includes(void 0) ? void 0 : scalar(!decisive);
}
function areEqual(left, right) {
  const isBlank = (value) => isNull(value) || textOf(value) === "";
  const sides = [left, right];
  if (sides.some(isBlank) && sides.some(isSurelyFilled)) return false;
  if (sides.some((side) => side.kind === "unknown")) return void 0;
  if (left.kind !== right.kind) return false;
  if (left.kind === "scalar") return isSameValue(left, right);
  return sides.every((side) => summaryOf(side).isKnown) && !isSameValue(left, right) ? false : void 0;
}
function not(value) {
  return value === void 0 ? void 0 : !value;
}
function truth(value) {
  return value === void 0 ? void 0 : scalar(value);
}

// src/source/evaluate/types.ts
function convert(value, type, evaluate2) {
  if (type?.kind === "name") return toPrimitive(value, type.name);
  if (type?.kind !== "call") return value;
  const inner = elementType(value, type.args[0]);
  if (value.kind === "map" && type.name === "object" && inner) return toObject(value, inner, evaluate2);
  if (value.kind === "map" && type.name === "map") {
    const converted2 = (entry) => ({
      ...entry,
      value: once(() => convert(entry.value(), inner, evaluate2))
    });
    return {
      ...value,
      entries: new Map([...value.entries].map(([name, entry]) => [name, converted2(entry)]))
    };
  }
  if (value.kind !== "list") return value;
  const typeAt = (position) => inner?.kind === "tuple" ? inner.items[position] : inner;
  const items = value.items.map((item, position) => convert(item, typeAt(position), evaluate2));
  const converted = type.name === "set" ? toSet(items) : listOrUnknown(items, hasKnownOrder(value), [value]);
  return {
    ...converted,
    origin: value.origin,
    variable: value.variable,
    refers: value.refers,
    sensitive: value.sensitive ?? converted.sensitive
  };
}
function elementType(collection, declared) {
  if (declared?.kind !== "name" || declared.name !== "any") return declared;
  const hasString = childrenOf(collection).some(
    (element) => element.kind === "scalar" && typeof element.value === "string"
  );
  return hasString ? { ...declared, name: "string" } : declared;
}
function toPrimitive(value, type) {
  if (value.kind !== "scalar" || typeof value.value === "object") return value;
  const readers = { string: textOf, number: numberOf, bool: boolOf };
  const converted = type === "string" || type === "number" || type === "bool" ? readers[type](value) : void 0;
  return converted === void 0 ? value : { ...value, value: converted };
}
function toObject(value, attributes, evaluate2) {
  const entries = /* @__PURE__ */ new Map();
  for (const { key, value: declared } of attributes.kind === "object" ? attributes.members : []) {
    const name = textOf(evaluate2(key)) ?? "";
    const [type, fallback] = declared.kind === "call" && declared.name === "optional" ? declared.args : [declared];
    const given = value.entries.get(name);
    const member = () => {
      const found = given?.value() ?? value.resource?.other(name) ?? scalar(null);
      return convert(
        fallback && isNull(found) ? definedAt(fallback, evaluate2(fallback)) : found,
        type,
        evaluate2
      );
    };
    entries.set(name, { key: given?.key ?? scalar(name), value: once(member) });
  }
  return { ...value, entries, resource: void 0 };
}

// src/source/evaluate/functions/selectors.ts
var selectors = {
  try: (...args) => firstOf(args, (arg) => summaryOf(arg).fails, isWorkedOut),
  coalesce: (...args) => firstOf(args, (arg) => isNull(arg) || textOf(arg) === "", isSurelyFilled),
  coalescelist: (...args) => firstOf(
    args,
    (arg) => isNull(arg) || isEmpty(arg),
    (arg) => arg.kind === "unknown" && Boolean(arg.contains?.length)
  ),
  lookup: (collection, key, ...[fallback]) => {
    if (collection.kind !== "map" || key.kind !== "scalar")
      return isNull(collection) ? ERROR : unknownChoice([collection, key, fallback ?? key]);
    const found = index(collection, key);
    return markedBy([collection, key], found.kind === "error" ? fallback ?? ERROR : found);
  },
  element: (collection, position) => {
    const at = numberOf(position);
    if (collection.kind !== "list" || at === void 0) return void 0;
    const item = collection.items.at(at % collection.items.length);
    return item ? takenFrom(collection, item) : ERROR;
  },
  one: (collection) => {
    if (!hasKnownOrder(collection)) return void 0;
    const [only = scalar(null), ...others] = collection.items;
    return others.length > 0 ? ERROR : takenFrom(collection, only);
  },
  // A splat first wraps whatever is not a list in one.
  "[*]": (value) => {
    const mayBeList = value.kind === "list" || value.kind === "unknown" && !isSurelyFilled(value);
    return mayBeList ? void 0 : { ...list(isNull(value) ? [] : [value]), origin: value.origin };
  },
  sensitive: (value) => ({ ...value, sensitive: value.sensitive ?? "a call of sensitive()" }),
  nonsensitive: (value) => ({ ...value, sensitive: void 0 }),
  tostring: (value) => toType(value, "string", "string"),
  tonumber: (value) => toType(value, "number", "number"),
  tobool: (value) => toType(value, "bool", "boolean"),
  tomap: (value) => value.kind === "list" || textOf(value) !== void 0 ? ERROR : value
};
function firstOf(args, isPassedOver, isSure) {
  const position = args.findIndex((arg) => !isPassedOver(arg));
  const first = args[position];
  if (!first) return ERROR;
  return first.kind !== "unknown" || isSure(first) ? first : unknownChoice(args.slice(position));
}
function isWorkedOut(value) {
  return value.kind === "unknown" && (value.refers ?? value.json ?? value.parts ?? value.contains?.[0]) !== void 0;
}
function toType(value, type, nativeType) {
  const converted = toPrimitive(value, type);
  if (converted.kind !== "scalar") return converted.kind === "unknown" ? converted : ERROR;
  return ["object", nativeType].includes(typeof converted.value) ? converted : ERROR;
}

// src/source/evaluate/functions/call.ts
var keepsMarksInPlace = /^(try|can|(non)?sensitive|lookup|element|one|length|keys|values|merge|zipmap|concat|flatten|reverse|slice|chunklist|setproduct|to(list|map)|\[\*\]|[=!]=)$/;
var impure = ["timestamp", "uuid", "bcrypt"];
function call(name, args) {
  if (impure.includes(name)) return madeFrom(args, unknown(`${name}()`));
  if (name !== "try" && name !== "can" && args.some((arg) => arg.kind === "error")) return ERROR;
  const result = apply(selectors, name, args) ?? build(name, args);
  return keepsMarksInPlace.test(name) ? result : markedBy(args.map(summaryOf), result);
}
function build(name, args) {
  const built = apply(builders, name, args) ?? apply(operators, name, args) ?? callOnText(name, args);
  return built ? madeFrom(args, built) : unknownFrom(args);
}
function callOnText(name, args) {
  const texts = textsOf(args);
  const result = texts && apply(textFunctions, name, texts);
  return result === void 0 ? void 0 : fromJson(result);
}
function apply(table, name, args) {
  const implementation = Object.hasOwn(table, name) ? table[name] : void 0;
  return implementation && args.length >= implementation.length ? implementation(...args) : void 0;
}

// src/source/evaluate/scope.ts
function bind(scope, name, value) {
  return name === void 0 ? scope : { ...scope, bound: new Map(scope.bound).set(name, value) };
}
function scopeOf(environment) {
  return { environment, bound: /* @__PURE__ */ new Map() };
}

// src/source/evaluate/loop.ts
function loop(form, scope, evaluate2) {
  const collection = evaluate2(form.collection, scope);
  if (collection.kind === "error" || collection.kind === "scalar") return ERROR;
  const roundFor = ({ key, value }) => {
    const inner = bind(bind(scope, form.keyName, key), form.valueName, value);
    return { scope: inner, test: form.condition ? evaluate2(form.condition, inner) : scalar(true) };
  };
  const rounds = elementsOf(collection).map(roundFor);
  const kept = rounds.filter(({ test }) => boolOf(test) === true);
  const doubtful = rounds.filter(({ test }) => boolOf(test) === void 0);
  if (doubtful.some(({ test }) => test.kind === "error")) return ERROR;
  if (collection.kind === "unknown")
    doubtful.push(roundFor({ key: unknownFrom([collection]), value: unknownFrom([collection]) }));
  const inputs = () => [
    collection,
    ...[...kept, ...doubtful].flatMap((round) => [
      round.test,
      evaluate2(form.key ?? form.value, round.scope),
      evaluate2(form.value, round.scope)
    ])
  ];
  const result = form.key ? entriesOf(form, form.key, kept, evaluate2) : itemsOf2(form, kept, evaluate2);
  if (result?.kind === "error") return ERROR;
  const isWhole = doubtful.length === 0 && (form.key !== void 0 || collection.kind === "map" || hasKnownOrder(collection));
  const partial = () => ({
    ...unknownFrom(inputs()),
    contains: result ? sureElements(result) : [],
    sensitive: void 0
  });
  return markedBy(
    rounds.map(({ test }) => test),
    madeFrom([collection], result && isWhole ? result : partial())
  );
}
function itemsOf2(form, rounds, evaluate2) {
  const items = rounds.map(({ scope }) => definedAt(form.value, evaluate2(form.value, scope)));
  return items.some((item) => item.kind === "error") ? ERROR : list(items);
}
function entriesOf(form, keyExpression, rounds, evaluate2) {
  const groups = /* @__PURE__ */ new Map();
  for (const { scope } of rounds) {
    const key = evaluate2(keyExpression, scope);
    const name = textOf(key);
    if (name === void 0) return key.kind === "unknown" ? void 0 : ERROR;
    onceFor(groups, name, () => ({ key, members: [] })).members.push(
      definedAt(form.value, evaluate2(form.value, scope))
    );
  }
  const entries = /* @__PURE__ */ new Map();
  for (const [name, { key, members }] of groups)
    entries.set(name, { key, value: () => form.groups ? list(members) : members[0] ?? ERROR });
  return markedBy(
    [...groups.values()].map(({ key }) => key),
    { kind: "map", entries }
  );
}

// src/source/evaluate/evaluate.ts
var namesUsed = /* @__PURE__ */ new WeakMap();
function evaluateAttribute(attribute, scope) {
  const expression = attribute.expression();
  const value = evaluate(expression, scope);
  const site = {
    file: attribute.file,
    line: attribute.line,
    endLine: attribute.endLine,
    text: expression.text
  };
  return definedAt(site, value.kind === "error" ? unknown(UNREAD) : value);
}
function evaluate(expression, scope) {
  if (scope.bound.size === 0 || !["call", "for", "object", "tuple"].includes(expression.kind))
    return compute(expression, scope);
  const names = onceFor(namesUsed, expression, () => [
    ...new Set(expressionsWithin(expression).flatMap((inner) => inner.kind === "name" ? [inner.name] : []))
  ]);
  if (names.some((name) => scope.bound.has(name))) return compute(expression, scope);
  return onceFor(scope.environment.shared, expression, () => compute(expression, scope));
}
function compute(expression, scope) {
  const inner = (operand) => evaluate(operand, scope);
  switch (expression.kind) {
    case "literal":
      return scalar(typeof expression.value === "string" ? expression.value.normalize() : expression.value);
    case "name":
      return scope.bound.get(expression.name) ?? unknown(UNREAD);
    case "index": {
      const [kind, name] = referenceIn(expression) ?? [];
      if (kind !== void 0 && name !== void 0 && !scope.bound.has(kind))
        return scope.environment.reference(kind, name);
      return index(inner(expression.target), inner(expression.key));
    }
    case "template": {
      const parts = expression.parts.map(inner);
      return madeFrom(parts, joinParts(parts));
    }
    case "tuple":
      return tuple(expression.items, scope);
    case "object":
      return object(expression.members, scope);
    case "call": {
      const args = expression.args.map(inner);
      const spread = expression.spreads ? args.pop() : void 0;
      if (spread && !hasKnownOrder(spread)) return unknownFrom([...args, spread]);
      return call(
        expression.name,
        spread ? [...args, ...elementsOf(spread).map(({ value }) => value)] : args
      );
    }
    case "conditional":
      return conditional(
        inner(expression.condition),
        () => inner(expression.yes),
        () => inner(expression.no)
      );
    case "for":
      return loop(expression, scope, evaluate);
    case "invalid":
      scope.environment.noteUnreadable(expression);
      return unknown(UNREAD);
  }
}
function referenceIn(expression) {
  if (expression.kind !== "index" || expression.key.kind !== "literal") return void 0;
  const { target } = expression;
  const name = String(expression.key.value);
  const isMode = (word) => word.kind === "name" && ["data", "ephemeral"].includes(word.name);
  if (target.kind === "name") return isMode(target) ? void 0 : [target.name, name];
  if (target.kind !== "index" || target.target.kind !== "name" || target.key.kind !== "literal")
    return void 0;
  return isMode(target.target) ? [target.target.name, `${String(target.key.value)}.${name}`] : void 0;
}
function tuple(items, scope) {
  const values = items.map((item) => evaluate(item, scope));
  if (values.some((value) => value.kind === "error")) return ERROR;
  const origin = values.length === 1 && values[0]?.origin ? originFrom(values) : void 0;
  return { ...list(items.map((item, position) => definedAt(item, values[position] ?? ERROR))), origin };
}
function object(members, scope) {
  const entries = /* @__PURE__ */ new Map();
  for (const member of members) {
    const key = evaluate(member.key, scope);
    const name = textOf(key);
    if (name === void 0)
      return unknownChoice(
        members.flatMap((each) => [evaluate(each.key, scope), evaluate(each.value, scope)])
      );
    const { file, line } = member.key;
    const site = { file, line, endLine: member.value.endLine, text: member.value.text };
    entries.set(name, {
      key: definedAt({ ...site, text: member.key.text }, key),
      value: once(() => definedAt(site, evaluate(member.value, scope)))
    });
  }
  return markedBy(
    [...entries.values()].map(({ key }) => key),
    { kind: "map", entries }
  );
}
function conditional(condition, yes, no) {
  if (condition.kind === "error") return ERROR;
  const choice = boolOf(condition);
  if (choice !== void 0) return choice ? yes() : no();
  const [first, second] = [yes(), no()];
  const inBoth = sureElements(first).filter((item) => surelyHolds(second, item));
  const sensitive = first.sensitive ?? second.sensitive;
  return { ...unknownChoice([condition, first, second]), contains: inBoth, sensitive };
}

// src/source/module/files.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var UNIT_FILE = "terragrunt.hcl";
var extension = /\.(tf|tofu)(\.json)?$/;
var plainBody = { blocks: {}, hasTemplates: true };
var literalBody = { blocks: {} };
var resourceBody = {
  hasTemplates: true,
  hasDynamicBlocks: true,
  get blocks() {
    return {
      dynamic: { labels: 1, body: { hasTemplates: true, blocks: { content: { labels: 0, body: this } } } },
      lifecycle: { labels: 0 },
      provisioner: { labels: 1 },
      connection: { labels: 0 }
    };
  }
};
var MODULE_SCHEMA = {
  blocks: {
    resource: { labels: 2, body: resourceBody },
    data: { labels: 2, body: resourceBody },
    ephemeral: { labels: 2, body: resourceBody },
    provider: { labels: 1, body: resourceBody },
    module: { labels: 1, body: plainBody },
    output: { labels: 1, body: plainBody },
    locals: { labels: 0, body: plainBody },
    variable: { labels: 1, body: literalBody },
    terraform: { labels: 0, body: { blocks: { backend: { labels: 1 }, cloud: { labels: 0 } } } }
  }
};
var VAR_FILE_SCHEMA = literalBody;
function isModuleFile(name) {
  return extension.test(name) && !name.startsWith(".");
}
function isTerraformFile(name) {
  return isModuleFile(name) || name === UNIT_FILE;
}
function isOverrideFile(name) {
  return /(^|_)override$/.test(name.replace(extension, ""));
}
function moduleFileNames(folder, tool) {
  const names = new Set(namesIn(folder).filter(isModuleFile));
  return [...names].filter((name) => {
    const asTofu = name.replace(extension, ".tofu$2");
    return name === asTofu ? tool === "tofu" : tool === "terraform" || !names.has(asTofu);
  });
}
function namesIn(folder) {
  try {
    return (0, import_node_fs.readdirSync)(folder).sort();
  } catch {
    return [];
  }
}
function textOf2(file) {
  try {
    return readTextFile(file, file);
  } catch {
    return void 0;
  }
}
function realPathOf(file) {
  try {
    return (0, import_node_fs.realpathSync)(file);
  } catch {
    return file;
  }
}
function resolveLocalSource(folder, source) {
  return realPathOf(import_node_path.default.resolve(folder, source.replaceAll("\\", "/")));
}

// src/source/module/module.ts
var Module = class {
  constructor(files) {
    this.files = files;
  }
  files;
  byType = /* @__PURE__ */ new Map();
  /** Every block of a type as it is written, overrides last. Files that lack the word are not parsed. */
  written(type) {
    const files = this.files.filter((file) => file.text.includes(type));
    return [...files.filter((file) => !file.isOverride), ...files.filter((file) => file.isOverride)].flatMap(
      (file) => blocksOfType(file.syntax(), type)
    );
  }
  /** By their labels, joined with dots. */
  declared(type) {
    return onceFor(this.byType, type, () => {
      const blocks = /* @__PURE__ */ new Map();
      for (const block of this.written(type)) {
        const name = block.labels.join(".");
        const base = blocks.get(name);
        blocks.set(name, base ? overridden(base, block) : block);
      }
      return blocks;
    });
  }
  locals = once(() => {
    const attributes = this.written("locals").flatMap((block) => block.body().attributes);
    return new Map(attributes.map((attribute) => [attribute.name, attribute]));
  });
};
function nestedName(block) {
  return block.type === "dynamic" ? block.labels[0] ?? "" : block.type;
}
function overridden(base, override) {
  const merge = () => {
    const [old, fresh] = [base.body(), override.body()];
    const replaced = /* @__PURE__ */ new Set([...fresh.attributes.map(({ name }) => name), ...fresh.blocks.map(nestedName)]);
    const [lifecycle] = blocksOfType(old, "lifecycle");
    return {
      attributes: [...old.attributes.filter(({ name }) => !replaced.has(name)), ...fresh.attributes],
      blocks: [
        ...old.blocks.filter((block) => !replaced.has(nestedName(block))),
        ...fresh.blocks.map(
          (block) => lifecycle && block.type === "lifecycle" ? overridden(lifecycle, block) : block
        )
      ],
      errorLine: old.errorLine ?? (fresh.errorLine && base.line)
    };
  };
  return { ...base, body: once(merge) };
}

// src/source/module/tree.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// src/source/module/configured.ts
var nowhere = { file: "", line: 0, endLine: 0, text: "" };
function isConfigured(span) {
  return span.line === nowhere.line;
}
function configuredBlocks(module, type) {
  return new Map(
    declarationsOf(module ?? {}, type).map(([name, expressions]) => [
      name,
      blockOf(type, name.split("."), expressions)
    ])
  );
}
function declarationsOf(module, type) {
  switch (type) {
    case "variable":
      return Object.entries(module.variables ?? {}).map(([name, variable]) => [
        name,
        Object.fromEntries(
          membersOf(variable).map(([setting, value]) => [setting, { constant_value: value }])
        )
      ]);
    case "output":
      return Object.entries(module.outputs ?? {}).map(([name, output]) => [
        name,
        { value: output.expression }
      ]);
    case "module":
      return Object.entries(module.module_calls ?? {}).map(([name, call2]) => [name, argumentsOf(call2)]);
    default:
      return (module.resources ?? []).filter(({ mode = "managed" }) => mode === (type === "resource" ? "managed" : type)).map((resource) => [`${resource.type}.${resource.name}`, argumentsOf(resource)]);
  }
}
function argumentsOf({ expressions, count_expression, for_each_expression }) {
  return {
    ...isObject(expressions) && expressions,
    count: count_expression,
    for_each: for_each_expression
  };
}
function blockOf(type, labels, expressions) {
  return { ...nowhere, type, labels, body: once(() => bodyOf(expressions)) };
}
function bodyOf(expressions) {
  const attributes = [];
  const blocks = [];
  for (const [step, value] of membersOf(expressions)) {
    const name = String(step);
    if (isExpression(value)) attributes.push(attributeOf(name, value));
    else blocks.push(...(isArray(value) ? value : [value]).map((each) => blockOf(name, [], each)));
  }
  return { attributes, blocks };
}
function isExpression(value) {
  return isObject(value) && Object.keys(value).every((key) => key === "constant_value" || key === "references");
}
function attributeOf(name, { constant_value: constant, references }) {
  if (constant !== void 0)
    return { ...nowhere, name, expression: once(() => constantExpression(constant)) };
  const texts = membersOf(references).flatMap(([, text]) => typeof text === "string" ? [text] : []);
  const whole = texts.filter(
    (text, index2) => ![".", "["].some((step) => texts[index2 - 1]?.startsWith(text + step))
  );
  const args = whole.map((text) => {
    const [first = "", ...steps] = parsePath(text);
    return traversalAt(nowhere, String(first), steps);
  });
  const expression = expressionAt(
    nowhere,
    args.length > 0 ? { kind: "call", name: "", args } : { kind: "invalid" }
  );
  return {
    ...nowhere,
    text: whole.join(" "),
    name,
    expression: () => ({ ...expression, text: whole.join(" ") })
  };
}
function constantExpression(value) {
  if (isArray(value)) return expressionAt(nowhere, { kind: "tuple", items: value.map(constantExpression) });
  if (!isObject(value)) return expressionAt(nowhere, { kind: "literal", value });
  const members = membersOf(value).map(([key, member]) => ({
    key: constantExpression(key),
    value: constantExpression(member)
  }));
  return expressionAt(nowhere, { kind: "object", members });
}

// src/source/module/tree.ts
function isLocalSource(source) {
  return /^\.\.?([/\\]|$)/.test(source);
}
function textArgument(block, name) {
  const value = block && constantOf(attributeNamed(block.body(), name)?.expression());
  return typeof value === "string" ? value : void 0;
}
function isSwitchedOn(block, name) {
  const value = block && constantOf(attributeNamed(block.body(), name)?.expression());
  return value === true || value === "true";
}
var ModuleNode = class _ModuleNode {
  constructor(tree, callers, folder, config) {
    this.tree = tree;
    this.callers = callers;
    this.folder = folder;
    this.config = config;
    this.module = folder ? tree.library.module(folder.path, folder.isDownloaded) : new Module([]);
  }
  tree;
  callers;
  folder;
  config;
  module;
  children = /* @__PURE__ */ new Map();
  configured = /* @__PURE__ */ new Map();
  static root(library, folder, manifest, config) {
    return new _ModuleNode(
      { library, installed: once(() => readManifest(manifest.file, manifest.base)) },
      [],
      folder,
      config
    );
  }
  /** From the source, or failing that from the plan's `configuration`. */
  block(type, name) {
    return this.module.declared(type).get(name) ?? this.configuredBlocks(type).get(name);
  }
  names(type) {
    return [.../* @__PURE__ */ new Set([...this.module.declared(type).keys(), ...this.configuredBlocks(type).keys()])];
  }
  child(name) {
    return onceFor(this.children, name, () => {
      const callers = [...this.callers, { name, folder: this.folder?.path }];
      const folder = this.childFolder(name);
      const callsItself = callers.some((caller) => caller.folder === folder?.path);
      return new _ModuleNode(
        this.tree,
        callers,
        callsItself ? void 0 : folder,
        this.config?.module_calls?.[name]?.module
      );
    });
  }
  /** This module and all that its source calls, at any depth. */
  descendants() {
    return [
      this,
      ...[...this.module.declared("module").keys()].flatMap((name) => this.child(name).descendants())
    ];
  }
  configuredBlocks(type) {
    return onceFor(this.configured, type, () => configuredBlocks(this.config, type));
  }
  childFolder(name) {
    const source = this.config?.module_calls?.[name]?.source ?? textArgument(this.module.declared("module").get(name), "source");
    if (this.folder && source !== void 0 && isLocalSource(source))
      return { ...this.folder, path: this.tree.library.localFolder(this.folder.path, source) };
    const installed = this.tree.installed().get([...this.callers.map((caller) => caller.name), name].join("."));
    return installed === void 0 ? void 0 : { path: installed, isDownloaded: true };
  }
};
function readManifest(file, base) {
  try {
    const entries = membersOf(memberOf(JSON.parse(textOf2(file) ?? "{}"), "Modules"));
    return new Map(
      entries.flatMap(([, entry]) => {
        const [key, folder] = [memberOf(entry, "Key"), memberOf(entry, "Dir")];
        return typeof key === "string" && typeof folder === "string" ? [[key, import_node_path2.default.resolve(base, folder)]] : [];
      })
    );
  } catch {
    return /* @__PURE__ */ new Map();
  }
}

// src/source/module/library.ts
var import_node_path3 = __toESM(require_node_path(), 1);
var Library = class {
  constructor(read, top, tool) {
    this.read = read;
    this.tool = tool;
    this.top = realPathOf(top);
  }
  read;
  tool;
  modules = /* @__PURE__ */ new Map();
  folders = /* @__PURE__ */ new Map();
  top;
  /** The folder that a local `source` names. */
  localFolder(caller, source) {
    return onceFor(this.folders, `${caller}\0${source}`, () => resolveLocalSource(caller, source));
  }
  module(folder, isDownloaded) {
    return onceFor(this.modules, `${String(isDownloaded)} ${folder}`, () => {
      const files = moduleFileNames(folder, this.tool).map((name) => import_node_path3.default.join(folder, name));
      return new Module(files.flatMap((file) => this.file(file, MODULE_SCHEMA, isDownloaded) ?? []));
    });
  }
  file(file, schema, isDownloaded = false) {
    const text = textOf2(file);
    if (text === void 0) return void 0;
    const real = realPathOf(file);
    const name = isDownloaded || !isInside(this.top, real) ? "" : displayPath(this.top, real);
    const json = file.endsWith(".json") ? schema : void 0;
    const syntax = once(() => this.read(text, { file: name, json }));
    return { name, path: real, text, isOverride: isOverrideFile(import_node_path3.default.basename(file)), syntax };
  }
};

// src/source/path-start.ts
function pathStart(expression, anchors) {
  let text = "";
  for (const part of expression.kind === "template" ? expression.parts : [expression]) {
    const name = part.kind === "call" ? `${part.name}()` : referenceIn(part)?.join(".");
    const piece = part.kind === "literal" ? String(part.value) : anchors[name ?? ""];
    if (piece === void 0) return { text, isWhole: false };
    text += piece;
  }
  return { text, isWhole: true };
}

// src/source/terragrunt.ts
var import_node_path4 = __toESM(require_node_path(), 1);
function readUnit(library, folder, top) {
  const body = library.file(import_node_path4.default.join(folder, UNIT_FILE), VAR_FILE_SCHEMA)?.syntax();
  if (!body) return void 0;
  const source = blocksOfType(body, "terraform").map((block) => attributeNamed(block.body(), "source"))[0];
  const start = source && pathStart(source.expression(), unitAnchors(folder, top));
  const isOnDisk = start?.isWhole && (isLocalSource(start.text) || import_node_path4.default.isAbsolute(start.text));
  const inputs = once(() => {
    const attribute = attributeNamed(body, "inputs");
    return attribute && evaluateAttribute(attribute, scopeWithLocals(body));
  });
  const input = (name) => {
    const all = inputs();
    if (all?.kind === "map") return all.entries.has(name) ? index(all, scalar(name)) : void 0;
    return all && unknown();
  };
  return { source, moduleFolder: isOnDisk ? resolveLocalSource(folder, start.text) : void 0, input };
}
function unitAnchors(folder, top) {
  return { "get_terragrunt_dir()": folder, "get_repo_root()": top, "get_path_to_repo_root()": top };
}
function scopeWithLocals(body) {
  const locals = blocksOfType(body, "locals").flatMap((block) => block.body().attributes);
  const values = /* @__PURE__ */ new Map();
  const local = (name) => onceFor(values, name, () => {
    values.set(name, unknown());
    const attribute = locals.find((each) => each.name === name);
    return attribute ? evaluateAttribute(attribute, scope) : unknown();
  });
  const scope = scopeOf({
    reference: (kind, name) => kind === "local" ? local(name) : unknown(),
    shared: /* @__PURE__ */ new Map(),
    noteUnreadable: () => void 0
  });
  return scope;
}

export {
  UNREAD,
  ELSEWHERE,
  scalar,
  list,
  map,
  unknown,
  fromJson,
  toJson,
  childrenOf,
  sureElements,
  isNull,
  isEmpty,
  textOf,
  numberOf,
  summaryOf,
  summaryOfAll,
  definedAt,
  unknownFrom,
  ancestryOf,
  takenFrom,
  isSameLine,
  isConfigured,
  nestedName,
  elementsOf,
  isSameValue,
  convert,
  bind,
  scopeOf,
  evaluateAttribute,
  evaluate,
  UNIT_FILE,
  MODULE_SCHEMA,
  VAR_FILE_SCHEMA,
  isModuleFile,
  isTerraformFile,
  moduleFileNames,
  namesIn,
  textOf2,
  realPathOf,
  resolveLocalSource,
  isLocalSource,
  textArgument,
  isSwitchedOn,
  ModuleNode,
  Library,
  pathStart,
  readUnit,
  unitAnchors
};
