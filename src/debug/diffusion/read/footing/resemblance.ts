// Whether a frame that is no round of the right run is at least like one.

import type { Point } from "../../../../core/geometry.js";
import { DIRECTIONS } from "../../../../diffusion/explain/directions.js";
import { isPartOf, likeness, positionsOf, type Shape, shapeOf } from "../../shape.js";

/** So many elves may fit by chance, since hundreds of readings are tried, each turned in eight ways. */
export const FEW_ELVES = 12;

/**
 * Whether a frame is too like some elves to be unrelated. Unrelated elves overlap as much as they are dense, and by
 * chance somewhat more. The margin was tried on the soups and printers of test/quality/verdicts.test.ts.
 */
export function isClose(frame: Shape, elves: Shape): boolean {
  const [fewer, more] = [frame.count, elves.count].sort((a, b) => a - b);
  if (fewer <= FEW_ELVES || more > 2 * fewer) return false;
  const density = elves.count / (elves.bounds.width * elves.bounds.height);
  return likeness(frame, elves) >= Math.min(0.9, density + 0.15 + 2 / Math.sqrt(elves.count));
}

/** Whether `elves` could have walked to a frame in so many rounds, by these steps. Their number may change on the way. */
export function isWithinReach(
  frame: Shape,
  elves: Shape,
  rounds: number,
  steps: Point[] = Object.values(DIRECTIONS),
): boolean {
  if (rounds > 1) return growthOf(frame, elves) <= 2 * rounds;
  return isBeside(frame, elves, steps) && (frame.count < elves.count || isBeside(elves, frame, steps));
}

/** Whether every elf of a frame stands on one of `elves`, or a step away. */
function isBeside(frame: Shape, elves: Shape, steps: Point[]): boolean {
  const xy = positionsOf(elves);
  const reached = new Int32Array((steps.length + 1) * xy.length);
  for (const [index, { x, y }] of [{ x: 0, y: 0 }, ...steps].entries()) {
    for (let at = 0; at < xy.length; at++) reached[index * xy.length + at] = xy[at] + (at % 2 === 0 ? x : y);
  }
  return isPartOf(frame, shapeOf(reached));
}

/** By how many cells two boxes differ in width or in height. */
export function growthOf({ bounds }: Shape, elves: Shape): number {
  return Math.max(Math.abs(bounds.width - elves.bounds.width), Math.abs(bounds.height - elves.bounds.height));
}
