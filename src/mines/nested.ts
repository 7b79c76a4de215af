// Boards held as an array of rows, each an array of cells.

import { show } from "../core/arguments.js";
import { allocate } from "../core/limits.js";
import type { Board } from "./cells.js";

export type Nested<Cell> = readonly (readonly Cell[])[];

/** `name` is the argument's, for an error. */
export function fromNested<Cell>(
  name: string,
  rows: Nested<Cell>,
  isMine: (cell: Cell, x: number, y: number) => boolean,
): Board {
  const width = rows[0]?.length ?? 0;
  for (const [y, row] of rows.entries()) {
    if (!Array.isArray(row)) throw new TypeError(`${name}[${y}] must be an array, not ${show(row)}.`);
    if (row.length !== width) throw new RangeError(`${name}[${y}] must have ${width} cells, not ${row.length}.`);
  }
  const mines = allocate(Uint8Array, width * rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) mines[y * width + x] = Number(isMine(row[x], x, y));
  });
  return { width, height: rows.length, mines };
}

/** `cellAt` takes an index in reading order. */
export function toNested<Cell>({ width, height }: Board, cellAt: (at: number) => Cell): Cell[][] {
  return Array.from({ length: height }, (_, y) => {
    const row: Cell[] = [];
    for (let at = y * width; at < (y + 1) * width; at++) row.push(cellAt(at));
    return row;
  });
}
