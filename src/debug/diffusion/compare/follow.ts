// Pairs a dump's frames with the rounds of the right run, in one pass.

import type { Evidence } from "../evidence.js";
import type { Dump } from "../read/dump.js";
import type { PrintedFrame } from "../read/frames.js";
import type { Heading } from "../read/headings.js";
import type { Run } from "../read/run.js";
import { likeness, type Shape, shapeOf } from "../read/shape.js";
import { shapeOf as toShape } from "../shape.js";

/** A diagnosis gets the first frames, up to this many or this many elves in all, and the first wrong one. */
const KEPT_FRAMES = 2000;
const KEPT_ELVES = 1_000_000;

export interface Followed {
  frames: number;
  /** What was added to the numbers in the headings. */
  headingOffset: number;
  /** The rounds that the frames before the first wrong one show. */
  rightRounds: number[];
  /** `round` is what its heading says. */
  wrong: { frame: PrintedFrame; round: number | undefined } | undefined;
  kept: Evidence["frames"][number][];
}

/** Of the ways to tell a frame's round, takes the one under which the most frames are right. */
export function follow(dump: Dump): Followed {
  const { run } = dump;
  let numberings: Numbering[] | undefined;
  const inOrder = new Numbering(run, undefined);
  let frames = 0;
  let lastHeading: Heading | undefined;
  let headingsRise = false;
  let keptElves = 0;
  for (const frame of dump.frames()) {
    numberings ??= [
      new Numbering(run, sureHeading),
      new Numbering(run, ({ above }) => above),
      // A label may stand under its frame.
      ...(frame.above?.isSure && (frame.above.kind !== "start" || frame.below)
        ? []
        : [new Numbering(run, ({ below }) => below)]),
    ];
    const shape = shapeOf(frame.positions, frame.bounds);
    keptElves += shape.count;
    const keeps = frames++ < KEPT_FRAMES && (keptElves <= KEPT_ELVES || frames <= 3);
    for (const numbering of numberings) numbering.add(frame, shape, keeps);
    const heading = sureHeading(frame);
    headingsRise ||= heading !== undefined && lastHeading !== undefined && heading.round > lastHeading.round;
    lastHeading = heading;
    if (!headingsRise) inOrder.add(frame, shape, keeps);
  }
  const merit = ({ rightRounds, wrong }: Numbering) => {
    const last = rightRounds.at(-1) ?? -1;
    // Between equals, trust the headings that count on.
    const pace = last - (rightRounds.at(-2) ?? last - 1);
    const step = wrong?.round === undefined ? undefined : wrong.round - last;
    return rightRounds.length + (step === undefined ? 0 : step === pace ? 0.5 : step <= 0 ? -0.5 : 0);
  };
  const [headed] = (numberings ?? [inOrder]).sort((a, b) => merit(b) - merit(a));
  const best = frames > 2 && !headingsRise && fitsBetter(inOrder, headed, run) ? inOrder : headed;
  return { ...best, headingOffset: best.offset ?? 0, frames };
}

function sureHeading({ above }: PrintedFrame): Heading | undefined {
  return above?.isSure ? above : undefined;
}

/** Numbers that never rise from frame to frame may count something else: "Playing 10 rounds", "9 rounds left". */
function fitsBetter({ rightRounds }: Numbering, headed: Numbering, run: Run): boolean {
  if (headed.wrong?.round === undefined) return false;
  const gain = rightRounds.length - headed.rightRounds.length;
  const { frame, round } = headed.wrong;
  const likenessTo = (played: number) => likeness(frame.positions, run.positionsAfter(played));
  return gain > 0 || (gain === 0 && likenessTo((rightRounds.at(-1) ?? 0) + 1) > likenessTo(round));
}

type HeadingOf = (frame: PrintedFrame) => Heading | undefined;

/** Follows the frames, taking their rounds from the headings in one place. With none, no round may be left out. */
class Numbering {
  readonly rightRounds: number[] = [];
  readonly kept: Evidence["frames"][number][] = [];
  wrong: Followed["wrong"];
  offset: number | undefined;
  readonly #run: Run;
  readonly #headingOf: HeadingOf | undefined;

  constructor(run: Run, headingOf: HeadingOf | undefined) {
    this.#run = run;
    this.#headingOf = headingOf;
  }

  add(frame: PrintedFrame, shape: Shape, keeps: boolean): void {
    if (this.wrong && !keeps) return;
    const round = this.#roundOf(frame, shape);
    const shown = this.wrong || frame.doubt ? undefined : this.#find(shape, round);
    const isFirstWrong = !this.wrong && shown === undefined;
    if (shown !== undefined) this.rightRounds.push(shown);
    if (isFirstWrong) this.wrong = { frame, round };
    if ((keeps || isFirstWrong) && !frame.doubt)
      this.kept.push({ round, positions: frame.positions, bounds: frame.bounds, shape: toShape(frame.positions) });
  }

  /** A frame with no heading may show any round after the one before. After round 10 a run may start again for part 2. */
  #find(shape: Shape, round: number | undefined): number | undefined {
    const run = this.#run;
    if (round !== undefined) return run.shapeAfter(round).hash === shape.hash ? round : undefined;
    const last = this.rightRounds.at(-1) ?? -1;
    const found = run.find(shape, last + 1) ?? (last === 10 ? run.find(shape, 0) : undefined);
    const skipsRounds = found !== undefined && found > Math.max(1, last + 1);
    return skipsRounds && !this.#headingOf ? undefined : found;
  }

  #roundOf(frame: PrintedFrame, shape: Shape): number | undefined {
    const heading = this.#headingOf?.(frame);
    if (!heading || heading.kind === "start") return heading?.round;
    this.offset ??= this.#findOffset(frame, shape, heading);
    return Math.max(0, heading.round + this.offset);
  }

  /**
   * Some programs count rounds from 0, and some print a round's number above its starting grid. The first
   * numbered frame gives that away.
   */
  #findOffset(frame: PrintedFrame, { hash }: Shape, { round, kind }: Heading): number {
    const run = this.#run;
    const showsStart = hash === run.shapeAfter(0).hash;
    if (round === 0) {
      const [start, next] = [0, 1].map((played) => likeness(frame.positions, run.positionsAfter(played)));
      return !showsStart && (next > start || this.rightRounds.length > 0) ? 1 : 0;
    }
    const mayShowOwnStart = round === 1 && kind === "round" && this.rightRounds.length === 0 && !frame.isLast;
    return mayShowOwnStart && showsStart && hash !== run.shapeAfter(1).hash ? -1 : 0;
  }
}
