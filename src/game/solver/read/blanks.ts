// Where a space is a cell, the reader takes every space and blank for one. This leaves out those that are none.

import { HIDDEN } from "../cells.js";
import type { TextGrid } from "./grid.js";

const UNCLEAR =
  "the cells stand in evenly spaced columns, so it is not clear which spaces are hidden cells. " +
  'Put commas between the cells, or a line such as "9x9x10" above them, with the width, the height and the mines.';

/** `blank` is the cell that a space stands for. The stated size is a header's. */
export function dropSpareBlanks(
  read: TextGrid,
  blank: number,
  statedWidth?: number,
  statedHeight = read.height,
): TextGrid {
  const { width, cells } = read;
  // A sheet may end in empty rows.
  const isPadded = statedHeight < read.height && cells.subarray(width * statedHeight).every((cell) => cell === blank);
  const height = isPadded ? statedHeight : read.height;

  const { first, pitch } = findColumns(cells, width, blank);
  if (pitch < 2 || !read.cellsTouch || statedWidth === width) {
    return { ...read, height, cells: cells.subarray(0, width * height) };
  }
  const columnOf = (x: number) => (first % pitch) + x * pitch;
  const columns = Math.ceil((width - columnOf(0)) / pitch);
  const kept = new Uint8Array(columns * height).map(
    (_, at) => cells[Math.floor(at / columns) * width + columnOf(at % columns)],
  );
  // No mine can lie between columns of zeros. But a board may well have columns that are hidden.
  if (blank !== 0 && statedWidth === undefined) {
    if (kept.some((cell) => cell >= HIDDEN)) throw read.errorAt(columnOf(0) + 1, 0, UNCLEAR);
    return read;
  }
  return { ...read, width: columns, height, cells: kept, errorAt: (x, ...rest) => read.errorAt(columnOf(x), ...rest) };
}

/** If spaces part the cells, all but the blank ones stand a multiple of `pitch` columns from the `first`. */
export function findColumns(cells: Uint8Array, width: number, blank: number): { first: number; pitch: number } {
  let [first, pitch] = [-1, 0];
  for (let at = 0; at < cells.length && pitch !== 1; at++) {
    if (cells[at] === blank) continue;
    if (first < 0) first = at % width;
    pitch = commonDivisor(pitch, Math.abs((at % width) - first));
  }
  return { first, pitch };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
