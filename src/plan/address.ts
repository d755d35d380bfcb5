export type InstanceKey = string | number;

export interface ModuleStep {
  readonly name: string;
  readonly key?: InstanceKey;
}

export interface Address {
  readonly modules: readonly ModuleStep[];
  readonly mode: "managed" | "data" | "ephemeral";
  readonly type: string;
  readonly name: string;
  readonly key?: InstanceKey;
}

const MODES = ["data", "ephemeral"] as const;

const NAME = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
const step = new RegExp(String.raw`(${NAME})(?:\[(\d+|"(?:[^"\\]|\\.)*")\])?(?:\.(?!$)|$)`, "uy");

const escapes: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
const escapeLetters = new Map(Object.entries(escapes).map(([letter, character]) => [character, letter]));

/** Reads a resource instance's address; `undefined` if the text is not one. */
export function parseAddress(text: string): Address | undefined {
  const steps: ModuleStep[] = [];
  for (step.lastIndex = 0; step.lastIndex < text.length;) {
    const found = step.exec(text);
    if (!found) return undefined;
    const name = found[1] as string;
    steps.push(found[2] === undefined ? { name } : { name, key: parseKey(found[2]) });
  }

  const modules: ModuleStep[] = [];
  let at = 0;
  for (; steps.length - at > 3 && isWord(steps[at], "module"); at += 2)
    modules.push(steps[at + 1] as ModuleStep);
  const mode = steps.length - at === 3 ? MODES.find((word) => isWord(steps[at], word)) : undefined;
  if (steps.length - at !== (mode ? 3 : 2)) return undefined;
  const type = steps.at(-2) as ModuleStep;
  if (type.key !== undefined || type.name === "module") return undefined;
  return { modules, mode: mode ?? "managed", type: type.name, ...(steps.at(-1) as ModuleStep) };
}

export function formatAddress({ modules, mode, type, name, key }: Address): string {
  const calls = modules.map((call) => `module.${call.name}${formatKey(call.key)}.`).join("");
  return `${calls}${mode === "managed" ? "" : `${mode}.`}${type}.${name}${formatKey(key)}`;
}

/** The address of the block that declares an instance: the same, less every instance key. */
export function blockAddress(address: string): string {
  return address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, "");
}

/** A key in its brackets, quoted as HCL does it, which is not as JSON does. */
export function formatKey(key: InstanceKey | undefined): string {
  if (key === undefined) return "";
  if (typeof key === "number") return `[${key}]`;
  const escaped = key.replace(/["\\]|[$%](?=\{)|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    if (character === "$" || character === "%") return character + character;
    const letter = escapeLetters.get(character);
    if (letter) return `\\${letter}`;
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
  });
  return `["${escaped}"]`;
}

function parseKey(text: string): InstanceKey {
  if (!text.startsWith('"')) return Number(text);
  const escape = /\\u[\da-fA-F]{4}|\\U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\\.|\$\$\{|%%\{/g;
  return text.slice(1, -1).replace(escape, (found) => {
    if (!found.startsWith("\\")) return found.slice(1);
    return found.length > 2
      ? String.fromCodePoint(parseInt(found.slice(2), 16))
      : (escapes[found.slice(1)] ?? found);
  });
}

function isWord(candidate: ModuleStep | undefined, word: string): boolean {
  return candidate?.name === word && candidate.key === undefined;
}
