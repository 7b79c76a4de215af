// A dump as one reading has it, and what can be said of its frames. choose.ts and footing.ts both go by these.

import { AROUND } from "../../../../diffusion/explain/directions.js";
import { findRound } from "../../align.js";
import type { RightRounds } from "../../right-rounds.js";
import type { DueFrame, HeadedFrame } from "../numbering.js";
import type { Turn } from "../turns.js";
import { FEW_ELVES, isClose, isWithinReach } from "./resemblance.js";

export interface AlignedDump {
  right: RightRounds;
  turn: Turn;
  /** Its first frames, turned upright. */
  first: HeadedFrame[];
  /** The rounds of the frames that fit, and then the first frame that does not, with some that follow it. */
  rounds: number[];
  rest: DueFrame[];
}

/** How many different frames it gets right, besides the initial state. Once the elves have settled, all are the same. */
export function countPlayed({ rounds, right }: AlignedDump): number {
  return new Set(rounds.filter(Boolean).map((round) => Math.min(round, right.last - 1))).size;
}

/** Whether the frames that it gets right hold more than a few elves. If nobody moves in them, they count as one. */
export function fitsBeyondChance({ rounds, right }: AlignedDump): boolean {
  const moves = rounds.some((round) => round !== rounds[0] && Math.min(round, rounds[0]) < right.last - 1);
  return right.start.count * (moves ? rounds.length : Math.min(1, rounds.length)) > FEW_ELVES;
}

/** Whether the first frame that does not fit is too like its round to be unrelated. */
export function nearlyFits({ rest: [frame], right }: AlignedDump): boolean {
  return frame !== undefined && !frame.doubt && isClose(frame.shape, right.after(frame.round));
}

/** Whether each frame that does not fit has the input's number of elves. The last may have been cut short. */
export function keepsCount({ rest, right }: AlignedDump): boolean {
  const { count } = right.start;
  return rest.every(({ shape, doubt, isCutByCount, window }, at) => {
    if (doubt) return at > 0 && at === rest.length - 1;
    // A list can be cut anywhere, and the rows of a few elves nearly anywhere.
    return shape.count === count && !(isCutByCount && (!window || count <= FEW_ELVES));
  });
}

/** Whether the elves could have come from the last right round to the next frame. A mistyped step may be diagonal. */
export function isStep({ rounds, rest: [{ shape, round }], right }: AlignedDump): boolean {
  const last = rounds.at(-1) ?? 0;
  return round >= last && isWithinReach(shape, right.after(last), round - last, AROUND);
}

/** Whether they could have walked from there through all the frames that do not fit. */
export function isWalk({ rounds, rest, right }: AlignedDump): boolean {
  const round = rounds.at(-1) ?? 0;
  let before = { round, shape: right.after(round) };
  const whole = rest.filter(({ doubt, isCutByCount }, at) => !doubt && !isCutByCount && !rest[at - 1]?.isCutByCount);
  const losesNone = whole.every(({ shape }, at) => at === 0 || shape.count >= whole[at - 1].shape.count);
  return rest.every((frame, at) => {
    if (frame.doubt) return at > 0;
    const [from, steps] = [before.shape, frame.round - before.round];
    before = frame;
    // A dump may start again, or be right again.
    if (at > 0 && (steps < 0 || findRound(frame.shape, right) !== undefined)) return true;
    // Other marks may pass for more elves. Copies of elves stay, and need a plain picture that has been right before.
    const mayGain = losesNone && rounds.length > 0 && frame.isBare && frame.window;
    return steps >= 0 && (mayGain || frame.shape.count <= from.count) && isWithinReach(frame.shape, from, steps);
  });
}
