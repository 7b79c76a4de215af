// An input as the judge holds it: a list of grids, since some puzzles have several in one file.

import { drawRows } from "../../core/geometry.js";

/** Rows of equal length, in which "." is an empty cell and any other character is a mark, such as an elf. */
export type InputGrid = readonly string[];

export type Grids = readonly InputGrid[];

export function drawGrid(
  width: number,
  height: number,
  mark: string,
  has: (x: number, y: number) => boolean,
): InputGrid {
  return drawRows({ x: 0, y: 0, width, height }, (x, y) => (has(x, y) ? mark : "."));
}

export function countMarks(grid: InputGrid): number {
  return grid.join("").replaceAll(".", "").length;
}

export function longerSide(grid: InputGrid): number {
  return Math.max(grid.length, grid[0].length);
}

/** Inside a larger grid of empty cells, with its top left cell at (`left`, `top`). */
export function pad(grid: InputGrid, width: number, height: number, left = 0, top = 0): InputGrid {
  return Array.from({ length: height }, (_, y) => (".".repeat(left) + (grid[y - top] ?? "")).padEnd(width, "."));
}

export function toText(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}
