import { checkOptions, isBytes, show } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import { allocate } from "../core/limits.js";
import { checkBoard } from "./cells.js";
import { countOf } from "./engines/count.js";
import { emptyBoardFor, type Nested } from "./nested.js";

export interface CountOptions extends EngineOptions {
  /** Where to write the counts, in place of a new array. As long as `mines`, and may be `mines` itself. */
  out?: Uint8Array | undefined;
}

/**
 * Gives every cell's count of neighbouring mines, the mines' own too.
 * @param mines Rows of `width` cells, one after another, non-zero for a mine.
 * @param width The cells in a row.
 * @param options The engine, and where to write the counts.
 */
export function countMines(mines: Uint8Array, width: number, options?: CountOptions): Uint8Array;
/**
 * Gives every cell's count of neighbouring mines, the mines' own too.
 * @param mines Rows of one length, with `true` or a non-zero number for a mine.
 * @param options The engine.
 */
export function countMines(mines: Nested<boolean | number>, options?: EngineOptions): number[][];
export function countMines(
  mines: Uint8Array | Nested<boolean | number>,
  width: number | EngineOptions | undefined,
  options: CountOptions = {},
): Uint8Array | number[][] {
  if (!Array.isArray(mines) || typeof width === "number")
    return countCells(mines as Uint8Array, width as number, options);
  const board = emptyBoardFor("mines", mines);
  mines.forEach((row, y) => {
    for (let x = 0, at = y * row.length; x < row.length; x++, at++) {
      const cell = row[x];
      // With no branch on the cell, for the processor to mispredict.
      if (typeof cell === "boolean") board.mines[at] = +cell;
      else if (Number.isFinite(cell)) board.mines[at] = +(cell !== 0);
      else throw new TypeError(`mines[${y}][${x}] must be a boolean or a number, not ${show(cell)}.`);
    }
  });
  const counts = countOf(board, checkOptions(width === undefined ? {} : width));
  return mines.map(({ length }, y) => {
    const row = new Array<number>(length);
    for (let x = 0, at = y * length; x < length; x++, at++) row[x] = counts[at];
    return row;
  });
}

function countCells(mines: Uint8Array, width: number, options: CountOptions): Uint8Array {
  const { out } = checkOptions(options);
  checkBoard(mines, width);
  if (out !== undefined && !isBytes(out)) throw new TypeError(`out must be a Uint8Array, not ${show(out)}.`);
  if (out !== undefined && out.length !== mines.length) {
    throw new RangeError(`out must be as long as mines, but they are ${out.length} and ${mines.length}.`);
  }

  const apart = out && mayOverlap(mines, out) ? new Uint8Array(mines) : mines;
  return countOf({ mines: apart, width }, options, out ?? allocate(Uint8Array, mines.length));
}

/** Two shared buffers may be the same memory, and nothing shows whether they are. */
function mayOverlap(a: Uint8Array, b: Uint8Array): boolean {
  const areShared = [a, b].every(({ buffer }) => buffer[Symbol.toStringTag] === "SharedArrayBuffer");
  return (areShared || a.buffer === b.buffer) && Math.abs(a.byteOffset - b.byteOffset) < a.length;
}
