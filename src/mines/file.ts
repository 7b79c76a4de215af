// From the text of a board or a multi-field file to its text with counts.

import { isBytes } from "../core/arguments.js";
import { InputError } from "../core/errors.js";
import { checkTextLength } from "../core/limits.js";
import { ByteList, decode, toBytes } from "../text/bytes.js";
import { guessClean } from "../text/clean.js";
import { attempt } from "../text/input-errors.js";
import { countOccurrences, replaceEach } from "../text/lines.js";
import { emptyIn, takeCleanBoards } from "./clean.js";
import { Annotator, type Emit } from "./engines/annotate.js";
import { type Form, parseBoards } from "./parse.js";
import { type AnnotateOptions, chooseSymbols } from "./symbols.js";
import { Writer } from "./write.js";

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
  const series = new ByteList(text.length);
  for (let at = 0; at < text.length; at += first.length + 2) {
    const board = text.slice(at, at + first.length);
    const after = text.slice(at + first.length, at + first.length + 2);
    const isAlike = board.length === first.length && formOf(board) === formOf(first) && /^(?:\n\n)?$/.test(after);
    const counts = isAlike && attempt(() => annotateFile(toBytes(board), options));
    if (!isBytes(counts) || board.endsWith("\n")) throw one;
    series.append(counts);
    series.append(toBytes(after));
  }
  return series.bytes;
}

/** Undefined if every line is blank. */
export function annotateBytes(input: Uint8Array, options: AnnotateOptions, form: Form): Uint8Array | undefined {
  const board = guessClean(input);
  const result = new ByteList(board ? (board.width + 1) * board.height - Number(!board.terminated) : input.length);
  const isClean = annotateClean(toBytes(input), options, form, (piece) => result.append(piece));
  return isClean ? result.bytes : annotateAny(decode(input), options, form);
}

/** Likewise. */
export function annotateText(input: string, options: AnnotateOptions, form: Form): string | undefined {
  let text = "";
  const isClean = annotateClean(toBytes(input), options, form, (piece) => {
    checkTextLength(text.length + piece.length);
    for (let at = 0; at < piece.length; at += PIECE_LENGTH) text += decode(piece.subarray(at, at + PIECE_LENGTH));
  });
  if (isClean) return text;
  const bytes = annotateAny(input, options, form);
  return bytes && decode(bytes);
}

/** The fast path, for symbols of one byte. If it returns false, what it emitted is of no use. */
function annotateClean(bytes: Uint8Array, options: AnnotateOptions, form: Form, emit: Emit): boolean {
  const symbols = chooseSymbols(options);
  const [mine, empty, shownMine, zero] = [symbols.mine, emptyIn(bytes, symbols), symbols.shownMine, symbols.zero].map(
    (symbol) => symbol.charCodeAt(0),
  );
  if ((mine | empty | zero) >= 128) return false;
  const annotator = new Annotator(options.engine, bytes, { mine, empty, shownMine, zero }, emit);
  let isTerminated = true;
  const parsed = takeCleanBoards(bytes, symbols, form, (board, number) => {
    if (number > 0) annotator.writeHeading(number);
    isTerminated = board.terminated;
    return annotator.writeBoard(board);
  });
  if (parsed) annotator.flush(isTerminated ? 0 : 1);
  return parsed !== undefined;
}

function annotateAny(text: string, options: AnnotateOptions, form: Form): Uint8Array | undefined {
  const symbols = chooseSymbols(options);
  const writer = new Writer(options, symbols);
  let boards = 0;
  const { isClosed } = parseBoards(text, symbols, form, (rows, reader) => {
    writer.write(`${boards > 0 ? "\n" : ""}Field #${++boards}:\n`);
    writer.writeBoard(rows, reader);
  });
  if (isClosed || boards > 1) return writer.bytes;
  // A board by itself has no heading.
  return boards === 0 ? undefined : writer.bytes.slice(FIRST_HEADING.length);
}
