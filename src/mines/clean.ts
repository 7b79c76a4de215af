// Finds the boards of clean text without reading their cells. Whoever takes them checks each byte.

import { CR, LF, textStart } from "../text/bytes.js";
import { type CleanText, endsRow, guessClean, tableOf } from "../text/clean.js";
import type { Form } from "./parse.js";
import type { Symbols } from "./symbols.js";

const [SPACE, DOT, DIGIT_0] = [32, 46, 48];

/** The symbol that clean text has for an empty cell. */
export function emptyIn(bytes: Uint8Array, { empty, otherEmpty }: Symbols): string {
  return empty === otherEmpty || bytes.includes(DOT) ? empty : otherEmpty;
}

/** For `readClean`, with 1 for a mine. */
export function tableFor(bytes: Uint8Array, symbols: Symbols): Uint8Array {
  return tableOf(new Map().set(emptyIn(bytes, symbols), 0).set(symbols.mine, 1));
}

/**
 * As `parseBoards`, but it returns false unless the text has nothing but rows, and headers and blank lines between fields.
 * `take` is given each field's number, or 0 for a board with no header, and says whether its rows were clean.
 */
export function takeCleanBoards(
  bytes: Uint8Array,
  { mine, empty }: Symbols,
  form: Form,
  take: (board: CleanText, number: number) => boolean,
): boolean {
  let at = textStart(bytes);
  if (form === "board" || (form === "either" && (!isDigit(bytes[at]) || /\d/.test(mine + empty)))) {
    const board = guessClean(bytes);
    return board !== undefined && take(board, 0);
  }
  for (let number = 1; ; number++) {
    while (bytes[at] === LF || bytes[at] === CR) at++;
    // A single field with no "0 0" gets no heading.
    if (at === bytes.length) return number > 2;
    let [height, width] = [0, 0];
    if (!isDigit(bytes[at])) return false;
    while (isDigit(bytes[at])) height = 10 * height + bytes[at++] - DIGIT_0;
    if (bytes[at++] !== SPACE || !isDigit(bytes[at])) return false;
    while (isDigit(bytes[at])) width = 10 * width + bytes[at++] - DIGIT_0;
    if (height === 0 || width === 0) {
      while (bytes[at] === LF || bytes[at] === CR) at++;
      return height === width && at === bytes.length && number > 1;
    }
    const lineEnd = bytes[at] === CR ? 2 : 1;
    const field = { bytes, start: at + lineEnd, width, height, stride: width + lineEnd, terminated: true };
    const end = field.start + height * field.stride;
    if (!endsRow(field, at) || !endsRow(field, end - lineEnd) || !take(field, number)) return false;
    at = end;
  }
}

function isDigit(byte: number): boolean {
  return byte >= DIGIT_0 && byte <= DIGIT_0 + 9;
}
