import { checkInteger, isBytes, show } from "../core/arguments.js";
import { checkInputSize } from "../core/limits.js";

/** A board that has been read. */
export interface Board {
  width: number;
  height: number;
  /** In reading order, 1 for a mine and 0 for an empty cell: what `countMines` takes. */
  mines: Uint8Array;
}

/** Checks rows of `width` bytes, as `countMines` takes them. */
export function checkBoard(mines: Uint8Array, width: number): void {
  if (!isBytes(mines)) throw new TypeError(`mines must be a Uint8Array, not ${show(mines)}.`);
  checkInputSize(mines.length);
  checkInteger("width", width, mines.length === 0 ? 0 : 1);
  if (mines.length > 0 && mines.length % width !== 0) {
    throw new RangeError(`width must divide the length of mines, but they are ${width} and ${mines.length}.`);
  }
}
