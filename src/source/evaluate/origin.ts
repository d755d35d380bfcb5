// How a value's origin follows from those of the values that it is made of.
import type { Span } from "../hcl/syntax.ts";
import { summaryOfAll } from "./summary.ts";
import {
  childrenOf,
  isEmpty,
  isNull,
  sureElements,
  type Origin,
  type UnknownValue,
  type Value,
} from "./value.ts";

/** A value may be made of a whole table, and its nearest sources are the ones that tell most. */
const MAX_ANCESTRY = 200;

/** The value as it comes out of an attribute, a member or an element. */
export function definedAt(site: Span, value: Value): Value {
  const cause = value.origin?.cause ?? (site.file ? site : undefined);
  return { ...value, origin: { site, cause, inputs: [value] } };
}

/**
 * A computed value has a cause only if all that could have supplied it share one. A literal scalar, such as a
 * separator, supplies nothing, nor does a null or an empty collection beside a full one.
 */
export function originFrom(inputs: readonly Value[]): Origin {
  const named = inputs.filter(isNamed);
  const suppliers = named.length > 1 && named.some(isFilled) ? named.filter(isFilled) : named;
  const cause = suppliers[0]?.origin?.cause;
  return {
    inputs,
    cause: suppliers.every(({ origin }) => isSameLine(origin?.cause, cause)) ? cause : undefined,
  };
}

function isNamed(value: Value): boolean {
  return value.origin !== undefined || value.kind !== "scalar";
}

function isFilled(value: Value): boolean {
  return !isEmpty(value) && !isNull(value);
}

/** A new value made of `inputs`. */
export function madeFrom(inputs: readonly Value[], value: Value): Value {
  return { ...markedBy(inputs, value), origin: originFrom(inputs) };
}

/** The value, sensitive if one of the others is. A sensitive member does not make its collection so. */
export function markedBy<T extends Value>(others: readonly Pick<Value, "sensitive">[], value: T): T {
  const sensitive = value.sensitive ?? others.find((other) => other.sensitive !== undefined)?.sensitive;
  return sensitive === value.sensitive ? value : { ...value, sensitive };
}

/** Whatever comes of `inputs`, when we cannot work it out. */
export function unknownFrom(inputs: readonly Value[]): UnknownValue {
  return markedBy<UnknownValue>(inputs, {
    kind: "unknown",
    waits: summaryOfAll(inputs).waits,
    origin: originFrom(inputs),
  });
}

/** The values given and those that went into them, nearest first. */
export function ancestryOf(values: readonly Value[]): Value[] {
  const visited = new Set(values);
  for (const value of visited) {
    const members =
      value.kind === "map" && value.resource
        ? []
        : [...childrenOf(value), ...(value.kind === "unknown" ? sureElements(value) : [])];
    for (const input of [...(value.origin?.inputs ?? []), ...members])
      if (visited.size < MAX_ANCESTRY) visited.add(input);
    if (visited.size >= MAX_ANCESTRY) break;
  }
  return [...visited];
}

/** One of `inputs`, or a literal beside them; we cannot tell which, so none is the cause. */
export function unknownChoice(inputs: readonly Value[]): UnknownValue {
  return { ...unknownFrom(inputs), origin: { inputs } };
}

/** A member as it is taken out of its collection. */
export function takenFrom(collection: Value, member: Value): Value {
  const origin = chosenBy(collection, member).origin ?? collection.origin;
  const sensitive = member.sensitive ?? collection.sensitive;
  return origin === member.origin && sensitive === member.sensitive
    ? member
    : { ...member, origin, sensitive };
}

/** A row of a table in a downloaded module has no cause of its own, so its cause is whatever picked it. */
export function chosenBy(chooser: Value, member: Value): Value {
  const { origin } = member;
  const cause = chooser.origin?.cause;
  return origin?.site && !origin.cause && cause ? { ...member, origin: { ...origin, cause } } : member;
}

export function isSameLine(left: Span | undefined, right: Span | undefined): boolean {
  return left?.file === right?.file && left?.line === right?.line;
}
