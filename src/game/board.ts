import { countBits, gatherBytes } from "../core/bits.js";
import { allocate } from "../core/limits.js";
import { countMines } from "../mines/count.js";

/** Multiplied by this, a byte fills a word. */
export const ONES = 0x01010101;

/**
 * A plane holds a bit for each cell, 32 cells of a row to a word. Around them is a border of empty words, so that
 * nothing has to look for the edges. This gives the words from one row to the next.
 */
export function strideOf(width: number): number {
  return ((width + 31) >> 5) + 1;
}

export function planeSize(width: number, height: number): number {
  return strideOf(width) * (height + 2) + 1;
}

/** The word of a plane that holds a cell. Its bit is `1 << x`. */
export function wordAt(x: number, y: number, stride: number): number {
  return (y + 1) * stride + 1 + (x >> 5);
}

/** The mines, and what follows from them. It never changes, so the copies of a game share it. */
export interface Board {
  width: number;
  height: number;
  mineCount: number;
  /** In reading order: 1 for a mine, and each cell's count. */
  mines: Uint8Array;
  counts: Uint8Array;
  /** The buffer that holds those, to read four cells at a time. */
  view: DataView;
  /** Planes: the mines, the other cells, and those of them with no mine beside them. */
  mineBits: Int32Array;
  freeBits: Int32Array;
  zeroBits: Int32Array;
}

/** Takes a copy of `given`, in which a mine is any byte but 0. */
export function makeBoard(given: Uint8Array, width: number): Board {
  const height = given.length / width;
  const size = planeSize(width, height);
  // Making a buffer takes as long as counting a small board, so one serves for all. Each part has room for a last word.
  const part = (given.length + 7) & ~3;
  const { buffer } = allocate(Uint8Array, 2 * part + 12 * size);
  const view = new DataView(buffer);
  const mines = new Uint8Array(buffer, 0, given.length);
  const counts = countMines(given, width, { out: new Uint8Array(buffer, part, given.length) });
  const plane = (index: number) => new Int32Array(buffer, 2 * part + 4 * size * index, size);
  const mineBits = plane(0);
  const freeBits = plane(1);
  const zeroBits = plane(2);
  mines.set(given);
  for (let at = 0; at < part; at += 4) view.setInt32(at, nonZeroBytes(view.getInt32(at, true)), true);

  let mineCount = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0, word = wordAt(0, y, strideOf(width)); x < width; x += 32, word++) {
      const cells = Math.min(32, width - x);
      let mined = 0;
      let numbers = 0;
      for (let bit = 0, at = y * width + x; bit < cells; bit += 4, at += 4) {
        mined |= gatherBytes(view.getInt32(at, true)) << bit;
        numbers |= gatherBytes(nonZeroBytes(view.getInt32(part + at, true))) << bit;
      }
      const inRow = -1 >>> (32 - cells);
      mineBits[word] = mined & inRow;
      freeBits[word] = ~mined & inRow;
      zeroBits[word] = ~(mined | numbers) & inRow;
      mineCount += countBits(mined & inRow);
    }
  }
  return { width, height, mineCount, mines, counts, view, mineBits, freeBits, zeroBits };
}

/** 1 in each byte that is not 0. */
function nonZeroBytes(word: number): number {
  return ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & ONES;
}
