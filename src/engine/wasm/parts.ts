// A query that judges the members of a list one by one is asked about a few hundred at a time. Each of its
// definitions runs through them all, which is several times quicker while they fit in the processor's cache.
import { distinctBy, groupBy } from "../../grouping.ts";
import { isArray, isObject, valueAt, type Json, type JsonObject } from "../../json/value.ts";
import { onceFor } from "../../once.ts";
import type { WasmDocuments } from "../documents.ts";
import { ONLY_SCANNED, type Documents } from "../program.ts";
import { compareValues } from "../rego/order.ts";
import { toJson, type RegoValue } from "../rego/value.ts";
import type { Task } from "../task.ts";
import { evaluateInWasm, type Failure, type WasmEvaluator } from "./evaluate.ts";
import { serialise } from "./load.ts";
import { OutOfTime } from "./time-limit.ts";

const PART_SIZE = 400;

/** What lies outside the list is loaded, and worked on, again for each part. */
const MAX_BYTES_OUTSIDE = 64 * 1024;

interface Gathered {
  readonly members: RegoValue[];
  answeredParts: number;
  elapsedMs: number;
}

/** As `evaluateInWasm`. `path` leads from `input` or `data` to the list. */
export function evaluateInParts(
  evaluator: WasmEvaluator,
  tasks: readonly Task[],
  queriesFor: (documents: Documents) => readonly string[],
  prepare: (documents: Documents) => WasmDocuments,
  path: readonly string[],
): Failure[] {
  const bytesOf = (documents: Documents): number => serialise([], prepare(documents)).bytes;
  const divisions = tasks.map(
    (task) => new Division(task, partsOf(task.documents, path, bytesOf), evaluator.timeoutSeconds),
  );
  const byPart = new Map(divisions.flatMap((division) => division.parts.map((part) => [part, division])));
  const gather: WasmEvaluator["gather"] = (part, ...answer) => byPart.get(part)?.gather(...answer);
  const failures = evaluateInWasm({ ...evaluator, gather }, [...byPart.keys()], queriesFor, prepare);

  return [...groupBy(failures, ({ task }) => byPart.get(task)?.whole ?? task)].flatMap(([task, ofTask]) =>
    distinctBy(ofTask, ({ query }) => query).map((failure) => ({ ...failure, task })),
  );
}

/** One evaluation, divided. */
class Division {
  readonly parts: readonly Task[];
  private readonly gathered = new Map<string, Gathered>();

  constructor(
    readonly whole: Task,
    parts: readonly Documents[],
    private readonly timeoutSeconds: number,
  ) {
    this.parts = parts.map((documents) => ({ documents, answers: new Map(), printed: whole.printed }));
  }

  /** The whole has its answer once every part has given a set. The time limit is for all the parts together. */
  gather(query: string, value: RegoValue | undefined, elapsedMs: number): void {
    const gathered = onceFor(this.gathered, query, () => ({ members: [], answeredParts: 0, elapsedMs: 0 }));
    gathered.elapsedMs += elapsedMs;
    if (typeof value === "object" && value?.type === "set") {
      for (const member of value.members) gathered.members.push(member);
      gathered.answeredParts++;
    }
    if (gathered.answeredParts === this.parts.length)
      this.whole.answers.set(query, { value: distinctInOrder(gathered.members).map(toJson) });
    else if (gathered.elapsedMs > this.timeoutSeconds * 1000) throw new OutOfTime();
  }
}

function partsOf(
  documents: Documents,
  path: readonly string[],
  bytesOf: (documents: Documents) => number,
): Documents[] {
  const both = documents as unknown as JsonObject;
  const list = valueAt(both, path);
  if (!isArray(list)) return [documents];
  const holding = (members: readonly Json[]): Documents =>
    withList(both, path, members) as unknown as Documents;
  if (list.length <= PART_SIZE || bytesOf(holding([])) > MAX_BYTES_OUTSIDE) return [holding(list)];
  return Array.from({ length: Math.ceil(list.length / PART_SIZE) }, (_, index) =>
    holding(list.slice(index * PART_SIZE, (index + 1) * PART_SIZE)),
  );
}

function withList(holder: JsonObject, [step = "", ...rest]: readonly string[], list: Json): JsonObject {
  const inner = holder[step];
  return isObject(inner)
    ? { ...holder, [step]: withList(inner, rest, list) }
    : { ...holder, [step]: list, [ONLY_SCANNED]: true };
}

function distinctInOrder(members: RegoValue[]): RegoValue[] {
  return members
    .sort(compareValues)
    .filter((member, index) => index === 0 || compareValues(members[index - 1] as RegoValue, member) !== 0);
}
