// A slab: some rows of the plane, as a grid of its own that one thread plays.
//
// Where the plane is cut, a slab also holds a copy of its neighbour's nearest rows. Each round spoils three more of
// them from the outside in, so twelve last for a batch of four rounds. Threads need to meet only between batches.
//
//    upper slab       lower slab
//   ┌──────────┐
//   │   core   │     ┌──────────┐
//   │ ┄┄┄┄┄┄┄┄ │ ──▶ │   copy   │
//   ├──────────┤     ├──────────┤   the cut
//   │   copy   │ ◀── │ ┄┄┄┄┄┄┄┄ │
//   └──────────┘     │   core   │
//                    └──────────┘
//
// The rows travel through outboxes. Each side has two, used in turn, so that a slab can fill one while its
// neighbour, a little behind, still reads the other.

import { REACH } from "../diffusion/crowd";
import { layOut } from "../diffusion/layout";
import { ROW_BYTES } from "../diffusion/row";
import { DEPENDS_ON } from "../diffusion/sweep";

export const BATCH_ROUNDS: i32 = 4;
export const COPIED_ROWS: i32 = BATCH_ROUNDS * DEPENDS_ON;
/** The rows of a slab's grid beyond a cut. */
export const BORDER_ROWS: i32 = COPIED_ROWS + REACH;
/** What an outbox holds for one strip: the rows, and in one more whether any of them is awake. */
export const PARCEL_BYTES: i32 = (COPIED_ROWS + 1) * ROW_BYTES;
const HEADER_BYTES: i32 = 64;

/** The header in memory. The four outboxes follow it, and then the grid. */
@unmanaged
export class Slab {
  strips: i32 = 0;
  rows: i32 = 0;
  /** The core's first and last row, in the slab's grid. */
  top: i32 = 0;
  bottom: i32 = 0;
  /** The neighbours' addresses, or 0. */
  above: usize = 0;
  below: usize = 0;

  /** Points the diffusion kernels at this slab's grid. */
  select(): void {
    layOut(changetype<usize>(this) + bytesBeforeGrid(this.strips), this.strips, this.rows);
  }

  /** `side` is 0 for the core's first rows and 1 for its last. `turn` is 0 or 1. */
  outbox(side: i32, turn: i32): usize {
    return changetype<usize>(this) + HEADER_BYTES + (2 * turn + side) * this.strips * PARCEL_BYTES;
  }
}

export function bytesBeforeGrid(strips: i32): usize {
  return HEADER_BYTES + 4 * strips * PARCEL_BYTES;
}
