// Pairs a dump's frames with the rounds of a run.

import { likeness } from "./difference.js";
import { type Frame, shows } from "./dump.js";
import type { Run } from "./run.js";

/**
 * Some programs count rounds from 0, and some print a round's number above its starting grid. The first
 * numbered frame gives that away. Returns what to add to each heading's number.
 */
export function headingOffset(frames: Frame[], run: Run): number {
  const first = frames.find(({ heading }) => heading === "round" || heading === "end of round");
  const [start, next] = [run.after(0), run.after(1)];
  if (!first || !start || !next) return 0;
  if (first.round === 0) return !shows(first, start) && likeness(first, next) > likeness(first, start) ? 1 : 0;
  const showsOwnStart =
    frames.length > 1 && first === frames[0] && first.round === 1 && first.heading === "round" && shows(first, start);
  return showsOwnStart && !shows(first, next) ? -1 : 0;
}

export function renumber(frames: Frame[], offset: number): Frame[] {
  return frames.map((frame) =>
    frame.round === undefined || frame.heading === "start"
      ? frame
      : { ...frame, round: Math.max(0, frame.round + offset) },
  );
}

/**
 * The round that each frame shows, up to the first frame that shows none. A frame with no heading may
 * show any round after the one before it.
 */
export function follow(frames: Frame[], run: Run): number[] {
  const rounds: number[] = [];
  for (const frame of frames) {
    const next = (rounds.at(-1) ?? -1) + 1;
    const round = frame.round ?? findRound(frame, run, next);
    if (round === undefined || !shows(frame, run.after(round))) break;
    rounds.push(round);
  }
  return rounds;
}

function findRound(frame: Frame, run: Run, first: number): number | undefined {
  for (let round = first; ; round++) {
    const elves = run.after(round);
    if (shows(frame, elves)) return round;
    if (elves?.length !== frame.positions.length || run.settledBy(round) !== null) return undefined;
  }
}
