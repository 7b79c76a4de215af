// How a program plays the puzzle, as parameters. A mistake is another value for one or two of them.

import type { Bounds, Point } from "../../../core/geometry.js";
import { AROUND, DIRECTIONS } from "../../explain/directions.js";
import { type Order, orderOf } from "./order.js";

/** A mask of cells has the bits that directions.ts shows, and these: the elf's own cell, and the rule's `far` one. */
export const OWN_CELL = 256;
export const FAR_CELL = 512;

export function bitOf({ x, y }: Point): number {
  const index = AROUND.findIndex((cell) => cell.x === x && cell.y === y);
  if (index >= 0) return 1 << index;
  return x === 0 && y === 0 ? OWN_CELL : FAR_CELL;
}

/** What can happen to an elf in a round, as bits. */
export const LONE = 1;
export const BLOCKED = 2;
export const LOST = 4;
export const MOVED = 8;

/** Where a direction leads, and the mask of the cells that must be free for it. */
export interface Way {
  step: Point;
  looks: number;
}

export interface Wall {
  /** The cells within it, given the input's rectangle. */
  inside(input: Bounds): Bounds;
  /** An elf that would cross it tries its next direction, stays, is lost, or comes in on the other side. */
  effect: "blocks" | "stops" | "removes" | "wraps";
}

export interface Rule {
  /** Whether an elf of the input is read. */
  reads: ((x: number, y: number, input: Bounds) => boolean) | null;
  /** The mask of the cells that count as neighbours. */
  neighbours: number;
  /** A cell two steps away that a mask names by mistake. */
  far: Point | null;
  N: Way;
  S: Way;
  W: Way;
  E: Way;
  /** The order before any turn. */
  order: Order;
  /** How often the order has turned after so many rounds. */
  turns(played: number): number;
  /** Each elf keeps an order, which changes after these outcomes. `place` is that of the direction it picked. */
  ownOrder: { after: number; change(order: Order, place: number): Order } | null;
  /** The places in the order that an elf tries, in turn. */
  places: number[];
  /** Who of several rivals moves. With "in-place" there are none, as each elf moves before the next one looks. */
  collision: "nobody" | "first" | "all" | "in-place";
  /** Where the elves' sequence matters, lower ranks go first. `index` is the elf's place in the input. */
  rank(x: number, y: number, index: number): number;
  /** The outcomes after which an elf is dropped, and those after which it is never asked again. */
  vanishes: number;
  sleeps: number;
  /** Whether two elves on one cell become one. */
  merges: boolean;
  wall: Wall | null;
  /** Cells with the same key are taken for one. */
  key: ((x: number, y: number, input: Bounds) => number | string) | null;
}

function wayOf(name: keyof typeof DIRECTIONS): Way {
  const { x, y, looks } = DIRECTIONS[name];
  return { step: { x, y }, looks };
}

export const PUZZLE: Rule = {
  reads: null,
  neighbours: 255,
  far: null,
  N: wayOf("N"),
  S: wayOf("S"),
  W: wayOf("W"),
  E: wayOf("E"),
  order: orderOf("NSWE"),
  turns: (played) => played,
  ownOrder: null,
  places: [0, 1, 2, 3],
  collision: "nobody",
  rank: (_x, _y, index) => index,
  vanishes: 0,
  sleeps: 0,
  merges: false,
  wall: null,
  key: null,
};
