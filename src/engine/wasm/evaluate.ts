// Answers queries in Wasm, under the time limit. What Wasm cannot be trusted with stays unanswered.
import type { WasmDocuments } from "../documents.ts";
import type { Documents } from "../program.ts";
import { toJson, toText, type RegoValue } from "../rego/value.ts";
import { addPrinted, unanswered, type Task } from "../task.ts";
import { isOutOfRoom, type WasmModule } from "./instance.ts";
import { serialise } from "./load.ts";
import { markOf } from "./marks.ts";
import { evict, instanceIn, roomFor, type RoomSize } from "./rooms.ts";
import { isInterruption, now, OutOfTime, withTimeLimit } from "./time-limit.ts";

export interface WasmEvaluator {
  readonly module: WasmModule;
  /** Every query in the module, in its order. */
  readonly queries: readonly string[];
  readonly timeoutSeconds: number;
  /** Takes each answer in place of the task, which only notes that it has one. */
  readonly gather?: (task: Task, query: string, value: RegoValue | undefined, elapsedMs: number) => void;
}

/** Why a query got no answer. */
export interface Failure {
  readonly task: Task;
  readonly query: string;
  readonly error: unknown;
}

/** Arming the time limit costs more than a small evaluation, so those that start within this share one. */
const SHARED_LIMIT_MS = 50;

/** Filling the memory takes seconds, so a query that has done it is not tried on the other documents. */
const COSTLY_FAILURE_MS = 500;

export function evaluateInWasm(
  evaluator: WasmEvaluator,
  tasks: readonly Task[],
  queriesFor: (documents: Documents) => readonly string[],
  prepare: (documents: Documents) => WasmDocuments,
): Failure[] {
  return new WasmRun(evaluator, tasks, queriesFor, prepare).run();
}

class WasmRun {
  private readonly failures: Failure[] = [];
  private readonly abandoned = new Set<string>();
  private readonly indexes: ReadonlyMap<string, number>;
  private room: RoomSize = "small";
  private taskIndex = 0;
  /** The current task's open queries. The first is the one that is running. */
  private open?: string[];
  private readonly printed: string[] = [];
  private queryStartedAt = 0;

  constructor(
    private readonly evaluator: WasmEvaluator,
    private readonly tasks: readonly Task[],
    private readonly queriesFor: (documents: Documents) => readonly string[],
    private readonly prepare: (documents: Documents) => WasmDocuments,
  ) {
    this.indexes = new Map(evaluator.queries.map((query, index) => [query, index]));
  }

  run(): Failure[] {
    const limitMs = Math.ceil(this.evaluator.timeoutSeconds * 1000);
    while (this.advance()) {
      try {
        const first = this.load();
        withTimeLimit(limitMs + SHARED_LIMIT_MS, () => this.evaluateSome(first));
      } catch (error) {
        this.recover(error, limitMs);
      }
    }
    return this.failures;
  }

  private get task(): Task {
    return this.tasks[this.taskIndex] as Task;
  }

  /** Moves on to a task that has open queries, if there is one. */
  private advance(): boolean {
    for (; this.taskIndex < this.tasks.length; this.taskIndex++) {
      this.open ??= unanswered(this.task, this.queriesFor(this.task.documents)).filter(
        (query) => !this.abandoned.has(query),
      );
      if (this.open.length > 0) return true;
      this.open = undefined;
    }
    return false;
  }

  /** Serialises the current task's documents, and gives a function that evaluates them. */
  private load(): () => void {
    this.queryStartedAt = now();
    const open = this.open ?? [];
    const asked = open.map((query) => this.indexes.get(query) ?? -1);
    const load = serialise(asked, this.prepare(this.task.documents));
    if (this.room === "small") this.room = roomFor(load.bytes);
    const instance = instanceIn(this.room, this.evaluator.module);
    return () => {
      this.queryStartedAt = now();
      instance.evaluate(load, (operands) => this.onPrint(operands));
      // This is how a module takes input that it cannot parse, and it must not read as "no findings".
      if (open.length > 0) throw new Error("The module did not evaluate the query.");
    };
  }

  private evaluateSome(first: () => void): void {
    const end = now() + SHARED_LIMIT_MS;
    first();
    while (now() < end && this.advance()) this.load()();
  }

  private onPrint(operands: readonly (readonly RegoValue[])[]): void {
    const [mark, value] = [markOf(operands[0]?.[0]), operands[1]?.[0]];
    if (mark === "answer") this.answer(value);
    else if (mark === "inexact") throw new Error("Wasm may differ from OPA on this value.");
    // It throws on text that is not JSON, which leaves the query to opa.
    else if (mark === "json") JSON.parse(value as string);
    else this.printed.push(...printedLines(operands));
  }

  private answer(value: RegoValue | undefined): void {
    const { gather } = this.evaluator;
    const query = this.open?.[0] as string;
    this.task.answers.set(query, value === undefined || gather ? {} : { value: toJson(value) });
    gather?.(this.task, query, value, now() - this.queryStartedAt);
    this.open?.shift();
    addPrinted(this.task, this.printed.splice(0));
    this.queryStartedAt = now();
  }

  private recover(error: unknown, limitMs: number): void {
    evict(this.room, { release: isOutOfRoom(error) });
    this.printed.length = 0;
    const query = this.open?.[0];
    if (query === undefined) return;

    if (this.room === "small" && isOutOfRoom(error)) {
      this.room = "large";
      return;
    }

    const elapsed = now() - this.queryStartedAt;
    // Earlier queries took much of the time, so this one starts again with a limit of its own.
    if (isInterruption(error) && elapsed < limitMs * 0.8) return;
    const failure = { task: this.task, query, error: isInterruption(error) ? new OutOfTime() : error };
    this.failures.push(failure);
    if (failure.error instanceof OutOfTime || elapsed > COSTLY_FAILURE_MS) this.abandoned.add(query);
    this.open?.shift();
  }
}

/** A `print` writes a line for each combination of its operands' values. */
function printedLines(operands: readonly (readonly RegoValue[])[]): string[] {
  const wordOf = (value: RegoValue): string => (typeof value === "string" ? value : toText(value));
  const [first = [""], ...rest] = operands.map((values) =>
    values.length === 0 ? ["<undefined>"] : values.map(wordOf),
  );
  const lines = rest.reduce(
    (heads, words) => heads.flatMap((head) => words.map((word) => `${head} ${word}`)),
    first,
  );
  return lines.flatMap((line) => line.split("\n"));
}
