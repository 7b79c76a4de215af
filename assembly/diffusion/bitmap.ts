// Between strips and the plain bitmap that TypeScript reads: row after row, column 0 in bit 0.

import { REACH, wakeBox } from "./crowd";
import { awakeRows, bandCount, cellsAt, crowdPairs, crowdRows, rowCount, seamRows, stripCount } from "./layout";
import { CORE_COLUMNS, CORE_PAIRS, HALO_PAIRS, ROW_BYTES } from "./row";

const CORE_BYTES = CORE_COLUMNS / 8;
const BLOCK_ROWS = 64;

/**
 * Fills the grid from `height` rows of a bitmap, `stride` bytes apart. The bitmap's first cell lands
 * in column `left`, which may be negative, and row `top`. Reads up to 32 bytes around the bitmap.
 */
export function pack(bitmap: usize, stride: i32, height: i32, left: i32, top: i32): void {
  memory.fill(cellsAt(0, 0), 0, stripCount * rowCount * ROW_BYTES);
  // A few rows at a time, so that both sides stay in the cache however large the grid is.
  for (let row = 0; row < height; row += BLOCK_ROWS) {
    for (let strip = 0; strip < stripCount; strip++) {
      const column = 2 * (strip * CORE_PAIRS - HALO_PAIRS) - left;
      packRows(bitmap + row * stride, stride, column, cellsAt(strip, top + row), min(BLOCK_ROWS, height - row));
    }
  }
  wakeAll(top, top + height - 1);
}

/** Takes 128 cells of each row, from `column` on. Those outside the bitmap are ground. */
function packRows(bitmap: usize, stride: i32, column: i32, strip: usize, rows: i32): void {
  const byte = column >> 3;
  if (byte <= -24 || byte >= stride) return;
  const lowInRow = bytesInRow(byte, stride);
  const highInRow = bytesInRow(byte + 8, stride);
  for (let row = 0; row < rows; row++) {
    const from = bitmap + row * stride + byte;
    const low = v128.and(v128.load(from), lowInRow);
    const high = v128.and(v128.load(from + 8), highInRow);
    // Two shifts of `high`, because a shift by 64 is a shift by 0.
    const cells = v128.or(i64x2.shr_u(low, column & 7), i64x2.shl(i64x2.shl(high, 1), 63 - (column & 7)));
    v128.store(strip + row * ROW_BYTES, dealColumns(cells));
  }
}

/** Until a round has been played, any elf may be crowded. */
function wakeAll(top: i32, bottom: i32): void {
  assert(top >= REACH && bottom < rowCount - REACH);
  for (let strip = 0; strip < stripCount; strip++) {
    for (let band = 0; band < bandCount; band++) {
      awakeRows(strip, band).clear();
      seamRows(strip, band).clear();
    }
  }
  crowdRows.set(top, bottom);
  crowdPairs.set(0, stripCount * CORE_PAIRS);
  wakeBox();
}

/** Writes `height` rows of the grid, from `top` on, as a bitmap. A row needs 2 bytes beyond its cells. */
export function unpack(bitmap: usize, stride: i32, top: i32, height: i32): void {
  assert(stride >= stripCount * CORE_BYTES + 2);
  memory.fill(bitmap, 0, stride * height);
  for (let block = 0; block < height; block += BLOCK_ROWS) {
    for (let strip = 0; strip < stripCount; strip++) {
      for (let row = block; row < min(height, block + BLOCK_ROWS); row++) {
        const core = i64x2.shr_u(i64x2.shl(v128.load(cellsAt(strip, top + row)), HALO_PAIRS), 2 * HALO_PAIRS);
        v128.store(bitmap + row * stride + strip * CORE_BYTES, gatherColumns(core));
      }
    }
  }
}

/** Which of the 16 bytes from `first` on lie within a row of `stride` bytes. */
function bytesInRow(first: i32, stride: i32): v128 {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const fromStart = i8x16.ge_s(lanes, i8x16.splat(<i8>max(-first, 0)));
  const beforeEnd = i8x16.lt_s(lanes, i8x16.splat(<i8>min(stride - first, 16)));
  return v128.and(fromStart, beforeEnd);
}

/**
 * Sorts even columns into lane 0 and odd ones into lane 1: within each 16 bits, then by bytes. Columns 0 to 7, for
 * one, go from 01234567 to 02134657 by the first swap, and to 02461357 by the second.
 */
function dealColumns(cells: v128): v128 {
  const sorted = swapBits(swapBits(swapBits(cells, 0x2222, 1), 0x0c0c, 2), 0x00f0, 4);
  return i8x16.shuffle(sorted, sorted, 0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15);
}

/** Undoes `dealColumns`. */
function gatherColumns(cells: v128): v128 {
  const sorted = i8x16.shuffle(cells, cells, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
  return swapBits(swapBits(swapBits(sorted, 0x00f0, 4), 0x0c0c, 2), 0x2222, 1);
}

/** In every 16 bits, swaps those in `mask` with the ones `distance` above them. */
function swapBits(bits: v128, mask: i16, distance: i32): v128 {
  const differences = v128.and(v128.xor(bits, i16x8.shr_u(bits, distance)), i16x8.splat(mask));
  return v128.xor(bits, v128.xor(differences, i16x8.shl(differences, distance)));
}
