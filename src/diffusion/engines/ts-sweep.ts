// The puzzle's rule, played on 26 cells at a time.
//
// A word holds 26 cells in its middle bits. Read together with three cells of each neighbour, it knows
// everything that decides its next round, so one pass down a column of words plays the round.

export const CELLS = 26;
export const HALO = 3;
export const CORE = 0x1ffffff8;

/**
 * Writes the words from `top` to `bottom` into `next` as the round leaves them. Columns are `rows` words apart, and
 * no elf just above `top` may be crowded. Notes each word's crowded elves in `crowd`, and returns their union.
 */
export function sweep(
  first: number,
  elves: Int32Array,
  next: Int32Array,
  crowd: Int32Array,
  rows: number,
  top: number,
  bottom: number,
): number {
  let above = withHalo(elves, top - 1, rows);
  let here = withHalo(elves, top, rows);
  // The two rows above as the round has left them so far, and their elves that would go south.
  let nextTwoAbove = elves[top - 2];
  let nextAbove = above;
  let southboundTwoAbove = 0;
  let southboundAbove = 0;
  let allCrowded = 0;

  const end = bottom + 2;
  for (let at = top; at <= end; at = (at + 1) | 0) {
    const below = withHalo(elves, (at + 1) | 0, rows);
    const three = above | here | below;
    const blockedN = above | (above << 1) | (above >> 1);
    const blockedS = below | (below << 1) | (below >> 1);
    const blockedW = three << 1;
    const blockedE = three >> 1;
    const crowded = here & (above | below | blockedW | blockedE);

    // An elf is bound for a direction if all those before it in the round's order are blocked.
    let north = crowded;
    let south = crowded;
    let west = crowded;
    let east = crowded;
    if (first === 0) {
      south &= blockedN;
      west = south & blockedS;
      east = west & blockedW;
    } else if (first === 1) {
      west &= blockedS;
      east = west & blockedW;
      north = east & blockedE;
    } else if (first === 2) {
      east &= blockedW;
      north = east & blockedE;
      south = north & blockedN;
    } else {
      north &= blockedE;
      south = north & blockedN;
      west = south & blockedS;
    }

    // Only head-on pairs can collide, so a free cell gains an elf if just one of the two is bound for it.
    const arrivedHere = ((east << 1) ^ (west >> 1)) & ~three;
    const arrivedAbove = (southboundTwoAbove ^ north) & ~blockedN;
    next[(at - 2) | 0] = (nextTwoAbove ^ (southboundTwoAbove & arrivedAbove)) & CORE;
    nextTwoAbove = nextAbove | arrivedAbove;
    nextAbove = here ^ arrivedHere ^ (east & (arrivedHere >> 1)) ^ (west & (arrivedHere << 1)) ^ (north & arrivedAbove);
    southboundTwoAbove = southboundAbove;
    southboundAbove = south;
    above = here;
    here = below;
    allCrowded |= crowded;
    crowd[(at - top) | 0] = crowded;
  }
  return allCrowded & CORE;
}

/** `| 0` spares each sum a test for overflow. */
function withHalo(elves: Int32Array, at: number, rows: number): number {
  return elves[at] | (elves[(at - rows) | 0] >> CELLS) | (elves[(at + rows) | 0] << CELLS);
}
