// The rule for one elf at a time. The engines have it for many at once.

import { choose, type Direction } from "../core/directions.js";
import type { PointSet } from "./point-set.js";

/** The elves around a cell, as a mask. directions.ts shows the bits. */
export function neighboursOf(elves: PointSet, x: number, y: number): number {
  let mask = 0;
  for (let row = -1, bit = 1; row <= 1; row++) {
    for (let column = -1; column <= 1; column++) {
      if (row === 0 && column === 0) continue;
      if (elves.indexOf(x + column, y + row) >= 0) mask |= bit;
      bit <<= 1;
    }
  }
  return mask;
}

/** Whether another elf proposes the same cell. It can only come head-on: one from the side would block the step. */
export function hasRival(elves: PointSet, x: number, y: number, step: Direction, round: number): boolean {
  const rivalX = x + 2 * step.x;
  const rivalY = y + 2 * step.y;
  if (elves.indexOf(rivalX, rivalY) < 0) return false;
  const other = choose(neighboursOf(elves, rivalX, rivalY), round);
  return other?.x === -step.x && other.y === -step.y;
}
