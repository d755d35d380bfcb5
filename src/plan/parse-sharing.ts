// Half of a large plan is marks and module bodies that repeat to the letter. Each is parsed once, and shared.
import { parseJson } from "../json/text.ts";
import type { Json } from "../json/value.ts";
import { endOfObject, MAX_NESTING, nestedTooDeeply } from "./json-documents.ts";

/** A quote after a comma cannot be escaped, so in valid JSON this matches nothing inside a string. */
const REPEATING_KEY =
  /,"(?:after_unknown|after_sensitive|before_sensitive|sensitive_values|module)":(?=\{")/g;

/** A string that starts with this stands for a part, in a text that has no such character of its own. */
const STAND_IN = { code: 0, escaped: "\\u0000" };

/** Parts that start alike are compared one by one, so only the latest few are kept. */
const MAX_ALIKE = 8;

interface Part {
  readonly text: string;
  readonly standIn: string;
  readonly value: Json;
  readonly depth: number;
}

/** As `parseJson`, and refuses a value that nests too deeply. `name` is what that error calls it. */
export function parseSharing(text: string, name: string): Json {
  const parts: Part[] = [];
  const value = parseJson(text.includes(STAND_IN.escaped) ? text : withStandIns(text, parts, name));
  if (typeof value === "object" && value !== null && restore(value, parts, MAX_NESTING) > MAX_NESTING)
    throw nestedTooDeeply(name);
  return value;
}

function withStandIns(text: string, parts: Part[], name: string): string {
  const byStart = new Map<string, Part[]>();
  const pieces: string[] = [];
  let copiedTo = 0;
  for (REPEATING_KEY.lastIndex = 0; REPEATING_KEY.test(text); REPEATING_KEY.lastIndex = copiedTo) {
    const at = REPEATING_KEY.lastIndex;
    const start = text.slice(at, text.indexOf("}", at));
    const alike = byStart.get(start) ?? [];
    // No JSON object is the beginning of another.
    let part = alike.find((known) => text.slice(at, at + known.text.length) === known.text);
    if (!part) {
      part = partOf(text.slice(at, endOfObject(text, at, name)), parts.length);
      parts.push(part);
      byStart.set(start, [part, ...alike].slice(0, MAX_ALIKE));
    }
    pieces.push(text.slice(copiedTo, at), part.standIn);
    copiedTo = at + part.text.length;
  }
  pieces.push(text.slice(copiedTo));
  return pieces.join("");
}

function partOf(text: string, index: number): Part {
  const value = parseJson(text) as Json & object;
  return { text, standIn: `"${STAND_IN.escaped}${index}"`, value, depth: restore(value, [], MAX_NESTING) };
}

/** Puts the parts in place of their stand-ins. Gives the collection's depth, or some depth past `levels`. */
function restore(collection: object, parts: readonly Part[], levels: number): number {
  if (levels === 0) return 1;
  let deepest = 0;
  if (Array.isArray(collection)) {
    for (let index = 0; index < collection.length; index++) {
      const member: unknown = collection[index];
      if (typeof member === "object" && member !== null)
        deepest = Math.max(deepest, restore(member, parts, levels - 1));
    }
    return deepest + 1;
  }
  const object = collection as Record<string, unknown>;
  for (const key in object) {
    const member = object[key];
    if (typeof member === "object" && member !== null) {
      deepest = Math.max(deepest, restore(member, parts, levels - 1));
    } else if (parts.length > 0 && typeof member === "string" && member.charCodeAt(0) === STAND_IN.code) {
      const part = parts[Number(member.slice(1))] as Part;
      object[key] = part.value;
      deepest = Math.max(deepest, part.depth);
    }
  }
  return deepest + 1;
}
