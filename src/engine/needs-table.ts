// The built-in rules share a library, and so most of what they read. Written as a table in which each
// different subtree stands once, their needs are small enough to load at every start.
import type { CompiledClause, CompiledQuery } from "./compiled.ts";
import type { Needs } from "./needs.ts";

/** A node or a clause whose subtrees are given by their rows, which come earlier. */
type Row = Omit<Needs, "keys" | "each" | "anywhere"> & {
  readonly keys: Readonly<Record<string, number>>;
  readonly each?: number;
  readonly anywhere?: number;
};
type TabledClause = Pick<CompiledClause, "types"> & { readonly input?: number; readonly data?: number };

export interface NeedsTable {
  readonly rows: readonly Row[];
  /** The clauses of each query. */
  readonly queries: readonly (readonly TabledClause[])[];
}

export function toTable(queries: readonly CompiledQuery[]): NeedsTable {
  const indexes = new Map<string, number>();
  const rows: Row[] = [];
  const rowOf = ({ keys, each, anywhere, ...flags }: Needs): number => {
    const row: Row = {
      ...flags,
      keys: Object.fromEntries(Object.entries(keys).map(([key, needs]) => [key, rowOf(needs)])),
      each: each && rowOf(each),
      anywhere: anywhere && rowOf(anywhere),
    };
    const text = JSON.stringify(row);
    if (!indexes.has(text)) indexes.set(text, rows.push(row) - 1);
    return indexes.get(text) as number;
  };
  const tabled = queries.map(({ clauses }) =>
    clauses.map(({ input, data, types }) => ({
      input: input && rowOf(input),
      data: data && rowOf(data),
      types,
    })),
  );
  return { rows, queries: tabled };
}

/** Every query in a table runs as Wasm. */
export function fromTable({ rows, queries }: NeedsTable): CompiledQuery[] {
  const nodes: Needs[] = [];
  const at = (index: number | undefined): Needs | undefined =>
    index === undefined ? undefined : nodes[index];
  for (const {
    keys: indexes,
    whole,
    tested,
    mayConflict,
    counted,
    notObject,
    notArray,
    each,
    anywhere,
  } of rows) {
    const keys: Record<string, Needs> = {};
    for (const key in indexes) keys[key] = nodes[indexes[key] as number] as Needs;
    nodes.push({
      keys,
      whole,
      tested,
      mayConflict,
      counted,
      notObject,
      notArray,
      each: at(each),
      anywhere: at(anywhere),
    });
  }
  return queries.map((clauses) => ({
    evaluator: "wasm",
    clauses: clauses.map(({ input, data, types }) => ({ input: at(input), data: at(data), types })),
  }));
}
