// Turns a place in a text into an InputError that a person can act on.

import { type Fault, InputError } from "../core/errors.js";
import { lengthOf } from "./lines.js";

/** The characters shown on either side of the place. */
const EXCERPT = 30;
/**
 * Characters that a reader cannot see, or that a terminal would obey. As a literal, this pattern would
 * cost every import a millisecond.
 */
const INVISIBLE = String.raw`(?! )[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]`;

export function errorAt(text: string, offset: number, problem: string, fault?: Fault): InputError {
  let line = 1;
  let start = text.startsWith("\ufeff") ? 1 : 0;
  for (let at = 0; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (code === 10 || (code === 13 && text.charCodeAt(at + 1) !== 10)) [line, start] = [line + 1, at + 1];
  }
  const column = 1 + lengthOf(text.slice(start, offset));

  // A character may take two code units.
  const before = [...text.slice(Math.max(start, offset - 2 * EXCERPT), offset)].slice(-EXCERPT).join("");
  const [rest] = text.slice(offset, offset + 2 * EXCERPT + 1).split(/[\r\n]/);
  const after = [...rest].slice(0, EXCERPT).join("");
  const lead = (column > EXCERPT + 1 ? "…" : "") + escapeInvisible(before);
  const excerpt = lead + escapeInvisible(after) + (after.length < rest.length ? "…" : "");

  const pointer = excerpt.trim() === "" ? "" : `\n  ${excerpt}\n  ${" ".repeat([...lead].length)}^`;
  return new InputError(`Line ${line}, column ${column}: ${problem}${pointer}`, line, column, fault);
}

/** A character, or an emoji of several, is named in quotes or, if it cannot be seen, by its code point. */
export function unexpected(character: string, advice: string): [problem: string, fault: Fault] {
  const [first] = character;
  const isVisible = first !== " " && escapeInvisible(first) === first;
  const name = isVisible ? JSON.stringify(character) : `U+${hex(first).padStart(4, "0")}`;
  return [`unexpected character ${name}. ${advice}`, { code: "character", character }];
}

/** What `read` returns, or the `InputError` that it throws. */
export function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function escapeInvisible(text: string): string {
  return text.replace(new RegExp(INVISIBLE, "gu"), (character) =>
    character === "\t" ? "\\t" : `\\u{${hex(character)}}`,
  );
}

function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
}
