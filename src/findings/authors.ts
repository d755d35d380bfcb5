// Which of a policy's definitions can have given a message. What the others read has no part in it.
import { onceFor } from "../once.ts";
import type { PlanReads, Policy, Violation } from "../policy/policy.ts";
import type { Lead } from "./explained.ts";
import type { Definitions } from "./reads.ts";

interface Authors extends Definitions {
  /** The same for the same definitions. Absent when no definition's wording is known to fit. */
  readonly key?: string;
}

const indexesByViolation = new WeakMap<Violation, readonly number[] | undefined>();
const authorsByKey = new WeakMap<Policy, Map<string, Authors>>();

export function authorsOf(policy: Policy, leads: readonly Lead[]): Authors {
  const found = new Set<number>();
  for (const { violation } of leads) {
    const indexes = onceFor(indexesByViolation, violation, () => indexesFor(policy, violation.message));
    if (!indexes) return policy;
    for (const index of indexes) found.add(index);
  }
  const key = [...found].sort().join();
  const known = onceFor(authorsByKey, policy, () => new Map<string, Authors>());
  return onceFor(known, key, () => ({ key, reads: policy.reads.filter((_, index) => found.has(index)) }));
}

function indexesFor({ reads }: Policy, message: string): number[] | undefined {
  const fits = ({ wordings }: PlanReads): boolean | undefined =>
    wordings?.some((texts) => texts.every((text) => message.includes(text)));
  const verdicts = reads.map(fits);
  if (!verdicts.includes(true)) return undefined;
  return [...verdicts.keys()].filter((index) => verdicts[index] !== false);
}
