import type { Result } from "../result/result.ts";
import { resultSchema } from "../result/schema.ts";

/** What `arrange` needs of a valibot schema. */
interface Shape {
  readonly type: string;
  readonly wrapped?: Shape;
  readonly item?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
}

export function renderJson(result: Result): string {
  return jsonText(arrange(result, resultSchema));
}

/** JSON that is safe to print in a terminal or a job log. The escapes change no value. */
export function jsonText(value: unknown): string {
  return `${escapeForLogs(JSON.stringify(value, undefined, 2))}\n`;
}

/** Escapes, in JSON text, the controls that `JSON.stringify` lets through, and the `##` of a runner's `##[command]`. */
export function escapeForLogs(json: string): string {
  // Most reports are plain ASCII, which is much quicker to tell than the pattern is to run.
  if (!json.includes("#") && !json.includes("\x7f") && Buffer.byteLength(json) === json.length) return json;
  return json.replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=\p{DI}*#)/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The value with its fields in the schema's order, and no field that the schema lacks. */
function arrange(value: unknown, { wrapped, item, entries }: Shape): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (wrapped) return arrange(value, wrapped);
  if (item && Array.isArray(value)) return value.map((member) => arrange(member, item));
  const arranged: Record<string, unknown> = {};
  for (const key in entries) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) arranged[key] = arrange(member, entries[key] as Shape);
  }
  return arranged;
}
