import type { Point } from "../../core/geometry.js";

export type DirectionName = "N" | "S" | "W" | "E";

/**
 * A step, and the cells that must be free for it as a mask of an elf's neighbours:
 *
 *      1   2   4
 *      8   ·  16
 *     32  64 128
 */
export interface Direction extends Point {
  name: DirectionName;
  ahead: number;
  diagonals: number;
}

export const N: Direction = { name: "N", x: 0, y: -1, ahead: 2, diagonals: 1 | 4 };
export const S: Direction = { name: "S", x: 0, y: 1, ahead: 64, diagonals: 32 | 128 };
export const W: Direction = { name: "W", x: -1, y: 0, ahead: 8, diagonals: 1 | 32 };
export const E: Direction = { name: "E", x: 1, y: 0, ahead: 16, diagonals: 4 | 128 };
export const DIRECTIONS = { N, S, W, E };

/** The neighbours' offsets, by their bits. */
export const AROUND: Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x || y);

/** The order for each round, given that of round 1. */
export function rotating(...first: Direction[]): (round: number) => Direction[] {
  const orders = first.map((_, turns) => [...first.slice(turns), ...first.slice(0, turns)]);
  return (round) => orders[(round - 1) & 3];
}

export const orderIn = rotating(N, S, W, E);
