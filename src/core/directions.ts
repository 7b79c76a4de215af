import type { Point } from "./geometry.js";

/** An elf's move depends on no cell further away than this. */
export const REACH = 3;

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
  looks: number;
}

const N: Direction = { name: "N", x: 0, y: -1, looks: 1 | 2 | 4 };
const S: Direction = { name: "S", x: 0, y: 1, looks: 32 | 64 | 128 };
const W: Direction = { name: "W", x: -1, y: 0, looks: 1 | 8 | 32 };
const E: Direction = { name: "E", x: 1, y: 0, looks: 4 | 16 | 128 };
export const DIRECTIONS = { N, S, W, E };

/** The neighbours' offsets, by their bits. */
export const AROUND: Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x || y);

const ORDERS = [N, S, W, E].map((_, turns, first) => [...first.slice(turns), ...first.slice(0, turns)]);

/** The order in a round, counting from 1. */
export function orderIn(round: number): Direction[] {
  return ORDERS[(round - 1) % 4];
}

/** What an elf with this mask of neighbours proposes in a round. */
export function choose(neighbours: number, round: number): Direction | undefined {
  return neighbours === 0 ? undefined : orderIn(round).find(({ looks }) => !(neighbours & looks));
}

/** "north" for (0, -1), "south-east" for (1, 1), and so on. */
export function compassName({ x, y }: Point): string {
  return [["north", "", "south"][y + 1], ["west", "", "east"][x + 1]].filter(Boolean).join("-");
}
