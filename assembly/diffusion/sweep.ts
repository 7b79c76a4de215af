// The puzzle's rule, played on 128 cells at a time.

import { cellsAt, crowdedAt } from "./layout";
import { anyOf, oneEast, ROW_BYTES, twoEast, twoWest } from "./row";

/** A cell's next state depends on cells this far away: its elf may have a rival two away, who looks one further. */
export const DEPENDS_ON: i32 = 3;

const NORTH = 0;
const SOUTH = 1;
const WEST = 2;
const EAST = 3;

/**
 * Plays one round on rows `top` to `bottom` of a strip, in place. No other row nearby may hold a
 * crowded elf. Notes each row's crowded elves at `crowdedAt`.
 */
export function sweep(first: i32, strip: i32, top: i32, bottom: i32): void {
  if (first === NORTH) sweepNorthFirst(strip, top, bottom);
  else if (first === SOUTH) sweepSouthFirst(strip, top, bottom);
  else if (first === WEST) sweepWestFirst(strip, top, bottom);
  else sweepEastFirst(strip, top, bottom);
}

// Given `first` as a constant, the compiler makes a loop for each order, free of any test of it.
// Each needs a function of its own, or the optimiser folds the four back into one.

function sweepNorthFirst(strip: i32, top: i32, bottom: i32): void {
  inline.always(sweepInOrder(NORTH, strip, top, bottom));
}

function sweepSouthFirst(strip: i32, top: i32, bottom: i32): void {
  inline.always(sweepInOrder(SOUTH, strip, top, bottom));
}

function sweepWestFirst(strip: i32, top: i32, bottom: i32): void {
  inline.always(sweepInOrder(WEST, strip, top, bottom));
}

function sweepEastFirst(strip: i32, top: i32, bottom: i32): void {
  inline.always(sweepInOrder(EAST, strip, top, bottom));
}

/**
 * Each turn of the loop looks at the row below, lets the current row's elves decide, and finishes
 * the row two above, which no later elf can affect. What it knows of the rows between stays in
 * registers and moves up by one at the end of the turn.
 */
function sweepInOrder(first: i32, strip: i32, top: i32, bottom: i32): void {
  const nobody = i64x2.splat(0);
  // The address of the row two above: offsets from it are positive, so they cost no instruction.
  let at = cellsAt(strip, top - 2);
  const end = cellsAt(strip, bottom + 1) - 2 * ROW_BYTES;
  const toCrowded = crowdedAt(top) - at;

  // The rows above as they will be after the round, so far, and their elves that would go south.
  let twoAbove = v128.load(at);
  let above = v128.load(at, ROW_BYTES);
  let southboundTwoAbove = nobody;
  let southboundAbove = nobody;
  // A cell is set in `west…` if an elf is just west of it, in `beside…` if one is just west or east,
  // and in `near…` if one is beside it or on it.
  let westAbove = oneEast(above);
  let nearAbove = v128.or(above, beside(westAbove));
  let westHere = oneEast(v128.load(at, 2 * ROW_BYTES));
  let besideHere = beside(westHere);
  let nearHere = v128.or(v128.load(at, 2 * ROW_BYTES), besideHere);
  let westBelow = oneEast(v128.load(at, 3 * ROW_BYTES));

  do {
    // Look around. A direction is blocked by an elf on any of its three cells.
    const below = v128.load(at, 3 * ROW_BYTES);
    const besideBelow = beside(westBelow);
    const nearBelow = v128.or(below, besideBelow);
    const blockedWest = anyOf(westAbove, westHere, westBelow);
    const blockedEast = twoWest(blockedWest);
    const elves = v128.load(at, 2 * ROW_BYTES);
    const crowded = v128.and(elves, anyOf(nearAbove, besideHere, nearBelow));
    v128.store(at + toCrowded, crowded);

    // Propose. An elf is bound for a direction if all the earlier ones are blocked. One that is blocked is
    // crowded, so the later directions need not wait for `crowded`.
    const second = v128.and(elves, inline.always(pick(first, nearAbove, nearBelow, blockedWest, blockedEast)));
    const third = v128.and(second, inline.always(pick(first + 1, nearAbove, nearBelow, blockedWest, blockedEast)));
    const fourth = v128.and(third, inline.always(pick(first + 2, nearAbove, nearBelow, blockedWest, blockedEast)));
    const northbound = inline.always(pick(NORTH - first, crowded, second, third, fourth));
    const southbound = inline.always(pick(SOUTH - first, crowded, second, third, fourth));
    const westbound = inline.always(pick(WEST - first, crowded, second, third, fourth));
    const eastbound = inline.always(pick(EAST - first, crowded, second, third, fourth));

    // Move along the row. `taken` marks each gap at the cell west of it, to save two shifts.
    const taken = arrivals(eastbound, twoWest(westbound), blockedEast);
    // Its mover stood on the mark (bit value m) or two cells east (2m). Taking 2m off every mark, and giving m
    // back where the mover was eastbound, removes both kinds in three operations. With a mark on bit 0 of a lane:
    // a westbound mover is binary 10, and 10 - 10 = 0; an eastbound one is 01, and 01 - 10 + 01 = 0.
    const stayed = i64x2.add(i64x2.sub(elves, twoEast(taken)), v128.and(eastbound, taken));
    const here = v128.or(stayed, oneEast(taken));

    // Move into the row above, from both sides of it.
    const arrivedAbove = arrivals(southboundTwoAbove, northbound, nearAbove);
    v128.store(at, leave(twoAbove, southboundTwoAbove, arrivedAbove));
    twoAbove = v128.or(above, arrivedAbove);
    above = leave(here, northbound, arrivedAbove);

    southboundTwoAbove = southboundAbove;
    southboundAbove = southbound;
    westAbove = westHere;
    westHere = westBelow;
    // A turn early, so that the next turn need not wait for the shuffle.
    westBelow = oneEast(v128.load(at, 4 * ROW_BYTES));
    besideHere = besideBelow;
    nearAbove = nearHere;
    nearHere = nearBelow;
    at += ROW_BYTES;
  } while (at < end);

  // The last two rows' southbound elves meet nobody.
  const arrivedAbove = arrivals(southboundTwoAbove, nobody, nearAbove);
  const arrivedHere = arrivals(southboundAbove, nobody, nearHere);
  v128.store(at, leave(twoAbove, southboundTwoAbove, arrivedAbove));
  v128.store(at, leave(v128.or(above, arrivedAbove), southboundAbove, arrivedHere), ROW_BYTES);
  v128.store(at, v128.or(v128.load(at, 2 * ROW_BYTES), arrivedHere), 2 * ROW_BYTES);
}

/** The cells with an elf just west or east of them, given those with one just west. */
function beside(west: v128): v128 {
  return v128.or(west, twoWest(west));
}

/** One of four, where index 4 is the first again. The index is a constant once inlined, so this costs nothing. */
function pick(index: i32, a: v128, b: v128, c: v128, d: v128): v128 {
  if ((index & 3) === 0) return a;
  if ((index & 3) === 1) return b;
  if ((index & 3) === 2) return c;
  return d;
}

/**
 * The cells that an elf moves into. Only head-on pairs can collide, because elves coming from
 * perpendicular sides block each other, and a cell is blocked for both of a pair or for neither.
 */
function arrivals(fromOneSide: v128, fromOtherSide: v128, blocked: v128): v128 {
  return v128.andnot(v128.xor(fromOneSide, fromOtherSide), blocked);
}

/** Removes the elves that were bound for a cell that somebody reached: it can only have been them. */
function leave(elves: v128, bound: v128, reached: v128): v128 {
  return v128.xor(elves, v128.and(bound, reached));
}
