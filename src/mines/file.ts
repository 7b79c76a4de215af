// From the text of a board or a multi-field file to its text with counts.

import { InputError } from "../core/errors.js";
import { decode, encode, toBytes, toText } from "../text/bytes.js";
import { guessClean } from "../text/clean.js";
import { chooseAnnotate, chooseCount } from "./engines/choose.js";
import { type Form, parseBoards } from "./parse.js";
import { type AnnotateOptions, chooseSymbols, type Symbols } from "./symbols.js";
import { Writer } from "./write.js";

const DOT = 46;
const FIRST_HEADING = "Field #1:\n";

/** A board or a multi-field file, whichever its first lines show it to be. */
export function annotateFile(input: Uint8Array, options: AnnotateOptions): Uint8Array {
  return annotateText(input, options, "either") ?? new Uint8Array(0);
}

/** As `annotateFile`, but it also takes boards of one size with a blank line between them, as `generate` prints them. */
export function annotateSeries(input: Uint8Array, options: AnnotateOptions): Uint8Array {
  try {
    return annotateFile(input, options);
  } catch (error) {
    const boards =
      error instanceof InputError
        ? toText(input)
            .replace(/^\ufeff|\r/g, "")
            .trimEnd()
            .split("\n\n")
        : [];
    // Single rows could be one board that is double-spaced, unless each has as many mines.
    const formOf = (board: string) => (board.includes("\n") ? board.replaceAll("*", ".") : [...board].sort().join(""));
    const form = formOf(boards[0] ?? "");
    if (boards.length < 2 || /[^*.\n]/.test(form) || boards.some((board) => formOf(board) !== form)) throw error;
    return encode(boards.map((board) => decode(annotateFile(encode(board), options))).join("\n\n"));
  }
}

/** Undefined if every line is blank. */
export function annotateText(input: string | Uint8Array, options: AnnotateOptions, form: Form): Uint8Array | undefined {
  const symbols = chooseSymbols(options);
  const clean = form === "fields" ? undefined : annotateClean(toBytes(input), symbols, options);
  if (clean) return clean;

  const writer = new Writer(chooseCount(options.engine), symbols);
  let boards = 0;
  const { isClosed } = parseBoards(toText(input), symbols, form, (rows, reader) => {
    writer.write(`${boards > 0 ? "\n" : ""}Field #${++boards}:\n`);
    writer.writeBoard(rows, reader);
  });
  if (isClosed || boards > 1) return writer.bytes;
  // A board by itself has no heading.
  return boards === 0 ? undefined : writer.bytes.slice(FIRST_HEADING.length);
}

/** The fast path. The engines take symbols of one byte, and show a mine as it came. */
function annotateClean(bytes: Uint8Array, symbols: Symbols, { engine }: AnnotateOptions): Uint8Array | undefined {
  const annotate = chooseAnnotate(engine);
  const text = guessClean(bytes);
  if (!text || symbols.mine !== symbols.shownMine) return undefined;
  const empty = symbols.empty === symbols.otherEmpty || bytes.includes(DOT) ? symbols.empty : symbols.otherEmpty;
  const marks = { mine: symbols.mine.charCodeAt(0), empty: empty.charCodeAt(0), zero: symbols.zero.charCodeAt(0) };
  return (marks.mine | marks.empty | marks.zero) < 128 ? annotate(text, marks) : undefined;
}
