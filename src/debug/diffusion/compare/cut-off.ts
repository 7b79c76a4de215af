// A right program that prints too small a window looks like one whose elves fall off its edge.

import type { Frame } from "../evidence.js";
import type { Run } from "../read/run.js";
import { likeness } from "../read/shape.js";
import type { Comparison } from "./compare.js";

/** Elves that are really lost soon lead the others astray. */
const TESTED_FRAMES = 12;

/** Whether nothing is wrong but for elves that the frames may not show. */
export function mayOnlyBeCutOff(comparison: Comparison, frames: readonly Frame[], run: Run): boolean {
  const { part1, part2, dump, firstWrongRound } = comparison;
  if (!dump?.wrongFrame?.mayBeCutOff || firstWrongRound === null) return false;
  if ([part1, part2].some((answer) => answer && answer.given !== answer.expected)) return false;
  return frames
    .slice(dump.rightRounds.length)
    .slice(0, TESTED_FRAMES)
    .every(
      ({ round, positions }, index) => likeness(positions, run.positionsAfter(round ?? firstWrongRound + index)) === 1,
    );
}
