import { Diffusion } from "moorefield";
import type { Point } from "../shared/viewport.js";

const MAX_DRAWN_CELLS = 2 ** 24;

/**
 * The text with elves drawn on `cells`, or rubbed out if the first holds one. Text starts at (0, 0), so
 * drawing north or west of that moves every elf by `shift`.
 */
export function toggleCells(text: string, cells: Point[]): { text: string; shift: Point } {
  const xy = text.trim() === "" ? new Int32Array(0) : Diffusion.from(text).positions();
  const elves: Point[] = Array.from({ length: xy.length / 2 }, (_, index) => ({
    x: xy[2 * index],
    y: xy[2 * index + 1],
  }));
  const erases = elves.some(({ x, y }) => x === cells[0].x && y === cells[0].y);
  const kept = erases ? elves : [...elves, ...cells];

  const most = (value: (point: Point) => number) => kept.reduce((best, point) => Math.max(best, value(point)), 0);
  const shift = { x: most(({ x }) => -x), y: most(({ y }) => -y) };
  const width = shift.x + most(({ x }) => x) + 1;
  const height = shift.y + most(({ y }) => y) + 1;
  if (width * height > MAX_DRAWN_CELLS) throw new Error("That is too far away to draw. Zoom in.");

  const rows = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const { x, y } of kept) rows[y + shift.y][x + shift.x] = "#";
  for (const { x, y } of erases ? cells : []) if (rows[y]?.[x]) rows[y][x] = ".";
  return { text: rows.map((row) => `${row.join("")}\n`).join(""), shift };
}
