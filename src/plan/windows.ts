// A large file as a run of small texts, which stay in the processor's cache and never take room all at once.
import { closeSync, openSync, readSync, statSync } from "node:fs";

/** V8 gives a string of 128 KiB or more fresh pages of its own. */
const WINDOW_BYTES = 120 * 1024;

const COMMA = 0x2c;

export interface Windowed {
  readonly size: number;
  /** One character for each byte. Each after the first starts with a comma, so no key or escape is cut in two. */
  readonly windows: Iterable<string>;
}

export function windowed(file: string, windowBytes = WINDOW_BYTES): Windowed {
  const { size } = statSync(file);
  return { size, windows: windowsOf(file, size, windowBytes) };
}

function* windowsOf(file: string, size: number, windowBytes: number): Generator<string> {
  const descriptor = openSync(file, "r");
  try {
    let bytes = Buffer.allocUnsafe(windowBytes);
    for (let position = 0; ;) {
      const length = readSync(descriptor, bytes, 0, Math.min(bytes.length, size - position), position);
      if (length === 0) return;
      const end = length < bytes.length ? length : bytes.lastIndexOf(COMMA);
      if (end <= 0) {
        bytes = Buffer.allocUnsafe(2 * bytes.length);
        continue;
      }
      yield bytes.toString("latin1", 0, end);
      position += end;
    }
  } finally {
    closeSync(descriptor);
  }
}
