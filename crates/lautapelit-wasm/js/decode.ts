// A file's bytes as text. The records crate guesses better, but its tables would add half to the download.

import { InputError } from "./error.js";

const UTF_8 = new TextDecoder("utf-8", { fatal: true });
const NEWLINE = 10;

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF_8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Cyrillic words are runs of bytes beyond ASCII. In Western text such bytes stand among ASCII letters. */
function guess(bytes: Uint8Array): string {
  const words = new TextDecoder("windows-1251").decode(bytes);
  const count = (pattern: RegExp) => words.match(pattern)?.length ?? 0;
  return count(/[а-я]{3}/gi) > count(/[а-я][a-z]|[a-z][а-я]/gi) ? "windows-1251" : "windows-1252";
}

function* lines(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}

function decoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new InputError(`"${encoding}": unknown encoding`);
  }
}

export function decode(bytes: Uint8Array, encoding: string | undefined): string {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  const known = marked ?? encoding;
  if (known !== undefined) return decoder(known).decode(bytes);
  const whole = asUtf8(bytes);
  if (whole !== undefined) return whole;
  // Collections are joined from files of different ages, so each line that is UTF-8 is read as that.
  const older = decoder(guess(bytes));
  return Array.from(lines(bytes), (line) => asUtf8(line) ?? older.decode(line)).join("");
}
