// What is known of one run of a person's day 23 program. Reading makes it, and the later steps take it.

import type { Bounds } from "../../core/geometry.js";
import { Diffusion } from "../../diffusion/diffusion.js";
import { parseText } from "../../diffusion/parse.js";
import type { GridInput } from "../../text/bytes.js";
import type { Picture } from "./picture.js";

/** The input that the program was given. */
export interface DiffusionInput {
  /** The elves before round 1. Clone them before you play. */
  start: Diffusion;
  /** The cells that the text spells out, ground included. */
  rectangle: Bounds;
}

export interface GivenAnswers {
  /** The program's answer to part 1. */
  part1?: number | undefined;
  /** Its answer to part 2, or `Infinity` if it does not finish. */
  part2?: number | undefined;
}

export interface Evidence extends GivenAnswers {
  puzzle: DiffusionInput;
  /** Upright and in the order printed, without those that were set aside. */
  pictures: readonly Picture[];
}

export function readPuzzle(input: GridInput): DiffusionInput {
  return { start: Diffusion.from(input), rectangle: parseText(input).rectangle };
}
