// How a program plays the puzzle, as parameters. A mistake is another value for one or two of them.

import { AROUND, DIRECTIONS, type Direction, type DirectionName } from "../../../core/directions.js";
import type { Bounds, Point } from "../../../core/geometry.js";

/** The four directions, each as its index in "NSWE". */
export type Order = readonly number[];

/** Moves the first direction to the end, `turns` times. A negative number turns the other way. */
export function rotate(order: Order, turns: number): Order {
  return order.map((_, place) => order[(place + turns) & 3]);
}

/** A mask of cells has the bits that directions.ts shows, and this one for the elf's own cell. */
export const OWN_CELL = 256;

export function bitOf({ x, y }: Point): number {
  const index = AROUND.findIndex((cell) => cell.x === x && cell.y === y);
  return index < 0 ? OWN_CELL : 1 << index;
}

/** What can happen to an elf in a round, as bits. */
export const LONE = 1;
export const BLOCKED = 2;
export const LOST = 4;
export const MOVED = 8;

export interface Wall {
  /** The cells within it, given the input's rectangle. */
  room(input: Bounds): Bounds;
  /**
   * An elf that would cross it tries its next direction ("blocks"), stays ("stops"), is lost ("removes"), crosses
   * and never moves again ("freezes"), or comes in on the other side ("wraps"). With "crowds", the cells beyond it
   * count as elves.
   */
  effect: "blocks" | "stops" | "removes" | "freezes" | "wraps" | "crowds";
}

/** Brings a coordinate into the `size` cells from `first` on, as if their ends were joined. */
export function wrapInto(value: number, first: number, size: number): number {
  return (value - size * Math.floor((value - first) / size)) | 0;
}

export interface Rule extends Record<DirectionName, Direction> {
  /** The elves that a program starts with, given the input's, as x0, y0, x1, y1, … */
  reads: ((xy: Int32Array, input: Bounds) => Int32Array) | null;
  /** The mask of the cells that count as neighbours. */
  neighbours: number;
  /** How many of the cells that a direction looks at it takes to block it. */
  blockedBy: "any" | "all";
  /** The order before any turn, and what has become of it after so many rounds. */
  order: Order;
  turned(order: Order, played: number): Order;
  /** Each elf keeps an order, which changes after these outcomes. `place` is that of the direction it picked. */
  ownOrder: { after: number; turn(order: Order, place: number): Order } | null;
  /** The places in the order that an elf tries, in turn, after so many rounds. */
  places(played: number): number[];
  /**
   * Who of several rivals moves. With "in-place" there are none, as each elf moves before the next one looks.
   * With "ever", the claims of earlier rounds are rivals too.
   */
  collision: "nobody" | "first" | "last" | "all" | "in-place" | "ever";
  /** Where their sequence matters, elves go as in the input, or lower ranks first. */
  rank: ((x: number, y: number) => number) | null;
  /** The outcomes after which an elf is dropped, and those after which it is never asked again. */
  vanishes: number;
  sleeps: number;
  /** Whether two elves on one cell become one. */
  merges: boolean;
  wall: Wall | null;
  /** Cells with the same key are taken for one. */
  key: Key | null;
}

export type Key = (x: number, y: number, input: Bounds) => number | string;

export const RIGHT_RULE: Rule = {
  reads: null,
  neighbours: 255,
  ...DIRECTIONS,
  blockedBy: "any",
  order: [0, 1, 2, 3],
  turned: rotate,
  ownOrder: null,
  places: () => [0, 1, 2, 3],
  collision: "nobody",
  rank: null,
  vanishes: 0,
  sleeps: 0,
  merges: false,
  wall: null,
  key: null,
};
