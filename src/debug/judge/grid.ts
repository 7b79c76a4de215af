// An input as the judge holds it, for both problems.

import { drawRows } from "../../core/geometry.js";

/** Rows of equal length, in which "." is an empty cell and any other character is an elf or a mine. */
export type Grid = readonly string[];

export function drawGrid(width: number, height: number, mark: string, has: (x: number, y: number) => boolean): Grid {
  return drawRows({ x: 0, y: 0, width, height }, (x, y) => (has(x, y) ? mark : "."));
}

export function countMarks(grid: Grid): number {
  return grid.join("").replaceAll(".", "").length;
}

export function longerSide(grid: Grid): number {
  return Math.max(grid.length, grid[0].length);
}

/** With empty cells added below or to the right. */
export function toSquare(grid: Grid): Grid {
  const side = longerSide(grid);
  return Array.from({ length: side }, (_, y) => (grid[y] ?? "").padEnd(side, "."));
}

export function toInput(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}
