// Whether a frame that is no round of the right run is at least like one.

import { likeness, positionsOf, type Shape, shapeOf } from "../shape.js";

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

/** Whether `elves` could have walked to a frame in so many rounds. Some may be lost, but a scrap of text is no frame. */
export function isWithinReach(frame: Shape, elves: Shape, rounds: number): boolean {
  if (frame.count > elves.count || (frame.count < elves.count / 2 && !hasSize(frame, elves, 2))) return false;
  if (rounds <= 1) return isBeside(frame, elves) && (frame.count < elves.count || isBeside(elves, frame));
  return hasSize(frame, elves, 2 * rounds);
}

/** Whether a frame's box is as wide and as high as that of some elves, give or take so many cells. */
export function hasSize({ bounds }: Shape, elves: Shape, cells: number): boolean {
  return Math.abs(bounds.width - elves.bounds.width) <= cells && Math.abs(bounds.height - elves.bounds.height) <= cells;
}

/** Whether every elf of a frame stands on or next to one of `elves`. */
function isBeside(frame: Shape, elves: Shape): boolean {
  const xy = positionsOf(elves);
  const steps = [0, 0, -1, 0, 1, 0, 0, -1, 0, 1];
  const reached = new Int32Array(5 * xy.length).map((_, at) => xy[2 * Math.floor(at / 10) + (at % 2)] + steps[at % 10]);
  return likeness(frame, shapeOf(reached)) === 1;
}
