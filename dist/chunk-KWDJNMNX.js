import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  quote
} from "./chunk-ULONQ6OE.js";
import {
  distinctBy
} from "./chunk-X52W5CHC.js";
import {
  canonicalJson,
  parseJson
} from "./chunk-K7E4MPPN.js";
import {
  isArray,
  isObject,
  membersOf
} from "./chunk-PIO7KQIA.js";

// src/report/plain-text.ts
var colourOrCursorSequence = /\u001b\[[0-?]*[ -/]*[@-~]/g;
var lineBreak = /\r\n|[\r\u0085\u2028\u2029]/g;
var unprintable = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Cs}]/gu;
var commandAtLineStart = new RegExp("(?<=^|\\n)([\\t\\p{Zs}\\p{DI}]*):(?=\\p{DI}*:)", "gu");
var commandAnywhere = new RegExp("(#\\p{DI}*#\\p{DI}*(?:vso)?)\\[", "gu");
function plainText(text) {
  return printable(text).replace(commandAtLineStart, "$1\\:").replace(commandAnywhere, "$1\\[");
}
function printable(text) {
  return text.replace(colourOrCursorSequence, "").replace(lineBreak, "\n").replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/redact/plain-values.ts
var NOT_EXPOSED = () => false;
var EXPOSED = ({ text }) => !isTrivial(text);
var commonWords = new Set(
  `true false null none yes off enabled disabled default admin administrator root user guest public private internal external
   production prod staging stage development dev test testing sandbox preview main master primary secondary standard basic premium
   small medium large postgres postgresql mysql redis oracle linux windows ubuntu localhost http https allow deny always never
   terraform hashicorp managed create update delete string opaque read write password secret token example unknown value`.split(
    /\s+/
  )
);
var copyKeys = /* @__PURE__ */ new Set(["value", "default", "constant_value", "output", "before", "after"]);
var token = /[\p{L}\p{N}_-]+(?:[./][\p{L}\p{N}_-]+)*/gu;
var quotedKey = /"([^"\\]+)\\*"\s*:\s*\[?\\*"?$/;
var bareKey = /([\w-]+)\s*[:=]\s*"?$/;
var instanceKey = /[\w-]\[\\?"?$/;
var LOOK_BEHIND = 120;
function isTrivial(text) {
  return text.length < 3 || text === "true" || text === "false";
}
function isPlain(text, names) {
  if (/^(-?\d{1,5}(\.\d{1,2})?|[\p{L}\p{N}_-]{1,3})$/u.test(text)) return true;
  return /^[a-z]{4,13}$/i.test(text) && (commonWords.has(text.toLowerCase()) || names().includes(text));
}
function standsAsValue(secret, key) {
  return secret.keys.has(key) || copyKeys.has(key);
}
function hidePlainSecrets(text, secrets, isExposed, replacement) {
  if (secrets.size === 0) return text;
  return text.replace(token, (word, at) => {
    const secret = secrets.get(word);
    if (!secret) return word;
    const before = text.slice(Math.max(0, at - LOOK_BEHIND), at);
    if (instanceKey.test(before) || before.endsWith("(sensitive ") && word === "value") return word;
    const [, printedKey] = quotedKey.exec(before) ?? [];
    const isWholeValue = printedKey !== void 0 && /^($|[\\",}\]\s])/.test(text.slice(at + word.length, at + word.length + 1));
    if (isWholeValue && isTrivial(word)) return standsAsValue(secret, printedKey) ? replacement : word;
    const key = printedKey ?? bareKey.exec(before)?.[1];
    return key !== void 0 && standsAsValue(secret, key) || isExposed(secret) ? replacement : word;
  });
}

// src/redact/needles.ts
var PREFIX = 3;
var Needles = class {
  needles = /* @__PURE__ */ new Set();
  /** The lengths of the needles that start with each three characters. */
  lengths = /* @__PURE__ */ new Map();
  add(needle) {
    if (needle.length < PREFIX) return;
    this.needles.add(needle);
    const key = prefixAt(needle, 0);
    this.lengths.set(key, (this.lengths.get(key) ?? /* @__PURE__ */ new Set()).add(needle.length));
  }
  /** Needles that overlap are replaced as one, so that no part of either is left. */
  replace(text, replacement) {
    if (this.needles.size === 0) return text;
    let output = "";
    let coveredTo = 0;
    for (let at = 0; at + PREFIX <= text.length; at++) {
      const lengths = this.lengths.get(prefixAt(text, at));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = at + length;
        if (end <= coveredTo || end > text.length || !this.needles.has(text.slice(at, end))) continue;
        if (at >= coveredTo) output += text.slice(coveredTo, at) + replacement;
        coveredTo = end;
      }
    }
    return output + text.slice(coveredTo);
  }
};
function prefixAt(text, at) {
  return (text.charCodeAt(at) << 20 ^ text.charCodeAt(at + 1) << 10 ^ text.charCodeAt(at + 2)) & 1073741823;
}

// src/redact/spellings.ts
var MIN_BASE64_LENGTH = 6;
function spellingsOf(secret) {
  const spellings = /* @__PURE__ */ new Set([secret, ...base64Spellings(secret)]);
  if (/^[\w.-]*$/.test(secret)) return spellings;
  let escaped = [secret];
  for (let round = 0; round < 3; round++) {
    escaped = [
      ...new Set(escaped.flatMap((text) => [jsonEscaped(text), htmlSafe(jsonEscaped(text)), goQuoted(text)]))
    ];
    for (const spelling of escaped) spellings.add(spelling);
  }
  for (const spelling of [...urlSpellings(secret), hclEscaped(secret), secret.replaceAll("'", "''")])
    spellings.add(spelling);
  for (const spelling of base64Spellings(htmlSafe(jsonEscaped(secret)))) spellings.add(spelling);
  return spellings;
}
function collectionSpellings(value) {
  const json = canonicalJson(value);
  return [asRego(value), json, htmlSafe(json), goQuoted(htmlSafe(json))];
}
function asRego(value) {
  if (typeof value === "string") return quote(value);
  if (isArray(value)) return `[${value.map(asRego).join(", ")}]`;
  if (!isObject(value)) return String(value);
  const members = membersOf(value).sort(([left], [right]) => left < right ? -1 : 1);
  return `{${members.map(([key, member]) => `${asRego(key)}: ${asRego(member)}`).join(", ")}}`;
}
function jsonEscaped(text) {
  return JSON.stringify(text).slice(1, -1);
}
function htmlSafe(json) {
  return json.replace(/[<>&\u2028\u2029]/g, (character) => `\\u${hexOf(character, 4)}`);
}
function hclEscaped(text) {
  return jsonEscaped(text).replace(/[$%](?=\{)/g, "$&$&");
}
function goQuoted(text) {
  return quote(text).slice(1, -1);
}
function urlSpellings(secret) {
  const loose = encodeURIComponent(Buffer.from(secret).toString());
  const strict = loose.replace(/[!'()*]/g, (character) => `%${hexOf(character, 2).toUpperCase()}`);
  const inPath = strict.replace(/%(24|26|2B|3A|3D|40)/g, decodeURIComponent);
  return [loose, strict, strict.replaceAll("%20", "+"), inPath];
}
function base64Spellings(secret) {
  const bytes = Buffer.from(secret);
  const whole = bytes.toString("base64");
  const embedded = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    return encoded.slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3));
  });
  return [whole, whole.replace(/=+$/, ""), ...embedded].filter((spelling) => spelling.length >= MIN_BASE64_LENGTH).flatMap((spelling) => [spelling, spelling.replaceAll("+", "-").replaceAll("/", "_")]);
}
function hexOf(character, digits) {
  return (character.codePointAt(0) ?? 0).toString(16).padStart(digits, "0");
}

// src/redact/secrets.ts
var HIDDEN = "(sensitive value)";
var MIN_PIECE_LENGTH = 6;
var Secrets = class {
  constructor(shownNames = () => "") {
    this.shownNames = shownNames;
  }
  shownNames;
  distinctive = /* @__PURE__ */ new Set();
  collections = [];
  plain = /* @__PURE__ */ new Map();
  unspelled = [];
  needles = new Needles();
  /** Adds a value of any shape. `key` is the name that it stands under. */
  add(value, key, holder) {
    if (value === void 0 || value === null) return;
    if (isArray(value) || isObject(value)) {
      if (membersOf(value).length > 0) this.collections.push(value);
      this.addMembers(value, key, holder);
    } else if (typeof value === "boolean") {
      for (const text of ["true", "false"]) this.addPlain(text, key, holder);
    } else {
      this.addText(String(value), key, holder);
    }
  }
  /** Takes on the secrets of another root that are recognisable anywhere. */
  include(other) {
    for (const text of other.distinctive) this.addDistinctive(text);
  }
  redact(text, isExposed = EXPOSED) {
    return hidePlainSecrets(this.redactDistinctive(text), this.plain, isExposed, HIDDEN);
  }
  /** For addresses and paths, in which a plain word is not the secret. */
  redactDistinctive(text) {
    if (this.unspelled.length + this.collections.length > 0) this.spellOut();
    return this.needles.replace(text, HIDDEN);
  }
  /** Done on first use, since a run with no changes prints nothing that needs it. */
  spellOut() {
    for (const secret of this.unspelled)
      for (const spelling of spellingsOf(secret)) this.needles.add(spelling);
    for (const collection of distinctBy(this.collections.splice(0), (value) => JSON.stringify(value)))
      for (const spelling of collectionSpellings(collection)) this.addCollection(spelling);
    this.unspelled = [];
  }
  plainSecret(text) {
    return this.plain.get(text);
  }
  /** `[true]` or `[80]` is as plain as its member. */
  addCollection(spelling) {
    if (spelling.includes(":") || spelling.includes(",")) this.needles.add(spelling);
  }
  addMembers(value, key, holder) {
    for (const [step, member] of membersOf(value)) {
      const inner = holder && { ...holder, path: [...holder.path, step] };
      const name = typeof step === "string" ? step : key;
      if (looksGenerated(step)) this.addText(step);
      this.add(member, name, inner);
    }
  }
  addText(text, key, holder) {
    if (this.distinctive.has(text) || text.trim() === "") return;
    if (isPlain(text, this.shownNames)) {
      this.addPlain(text, key, holder);
      return;
    }
    this.addDistinctive(text.length < 3 ? JSON.stringify(text) : text);
    if (text.trim() !== text) this.addText(text.trim(), key, holder);
    for (const piece of piecesOf(text)) {
      if (piece.length >= MIN_PIECE_LENGTH && !isPlain(piece, this.shownNames)) this.addDistinctive(piece);
    }
  }
  addDistinctive(text) {
    if (this.distinctive.has(text)) return;
    this.distinctive.add(text);
    this.unspelled.push(text);
  }
  addPlain(text, key, holder) {
    const secret = this.plain.get(text) ?? {
      text,
      keys: /* @__PURE__ */ new Set(),
      pathsByAddress: /* @__PURE__ */ new Map(),
      kinds: /* @__PURE__ */ new Map()
    };
    this.plain.set(text, secret);
    if (key !== void 0) secret.keys.add(key);
    if (!holder) return;
    const paths = secret.pathsByAddress.get(holder.address) ?? [];
    paths.push(holder.path);
    secret.pathsByAddress.set(holder.address, paths);
    secret.kinds.set(JSON.stringify([holder.type, holder.path]), holder);
  }
};
function looksGenerated(key) {
  return typeof key === "string" && key.length >= 12 && /[^A-Za-z_]/.test(key) && !/^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/.test(key);
}
function piecesOf(text) {
  const lines = /[\r\n]/.test(text) ? text.split(/[\r\n]+/).map((line) => line.trim()) : [];
  const password = /^[\w+.-]+:\/\/[^:/@\s]*:([^@\s]+)@/.exec(text)?.[1] ?? [];
  return lines.concat(password, /^\s*[{[]/.test(text) ? stringsInJson(text) : []);
}
function stringsInJson(text) {
  const strings = (value) => typeof value === "string" ? [value] : membersOf(value).flatMap(([, member]) => strings(member));
  try {
    return strings(parseJson(text));
  } catch {
    return [];
  }
}

export {
  NOT_EXPOSED,
  EXPOSED,
  isTrivial,
  standsAsValue,
  HIDDEN,
  Secrets,
  plainText,
  printable
};
