// The contract for a print style. index.ts lists them.
//
// A style only reads. It never looks at a round of the right run, never rewrites the dump, and never says whether a
// frame is right. It may suggest readings that turn out to be nonsense, because ../footing/ holds each to the same
// rules. In return, a reading must account for the whole of each frame: where it has passed over something that might
// be an elf, it gives the frame a `doubt`.

import type { Bounds } from "../../../../core/geometry.js";
import type { Shape } from "../../shape.js";
import type { Heading } from "../headings.js";
import type { DumpLine } from "../lines.js";
import type { Turn } from "../turns.js";

/** Gives the readings that a sample of the dump's lines suggests, likeliest first. `input` is the elves at the start. */
export type Style = (sample: readonly string[], input: Shape) => Iterable<Reading>;

/** A style with its details settled, such as which glyph is an elf. */
export interface Reading {
  /** What it takes a frame for, such as "a list of moves". Undefined for the puzzle's own pictures. */
  name: string | undefined;
  /** How its frames are turned, if it knows. Otherwise all eight ways are tried. */
  turn?: Turn;
  /** Yields frames and headings in the order of the lines, and holds only a frame or two at a time. */
  read(lines: Iterable<DumpLine>): Iterable<PrintedFrame | Heading>;
}

export interface PrintedFrame {
  /** Where its first line starts in the dump. */
  start: number;
  shape: Shape;
  /** How many characters its cells or pairs take up. */
  size: number;
  /** The cells that a picture draws, ground included. */
  window?: Bounds | undefined;
  /** Whether its form can mean nothing else: it is a rectangle of `#` and `.`, or a list of nothing but pairs. */
  isBare?: boolean | undefined;
  /** Whether only the number of elves told where it starts or ends. */
  isCutByCount?: boolean | undefined;
  doubt?: Doubt | undefined;
}

/** Why no verdict can be given, and where in the dump. */
export interface Doubt {
  start: number;
  problem: string;
  /** Whether the frames were read well enough, so that printing them another way would not help. */
  isRead?: boolean;
}

/** With this many times the input's elves, lines that have nothing between them hold more than one frame. */
export const TWO_FRAMES = 1.75;

/** The different strings among some, commonest first. */
export function commonest(strings: Iterable<string>): string[] {
  const counts = new Map<string, number>();
  for (const string of strings) counts.set(string, (counts.get(string) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([string]) => string);
}
