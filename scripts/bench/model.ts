// A model of more cores than this machine has. One thread plays every slab of a real run and times each. A batch is
// then charged its slowest slab and a meeting of the threads. All else is charged in full, since the leader does it.

import { soup } from "moorefield/bench";
import { playBothParts } from "../../src/diffusion/answers.js";
import { readElves } from "../../src/diffusion/elves.js";
import { Batches, newSharedMemory } from "../../src/parallel/batches.js";
import { SlabGrid } from "../../src/parallel/slab-grid.js";

/** Assumed, for each slab of a batch: two cache lines pass between it and the leader, one after another. */
const MEETING_MS = 0.0002;
const CORES = [2, 8, 32];
/** Each time is the best of this many. */
const RUNS = 5;

class TimedBatches extends Batches {
  /** What playing the slabs side by side would have saved. */
  savedMs = 0;

  override play(slabs: number[], first: number, rounds: number, turn: number): { moved: number; cramped: boolean } {
    const { kernels } = this.workspace;
    const result = { moved: 0, cramped: false };
    const start = performance.now();
    let [last, slowest] = [start, 0];
    for (const slab of slabs) {
      result.moved = Math.max(result.moved, kernels.playSlab(slab, first, rounds, turn));
      result.cramped ||= kernels.isSlabCramped() !== 0;
      const now = performance.now();
      slowest = Math.max(slowest, now - last);
      last = now;
    }
    this.savedMs += last - start - slowest - MEETING_MS * slabs.length;
    return result;
  }
}

function timeOf(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

export function modelCores(): void {
  const batches = new TimedBatches(newSharedMemory());
  for (const width of [730, 1400]) {
    const text = soup({ width });
    const modelled = (cores: number) => {
      batches.savedMs = 0;
      const elves = () => readElves(text, "wasm", (bitmap) => new SlabGrid(bitmap, batches, cores));
      return timeOf(() => playBothParts(elves(), Number.POSITIVE_INFINITY)) - batches.savedMs;
    };
    const alone = () => timeOf(() => playBothParts(readElves(text, "wasm"), Number.POSITIVE_INFINITY));
    const runs = Array.from({ length: RUNS }, () => [alone(), ...CORES.map(modelled)]);
    const best = (index: number) => Math.min(...runs.map((run) => run[index]));
    const gains = CORES.map((cores, index) => `${(best(0) / best(index + 1)).toFixed(1)}× on ${cores} cores`);
    console.log(`A model, not a measurement, for ${width}×${width}: ${gains.join(", ")}`);
  }
}
