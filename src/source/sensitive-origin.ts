// For a plan that failed on a `for_each`: what made its value sensitive.
import { evaluateAttribute } from "./evaluate/evaluate.ts";
import type { ModuleInstance } from "./evaluate/instance.ts";
import { ancestryOf } from "./evaluate/origin.ts";
import { summaryOf } from "./evaluate/summary.ts";
import { UNREAD, type Value } from "./evaluate/value.ts";
import { attributeNamed, type Block, type Span } from "./hcl/syntax.ts";
import { realPathOf } from "./module/files.ts";
import { openRoot } from "./root.ts";
import { iterationsWithin } from "./sensitive-blocks.ts";
import type { SourceRequest } from "./source.ts";

export interface ForEachSensitivity {
  /** The variable or attribute that is known to be sensitive. */
  readonly origin?: string;
  /** The attributes of resources that go into the value, any of which a provider may mark. */
  readonly suspects: readonly string[];
}

/** `file` is absolute. */
export async function sensitivityAt(
  request: SourceRequest,
  file: string,
  line: number,
): Promise<ForEachSensitivity> {
  const root = await openRoot(request);
  const real = realPathOf(file);
  const collections = [...root.instance.descendants()].flatMap((instance) => {
    const source = instance.node.module.files.find((each) => each.path === real);
    const block = source?.syntax().blocks.find((each) => holdsLine(each, line));
    return block ? collectionsAt(instance, block, line) : [];
  });
  const waits = collections.flatMap((collection) => summaryOf(collection).waits);
  return {
    origin: ancestryOf(collections).find(({ sensitive }) => sensitive !== undefined)?.sensitive,
    suspects: [...new Set(waits)].filter((wait) => wait !== UNREAD && !wait.startsWith("var.")),
  };
}

function collectionsAt(instance: ModuleInstance, block: Block, line: number): Value[] {
  const own = attributeNamed(block.body(), "for_each");
  if (own && holdsLine(own, line)) return [evaluateAttribute(own, instance.scope)];
  return instance
    .keysOf(block)
    .flatMap((key) => iterationsWithin(block, instance.repetition(block).scopeFor(key)))
    .filter(({ forEach }) => holdsLine(forEach, line))
    .map(({ collection }) => collection);
}

function holdsLine(span: Span, line: number): boolean {
  return span.line <= line && line <= span.endLine;
}
