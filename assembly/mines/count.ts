// Mine counts, 16 cells at a time, one byte a cell.
//
// A cell's 3×3 sum is three column sums. Each column is summed once, and its neighbours come from
// sliding the vector one lane, filling the gap from the vector before or after:
//
//   before │      columns      │ after
//      … p │ a  b  c  …  n  o  │ q …
//            p  a  b  …  m  n            from the west
//            b  c  d  …  o  q            from the east
//
// Both functions read a row above the first and below the last, and up to 32 bytes past a row's end.
// They write up to 15 bytes past it, which the next row then overwrites.
// Loops test at the bottom, because V8 moves constants out of a loop only if its body is sure to run.

const LANES: i32 = 16;
const DIGIT_0: u8 = 48;
const LINE_FEED: u8 = 10;
const CARRIAGE_RETURN: u8 = 13;

/** For rows of `width` bytes, non-zero for a mine, writes every cell's count of neighbouring mines. */
export function countRows(cells: usize, out: usize, width: i32, rows: i32): void {
  for (let row = 0; row < rows; row++) countRow(cells + row * width, out + row * width, width);
}

function countRow(cells: usize, out: usize, width: i32): void {
  const above = cells - width;
  const below = cells + width;
  let before = i8x16.splat(0);
  let mines = ones(v128.load(cells));
  let columns = sum(ones(v128.load(above)), mines, ones(v128.load(below)));
  let x = 0;
  do {
    const minesAfter = ones(v128.load(cells + x, LANES));
    const after = sum(ones(v128.load(above + x, LANES)), minesAfter, ones(v128.load(below + x, LANES)));
    v128.store(out + x, i8x16.sub(sumAcross(before, columns, after), mines));
    before = columns;
    columns = after;
    mines = minesAfter;
    x += LANES;
  } while (x < width);
  // Nothing separates the rows, so the last cell has counted the start of the next ones.
  const wrapped = isMine(cells) + isMine(below) + isMine(below + width);
  store<u8>(out + width - 1, load<u8>(out + width - 1) - wrapped);
}

function ones(cells: v128): v128 {
  return i8x16.min_u(cells, i8x16.splat(1));
}

function isMine(at: usize): i32 {
  return load<u8>(at) === 0 ? 0 : 1;
}

/**
 * Annotates rows of text that start `stride` bytes apart and end in LF or CRLF, and ends each in LF.
 * `mine` must not be a digit. Returns false if a cell is neither `mine` nor `empty`, or a line end is out of place.
 */
export function annotateRows(
  text: usize,
  out: usize,
  width: i32,
  rows: i32,
  stride: i32,
  mine: u8,
  empty: u8,
  zero: u8,
): bool {
  const mines = i8x16.splat(<i8>mine);
  const empties = i8x16.splat(<i8>empty);
  const emptyToZero = i8x16.splat(<i8>(DIGIT_0 - empty));
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const pastEnd = i8x16.gt_s(lanes, i8x16.splat(<i8>((width - 1) % LANES)));
  let allKnown = i8x16.splat(-1);

  let row = 0;
  do {
    const cells = text + row * stride;
    const above = cells - stride;
    const below = cells + stride;
    const target = out + row * (width + 1);
    let before = i8x16.splat(0);
    let columns = matchColumns(v128.load(above), v128.load(cells), v128.load(below), mines);
    let known = i8x16.splat(-1);
    let x = 0;
    do {
      const symbols = v128.load(cells + x);
      const after = matchColumns(
        v128.load(above + x, LANES),
        v128.load(cells + x, LANES),
        v128.load(below + x, LANES),
        mines,
      );
      const emptyToDigit = i8x16.sub(emptyToZero, sumAcross(before, columns, after));
      const isEmpty = i8x16.eq(symbols, empties);
      v128.store(target + x, i8x16.add(symbols, v128.and(emptyToDigit, isEmpty)));
      // One turn late, so that the row's last vector can be excused the lanes past its end.
      allKnown = v128.and(allKnown, known);
      known = v128.or(isEmpty, i8x16.eq(symbols, mines));
      before = columns;
      columns = after;
      x += LANES;
    } while (x < width);
    allKnown = v128.and(allKnown, v128.or(known, pastEnd));
    if (load<u8>(cells + stride - 1) !== LINE_FEED) return false;
    if (stride > width + 1 && load<u8>(cells + width) !== CARRIAGE_RETURN) return false;
    store<u8>(target + width, LINE_FEED);
  } while (++row < rows);
  if (zero !== DIGIT_0) replaceZeros(out, rows * (width + 1), zero);
  return i8x16.all_true(allKnown);
}

function replaceZeros(text: usize, length: i32, zero: u8): void {
  const zeros = i8x16.splat(<i8>DIGIT_0);
  const change = i8x16.splat(<i8>(zero ^ DIGIT_0));
  let at = text;
  do {
    const symbols = v128.load(at);
    v128.store(at, v128.xor(symbols, v128.and(change, i8x16.eq(symbols, zeros))));
    at += LANES;
  } while (at < text + length);
}

/** A comparison gives -1 for true, so these sums count downwards. */
function matchColumns(above: v128, here: v128, below: v128, mines: v128): v128 {
  return sum(i8x16.eq(above, mines), i8x16.eq(here, mines), i8x16.eq(below, mines));
}

function sumAcross(before: v128, columns: v128, after: v128): v128 {
  const west = i8x16.shuffle(before, columns, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  const east = i8x16.shuffle(columns, after, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  return sum(west, columns, east);
}

function sum(a: v128, b: v128, c: v128): v128 {
  return i8x16.add(i8x16.add(a, b), c);
}
