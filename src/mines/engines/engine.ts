// What both engines take and give.

import type { CleanText } from "../../text/clean.js";

/** The bytes that stand for a mine, for an empty cell and for a count of zero. */
export interface Marks {
  mine: number;
  empty: number;
  zero: number;
}

/** Gives the annotated rows with LF line ends, or undefined if the text has a byte out of place. */
export type Annotate = (text: CleanText, marks: Marks) => Uint8Array | undefined;

/** `out` is as long as `mines` and does not overlap it. */
export type Count = (mines: Uint8Array, width: number, out: Uint8Array) => void;
