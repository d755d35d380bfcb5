import type { Expression, Span } from "../hcl/syntax.ts";
import type { Value } from "./value.ts";

/** One instance of a module, as its expressions see it. */
export interface Environment {
  /** `("var", "size")`, `("aws_vpc", "main")`, `("data", "aws_vpc.main")`. */
  reference(kind: string, name: string): Value;
  /** Results that hold for every instance of a resource. Without them, `aws_subnet.all[*].id` would be quadratic. */
  readonly shared: Map<Expression, Value>;
  noteUnreadable(span: Span): void;
}

export interface Scope {
  readonly environment: Environment;
  /** `each`, `count`, and the iterators of `for` and `dynamic`. */
  readonly bound: ReadonlyMap<string, Value>;
}

const NOTHING_BOUND: Scope["bound"] = new Map();

export function bind(scope: Scope, name: string | undefined, value: Value): Scope {
  return name === undefined ? scope : { ...scope, bound: new Map(scope.bound).set(name, value) };
}

export function scopeOf(environment: Environment): Scope {
  return { environment, bound: NOTHING_BOUND };
}
