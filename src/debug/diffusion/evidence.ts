// What is known of one run of a person's day 23 program. Reading makes it, and the later steps take it.

import type { Bounds } from "../../core/geometry.js";
import { countElves, toPositions } from "../../diffusion/bitmap.js";
import { Diffusion } from "../../diffusion/diffusion.js";
import { parseText } from "../../diffusion/parse.js";
import type { GridInput } from "../../text/bytes.js";
import type { Shape } from "./shape.js";

/** The input that the program was given. */
export interface Puzzle {
  /** The elves before round 1. Clone them before you play. */
  start: Diffusion;
  /** The cells that the text spells out, ground included. */
  rectangle: Bounds;
}

/** A grid that the program printed. */
export interface Frame {
  /** The rounds played before it, if the dump says. 0 is the initial state. */
  round: number | undefined;
  /** The elves as x0, y0, x1, y1, … in any order, with x east and y south, but from an unknown origin. */
  positions: Int32Array;
  bounds: Bounds;
}

export interface Evidence {
  puzzle: Puzzle;
  part1: number | undefined;
  /** `Infinity` for a program that does not finish. */
  part2: number | undefined;
  /** In the order printed. Of a long dump, only the first frames and the first wrong one. Empty if there is no dump. */
  frames: readonly (Frame & { shape: Shape })[];
}

export function readPuzzle(input: GridInput): Puzzle {
  const { bitmap, rectangle } = parseText(input);
  return { start: Diffusion.fromPositions(toPositions(bitmap, countElves(bitmap))), rectangle };
}
