import { isBytes } from "../core/arguments.js";
import { CR, decode, type GridInput, LF, textStart, toBytes } from "../text/bytes.js";
import { findLineEnd } from "../text/lines.js";
import { findRows } from "../text/rows.js";
import { minesEngine } from "./engines/choose.js";
import type { CleanText } from "./engines/engine.js";
import { type AnnotateOptions, chooseSymbols, toMarks } from "./symbols.js";
import { Translator } from "./translator.js";

/** Replaces each empty cell by its count of neighbouring mines. Returns the kind that it was given. */
export function annotate(board: string, options?: AnnotateOptions): string;
export function annotate(board: readonly string[], options?: AnnotateOptions): string[];
export function annotate(board: Uint8Array, options?: AnnotateOptions): Uint8Array;
export function annotate(board: GridInput, options?: AnnotateOptions): string | string[] | Uint8Array;
export function annotate(board: GridInput, options: AnnotateOptions = {}): string | string[] | Uint8Array {
  const annotated = annotateBytes(toBytes(board), options);
  if (typeof board === "string") return annotated ? decode(annotated) : board;
  if (isBytes(board)) return annotated ?? new Uint8Array(board);
  if (!annotated) return [...board];
  const rows = decode(annotated).split("\n");
  if (rows.at(-1) === "") rows.pop();
  return rows;
}

/** Undefined if there are no cells. */
export function annotateBytes(bytes: Uint8Array, options: AnnotateOptions): Uint8Array | undefined {
  const engine = minesEngine(options.engine);
  const symbols = chooseSymbols(bytes, options);
  const marks = toMarks(symbols);
  const guess = guessBoard(bytes);
  const annotated = marks && guess && engine.annotate(guess, marks);
  if (annotated) return annotated;

  const translator = new Translator(engine, symbols);
  const rows = findRows(bytes, translator.alphabet);
  return rows.height === 0 ? undefined : translator.annotate(rows);
}

/**
 * Clean text needs no parsing. This reads only the first row and supposes that all are like it;
 * the engine checks every byte as it counts.
 */
function guessBoard(bytes: Uint8Array): CleanText | undefined {
  const start = textStart(bytes);
  const firstEnd = findLineEnd(bytes, start);
  let end = bytes.length;
  while (end > firstEnd && (bytes[end - 1] === LF || bytes[end - 1] === CR)) end--;
  const width = firstEnd - start;
  const stride = width + (bytes[firstEnd] === CR ? 2 : 1);
  const height = (end - firstEnd) / stride + 1;
  if (width === 0 || !Number.isInteger(height)) return undefined;
  return { bytes, start, width, height, stride, terminated: end < bytes.length };
}
