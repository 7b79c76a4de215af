// Pairs a dump's frames with the rounds of a run.

import type { PrintedFrame } from "../dump/dump.js";
import type { Frame } from "../evidence.js";
import { likeness } from "./difference.js";
import type { Run } from "./run.js";
import { shows } from "./shows.js";

export interface Reading {
  frames: PrintedFrame[];
  /** What was added to the numbers in their headings. */
  headingOffset: number;
  /** The rounds that the frames before the first wrong one show. */
  rightRounds: number[];
}

/** The first of the readings under which the most frames are right. */
export function bestReading(readings: PrintedFrame[][], right: Run): Reading {
  let best: Reading | undefined;
  for (const printed of readings) {
    const headingOffset = findOffset(printed, right);
    const frames = renumber(printed, headingOffset);
    const rightRounds = follow(frames, right);
    if (!best || rightRounds.length > best.rightRounds.length) best = { frames, headingOffset, rightRounds };
    if (rightRounds.length === frames.length) break;
  }
  return best ?? { frames: [], headingOffset: 0, rightRounds: [] };
}

/**
 * Some programs count rounds from 0, and some print a round's number above its starting grid. The first
 * numbered frame gives that away.
 */
function findOffset(frames: PrintedFrame[], run: Run): number {
  const first = frames.find(({ heading }) => heading && heading.kind !== "start");
  const [start, next] = [run.after(0), run.after(1)];
  if (!first?.heading || !start || !next) return 0;
  const { round, kind } = first.heading;
  if (round === 0) return !shows(first, start) && likeness(first, next) > likeness(first, start) ? 1 : 0;
  const mayShowOwnStart = frames.length > 1 && first === frames[0] && round === 1 && kind === "round";
  return mayShowOwnStart && shows(first, start) && !shows(first, next) ? -1 : 0;
}

function renumber(frames: PrintedFrame[], offset: number): PrintedFrame[] {
  return frames.map((frame) => {
    const { heading } = frame;
    if (!heading || heading.kind === "start") return frame;
    return { ...frame, round: Math.max(0, heading.round + offset) };
  });
}

/**
 * The round that each frame shows, up to the first frame that shows none. A frame with no heading may
 * show any round after the one before it. After round 10, where part 1 ends, it may show any at all.
 */
export function follow(frames: readonly Frame[], run: Run): number[] {
  const rounds: number[] = [];
  for (const frame of frames) {
    const last = rounds.at(-1) ?? -1;
    const round =
      frame.round ?? findRound(frame, run, last + 1) ?? (last === 10 ? findRound(frame, run, 0) : undefined);
    if (round === undefined || !shows(frame, run.after(round))) break;
    rounds.push(round);
  }
  return rounds;
}

/** The first round from `first` on that a frame shows. */
export function findRound(frame: Frame, run: Run, first: number): number | undefined {
  for (let round = first; ; round++) {
    const elves = run.after(round);
    if (shows(frame, elves)) return round;
    if (elves?.length !== frame.positions.length || run.settledBy(round) !== null) return undefined;
  }
}
