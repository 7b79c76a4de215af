// Holds the first frames of a dump, turned one way, against the right run.

import type { PrintedFrame } from "./frames.js";
import type { Run } from "./run.js";
import { likeness, shapeOf } from "./shape.js";
import { type Turn, turnedFrame } from "./turns.js";

/** Turns a dump's frames upright. A program may echo its input as it came, and print only the rounds turned. */
export function* upright(frames: Iterable<PrintedFrame>, turn: Turn, run: Run): Generator<PrintedFrame> {
  let isFirst = true;
  for (const frame of frames) {
    yield isFirst && shapeOf(frame.positions).hash === run.shapeAfter(0).hash ? frame : turnedFrame(frame, turn);
    isFirst = false;
  }
}

export function isAbout(found: number, count: number): boolean {
  return Math.abs(found - count) <= Math.max(2, count / 4);
}

export class Fit {
  readonly turn: Turn;
  /** The round that each frame shows, if any. */
  readonly rounds: (number | undefined)[];
  /** How many different rounds that makes, the initial state aside unless round 1 looks the same. */
  readonly played: number;
  /** The first frame that shows none, and how many come before it. */
  readonly wrong: PrintedFrame | undefined;
  readonly rightFrames: number;
  readonly #run: Run;
  #likeness: number | undefined;

  constructor(printed: PrintedFrame[], turn: Turn, run: Run) {
    const frames = [...upright(printed, turn, run)];
    this.turn = turn;
    this.rounds = frames.map(({ positions, bounds, doubt }) =>
      doubt ? undefined : run.find(shapeOf(positions, bounds), 0),
    );
    const startRecurs = run.shapeAfter(1).hash === run.shapeAfter(0).hash;
    this.played = new Set(this.rounds.filter((round) => round !== undefined && (round > 0 || startRecurs))).size;
    this.rightFrames = [...this.rounds, undefined].indexOf(undefined);
    this.wrong = frames.at(this.rightFrames);
    this.#run = run;
  }

  /** How like a round the first wrong frame is, from 0 to 1. It is 0 if that could hardly be a frame of this input. */
  likeness(): number {
    this.#likeness ??= this.wrong && !this.wrong.doubt ? this.#measure(this.wrong) : 0;
    return this.#likeness;
  }

  #measure({ positions, bounds, above }: PrintedFrame): number {
    const run = this.#run;
    const shape = shapeOf(positions, bounds);
    const nearest = run.nearestBox(shape);
    if (nearest.error > 2 + (shape.width + shape.height) / 5) return 0;
    // Punctuation that is taken for elves stands in a few columns.
    const right = run.positionsAfter(nearest.round);
    if ([0, 1].some((axis) => linesUsed(positions, axis) < linesUsed(right, axis) / 2)) return 0;
    const next = (this.rounds[this.rightFrames - 1] ?? 0) + 1;
    const rounds = new Set([next - 1, next, above?.isSure ? above.round : nearest.round]);
    const alike = Math.max(...Array.from(rounds, (round) => likeness(positions, run.positionsAfter(round))));
    const share = Math.min(shape.count, run.start.count) / Math.max(shape.count, run.start.count);
    // A program may lose most of its elves, but then the rest are in their places.
    return isAbout(shape.count, run.start.count) || (alike > 0.8 && shape.count > 4) ? alike * share : 0;
  }
}

/** How many columns, for axis 0, or rows have an elf. */
function linesUsed(xy: Int32Array, axis: number): number {
  return new Set(xy.filter((_, at) => at % 2 === axis)).size;
}
