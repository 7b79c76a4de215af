// The steps of a hint, as data with all that their sentences need.

import type { Point } from "../../../core/geometry.js";

/** An open number, as the steps before have left it. */
export interface Clue extends Point {
  number: number;
  /** The mines that it still needs, and its hidden neighbours that no step has decided. */
  needs: number;
  cells: number;
}

interface Findings {
  /** The numbers that it rests on. These three lists are in reading order. */
  clues: Point[];
  /** The cells that it proves safe. Of a hint's steps, only the last has any. */
  safe: Point[];
  /** The mines that it finds, and that no step before it has. */
  mines: Point[];
  /** The numbers that its sentence names, in that order. A chain's are in its links. */
  numbers: Clue[];
  /** If it uses the total: the mines that are still to find, and the cells that no step has decided. */
  left?: { mines: number; cells: Point[] };
  /** On the last link of a chain, which finds nothing, but shows that no board fits what was supposed. */
  fails?: true;
  /** The step in English, written from its other fields alone. */
  reason: string;
}

/** One deduction, which rests only on its own fields and the steps before it. docs/solver.md describes each kind. */
export type Step = Findings &
  (
    | { kind: "first" | "complete" | "fill" | "tally" | "pair" | "total" | "search" }
    | { kind: "suppose"; supposed: Point & { isMine: boolean }; chain: Step[] }
    | { kind: "cases"; chain: Step[] }
  );
