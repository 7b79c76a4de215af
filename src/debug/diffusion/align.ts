// Pairs printed frames with the rounds of a run: the right one, or the replay of a mistake.

import { PART_1_ROUNDS } from "../../diffusion/answers.js";
import { isSameShape, type Shape } from "./shape.js";

/** No box shrinks by more than this, so a run that has outgrown a frame by more will not come to show it. */
const MOST_SHRINKING = 8;

/** A grid that a program printed. */
export interface Frame {
  /** The rounds played before it, if the dump says. 0 is the initial state. */
  round: number | undefined;
  /** With x growing east and y south, from an unknown origin. */
  shape: Shape;
}

export interface Rounds {
  /** The elves after a round, or undefined if it is not to be played. Calls go back only where a dump does. */
  after(round: number): Shape | undefined;
  /** The round after which nothing changes. Infinity until that has been played. */
  readonly last: number;
}

export interface Alignment<Printed extends Frame = Frame> {
  /** The round that each frame shows, up to the first that does not fit. */
  rounds: number[];
  /** That frame. Undefined if they all fit. */
  misfit: Printed | undefined;
}

/** A frame with a round must show just that one. A frame with none may show any that is later than the frame before. */
export function align<Printed extends Frame>(frames: Iterable<Printed>, run: Rounds): Alignment<Printed> {
  const rounds: number[] = [];
  for (const frame of frames) {
    const round = roundShown(frame, run, rounds.at(-1) ?? -1);
    if (round === undefined) return { rounds, misfit: frame };
    rounds.push(round);
  }
  return { rounds, misfit: undefined };
}

function roundShown({ round, shape }: Frame, run: Rounds, previous: number): number | undefined {
  if (round === undefined) {
    // After part 1, a program may start again for part 2.
    return findRound(shape, run, previous + 1) ?? (previous === PART_1_ROUNDS ? findRound(shape, run) : undefined);
  }
  const elves = run.after(round);
  return elves && isSameShape(shape, elves) ? round : undefined;
}

/** The first round, from `first` on, that has a shape. */
export function findRound(shape: Shape, run: Rounds, first = 0): number | undefined {
  for (let round = first; ; round++) {
    const elves = run.after(round);
    if (!elves || elves.count < shape.count) return undefined;
    if (isSameShape(shape, elves)) return round;
    const excess = Math.max(elves.bounds.width - shape.bounds.width, elves.bounds.height - shape.bounds.height);
    if (round >= run.last || excess > MOST_SHRINKING) return undefined;
  }
}
