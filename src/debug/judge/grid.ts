// An input as the judge holds it: a list of grids, since some puzzles have several in one file.

import { drawRows } from "../../core/geometry.js";

/** Rows of equal length, in which "." is an empty cell and any other character is a mark, such as an elf. */
export type Grid = readonly string[];

export type Grids = readonly Grid[];

export function drawGrid(width: number, height: number, mark: string, has: (x: number, y: number) => boolean): Grid {
  return drawRows({ x: 0, y: 0, width, height }, (x, y) => (has(x, y) ? mark : "."));
}

export function countMarks(grid: Grid): number {
  return grid.join("").replaceAll(".", "").length;
}

export function longerSide(grid: Grid): number {
  return Math.max(grid.length, grid[0].length);
}

/** Inside a larger grid of empty cells, with its top left cell at (`left`, `top`). */
export function pad(grid: Grid, width: number, height: number, left = 0, top = 0): Grid {
  return Array.from({ length: height }, (_, y) => (".".repeat(left) + (grid[y - top] ?? "")).padEnd(width, "."));
}

export function toText(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}
