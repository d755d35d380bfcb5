// Whether a query judges the members of a list one by one. Its answer is then the union of its answers to any
// parts of that list, and it cannot tell the list from a set of the same members.
import type { Block, Fields, IrFunction, Local, Operand, Statement } from "./ir.ts";

/**
 * What a local has to do with the list. Anything that is not known to keep a query separable is refused.
 * - a number: it is the document that holds the list, this many steps along the list's path
 * - `list`, `set`: each of its members comes from one member of the list, or from none
 * - `free`: it hangs on no member but the one at hand
 * - `unset`: it has no value
 * - `bound`: it hangs on the list in some other way, as a position in it does
 */
type Tie = number | "list" | "set" | "free" | "unset" | "bound";

interface Program {
  readonly rules: ReadonlyMap<string, IrFunction>;
  string(index: number): string;
}

class Inseparable extends Error {}

export class Separation {
  private readonly results = new Map<IrFunction, Tie | Inseparable>();

  /** `path` starts with `input` or `data`. */
  constructor(
    readonly program: Program,
    readonly path: readonly string[],
  ) {}

  holdsFor(query: IrFunction): boolean {
    return this.resultOf(query) === "set";
  }

  resultOf(rule: IrFunction): Tie | Inseparable {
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
}

class Call {
  /** What each open block has written, the outermost first. Definitions reuse each other's locals. */
  private readonly scopes: Map<Local, Tie>[] = [];
  /** What the earlier definitions left. */
  private readonly earlier = new Map<Local, Tie>();
  /** While the list is scanned: the index of the scan's scope, and the collections outside it that it fills. */
  private scan?: { readonly scope: number; readonly filled: Map<Local, Tie> };
  private loops = 0;
  private negations = 0;
  /** Every value that each open block has given a local, since a block can stop at any statement. */
  private readonly written: Map<Local, Tie>[] = [];

  constructor(private readonly separation: Separation) {}

  run({ params, blocks, return: result }: IrFunction): Tie {
    const document = this.separation.path[0] === "input" ? 0 : 1;
    for (const [index, local] of params.entries()) this.earlier.set(local, index === document ? 1 : "free");
    for (const block of blocks)
      for (const [local, tie] of this.follow(block))
        this.earlier.set(local, join(this.earlier.get(local), tie));
    const tie = this.tieOf(result);
    return tie === "unset" ? "free" : tie;
  }

  /** Gives what the block may have written. */
  private follow({ stmts }: Block, given: readonly [Local, Tie][] = []): Map<Local, Tie> {
    const written = new Map(given);
    this.scopes.push(new Map(given));
    this.written.push(written);
    for (const statement of stmts ?? []) this.step(statement);
    this.scopes.pop();
    this.written.pop();
    return written;
  }

  private nest(block: Block, given?: readonly [Local, Tie][]): void {
    for (const [local, tie] of this.follow(block, given)) this.write(local, join(this.current(local), tie));
  }

  private step({ type, stmt }: Statement): void {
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
        // It may go on to the next member, but not leave the scan.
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

  private current(local: Local): Tie | undefined {
    return this.scopes.findLast((scope) => scope.has(local))?.get(local);
  }

  private tieOf(local: Local): Tie {
    return this.current(local) ?? this.earlier.get(local) ?? "unset";
  }

  private operand({ type, value }: Operand): Tie {
    return type === "local" ? this.tieOf(value) : "free";
  }

  private requireFree(...operands: readonly Operand[]): void {
    demand(operands.every((operand) => isFree(this.operand(operand))));
  }

  private write(local: Local, tie: Tie): void {
    const written = this.written.at(-1);
    this.scopes.at(-1)?.set(local, tie);
    written?.set(local, join(written.get(local), tie));
  }

  private outlivesScan(local: Local): boolean {
    return this.scan !== undefined && !this.scopes.slice(this.scan.scope).some((scope) => scope.has(local));
  }

  /** Two values for one rule may differ for the whole list, and yet agree on every part. */
  private assignOnce({ target, source }: Fields<"AssignVarOnceStmt">): void {
    const [before, tie] = [this.tieOf(target), this.operand(source)];
    demand(!this.scan && ((isFree(before) && isFree(tie)) || (before === "unset" && this.loops === 0)));
    this.write(target, tie);
  }

  private fill(collection: Local, value: Operand, kind: "list" | "set"): void {
    this.requireFree(value);
    if (this.outlivesScan(collection)) this.scan?.filled.set(collection, kind);
  }

  private memberOf({ source, key }: Fields<"DotStmt">): Tie {
    const { path, program } = this.separation;
    const tie = this.operand(source);
    this.requireFree(key);
    if (isFree(tie)) return "free";
    demand(typeof tie === "number" && key.type === "string_index");
    if (program.string(key.value) !== path[tie]) return "free";
    return tie + 1 === path.length ? "list" : tie + 1;
  }

  private call({ func, args }: Fields<"CallStmt">): Tie {
    const rule = this.separation.program.rules.get(func);
    // A rule's first two operands are the documents. What is printed outside the scan would come once for each part.
    this.requireFree(...(args ?? []).slice(rule ? 2 : 0));
    demand(func !== "internal.print");
    const result = rule ? this.separation.resultOf(rule) : "free";
    if (result instanceof Inseparable) throw result;
    return result;
  }

  private loop({ source, key, value, block }: Fields<"ScanStmt">): void {
    const tie = this.tieOf(source);
    const given: [Local, Tie][] = [
      [key, tie === "list" ? "bound" : "free"],
      [value, "free"],
    ];
    this.loops++;
    if (isFree(tie)) this.nest(block, given);
    else {
      demand((tie === "list" || tie === "set") && !this.scan && this.negations === 0);
      const filled = new Map<Local, Tie>();
      this.scan = { scope: this.scopes.length, filled };
      for (const local of this.follow(block, given).keys()) this.write(local, "bound");
      for (const [local, kind] of filled) this.write(local, join(this.tieOf(local), kind));
      this.scan = undefined;
    }
    this.loops--;
  }
}

function demand(condition: boolean): asserts condition {
  if (!condition) throw new Inseparable();
}

function isFree(tie: Tie): boolean {
  return tie === "free" || tie === "unset";
}

/** What a local is, when it may be either. */
function join(left: Tie | undefined, right: Tie): Tie {
  if (left === undefined || left === "unset" || left === right) return right;
  if (right === "unset") return left;
  if (typeof left === "number" || typeof right === "number" || left === "bound" || right === "bound")
    return "bound";
  return left === "list" || right === "list" ? "list" : "set";
}
