// A secret in base64. Most reports hold no such text, so a secret is encoded only once one could hold it.

/** A shorter piece of base64 turns up in other text by chance. */
const MIN_LENGTH = 6;

const LETTER = String.raw`[\w+/=-]`;

/** No pattern counts further: a run of this length will do for any longer secret. */
const MAX_RUN = 256;

/** Secrets that are not yet encoded. No spelling is shorter than its secret, so each waits for a run that long. */
export class Unencoded {
  private secrets: string[] = [];
  private shortest = Infinity;
  private longRun?: RegExp;

  add(secret: string): void {
    this.secrets.push(secret);
    if (secret.length >= this.shortest) return;
    this.shortest = secret.length;
    this.longRun = undefined;
  }

  /** Gives `use` every spelling that the text could hold, unless it was given before. */
  encodeFor(text: string, use: (spelling: string) => void): void {
    while (text.length >= this.shortest) {
      const run = Math.min(this.shortest, MAX_RUN);
      if (!(this.longRun ??= new RegExp(`(?<!${LETTER})${LETTER}{${run}}`)).test(text)) return;
      // Taking up to twice the length keeps the rounds few.
      const [waiting, limit] = [this.secrets, 2 * this.shortest];
      [this.secrets, this.shortest] = [[], Infinity];
      for (const secret of waiting) {
        if (secret.length <= limit) base64Spellings(secret).forEach((spelling) => use(spelling));
        else this.add(secret);
      }
    }
  }
}

/** Alone, and at each of the three offsets at which it can lie inside a longer encoded text. */
export function base64Spellings(secret: string): string[] {
  const bytes = Buffer.from(`\0\0${secret}`);
  const length = bytes.length - 2;
  const whole = bytes.toString("base64", 2);
  const embedded = [0, 1, 2].map((offset) =>
    bytes
      .toString("base64", 2 - offset)
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + length) * 4) / 3)),
  );
  const standard = [whole, whole.slice(0, Math.ceil((length * 4) / 3)), ...embedded].filter(
    (spelling) => spelling.length >= MIN_LENGTH,
  );
  const urlSafe = standard
    .filter((spelling) => /[+/]/.test(spelling))
    .map((spelling) => spelling.replaceAll("+", "-").replaceAll("/", "_"));
  return standard.concat(urlSafe);
}
