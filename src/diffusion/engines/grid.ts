import type { Bitmap } from "../bitmap.js";

/** Elves in an engine's own layout, with room to move. Each engine is a class of this shape. */
export interface Grid {
  /** Whether nobody moved in the last round. */
  readonly isSettled: boolean;
  /** Whether the elves need a new and larger grid before they play on. */
  readonly isCramped?: boolean;
  /**
   * Plays from one to `rounds` rounds and returns how many: it stops when the elves settle or need more
   * room. The first round tries direction `first` first: 0 to 3 for north, south, west and east.
   * If room cannot be had, it throws before anything has changed.
   */
  play(first: number, rounds: number): number;
  read(): Bitmap;
}

// The room to leave around a box of elves. It grows with the box, so that enlarging a grid is rare
// and costs little beside the rounds played since. A soup spreads mostly south and east.

export function roomBefore(size: number): number {
  return 16 + Math.min(size >> 2, 128);
}

export function roomAfter(size: number): number {
  return 16 + Math.min((3 * size) >>> 2, 256);
}
