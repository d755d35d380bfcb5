// Cuts a document down to what is read. Values that differ only in what is cut would become equal, so where
// that could show, each gets a tag of its own under a key that nothing reads.
import { isArray, isObject, type Json, type JsonObject } from "../../json/value.ts";
import type { Sieve } from "./sieve.ts";

const TAG_KEY = "\u0001";

/** Where a tag may stand in for what is cut. Elsewhere such a value stays whole. */
interface Tagging {
  /** Tags make equal values differ, so they can raise a false conflict, which the caller must check. */
  readonly conflicts: boolean;
  /** Right only if the counted objects all differ anyway. */
  readonly counted: boolean;
}

export function cutter(tagging: Tagging): (value: Json, sieve: Sieve) => Json {
  let tags = 0;

  function cut(value: Json, sieve: Sieve): Json {
    if (typeof value !== "object" || sieve.whole) return value;
    if (sieve.mayConflict && !tagging.conflicts) return value;
    if (isObject(value)) return cutObject(value, sieve);
    if (!isArray(value) || sieve.counted) return value;
    const each = sieve.each();
    if (each) return value.map((member) => cut(member, each));
    return sieve.mayConflict ? [String(tags++)] : [];
  }

  function cutObject(object: JsonObject, sieve: Sieve): Json {
    const { counted, mayConflict } = sieve;
    const isTagged = counted || (mayConflict && !sieve.each());
    if (counted && (sieve.each() || !tagging.counted || typeof object.address !== "string")) return object;
    if (isTagged && sieve.names(TAG_KEY)) return object;
    const kept: Record<string, Json> = {};
    for (const key in object) {
      const child = sieve.member(key);
      if (!child) continue;
      const member = object[key];
      if (key === "__proto__") return object;
      if (member !== undefined) kept[key] = typeof member === "object" ? cut(member, child) : member;
    }
    if (isTagged) kept[TAG_KEY] = String(tags++);
    return kept;
  }

  return cut;
}
