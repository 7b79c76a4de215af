import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { boundsOf } from "../../src/core/geometry.js";
import { gridsOf, placeElves } from "../../src/diffusion/elves.js";
import { Diffusion, LimitError } from "../../src/index.js";
import { ENGINES, elvesIn, inReadingOrder } from "../helpers.js";
import { Simulation } from "./simulation.js";

const between = (min, max) => fc.integer({ min, max });
const solid = (width, height, left, top) => elvesIn(soup({ width, height, density: 1 }), left, top);
const FAR = [2 ** 31 - 1, 2 ** 31 - 1];

function withoutRepeats(xy) {
  const cells = new Map();
  for (let at = 0; at < xy.length; at += 2) cells.set(`${xy[at]},${xy[at + 1]}`, [xy[at], xy[at + 1]]);
  return [...cells.values()].flat();
}

/** The box of each grid that is made while some elves settle. */
function gridsMade(xy) {
  const makeGrid = vi.fn(gridsOf("ts"));
  placeElves(Float64Array.from(xy), makeGrid, 0).settle({ maxRounds: 5000 });
  return makeGrid.mock.calls.map(([{ bounds }]) => bounds);
}

describe.each(ENGINES)("on the %s engine, groups match the plain simulation", (engine) => {
  function compare(xy, steps, round = 0) {
    let elves = Diffusion.fromPositions(xy, { engine, round });
    const plain = new Simulation(xy, round);
    for (const rounds of steps) {
      elves.step(rounds);
      for (let played = 0; played < rounds; played++) plain.step();
      deepStrictEqual(elves.positions(), inReadingOrder(plain.positions()), `round ${plain.round}`);
      deepStrictEqual([elves.bounds, elves.settledAt], [boundsOf(plain.positions()), plain.settledAt]);
      if (rounds % 2 === 0) elves = elves.clone();
    }
    return elves;
  }

  test("for patches of any size and distance, from any round", () => {
    const patch = fc.record({
      size: fc.record({ width: between(1, 12), height: between(1, 12), seed: fc.nat() }),
      x: fc.oneof(between(-300, 300), between(120, 136), between(-(2 ** 30), 2 ** 30)),
      y: fc.oneof(between(-300, 300), between(-8, 8)),
    });
    const steps = fc.array(between(0, 70), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(patch, { maxLength: 7 }), steps, between(0, 9), (patches, rounds, round) => {
        const xy = patches.flatMap(({ size, x, y }) => elvesIn(soup({ ...size, density: 0.7 }), x, y));
        compare([...withoutRepeats(xy), ...FAR], rounds, round);
      }),
      { numRuns: 60 },
    );
  });

  // A row drifts north by two thirds of its length, and its ends spread.
  test.each([
    ["a grid", solid(12, 12, 150, -140)],
    ["a sleeping elf", [160, -129]],
    ["a thin line", Array.from({ length: 30 }, (_, at) => [130 + 2 * at, -135]).flat()],
  ])("as a row drifts into %s, long after the start", (_, other) => {
    const row = solid(320, 1, 0, 0);
    const together = compare([...row, ...other, ...FAR], [100, 101, 150, 200]);
    const apart = [row, other, FAR].flatMap((xy) => [...Diffusion.fromPositions(xy).step(551).positions()]);
    expect(together.positions()).not.toEqual(inReadingOrder(apart));
  });

  test("for a diagonal, which no gap cuts and no grid could hold", () => {
    const line = Array.from({ length: 70_000 }, (_, at) => [at, at]).flat();
    compare(line, [3]);
  });

  test("and show as text together", () => {
    const elves = Diffusion.fromPositions([...solid(9, 9, 0, 0), 900, 700, 901, 700], { engine }).step(3);
    const { x, y } = elves.bounds;
    expect(Int32Array.from(elvesIn(String(elves), x, y))).toEqual(elves.positions());
  });
});

test("crowds far apart have grids of their own, and stray elves have none", () => {
  const crowds = [0, 8000, -(2 ** 30)].flatMap((corner) => solid(20, 20, corner, corner));
  const sizes = gridsMade([...crowds, 4000, 4000, 4001, 4000]).map(({ width }) => width);
  // Each crowd outgrows its first grid once.
  expect(sizes).toEqual([20, 41, 20, 41, 20, 41]);
});

test("a puzzle stays on its one grid", () => {
  expect(gridsMade(elvesIn(soup({ width: 73 })))).toHaveLength(1);
});

test("elves at opposite ends of 32 bits are no neighbours, even once they walk past them", () => {
  const [least, most] = [-(2 ** 31), 2 ** 31 - 1];
  const elves = Diffusion.fromPositions([0, least, 1, least, 0, most]).step();
  expect(elves.bounds).toEqual({ x: 0, y: least - 1, width: 2, height: 2 ** 32 + 1 });
  expect(() => elves.positions()).toThrow(LimitError);
  expect([...elves.step().positions()]).toEqual([0, least, 1, least, 0, most]);
});

test("only what is as large as the box has a limit", () => {
  const elves = Diffusion.fromPositions([0, 0, 1e6, 1e6]);
  expect([elves.settle(), elves.emptyGround]).toEqual([1, 1_000_001 ** 2 - 2]);
  expect(() => String(elves)).toThrow(LimitError);
  expect(() => Diffusion.fromPositions([0, 0, ...FAR]).emptyGround).toThrow("2^53");
});

test("a cell that is given twice is refused in any kind of group", () => {
  expect(() => Diffusion.fromPositions([5, 6, ...FAR, 5, 6])).toThrow("(5, 6)");
  expect(() => Diffusion.fromPositions([...solid(9, 9, 0, 0), ...FAR, 5, 6])).toThrow("(5, 6)");
});

test("a run resumes from its positions and its round", () => {
  const elves = Diffusion.from(soup({ width: 20 })).step(7);
  const resumed = Diffusion.fromPositions(elves.positions(), { round: elves.round });
  expect([resumed.round, resumed.settle(), resumed.positions()]).toEqual([7, elves.settle(), elves.positions()]);
});
