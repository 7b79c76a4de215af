import { isBytes, show } from "../core/arguments.js";
import { InputError } from "../core/errors.js";
import { checkInput, decode, type GridInput } from "../text/bytes.js";
import { escapeInvisible } from "../text/input-errors.js";
import { countMines } from "./count.js";
import { annotateText } from "./file.js";
import { fromNested, type Nested, toNested } from "./nested.js";
import { type AnnotateOptions, BINARY_ADVICE, chooseSymbols, toAlphabet } from "./symbols.js";

/**
 * Replaces each empty cell by its count of neighbouring mines. Returns the kind that it was given.
 * @param board Text, its rows, its UTF-8 bytes, or rows of one-character cells.
 * @param options The characters to read and write, and the engine.
 */
export function annotate(board: string, options?: AnnotateOptions): string;
export function annotate(board: readonly string[], options?: AnnotateOptions): string[];
export function annotate(board: Nested<string>, options?: AnnotateOptions): string[][];
export function annotate(board: Uint8Array, options?: AnnotateOptions): Uint8Array;
export function annotate(board: GridInput, options?: AnnotateOptions): string | string[] | Uint8Array;
export function annotate(board: GridInput | Nested<string>, options: AnnotateOptions = {}): GridInput | string[][] {
  if (isNested(board)) return annotateNested(board, options);
  const annotated = annotateText(checkInput(board, "board"), options, "board");
  if (typeof board === "string") return annotated ? decode(annotated) : board;
  if (isBytes(board)) return annotated ?? new Uint8Array(board);
  if (!annotated) return [...board];
  const rows = decode(annotated).split("\n");
  if (rows.at(-1) === "") rows.pop();
  return rows;
}

/**
 * Annotates every field of the kata's multi-field file, each under `Field #n:`.
 * @param text Fields, each under a line of `ROWS COLUMNS`, and `0 0` at the end.
 * @param options The characters to read and write, and the engine.
 */
export function annotateFields(text: string, options: AnnotateOptions = {}): string {
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${show(text)}.`);
  const annotated = annotateText(checkInput(text), options, "fields");
  return annotated ? decode(annotated) : text;
}

function isNested(board: GridInput | Nested<string>): board is Nested<string> {
  return Array.isArray(board) && Array.isArray(board[0]);
}

function annotateNested(rows: Nested<string>, options: AnnotateOptions): string[][] {
  const { mine, empty, otherEmpty, zero, shownMine } = chooseSymbols(options);
  const empties = rows.some((row) => Array.isArray(row) && row.includes(empty)) ? [empty] : [otherEmpty, ""];
  const board = fromNested("board", rows, (cell, x, y) => {
    if (cell === mine || empties.includes(cell)) return cell === mine;
    if (typeof cell !== "string") throw new TypeError(`board[${y}][${x}] must be a string, not ${show(cell)}.`);
    const advice = cell === "0" || cell === "1" ? BINARY_ADVICE : toAlphabet(mine, empty).advice;
    const problem = `unexpected cell ${escapeInvisible(show(cell))}. ${advice}`;
    throw new InputError(`Line ${y + 1}, column ${x + 1}: ${problem}`, y + 1, x + 1);
  });
  const counts = countMines(board.mines, board.width, { engine: options.engine });
  return toNested(board, (at) => (board.mines[at] ? shownMine : counts[at] === 0 ? zero : String(counts[at])));
}
