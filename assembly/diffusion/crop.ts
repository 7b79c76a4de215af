// Cuts a plain bitmap down to the rows and words that hold elves.

import { RANGE_BYTES, Range } from "./range";

/**
 * Crops `height` rows of `stride` 32-bit words in place. At `box` it writes the first and last row that held an
 * elf, and then the first and last column. Returns false, and does neither, if there is no elf.
 */
export function crop(bitmap: usize, stride: i32, height: i32, box: usize): bool {
  let first = 0;
  let last = stride * height - 1;
  while (first <= last && wordAt(bitmap, first) === 0) first++;
  if (first > last) return false;
  while (wordAt(bitmap, last) === 0) last--;
  const rows = changetype<Range>(box);
  rows.set(first / stride, last / stride);

  let west = 0;
  let east = stride - 1;
  while (mergeColumn(bitmap, stride, rows, west) === 0) west++;
  while (mergeColumn(bitmap, stride, rows, east) === 0) east--;
  changetype<Range>(box + RANGE_BYTES).set(
    32 * west + ctz(mergeColumn(bitmap, stride, rows, west)),
    32 * east + 31 - clz(mergeColumn(bitmap, stride, rows, east)),
  );

  let to = bitmap;
  for (let row = rows.first; row <= rows.last; row++) {
    for (let word = west; word <= east; word++, to += 4) store<i32>(to, wordAt(bitmap, row * stride + word));
  }
  return true;
}

/** The same word of each row, merged. */
function mergeColumn(bitmap: usize, stride: i32, rows: Range, word: i32): i32 {
  let elves = 0;
  for (let row = rows.first; row <= rows.last; row++) elves |= wordAt(bitmap, row * stride + word);
  return elves;
}

function wordAt(bitmap: usize, index: i32): i32 {
  return load<i32>(bitmap + 4 * index);
}
