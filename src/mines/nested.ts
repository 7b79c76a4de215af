// Boards held as an array of rows, each an array of cells.

import { show } from "../core/arguments.js";
import { temporaryBytes } from "../text/bytes.js";
import { checkListed } from "../text/limits.js";
import type { Board } from "./cells.js";

export type Nested<Cell> = readonly (readonly Cell[])[];

/** A board of the rows' size. `name` is the argument's, for an error. */
export function emptyBoardFor(name: string, rows: Nested<unknown>): Board {
  checkListed(rows.length, "rows");
  const width = rows[0]?.length ?? 0;
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    if (!Array.isArray(row)) throw new TypeError(`${name}[${y}] must be an array, not ${show(row)}.`);
    if (row.length !== width) throw new RangeError(`${name}[${y}] must have ${width} cells, not ${row.length}.`);
  }
  checkListed(width * rows.length, "cells");
  return { width, height: rows.length, mines: temporaryBytes(width * rows.length) };
}
