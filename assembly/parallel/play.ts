// What TypeScript does with a slab, given its address.

import { pack, unpack } from "../diffusion/bitmap";
import { isNearBorder, isSettled, STEP_ROUNDS } from "../diffusion/crowd";
import { awakeRows, bandCount, gridBytes } from "../diffusion/layout";
import { playStep } from "../diffusion/step";
import { DEPENDS_ON } from "../diffusion/sweep";
import { receive, send } from "./exchange";
import { BATCH_ROUNDS, BORDER_ROWS, bytesBeforeGrid, COPIED_ROWS, Slab } from "./slab";

/** The memory that a slab takes, in whole cache lines, so that no two threads write to the same one. */
export function slabBytes(strips: i32, coreRows: i32): f64 {
  return 64 * ceil((<f64>bytesBeforeGrid(strips) + gridBytes(strips, coreRows + 2 * BORDER_ROWS)) / 64);
}

/**
 * Makes a slab between the ones at `above` and `below`, and fills it from a bitmap, as `pack` does. `top` counts
 * from the core's first row, and may be negative. The first batch must take turn 0.
 */
export function loadSlab(
  address: usize,
  above: usize,
  below: usize,
  strips: i32,
  coreRows: i32,
  bitmap: usize,
  stride: i32,
  height: i32,
  left: i32,
  top: i32,
): void {
  const slab = changetype<Slab>(address);
  slab.above = above;
  slab.below = below;
  slab.strips = strips;
  slab.top = above ? BORDER_ROWS : 0;
  slab.bottom = slab.top + coreRows - 1;
  slab.rows = slab.bottom + 1 + (below ? BORDER_ROWS : 0);
  slab.select();
  const first = max(top, 0);
  const end = min(top + height, coreRows);
  pack(bitmap + (first - top) * stride, stride, end - first, left, slab.top + first);
  sendEdges(slab, 0);
}

/** Plays up to BATCH_ROUNDS rounds. `turn` is 0 and 1 in turn. Returns in how many of them an elf moved. */
export function playSlab(address: usize, first: i32, rounds: i32, turn: i32): i32 {
  const slab = changetype<Slab>(address);
  slab.select();
  if (slab.above) receive(changetype<Slab>(slab.above).outbox(1, turn), slab.top - COPIED_ROWS);
  if (slab.below) receive(changetype<Slab>(slab.below).outbox(0, turn), slab.bottom + 1);
  let moved = 0;
  for (let played = 0; played < rounds && !isSettled(); played += STEP_ROUNDS) {
    // Only rows that can still affect the core are played. These are right, and so is any crowd met in them.
    const margin = (rounds - played) * DEPENDS_ON - 1;
    moved += playStep((first + played) & 3, min(rounds - played, STEP_ROUNDS), slab.top - margin, slab.bottom + margin);
  }
  sendEdges(slab, turn ^ 1);
  return moved;
}

function sendEdges(slab: Slab, turn: i32): void {
  if (slab.above) send(slab.outbox(0, turn), slab.top);
  if (slab.below) send(slab.outbox(1, turn), slab.bottom + 1 - COPIED_ROWS);
}

/** Whether the slab that this thread played last lacks the room for another batch. */
export function isSlabCramped(): bool {
  return isNearBorder(BATCH_ROUNDS - STEP_ROUNDS);
}

/** Writes the core as a bitmap, as `unpack` does. */
export function unloadSlab(address: usize, bitmap: usize, stride: i32): void {
  const slab = changetype<Slab>(address);
  slab.select();
  unpack(bitmap, stride, slab.top, slab.bottom + 1 - slab.top);
}

/**
 * `changes` has a 32-bit number for each row of the core, and one more. This adds 1 where a strip's awake rows
 * start, and takes 1 off after they end. Summed from the top, they give each row's awake strips.
 */
export function addWork(address: usize, changes: usize): void {
  const slab = changetype<Slab>(address);
  slab.select();
  for (let strip = 0; strip < slab.strips; strip++) {
    for (let band = 0; band < bandCount; band++) {
      const awake = awakeRows(strip, band);
      const first = max(awake.first, slab.top);
      const last = min(awake.last, slab.bottom);
      if (first > last) continue;
      const start = changes + 4 * (first - slab.top);
      const end = changes + 4 * (last + 1 - slab.top);
      store<i32>(start, load<i32>(start) + 1);
      store<i32>(end, load<i32>(end) - 1);
    }
  }
}
