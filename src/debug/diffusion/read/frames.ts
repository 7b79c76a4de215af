// What every notation reads a dump into, and how a frame gets its headings.

import { type Bounds, boundsOf } from "../../../core/geometry.js";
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
  isLast: boolean;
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
        isLast: false,
      };
      above = undefined;
    } else {
      if (item.isSure || !above?.isSure) above = item;
      if (frame && item.isSure) frame.below ??= item;
    }
  }
  if (frame) yield { ...frame, isLast: true };
}
