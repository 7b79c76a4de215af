// The script that every worker runs. scripts/worker.ts bundles it into a string.

import { type InputError, LimitError } from "../core/errors.js";
import { type Answers, playBothParts } from "../diffusion/answers.js";
import { diffusionEngine } from "../diffusion/diffusion.js";
import { gridsOf, readElves } from "../diffusion/elves.js";
import type { MakeGrid } from "../diffusion/groups/on-grid.js";
import { Batches, newSharedMemory } from "./batches.js";
import { type Job, sendError } from "./messages.js";
import { canShareMemory, takeOrders } from "./platform.js";
import { SlabGrid } from "./slab-grid.js";

/** The leader's, kept from job to job along with the helpers that hold the same memory. */
let batches: Batches | undefined;

const report = takeOrders((order) => {
  if (order.kind === "help") return void unlessOutOfMemory(() => new Batches(order.memory))?.help(order.thread);
  try {
    report({ kind: "done", answers: lead(order.job) });
  } catch (error) {
    report({ kind: "failed", error: sendError(error as InputError) });
  }
});

function lead(job: Job): Answers {
  const engine = diffusionEngine(job);
  const makeGrid = (engine === "wasm" && job.threads > 1 && slabGrids(job.threads)) || gridsOf(engine);
  try {
    const elves = readElves(job.bytes, engine, makeGrid);
    return playBothParts(elves, job.maxRounds, (progress) => report({ kind: "progress", progress }));
  } finally {
    batches?.expect(0);
  }
}

function slabGrids(threads: number): MakeGrid | undefined {
  if (!canShareMemory()) return undefined;
  batches ??= unlessOutOfMemory(() => {
    const memory = newSharedMemory();
    return new Batches(memory, (slabs) => report({ kind: "wanted", memory, threads: slabs }));
  });
  const shared = batches;
  // The shared memory holds one grid, so only elves that start as one group play in it.
  return shared && ((bitmap) => new SlabGrid(bitmap, shared, threads));
}

/** A job needs neither shared memory nor any one helper, so it goes on without them. */
function unlessOutOfMemory(make: () => Batches): Batches | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}
