// The elves as slabs in shared memory: the leader's side of assembly/parallel.

import type { Bitmap } from "../diffusion/bitmap.js";
import type { Grid } from "../diffusion/engines/grid.js";
import { SLACK_BYTES, type Strips, stripsFor, takeBitmap } from "../diffusion/engines/strips.js";
import { type Batches, MAX_SLABS } from "./batches.js";
import { updateSpeeds, Work } from "./cuts.js";

/** The crowd shrinks and drifts, so the cuts are looked at again after this many rounds. */
const REVIEW_ROUNDS = 128;
/** Laying the slabs out anew takes about as long as sweeping the whole grid this many times. */
const LAYOUT_SWEEPS = 12;

interface SlabLayout extends Strips {
  /** The plane's rows at which the slabs after the first start. */
  cuts: number[];
  slabs: number[];
  /** Where bitmaps and measures of work pass in and out. */
  scratch: number;
}

export class SlabGrid implements Grid {
  isSettled = false;
  readonly #batches: Batches;
  /** By thread. */
  readonly #speeds: number[];
  #layout: SlabLayout;
  #turn = 0;
  #cramped = false;
  #roundsSinceReview = 0;
  /** The work that better cuts would have saved so far. Once it would pay for them, they are made. */
  #waste = 0;

  constructor(bitmap: Bitmap, batches: Batches, threads: number) {
    this.#batches = batches;
    this.#speeds = new Array(Math.min(threads, MAX_SLABS)).fill(1);
    // Until a round has been played, every row counts alike.
    const { y, width, height } = bitmap.bounds;
    const strips = Math.ceil(width / batches.workspace.kernels.CORE_COLUMNS.value);
    const changes = new Int32Array(height + 1);
    changes[0] = strips;
    this.#layout = this.#layOut(bitmap, new Work(y, changes, strips));
  }

  play(first: number, rounds: number): number {
    if (this.#cramped || this.#roundsSinceReview >= REVIEW_ROUNDS) this.#review();
    const batchRounds = this.#batches.workspace.kernels.BATCH_ROUNDS.value;
    let played = 0;
    while (played < Math.min(rounds, REVIEW_ROUNDS) && !this.isSettled && !this.#cramped) {
      const batch = Math.min(rounds - played, batchRounds);
      const { moved, cramped } = this.#batches.play(this.#layout.slabs, (first + played) % 4, batch, this.#turn);
      this.#turn ^= 1;
      this.#cramped = cramped;
      this.isSettled = moved < batch;
      played += this.isSettled ? moved + 1 : batch;
    }
    this.#roundsSinceReview += played;
    return played;
  }

  read(): Bitmap {
    const { kernels } = this.#batches.workspace;
    const { scratch, stride } = this.#layout;
    this.#forEachSlab((slab, row) => kernels.unloadSlab(slab, scratch + 4 * stride * row, 4 * stride));
    return takeBitmap(kernels, scratch, this.#layout);
  }

  #review(): void {
    const { kernels, bytes } = this.#batches.workspace;
    const { top, strips, rows, cuts, slabs, scratch } = this.#layout;
    const changes = new Int32Array(bytes.buffer, scratch, rows + 1).fill(0);
    this.#forEachSlab((slab, row) => kernels.addWork(slab, scratch + 4 * row));
    const work = new Work(top, changes, strips);

    const speeds = this.#speeds;
    const times = slabs.map((_, slab) => this.#batches.takeTime(slab));
    updateSpeeds(speeds, work.bySlab(cuts), times);
    const best = work.cuts(speeds, top, top + rows);
    this.#waste += Math.max(0, work.load(cuts, speeds) - work.load(best, speeds)) * this.#roundsSinceReview;
    this.#roundsSinceReview = 0;
    if (this.#cramped || this.#waste > LAYOUT_SWEEPS * strips * rows) this.#layout = this.#layOut(this.read(), work);
  }

  #layOut(bitmap: Bitmap, work: Work): SlabLayout {
    const { workspace } = this.#batches;
    const { kernels } = workspace;
    const { bounds } = bitmap;
    const grid = stripsFor(bounds, kernels);
    const cuts = work.cuts(this.#speeds, bounds.y, bounds.y + bounds.height);
    const tops = [grid.top, ...cuts, grid.top + grid.rows];

    let address = workspace.start + this.#batches.bytes;
    const slabs = tops.slice(1).map((end, index) => {
      const slab = address;
      address += kernels.slabBytes(grid.strips, end - tops[index]);
      return slab;
    });
    const scratch = address + SLACK_BYTES;
    const scratchWords = Math.max(grid.stride * grid.rows, bitmap.words.length);
    workspace.grow(scratch + 4 * scratchWords + SLACK_BYTES - workspace.start);

    new Int32Array(workspace.bytes.buffer, scratch).set(bitmap.words);
    slabs.forEach((slab, index) => {
      const [above, below] = [slabs[index - 1] ?? 0, slabs[index + 1] ?? 0];
      const rows = tops[index + 1] - tops[index];
      const [left, top] = [bitmap.left - grid.left, bounds.y - tops[index]];
      this.#batches.takeTime(index);
      kernels.loadSlab(slab, above, below, grid.strips, rows, scratch, 4 * bitmap.stride, bounds.height, left, top);
    });
    this.#batches.expect(slabs.length);
    this.#turn = 0;
    this.#cramped = false;
    this.#waste = 0;
    return { ...grid, cuts, slabs, scratch };
  }

  /** Visits each slab, with the row of the whole grid at which its core starts. */
  #forEachSlab(visit: (slab: number, row: number) => void): void {
    const { slabs, cuts, top } = this.#layout;
    for (const [index, slab] of slabs.entries()) visit(slab, index === 0 ? 0 : cuts[index - 1] - top);
  }
}
