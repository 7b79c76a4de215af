// The evidence in a wrong run: n bits if about one wrong solution in 2 ** n would give the same output.
// The constants were set so that scripts/bench/diagnose.ts counts no false cause.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { Alignment, Frame } from "../align.js";
import type { Evidence } from "../evidence.js";
import type { Replays } from "../replay/replays.js";
import { likeness, type Shape } from "../shape.js";

/** Many mistakes leave one answer right. */
const RIGHT_ANSWER_BITS = 2;
/** Right frames rule out the many mistakes in playing, and leave the few in counting. */
const RIGHT_FRAMES_BITS = 7;
/** If they reach round 10, a wrong part 1 can only be miscounted. */
const MISCOUNT_BITS = 3;
/** No replay goes far enough to earn more. */
const MOST_PART_2_BITS = 11;
/** More than any mistake needs. */
const MOST_FRAME_BITS = 64;

/** `rounds` and `misfit` tell how the run's frames align with the right rounds. */
export function bitsOf({ part1, part2, frames }: Evidence, replays: Replays, { rounds, misfit }: Alignment): number {
  let bits = misfit ? frameBits(frames, replays) : frames.length > 0 ? RIGHT_FRAMES_BITS : 0;
  if (part1 !== undefined) bits += part1Bits(part1, replays, !misfit && rounds.includes(PART_1_ROUNDS));
  // Part 2 scatters by about a fifth either way. Not finishing tells nothing: any fault can do that.
  if (part2 === undefined || part2 === Infinity) return bits;
  const most = part2 === replays.rightSettledAt ? RIGHT_ANSWER_BITS : MOST_PART_2_BITS;
  return bits + Math.min(most, Math.log2(1 + 0.4 * Math.max(0, part2)));
}

/** Most mistakes give a box within a few cells of the right one, and so one of a few answers at any size. */
function part1Bits(given: number, { right }: Replays, hasRightFrame: boolean): number {
  const { bounds, count } = right.after(PART_1_ROUNDS);
  const { width, height } = bounds;
  const error = Math.abs(given + count - width * height);
  let bits = error === 0 ? RIGHT_ANSWER_BITS : Math.log2(4 + error);
  for (let columns = Math.max(1, width - 20); columns <= width + 20; columns++) {
    const rows = (given + count) / columns;
    if (Number.isInteger(rows))
      bits = Math.min(bits, 1.5 + 2 * Math.log2(1 + Math.abs(columns - width) + Math.abs(rows - height)));
  }
  return Math.min(bits, Math.log2(count + 1)) + (error > 0 && hasRightFrame ? MISCOUNT_BITS : 0);
}

/** Grows with the number of ways in which so many elves could be astray. */
export function frameBits(frames: readonly Frame[], { right }: Replays): number {
  const { count } = right.start;
  let bits = 0;
  let round = -1;
  for (const [index, frame] of frames.entries()) {
    round = frame.round ?? round + 1;
    const astray = Math.min(countAstray(frame.shape, right.after(round)), count / 2);
    // Most mistakes show at once, so the right rounds before the first wrong one are evidence too.
    if (astray > 0 && bits === 0 && index + 1 >= round)
      bits = Math.min(RIGHT_FRAMES_BITS, Math.log2(Math.max(1, round)));
    if (astray > 0) bits += astray * (1 + Math.log2(count / astray));
    if (bits >= MOST_FRAME_BITS) return MOST_FRAME_BITS;
  }
  return bits;
}

/** How many elves would have to be moved, added or removed to make one shape the other. */
export function countAstray(frame: Shape, elves: Shape): number {
  return Math.max(frame.count, elves.count) - Math.round(likeness(frame, elves) * frame.count);
}
