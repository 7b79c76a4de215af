// Slabs on one thread, which takes every ticket itself, so that each round can be compared.

import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import source from "worker-source";
import { soup } from "../../src/bench/soup.js";
import { Diffusion } from "../../src/index.js";
import { Batches, newSharedMemory } from "../../src/parallel/batches.js";
import { Work } from "../../src/parallel/cuts.js";
import { startThread } from "../../src/parallel/platform.js";
import { SlabGrid } from "../../src/parallel/slab-grid.js";
import { onOneGrid } from "../diffusion/one-grid.js";
import { elvesIn } from "../helpers.js";

// The clock stands still, so that the cuts are the same in every run.
beforeEach(() => void vi.spyOn(performance, "now").mockReturnValue(0));
afterEach(() => vi.restoreAllMocks());

let layouts = [];
const batches = new Batches(newSharedMemory(), (slabs) => layouts.push(slabs));

/** Compares with the TypeScript engine after each number of rounds. Returns the slabs in each layout. */
function compare(xy, threads, steps) {
  layouts = [];
  const elves = onOneGrid(xy, (bitmap) => new SlabGrid(bitmap, batches, threads));
  const plain = Diffusion.fromPositions(xy, { engine: "ts" });
  for (const rounds of steps) {
    elves.playTo(elves.round + rounds);
    plain.settle({ maxRounds: plain.round + rounds });
    deepStrictEqual([elves.round, elves.isSettled], [plain.round, plain.settledAt !== null]);
    deepStrictEqual(elves.positions(), plain.positions(), `round ${plain.round}`);
  }
  return layouts;
}

const between = (min, max) => fc.integer({ min, max });
const steps = fc.array(between(1, 23), { minLength: 1, maxLength: 6 });

test("soups of any shape match, in any number of slabs and batches of any length", () => {
  const soups = fc.record({
    width: between(225, 350),
    height: between(130, 330),
    density: fc.constantFrom(0.08, 0.2, 0.5, 1),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(soups, between(2, 8), steps, (recipe, threads, rounds) => {
      expect(compare(elvesIn(soup(recipe)), threads, rounds)[0]).toBeGreaterThan(1);
    }),
    { numRuns: 25 },
  );
});

test("small crowds at a cut or a seam wake the other side, and settle in the right round", () => {
  // The corner elves put the first cut of two slabs at y = 300.
  const patch = fc.record({
    width: between(1, 9),
    height: between(1, 9),
    density: fc.constantFrom(0.5, 1),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(patch, between(60, 200), between(270, 322), steps, (recipe, x, y, rounds) => {
      const xy = [0, 0, 599, 599, ...elvesIn(soup(recipe), x, y)];
      expect(compare(xy, 2, [...rounds, 200])[0]).toBe(2);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["west", { width: 1, height: 500 }, 300],
  ["north", { width: 600, height: 70 }, 400],
  ["on every side", { width: 150 }, 900],
])("the slabs are laid out anew as the grid grows %s", (_, size, rounds) => {
  const slabs = compare(elvesIn(soup({ ...size, density: 1 }), -70, 1000), 4, [rounds]);
  expect(slabs.length).toBeGreaterThan(1);
  expect(Math.max(...slabs)).toBeGreaterThan(1);
});

test("a crowd that has shrunk is given to one thread", () => {
  const slabs = compare(elvesIn(soup({ width: 240, density: 0.35 })), 4, [10_000]);
  expect([slabs[0], slabs.at(-1)]).toEqual([4, 1]);
});

test("cuts follow the work, not the rows", () => {
  // Nine strips are awake in rows 0 to 99, and one in the next 900.
  const changes = new Int32Array(1001);
  [changes[0], changes[100]] = [9, -8];
  const work = new Work(0, changes, 9);
  expect(work.cuts([1, 1], 0, 1000)).toEqual([100]);
  expect(work.load([100], [1, 1])).toBeLessThan(work.load([500], [1, 1]));
  expect(work.cuts([1], 0, 1000)).toEqual([]);
  expect(work.cuts([1.5, 0.5], 0, 1000)).toEqual([550]);
});

/** Batches that call `before` ahead of each slab that this thread plays. */
function watchedBatches(memory, before) {
  const watched = new Batches(memory);
  const { kernels } = watched.workspace;
  const playSlab = (slab, ...rest) => before(slab) ?? kernels.playSlab(slab, ...rest);
  watched.workspace.kernels = { ...kernels, playSlab };
  return watched;
}

/** The rows of the first of two slabs, on a clock by which it always takes `ratio` times as long as the second. */
function rowsOfFirstSlab(ratio) {
  let [now, rows] = [0, 0];
  performance.now.mockImplementation(() => now);
  const memory = newSharedMemory();
  const timed = watchedBatches(memory, (slab) => {
    const [, , top, bottom, above] = new Int32Array(memory.buffer, slab, 5);
    if (!above) rows = bottom - top;
    now += above ? 1 : ratio;
  });
  onOneGrid(elvesIn(soup({ width: 400 })), (bitmap) => new SlabGrid(bitmap, timed, 2)).playTo(1500);
  return rows;
}

test("a slow core is given less of the work, and a fast one more", () => {
  const even = rowsOfFirstSlab(1);
  expect(rowsOfFirstSlab(3)).toBeLessThan(even - 40);
  expect(rowsOfFirstSlab(1 / 3)).toBeGreaterThan(even + 40);
});

test("a helper plays slabs, and the elves end where they should", () => {
  const memory = newSharedMemory();
  const helper = startThread(source, { onReport() {}, onDeath() {} });
  helper.post({ kind: "help", memory, thread: 1 });
  // The leader dawdles over each slab, for as long as it has had to play them all.
  let played = 0;
  const pause = new Int32Array(new SharedArrayBuffer(4));
  const leader = watchedBatches(memory, () => {
    played++;
    Atomics.wait(pause, 0, 0, 20);
  });
  const xy = elvesIn(soup({ width: 400 }));
  const elves = onOneGrid(xy, (bitmap) => new SlabGrid(bitmap, leader, 2));
  let batchCount = 0;
  while (played === 2 * batchCount && batchCount < 500) elves.playTo(4 * ++batchCount);
  helper.stop();
  expect(played).toBeLessThan(2 * batchCount);
  expect(elves.round).toBe(4 * batchCount);
  deepStrictEqual(elves.positions(), Diffusion.fromPositions(xy).step(elves.round).positions());
});
