// Slabs on one thread, which takes every ticket itself, so that each round can be compared.

import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { toPositions } from "../../src/diffusion/bitmap.js";
import { Elves } from "../../src/diffusion/elves.js";
import { parsePositions } from "../../src/diffusion/parse.js";
import { Diffusion } from "../../src/index.js";
import { Batches, newSharedMemory } from "../../src/parallel/batches.js";
import { Work } from "../../src/parallel/cuts.js";
import { SlabGrid } from "../../src/parallel/slab-grid.js";
import { elvesIn } from "../helpers.js";

let layouts = [];
const batches = new Batches(newSharedMemory(), (slabs) => layouts.push(slabs));

/** Compares with the TypeScript engine after each number of rounds. Returns the slabs in each layout. */
function compare(xy, threads, steps) {
  layouts = [];
  const elves = new Elves((bitmap) => new SlabGrid(bitmap, batches, threads), parsePositions(xy));
  const plain = Diffusion.fromPositions(xy, { engine: "ts" });
  for (const rounds of steps) {
    elves.settle({ maxRounds: elves.round + rounds });
    plain.settle({ maxRounds: plain.round + rounds });
    deepStrictEqual([elves.round, elves.settledAt], [plain.round, plain.settledAt]);
    deepStrictEqual(toPositions(elves.read(), elves.count), plain.positions(), `round ${plain.round}`);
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
  expect(work.cuts(2, 0, 1000)).toEqual([100]);
  expect(work.load([100])).toBeLessThan(work.load([500]));
  expect(work.cuts(1, 0, 1000)).toEqual([]);
});
