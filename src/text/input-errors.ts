// Turns a byte offset into an InputError that a person can act on.

import { InputError } from "../core/errors.js";
import { continuesCharacter, countCharacters, decode, SPACE, TAB } from "./bytes.js";
import { findLineEnd, Lines } from "./lines.js";

const EXCERPT_BYTES = 30;
/**
 * Characters that a reader cannot see, or that a terminal would obey. As a literal, this pattern would
 * cost every import a millisecond.
 */
const INVISIBLE = String.raw`(?! )[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]`;
/** What decoding leaves of bytes that are not UTF-8, and the zero bytes of UTF-16. */
const NOT_UTF8 = /[\0\ufffd]/;

export function errorAt(bytes: Uint8Array, offset: number, problem: string): InputError {
  const lines = new Lines(bytes);
  let line = 1;
  for (; lines.terminated && lines.next <= offset; line++) lines.advance();
  const column = countCharacters(bytes, lines.start, offset) + 1;

  const lineEnd = findLineEnd(bytes, offset);
  const from = characterStart(bytes, Math.max(lines.start, offset - EXCERPT_BYTES), offset);
  const to = characterStart(bytes, Math.min(lineEnd, offset + EXCERPT_BYTES), lineEnd);
  const before = decode(bytes.subarray(from, offset));
  const after = decode(bytes.subarray(offset, to));
  const lead = (from > lines.start ? "…" : "") + escapeInvisible(before);
  const excerpt = lead + escapeInvisible(after) + (to < lineEnd ? "…" : "");

  const cause = NOT_UTF8.test(before + after) ? "this is not UTF-8 text. Save the file as UTF-8." : problem;
  const pointer = excerpt.trim() === "" ? "" : `\n  ${excerpt}\n  ${" ".repeat([...lead].length)}^`;
  return new InputError(`Line ${line}, column ${column}: ${cause}${pointer}`, line, column);
}

export function unexpectedAt(bytes: Uint8Array, offset: number, advice: string): InputError {
  const [character] = decode(bytes.subarray(offset, offset + 4));
  const isPadding = bytes[offset] === SPACE || bytes[offset] === TAB;
  const isVisible = !isPadding && escapeInvisible(character) === character;
  const name = isVisible ? JSON.stringify(character) : `U+${hex(character).padStart(4, "0")}`;
  const hint = isPadding ? " Spaces and tabs may end a row, or indent all rows alike." : "";
  return errorAt(bytes, offset, `unexpected character ${name}. ${advice}${hint}`);
}

export function escapeInvisible(text: string): string {
  return text.replace(new RegExp(INVISIBLE, "gu"), (character) =>
    character === "\t" ? "\\t" : `\\u{${hex(character)}}`,
  );
}

function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
}

/** The first offset from `at` on that does not cut a character in two. */
function characterStart(bytes: Uint8Array, at: number, limit: number): number {
  let start = at;
  while (start < Math.min(limit, at + 3) && continuesCharacter(bytes[start])) start++;
  return start;
}
