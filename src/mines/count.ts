import { checkOptions, isBytes, show } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import { allocate } from "../core/limits.js";
import { checkBoard } from "./cells.js";
import { chooseCount } from "./engines/choose.js";
import { fromNested, type Nested, toNested } from "./nested.js";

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
  const board = fromNested<unknown>("mines", mines, (cell, x, y) => {
    if (typeof cell === "boolean" || Number.isFinite(cell)) return Boolean(cell);
    throw new TypeError(`mines[${y}][${x}] must be a boolean or a number, not ${show(cell)}.`);
  });
  const counts = countCells(board.mines, board.width, width === undefined ? {} : width);
  return toNested(board, (at) => counts[at]);
}

function countCells(mines: Uint8Array, width: number, options: CountOptions): Uint8Array {
  const { engine, out } = checkOptions(options);
  const count = chooseCount(engine);
  checkBoard(mines, width);
  if (out !== undefined && !isBytes(out)) throw new TypeError(`out must be a Uint8Array, not ${show(out)}.`);
  if (out !== undefined && out.length !== mines.length) {
    throw new RangeError(`out must be as long as mines, but they are ${out.length} and ${mines.length}.`);
  }

  const counts = out ?? allocate(Uint8Array, mines.length);
  if (mines.length > 0) count(out && mayOverlap(mines, out) ? new Uint8Array(mines) : mines, width, counts);
  return counts;
}

/** Two shared buffers may be the same memory, and nothing shows whether they are. */
function mayOverlap(a: Uint8Array, b: Uint8Array): boolean {
  const areShared = [a, b].every(({ buffer }) => buffer[Symbol.toStringTag] === "SharedArrayBuffer");
  return (areShared || a.buffer === b.buffer) && Math.abs(a.byteOffset - b.byteOffset) < a.length;
}
