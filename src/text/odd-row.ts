// Rows of unequal length are the sign of a damaged paste. This finds the row to blame, and what probably happened.

import type { Line } from "./lines.js";

/**
 * `rows` are all of a grid's, each with its number of cells. The `expected` length is the commonest or, in a tie, the
 * one that comes first.
 */
export function findOddRow(rows: Iterable<[Line, number]>) {
  const kinds = new Map<number, { line: Line; length: number; y: number; count: number }>();
  let height = 0;
  for (const [line, length] of rows) {
    const kind = kinds.get(length) ?? { line, length, y: height, count: 0 };
    kinds.set(length, kind);
    kind.count++;
    height++;
  }
  const usual = [...kinds.values()].reduce((most, kind) => (kind.count > most.count ? kind : most));
  const [{ line, length, y, count }] = [...kinds.values()].filter((kind) => kind !== usual);
  const expected = usual.length;

  function findCause(): string {
    const isRegular = count > 1 && kinds.size === 2 && count === Math.floor(height / (y + 1));
    if (isRegular && length < expected) return "Were long rows wrapped?";
    if (length === 2 * expected) return "Were two rows joined?";
    if (count > 1 || kinds.size > 2) return "Were the rows trimmed or wrapped? Each must be written in full.";
    if (length > expected) return "Was something added to it?";
    if (y === 0) return "Was the start of the grid lost in copying?";
    return y === height - 1 ? "Was the end of the grid cut off?" : "Has it lost some?";
  }
  return { line, expected, cause: findCause() };
}
