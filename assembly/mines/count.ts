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
// Both functions read up to 32 bytes past a row's end. They write up to 15 bytes past it, which the next row
// then overwrites.
// Loops test at the bottom, because V8 moves constants out of a loop only if its body is sure to run.

const LANES: i32 = 16;
const DIGIT_0: u8 = 48;
/** 0xFF, which UTF-8 never uses. */
const NO_TEXT: i8 = -1;
const LINE_FEED: u8 = 10;
const CARRIAGE_RETURN: u8 = 13;

/**
 * For rows of `width` bytes, non-zero for a mine, writes every cell's count of neighbouring mines. It also reads the
 * row above the first and the row below the last.
 */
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
 * Returns false if a cell is neither `mine` nor `empty`, or a line end between two rows is out of place.
 * `goesUp` and `goesDown` say whether the board has more rows above these, and below. `shownMine` is no digit.
 */
export function annotateRows(
  text: usize,
  out: usize,
  width: i32,
  rows: i32,
  stride: i32,
  goesUp: bool,
  goesDown: bool,
  mine: u8,
  empty: u8,
  shownMine: u8,
  zero: u8,
): bool {
  const mines = i8x16.splat(<i8>mine);
  const empties = i8x16.splat(<i8>empty);
  const shownMines = i8x16.splat(<i8>shownMine);
  const mineToZero = i8x16.splat(<i8>(DIGIT_0 - shownMine));
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const pastEnd = i8x16.gt_s(lanes, i8x16.splat(<i8>((width - 1) % LANES)));
  let allKnown = i8x16.splat(-1);

  let row = 0;
  do {
    const cells = text + row * stride;
    // At the board's edge, a row stands in for its missing neighbour, and is searched for a byte that it cannot hold.
    const hasAbove = row > 0 || goesUp;
    const hasBelow = row < rows - 1 || goesDown;
    const above = hasAbove ? cells - stride : cells;
    const below = hasBelow ? cells + stride : cells;
    const minesAbove = hasAbove ? mines : i8x16.splat(NO_TEXT);
    const minesBelow = hasBelow ? mines : i8x16.splat(NO_TEXT);
    const target = out + row * (width + 1);
    let before = i8x16.splat(0);
    let columns = sum(find(above, minesAbove), find(cells, mines), find(below, minesBelow));
    let known = i8x16.splat(-1);
    let x = 0;
    do {
      const symbols = v128.load(cells + x);
      const next = x + LANES;
      const after = sum(find(above + next, minesAbove), find(cells + next, mines), find(below + next, minesBelow));
      const mineToDigit = i8x16.sub(mineToZero, sumAcross(before, columns, after));
      const isEmpty = i8x16.eq(symbols, empties);
      v128.store(target + x, i8x16.add(shownMines, v128.and(mineToDigit, isEmpty)));
      // One turn late, so that the row's last vector can be excused the lanes past its end.
      allKnown = v128.and(allKnown, known);
      known = v128.or(isEmpty, i8x16.eq(symbols, mines));
      before = columns;
      columns = after;
      x = next;
    } while (x < width);
    allKnown = v128.and(allKnown, v128.or(known, pastEnd));
    if (hasBelow && load<u8>(below - 1) !== LINE_FEED) return false;
    if (hasBelow && stride > width + 1 && load<u8>(cells + width) !== CARRIAGE_RETURN) return false;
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

/** A comparison gives -1 for true, so sums of these count downwards. */
function find(at: usize, symbols: v128): v128 {
  return i8x16.eq(v128.load(at), symbols);
}

function sumAcross(before: v128, columns: v128, after: v128): v128 {
  const west = i8x16.shuffle(before, columns, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  const east = i8x16.shuffle(columns, after, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  return sum(west, columns, east);
}

function sum(a: v128, b: v128, c: v128): v128 {
  return i8x16.add(i8x16.add(a, b), c);
}
