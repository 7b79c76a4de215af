import { show } from "../core/arguments.js";
import { type Fault, InputError } from "../core/errors.js";
import { checkInput, type GridInput } from "../text/bytes.js";
import { escapeInvisible } from "../text/input-errors.js";
import { checkListed, MOST } from "../text/limits.js";
import { countOf } from "./engines/count.js";
import { annotateBytes, annotateText } from "./file.js";
import { emptyBoardFor, type Nested } from "./nested.js";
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
  const whole = checkInput(board, "board");
  if (typeof whole !== "string") return annotateBytes(whole, options, "board") ?? new Uint8Array(whole);
  const annotated = annotateText(whole, options, "board");
  if (typeof board === "string") return annotated ?? board;
  if (annotated === undefined) return [...(board as string[])];
  // A row may have held line ends of its own.
  const rows = annotated.split("\n", MOST.rows + 1);
  checkListed(rows.length, "rows");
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
  return annotateText(text, options, "fields") ?? text;
}

function isNested(board: GridInput | Nested<string>): board is Nested<string> {
  return Array.isArray(board) && Array.isArray(board[0]);
}

function annotateNested(rows: Nested<string>, options: AnnotateOptions): string[][] {
  const { mine, empty, otherEmpty, zero, shownMine: shown } = chooseSymbols(options);
  const board = emptyBoardFor("board", rows);
  const { width, mines } = board;
  const isWritten = rows.some((row) => row.includes(empty));
  const free = isWritten ? empty : otherEmpty;
  for (let y = 0, at = 0; y < rows.length; y++) {
    const row = rows[y];
    for (let x = 0; x < width; x++, at++) {
      const cell = row[x];
      // Both are compared, so that there is no branch on the cell for the processor to mispredict.
      const isMine = +(cell === mine);
      mines[at] = isMine;
      if ((isMine | +(cell === free)) === 0 && (isWritten || cell !== "")) throw badCell(cell, x, y, mine, empty);
    }
  }
  const marks = [zero, "1", "2", "3", "4", "5", "6", "7", "8", shown];
  const counts = countOf(board, options);
  return rows.map((_, y) => markRow(marks, mines, counts, y * width, width));
}

/** A mine takes the last of the marks. */
function markRow(marks: string[], mines: Uint8Array, counts: Uint8Array, start: number, width: number): string[] {
  const row = new Array<string>(width);
  for (let x = 0; x < width; x++) row[x] = marks[Math.max(counts[start + x], 9 * mines[start + x])];
  return row;
}

function badCell(cell: unknown, x: number, y: number, mine: string, empty: string): Error {
  if (typeof cell !== "string") return new TypeError(`board[${y}][${x}] must be a string, not ${show(cell)}.`);
  const isBinary = cell === "0" || cell === "1";
  const problem = `unexpected cell ${escapeInvisible(show(cell))}. ${isBinary ? BINARY_ADVICE : toAlphabet(mine, empty).advice}`;
  const fault: Fault = isBinary ? { code: "zeros-and-ones" } : { code: "character", character: cell };
  return new InputError(`Line ${y + 1}, column ${x + 1}: ${problem}`, y + 1, x + 1, fault);
}
