import type { Reads } from "../engine/program.ts";
import { isArray, isObject, type Json } from "../json/value.ts";
import { memberReader } from "./reads.ts";

/** The part of a value that the trees read. */
export function valuesRead(value: Json | undefined, trees: readonly Reads[]): Json | undefined {
  if (trees.length === 0) return undefined;
  if (trees.some((tree) => tree.whole) || (!isArray(value) && !isObject(value))) return value;
  const readsOf = memberReader(trees);
  if (isArray(value)) return value.map((member, index) => valuesRead(member, readsOf(index)) ?? null);
  const read = Object.keys(value).filter((key) => readsOf(key).length > 0 && value[key] !== undefined);
  return Object.fromEntries(read.map((key) => [key, valuesRead(value[key], readsOf(key))]));
}
