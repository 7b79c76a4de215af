// How much a program's output tells: the bits by which it is unlikely that some other mistake gives the same.
// The constants were set with scripts/bench/diagnose.ts, which counts the false causes.

import type { Evidence, Frame } from "../evidence.js";
import { distance, shows } from "./frames.js";
import type { Predictions } from "./predictions.js";
import { emptyGround } from "./slip.js";

/** Many mistakes leave one answer right. */
const RIGHT_ANSWER_BITS = 2;
/** Right frames rule out the many mistakes in playing, and leave the few in counting. */
const RIGHT_FRAMES_BITS = 7;
/** If they reach round 10, a wrong part 1 can only be miscounted. */
const MISCOUNT_BITS = 3;
/** No replay goes far enough to earn more. */
const MOST_PART_2_BITS = 11;
/** More than any cause needs. */
const MOST_FRAME_BITS = 64;

/** Most mistakes give a box within a few cells of the right one, and so one of a few answers at any size. */
export function part1Bits(given: number, { right }: Predictions): number {
  const { width, height } = right.box(10);
  const elves = right.elves(10).length / 2;
  const error = Math.abs(given - emptyGround(right));
  let bits = error === 0 ? RIGHT_ANSWER_BITS : Math.log2(4 + error);
  for (let columns = Math.max(1, width - 20); columns <= width + 20; columns++) {
    const rows = (given + elves) / columns;
    if (Number.isInteger(rows))
      bits = Math.min(bits, 1.5 + 2 * Math.log2(1 + Math.abs(columns - width) + Math.abs(rows - height)));
  }
  return Math.min(bits, Math.log2(elves + 1));
}

/** Part 2 scatters by about a fifth either way. Not finishing tells nothing: any fault can do that. */
export function part2Bits(given: number, { settledAt }: Predictions): number {
  if (given === Infinity) return 0;
  const bits = Math.min(MOST_PART_2_BITS, Math.log2(1 + 0.4 * Math.max(0, given)));
  return given === settledAt ? Math.min(bits, RIGHT_ANSWER_BITS) : bits;
}

export function rightFrameBits({ frames, part1 }: Evidence, { right }: Predictions): number {
  const isMiscounted =
    part1 !== undefined && part1 !== emptyGround(right) && frames.some((frame) => shows(frame, right.elves(10)));
  return RIGHT_FRAMES_BITS + (isMiscounted ? MISCOUNT_BITS : 0);
}

/** For each frame, the bits that it takes to say which elves are astray, and where. */
export function frameBits(frames: readonly Frame[], { puzzle }: Predictions): number {
  let elves = puzzle.start.clone();
  let bits = 0;
  let round = -1;
  for (const [index, frame] of frames.entries()) {
    round = frame.round ?? round + 1;
    if (round < elves.round) elves = puzzle.start.clone();
    const astray = Math.min(distance(frame, elves.step(round - elves.round).positions()), elves.count / 2);
    // Most mistakes show at once, so one that first shows late has already met a test.
    if (astray > 0 && bits === 0 && index + 1 >= round)
      bits = Math.min(RIGHT_FRAMES_BITS, Math.log2(Math.max(1, round)));
    if (astray > 0) bits += astray * (1 + Math.log2(elves.count / astray));
    if (bits >= MOST_FRAME_BITS) return MOST_FRAME_BITS;
  }
  return bits;
}
