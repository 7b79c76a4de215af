// Applies the rule for one clue to the whole board, 16 cells at a time. That decides most of a played position,
// and leaves little to count.
//
// The board is six planes with a byte for each cell, laid out as in src/game/solver/cells.ts. Their margins are
// wide enough that a cell's neighbours are always eight loads at fixed distances, with no test for an edge.

/** A cell's state. 0 is a safe cell, or the margin. */
const CLUE: i8 = 1;
const MINE: i8 = 2;
const UNKNOWN: i8 = 3;

/** What a clue says of its unknown neighbours. */
const ALL_SAFE: i8 = 1;
const ALL_MINES: i8 = 2;

/** Each pass uses what the one before decided. The caller finishes the few cells that need more passes. */
const MOST_PASSES = 6;
const LANES = 16;

let stride: i32 = 0;
/** The cells from `first` up to `end` cover the board. */
let first: i32 = 0;
let end: i32 = 0;

/** The planes. The caller takes the first three and, after `fillCells`, the last. */
let states: usize = 0;
let unknownMasks: usize = 0;
let needs: usize = 0;
let numbers: usize = 0;
let verdicts: usize = 0;
let hiddenMasks: usize = 0;

/**
 * @param shown What the player sees, in reading order: an open cell's number, or more than 8.
 * @param planes Room for six planes of `size` bytes.
 */
export function readCells(shown: usize, width: i32, height: i32, planes: usize, size: i32): void {
  stride = width + 2;
  first = 2 * stride + 2;
  end = first + height * stride;
  states = planes;
  unknownMasks = states + size;
  needs = unknownMasks + size;
  numbers = needs + size;
  verdicts = numbers + size;
  hiddenMasks = verdicts + size;
  memory.fill(planes, 0, 5 * size);
  for (let y = 0; y < height; y++) readRow(shown + y * width, first + y * stride, width);
}

export function settleCells(): void {
  for (let pass = 0; judgeClues() && pass < MOST_PASSES; pass++) followVerdicts(ALL_SAFE | ALL_MINES);
}

/** Decides only the mines of the clues that need all their hidden neighbours, which is where a hint starts. */
export function fillCells(): void {
  judgeClues();
  memory.copy(hiddenMasks, unknownMasks, needs - unknownMasks);
  followVerdicts(ALL_MINES);
  judgeClues();
}

function readRow(shown: usize, start: i32, width: i32): void {
  for (let x = 0; x < width; x += LANES) {
    const cells = v128.load(shown + x);
    // A comparison gives all ones in the lanes where it holds, and `bitselect` is `?:` for each bit.
    const isOpen = i8x16.le_u(cells, i8x16.splat(8));
    v128.store(states + start + x, v128.bitselect(i8x16.splat(CLUE), i8x16.splat(UNKNOWN), isOpen));
    v128.store(numbers + start + x, v128.and(cells, isOpen));
  }
  // The last vector may have run past the end of the row.
  v128.store(states + start + width, i8x16.splat(0));
  v128.store(numbers + start + width, i8x16.splat(0));
}

/** Works out each cell's unknown neighbours and its need. Returns whether any clue has a verdict. */
function judgeClues(): bool {
  let anyVerdict = i8x16.splat(0);
  for (let cell = first; cell < end; cell += LANES) {
    const unknown = inline.always(maskAround(states + cell, UNKNOWN));
    const room = i8x16.popcnt(unknown);
    const found = i8x16.popcnt(inline.always(maskAround(states + cell, MINE)));
    const need = i8x16.sub(v128.load(numbers + cell), found);
    const isWaiting = v128.andnot(holds(states + cell, CLUE), i8x16.eq(room, i8x16.splat(0)));
    const allSafe = v128.and(i8x16.eq(need, i8x16.splat(0)), i8x16.splat(ALL_SAFE));
    const allMines = v128.and(i8x16.eq(need, room), i8x16.splat(ALL_MINES));
    const verdict = v128.and(v128.or(allSafe, allMines), isWaiting);
    v128.store(unknownMasks + cell, unknown);
    v128.store(needs + cell, need);
    v128.store(verdicts + cell, verdict);
    anyVerdict = v128.or(anyVerdict, verdict);
  }
  return v128.any_true(anyVerdict);
}

/**
 * Decides each unknown cell beside a verdict of those in `followed`. If two clues disagree on a cell, it becomes a mine.
 * The other clue's need is then below 0, from which the caller sees that no board fits.
 */
function followVerdicts(followed: i8): void {
  for (let cell = first; cell < end; cell += LANES) {
    const at = verdicts + cell;
    const all = v128.or(v128.or(anyOfThree(at - stride), anyOfThree(at)), anyOfThree(at + stride));
    const nearby = v128.and(all, i8x16.splat(followed));
    const isDecided = v128.and(holds(states + cell, UNKNOWN), i8x16.ne(nearby, i8x16.splat(0)));
    const decision = v128.and(i8x16.ge_u(nearby, i8x16.splat(ALL_MINES)), i8x16.splat(MINE));
    v128.store(states + cell, v128.bitselect(decision, v128.load(states + cell), isDecided));
  }
}

/** The cells in a state. `bitmask` gathers one bit from each lane into an integer. */
export function countCells(state: i32): i32 {
  let count = 0;
  for (let cell = first; cell < end; cell += LANES) count += popcnt(i8x16.bitmask(holds(states + cell, <i8>state)));
  return count;
}

/** Writes, as i32s, the clues that have an unknown neighbour or the wrong number of mines. Returns how many. */
export function listClues(out: usize): i32 {
  let count = 0;
  for (let cell = first; cell < end; cell += LANES) {
    const isDone = i8x16.eq(v128.or(v128.load(unknownMasks + cell), v128.load(needs + cell)), i8x16.splat(0));
    const lanes = i8x16.bitmask(v128.andnot(holds(states + cell, CLUE), isDone));
    // Each turn takes the lowest set bit, and then clears it.
    for (let left = lanes; left !== 0; left &= left - 1) store<i32>(out + sizeof<i32>() * count++, cell + ctz(left));
  }
  return count;
}

/** For 16 cells, a bit for each neighbour that is in a state, in reading order. */
function maskAround(at: usize, state: i8): v128 {
  let mask = bitIf(at - stride - 1, state, 0b000_00_001);
  mask = v128.or(mask, bitIf(at - stride, state, 0b000_00_010));
  mask = v128.or(mask, bitIf(at - stride + 1, state, 0b000_00_100));
  mask = v128.or(mask, bitIf(at - 1, state, 0b000_01_000));
  mask = v128.or(mask, bitIf(at + 1, state, 0b000_10_000));
  mask = v128.or(mask, bitIf(at + stride - 1, state, 0b001_00_000));
  mask = v128.or(mask, bitIf(at + stride, state, 0b010_00_000));
  return v128.or(mask, bitIf(at + stride + 1, state, 0b100_00_000));
}

function bitIf(at: usize, state: i8, bit: i32): v128 {
  return v128.and(holds(at, state), i8x16.splat(<i8>bit));
}

function holds(at: usize, state: i8): v128 {
  return i8x16.eq(v128.load(at), i8x16.splat(state));
}

function anyOfThree(at: usize): v128 {
  return v128.or(v128.or(v128.load(at - 1), v128.load(at)), v128.load(at + 1));
}
