// What both engines take and give.

/** Text whose rows are evenly spaced and end in LF or CRLF, one byte a cell. The last may lack its end. */
export interface CleanText {
  bytes: Uint8Array;
  start: number;
  width: number;
  height: number;
  /** The distance from one row to the next: the width and a line end. */
  stride: number;
  /** Whether the result should end in a line end. */
  terminated: boolean;
}

/** The bytes that stand for a mine, for an empty cell and for a count of zero. */
export interface Marks {
  mine: number;
  empty: number;
  zero: number;
}

export interface MinesEngine {
  /** The annotated rows with LF line ends, or undefined if the text has a byte out of place. */
  annotate(text: CleanText, marks: Marks): Uint8Array | undefined;
  /** `out` is as long as `mines` and does not overlap it. */
  count(mines: Uint8Array, width: number, out: Uint8Array): void;
}
