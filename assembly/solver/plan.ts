// The plan of a count, which TypeScript writes into memory.
//
// Hidden cells that touch the same clues form a group. The plan merges groups two at a time, until
// one table covers them all:
//
//    a  b  c  d  e       groups:  ab   c   de       Clue 1 lies over ab and c, and clue 2 over c and de.
//    ·  1  ·  2  ·                 └─┬─┘    │
//                                    └──┬───┘       The first merge closes clue 1, and the second clue 2.
//
// A clue is open while a table covers some of its cells but not all. A key says how many mines lie
// around each open clue. It is one v128, cut into 32 lanes of four bits, and the plan gives each
// clue a lane that no other clue needs at the same time.
//
// An @unmanaged class is a C struct: a view of bytes, with no header and no garbage collector.

@unmanaged
export class Group {
  /** The key of one mine in this group: 1 in the lane of each of its open clues. */
  oneMine!: v128;
  cells!: i32;
  /** The mines that its clues allow it. */
  fewest!: i32;
  most!: i32;
}

/** Its three vectors are 0 except in the lanes of the clues that both tables touch. */
@unmanaged
export class Merge {
  /** 7 less the clue's mines. Added to a key, it sets the top bit of any lane that holds too many. */
  headroom!: v128;
  /** The mines that each clue must have by now, because its other cells could not hold more. */
  least!: v128;
  /** All four bits, in the lanes of the clues that this merge closes. */
  closing!: v128;
  /** Tables are numbered in the order that they are made: the groups' first, then the merges'. */
  left!: i32;
  right!: i32;
}

const GROUP_BYTES = 32;
const MERGE_BYTES = 64;

let start: usize = 0;
export let groupCount: i32 = 0;

/** Uses the plan at `address`, and returns where it ends. */
export function openPlan(address: usize, groups: i32): usize {
  start = address;
  groupCount = groups;
  return start + groups * GROUP_BYTES + (groups - 1) * MERGE_BYTES;
}

/** The last table, which covers every group. */
export function lastTable(): i32 {
  return 2 * groupCount - 2;
}

/** `changetype` costs nothing. It only tells the compiler to read an address as a class. */
export function groupOf(table: i32): Group {
  assert(table >= 0 && table < groupCount);
  return changetype<Group>(start + table * GROUP_BYTES);
}

export function mergeOf(table: i32): Merge {
  assert(table >= groupCount && table <= lastTable());
  return changetype<Merge>(start + groupCount * GROUP_BYTES + (table - groupCount) * MERGE_BYTES);
}
