// From the text of a board or a multi-field file to its text with counts.

import { InputError } from "../core/errors.js";
import { checkTextLength } from "../core/limits.js";
import { decode, temporaryBytes, toBytes } from "../text/bytes.js";
import { guessClean, readClean } from "../text/clean.js";
import { attempt } from "../text/input-errors.js";
import { countOccurrences, replaceEach } from "../text/lines.js";
import type { Board } from "./cells.js";
import { tableFor } from "./clean.js";
import { annotateClean } from "./engines/annotate.js";
import { countOf } from "./engines/count.js";
import { type Form, parseBoards } from "./parse.js";
import { type AnnotateOptions, chooseSymbols } from "./symbols.js";
import { BARE, findOutline, type Outline, Writer } from "./write.js";

const FIRST_HEADING = "Field #1:\n";
/** V8 makes strings of this length several times as fast, for their size, as longer ones. */
const PIECE_LENGTH = 2 ** 16;

/** A board or a multi-field file, whichever its first lines show it to be. */
export function annotateFile(input: Uint8Array, options: AnnotateOptions): Uint8Array {
  return annotateBytes(input, options, "either") ?? new Uint8Array(0);
}

/** As `annotateFile`, but it also takes boards of one size with a blank line between them, as `generate` prints them. */
export function annotateSeries(input: Uint8Array, options: AnnotateOptions): Uint8Array {
  const one = attempt(() => annotateFile(input, options));
  if (!(one instanceof InputError)) return one;
  const text = replaceEach(decode(input), /^\ufeff|\r/g, () => "").trimEnd();
  const first = text.slice(0, Math.max(0, text.indexOf("\n\n")));
  if (first === "" || /[^*.\n]/.test(text)) throw one;
  // Single rows could be one board that is double-spaced, unless each has as many mines.
  const formOf = (board: string) => (board.includes("\n") ? board.indexOf("\n") : -countOccurrences(board, "*"));
  const series = new Writer(text.length);
  for (let at = 0; at < text.length; at += first.length + 2) {
    const board = text.slice(at, at + first.length);
    const after = text.slice(at + first.length, at + first.length + 2);
    const isAlike = board.length === first.length && formOf(board) === formOf(first) && /^(?:\n\n)?$/.test(after);
    const counts = isAlike && attempt(() => annotateFile(toBytes(board), options));
    if (!(counts instanceof Uint8Array) || board.endsWith("\n")) throw one;
    series.append(counts);
    series.write(after);
  }
  return series.bytes;
}

/** Undefined if every line is blank. */
export function annotateBytes(input: Uint8Array, options: AnnotateOptions, form: Form): Uint8Array | undefined {
  const board = guessClean(input);
  const result = new Writer(board ? (board.width + 1) * board.height - Number(!board.terminated) : input.length);
  const isClean = annotateClean(toBytes(input), options, form, (piece) => result.append(piece));
  return isClean ? result.bytes : annotateAny(input, options, form);
}

/** Likewise. */
export function annotateText(input: string, options: AnnotateOptions, form: Form): string | undefined {
  let text = "";
  const bytes = toBytes(input);
  const isClean = annotateClean(bytes, options, form, (piece) => {
    checkTextLength(text.length + piece.length);
    for (let at = 0; at < piece.length; at += PIECE_LENGTH) text += decode(piece.subarray(at, at + PIECE_LENGTH));
  });
  if (isClean) return text;
  const result = annotateAny(bytes, options, form, input);
  return result && decode(result);
}

/** `text` is that of the bytes, if the caller has it. */
function annotateAny(bytes: Uint8Array, options: AnnotateOptions, form: Form, text?: string): Uint8Array | undefined {
  const symbols = chooseSymbols(options);
  const writer = new Writer(64);
  const marks = [toBytes(symbols.zero), toBytes(symbols.shownMine)];
  const write = (board: Board, outline: Outline) => writer.writeBoard(board, countOf(board, options), marks, outline);
  // Cells that stand one space apart need no parsing either.
  const clean = form === "fields" ? undefined : guessClean(bytes);
  const grid = clean && readClean(clean, tableFor(bytes, symbols), temporaryBytes);
  if (grid) {
    const [gap, bottom] = [grid.width < clean.width ? " " : "", clean.terminated ? "\n" : ""];
    write({ ...grid, mines: grid.cells }, { ...BARE, gap, bottom });
    return writer.bytes.slice();
  }
  let boards = 0;
  const found = parseBoards(text ?? decode(bytes), symbols, form, (rows) => {
    writer.write(`${boards > 0 ? "\n" : ""}Field #${++boards}:\n`);
    write({ width: rows.width, height: rows.height, mines: rows.cells }, findOutline(rows));
  });
  if (found === "closed" || boards > 1) return writer.bytes;
  // A board by itself has no heading.
  return boards === 0 ? undefined : writer.bytes.slice(FIRST_HEADING.length);
}
