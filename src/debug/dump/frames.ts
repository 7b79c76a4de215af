// What every notation reads a dump into, and the steps that they share.

import { type Bounds, boundsOf } from "../../core/geometry.js";
import type { Heading } from "./headings.js";
import type { DumpLine, Sample } from "./lines.js";

/** Elves that were printed together. */
export interface Block {
  at: DumpLine;
  /** x0, y0, x1, y1, …, with no cell twice. */
  positions: Int32Array;
  /** The cells that a picture draws, ground included. */
  drawn?: Bounds | undefined;
  /** Whether the rows of a picture differ in width, with no trimming to account for it. */
  isRagged?: boolean | undefined;
  /** Whether only the number of elves told where it ends. */
  endIsGuessed?: boolean | undefined;
  /** Why it may have been misread. If it is wrong, this is reported instead. */
  doubt?: Doubt | undefined;
}

export interface Doubt {
  at: DumpLine;
  problem: string;
}

/** One way in which a dump might be written. */
export interface Notation {
  /** What it takes a frame for, such as "a list of moves". Undefined for the puzzle's own pictures. */
  name: string | undefined;
  /** Whether it turns a convention on its head, as by taking dots for elves. */
  isOdd?: boolean;
  sample: Sample;
  lines(): Iterable<DumpLine>;
  read(lines: Iterable<DumpLine>): Iterable<Block | Heading>;
}

export interface PrintedFrame extends Block {
  bounds: Bounds;
  /** The nearest headings, with sure ones taken first. */
  above: Heading | undefined;
  below: Heading | undefined;
}

export function* withHeadings(items: Iterable<Block | Heading>): Generator<PrintedFrame> {
  let frame: PrintedFrame | undefined;
  let above: Heading | undefined;
  for (const item of items) {
    if ("positions" in item) {
      if (frame) yield frame;
      const { at, positions, drawn, isRagged, endIsGuessed, doubt } = item;
      frame = {
        at,
        positions,
        drawn,
        isRagged,
        endIsGuessed,
        doubt,
        bounds: boundsOf(positions),
        above,
        below: undefined,
      };
      above = undefined;
    } else {
      if (item.isSure || !above?.isSure) above = item;
      if (frame && item.isSure) frame.below ??= item;
    }
  }
  if (frame) yield frame;
}

/** With this many times the input's elves, lines that have nothing between them hold more than one frame. */
export const TWO_FRAMES = 1.75;

/** What the look of a line says of whether it starts a frame. */
export type Seam = "sure" | "maybe" | undefined;

/**
 * How many lines make the first frame, given the elves on each. Where their sum is near the input's `count`, a sure
 * seam comes first, then the exact sum, then a possible seam, and then the nearest sum.
 */
export function firstFrameLength(elves: readonly number[], count: number, seamAt?: (line: number) => Seam): number {
  let best = { length: 1, cost: Number.POSITIVE_INFINITY };
  for (let length = 1, sum = 0; length <= elves.length; length++) {
    sum += elves[length - 1];
    const error = Math.abs(sum - count);
    const seam = error <= count / 4 && length < elves.length ? seamAt?.(length) : undefined;
    const rank = seam === "sure" ? 0 : error === 0 ? 1 : seam === "maybe" ? 2 : 3;
    if (rank * count + error < best.cost) best = { length, cost: rank * count + error };
  }
  return best.length;
}

/** The keys of a tally, commonest first. */
export function commonest(tally: Map<string, number>, least = 1): string[] {
  return [...tally]
    .filter(([, count]) => count >= least)
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);
}

export function addTo(tally: Map<string, number>, key: string, count = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + count);
}
