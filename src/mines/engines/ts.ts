// The twin of assembly/mines/count.ts, which describes both kernels. It sums four cells at a time, in 32-bit words.

import { CR, LF } from "../../text/bytes.js";

/** Multiplied by this, a byte fills a word. */
const ONES = 0x01010101;
const DIGIT_0 = 48;

export function countRows(memory: DataView, cells: number, out: number, width: number, rows: number): void {
  for (let at = cells - width; at < cells + (rows + 1) * width; at += 4) {
    memory.setInt32(at, equalBytes(memory.getInt32(at, true), 0) ^ ONES, true);
  }
  for (let here = cells, to = out; to < out + rows * width; here += width, to += width) {
    let before = 0;
    let columns = sumColumns(memory, here, width);
    for (let x = 0; x < width; x += 4) {
      const after = sumColumns(memory, here + x + 4, width);
      memory.setInt32(to + x, sumAcross(before, columns, after) - memory.getInt32(here + x, true), true);
      before = columns;
      columns = after;
    }
    memory.setUint8(to + width - 1, memory.getUint8(to + width - 1) - (sumColumns(memory, here + width, width) & 0xff));
  }
}

export function annotateRows(
  memory: DataView,
  text: number,
  out: number,
  width: number,
  rows: number,
  stride: number,
  goesUp: boolean,
  goesDown: boolean,
  mine: number,
  empty: number,
  shownMine: number,
  zero: number,
): number {
  const [mines, empties, shownMines] = [mine * ONES, empty * ONES, shownMine * ONES];
  for (let row = 0; row < rows; row++) {
    const cells = text + row * stride;
    const target = out + row * (width + 1);
    const [hasAbove, hasBelow] = [row > 0 || goesUp, row < rows - 1 || goesDown];
    let [before, columns, here, unknown] = [0, 0, 0, 0];
    // One turn finds the mines of a word, and writes the counts of the word before.
    for (let x = 0; x < width + 4; x += 4) {
      const symbols = memory.getInt32(cells + x, true);
      const next = equalBytes(symbols, mines);
      let after = next;
      if (hasAbove) after += equalBytes(memory.getInt32(cells - stride + x, true), mines);
      if (hasBelow) after += equalBytes(memory.getInt32(cells + stride + x, true), mines);
      const inRow = x + 4 <= width ? ONES : ONES & ~(-1 << (8 * Math.max(0, width - x)));
      unknown |= ~(next | equalBytes(symbols, empties)) & inRow;
      const counts = sumAcross(before, columns, after);
      const digits = (counts | (DIGIT_0 * ONES)) ^ Math.imul(equalBytes(counts, 0), zero ^ DIGIT_0);
      if (x > 0) memory.setInt32(target + x - 4, digits ^ ((digits ^ shownMines) & Math.imul(here, 0xff)), true);
      before = columns;
      columns = after;
      here = next;
    }
    const endsWell =
      memory.getUint8(cells + stride - 1) === LF && (stride === width + 1 || memory.getUint8(cells + width) === CR);
    if (unknown !== 0 || (hasBelow && !endsWell)) return 0;
    memory.setUint8(target + width, LF);
  }
  return 1;
}

function sumColumns(memory: DataView, at: number, width: number): number {
  return (memory.getInt32(at - width, true) + memory.getInt32(at, true) + memory.getInt32(at + width, true)) | 0;
}

function sumAcross(before: number, columns: number, after: number): number {
  return (((columns << 8) | (before >>> 24)) + columns + ((columns >>> 8) | (after << 24))) | 0;
}

/** 1 in each byte that is the same in both words. */
function equalBytes(a: number, b: number): number {
  const difference = a ^ b;
  return (~(((difference & 0x7f7f7f7f) + 0x7f7f7f7f) | 0 | difference) >>> 7) & ONES;
}
