// Whether a frame that is no round of the right run is at least a faulty version of one.

import type { RightRounds } from "../right-rounds.js";
import { likeness, positionsOf, type Shape, shapeOf } from "../shape.js";
import type { NumberedFrame } from "./numbering.js";

/** With no more elves than this, unrelated frames are often the same by chance. */
export const FEW_ELVES = 12;
/** A wrong frame with no heading is compared with this many rounds, to see which it was meant to be. */
const GUESSED_ROUNDS = 20;

/** A frame with the round that it should show, by its heading or by a guess. */
export type DueFrame = NumberedFrame & { round: number };

/** Whether a frame is much like its round, or the elves could have walked there from the `last` right one. */
export function isVersionOfRound(
  { shape, round }: DueFrame,
  last: number,
  right: RightRounds,
  isEstablished: boolean,
): boolean {
  const { count } = right.start;
  const elves = right.after(round);
  if (isEstablished ? shape.count > 2 * count : shape.count > count || shape.count < count / 2) return false;
  if (isAlike(shape, elves)) return true;
  if (round === last + 1) return isStepFrom(shape, right.after(last), shape.count >= count);
  const { width, height } = elves.bounds;
  const sizeError = Math.abs(shape.bounds.width - width) + Math.abs(shape.bounds.height - height);
  return round > last && sizeError <= 2 + (width + height) / 5 && (isEstablished || shape.count === count);
}

/** Whether a frame is too like its round to be unrelated. */
export function isClose({ shape, round }: DueFrame, right: RightRounds): boolean {
  return right.start.count > FEW_ELVES && isAlike(shape, right.after(round));
}

/**
 * Unrelated elves overlap as much as they are dense, and by chance somewhat more: the fewer they are, the more.
 * The margin was tried on the soups and printers of test/quality/verdicts.test.ts.
 */
function isAlike(frame: Shape, elves: Shape): boolean {
  const density = elves.count / (elves.bounds.width * elves.bounds.height);
  return likeness(frame, elves) >= Math.min(0.9, density + 0.15 + 2 / Math.sqrt(elves.count));
}

/** Whether every elf of a frame stands on or next to one of `elves`, and if asked, the other way round too. */
function isStepFrom(frame: Shape, elves: Shape, bothWays = false): boolean {
  const xy = positionsOf(elves);
  const steps = [0, 0, -1, 0, 1, 0, 0, -1, 0, 1];
  const reached = new Int32Array(5 * xy.length).map((_, at) => xy[2 * Math.floor(at / 10) + (at % 2)] + steps[at % 10]);
  return likeness(frame, shapeOf(reached)) === 1 && (!bothWays || isStepFrom(elves, frame));
}

/** Whether each frame of a next round has no more elves than the one before, and all within a step of those. */
export function areSteps(frames: DueFrame[]): boolean {
  return frames.slice(1).every(({ shape, round, doubt, isCutByCount }, at) => {
    const before = frames[at];
    if (doubt || before.doubt || round !== before.round + 1) return true;
    if (isCutByCount && shape.count !== before.shape.count) return true;
    return shape.count <= before.shape.count && isStepFrom(shape, before.shape, shape.count === before.shape.count);
  });
}

/** The round that a wrong frame with no heading was most likely meant to show. */
export function guessRound(shape: Shape, rounds: number[], right: RightRounds): number {
  const last = rounds.at(-1) ?? -1;
  const pace = rounds.length > 1 ? Math.max(1, last - rounds[rounds.length - 2]) : 1;
  let expected = Math.max(1, last + pace);
  if (right.start.count <= FEW_ELVES || (pace === 1 && rounds.length > 1)) return expected;

  // A frame that has spread much further than that round is of a later one.
  const spread = ({ bounds }: Shape) => bounds.width + bounds.height;
  if (spread(shape) > spread(right.after(expected)) + 4 && !isAlike(shape, right.after(expected))) {
    while (expected < last + GUESSED_ROUNDS && spread(right.after(expected)) < spread(shape)) expected++;
  }

  // Keep to the dump's pace, unless another round is far closer.
  const errorAt = (round: number) => 1 - likeness(shape, right.after(round));
  let best = { round: expected, error: errorAt(expected) / 2 };
  for (let round = last + 1; round <= last + GUESSED_ROUNDS && best.error > 0.01; round++) {
    const error = errorAt(round);
    if (error < best.error) best = { round, error };
  }
  return best.round;
}
