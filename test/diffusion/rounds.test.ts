import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { gridsOf } from "../../src/diffusion/elves.js";
import { annotate, Diffusion } from "../../src/index.js";
import { ENGINES, elvesIn, inReadingOrder } from "../helpers.js";
import { BAND_ROWS, CORE_COLUMNS, cornerOf, sizesThatReach } from "./layout.js";
import { onOneGrid } from "./one-grid.js";
import { Simulation } from "./simulation.js";

/** Plays the same steps on one grid of an engine and on the plain simulation, and compares after each. */
function compare(xy, steps, engine, between = (elves) => elves) {
  if (xy.length === 0) return;
  let elves = onOneGrid(xy, gridsOf(engine));
  const plain = new Simulation(xy);
  for (const rounds of steps) {
    elves.playTo(plain.round + rounds);
    elves = between(elves);
    for (let round = 0; round < rounds && plain.settledAt === null; round++) plain.step();
    deepStrictEqual(elves.positions(), inReadingOrder(plain.positions()), `round ${plain.round}`);
    deepStrictEqual([elves.round, elves.isSettled], [plain.round, plain.settledAt !== null]);
  }
  return elves;
}

// Elves at (0, 0) and (599, 599) fix where the seams and the bands' ends lie.
const seamAt = (seam) => cornerOf(600) + seam * CORE_COLUMNS;
const bandEndAt = (band) => cornerOf(600) + band * BAND_ROWS;

const singly = (rounds) => Array(rounds).fill(1);
const near = (...sizes) => fc.tuple(fc.constantFrom(...sizes), fc.integer({ min: -3, max: 3 })).map(([a, b]) => a + b);
const density = fc.constantFrom(0.1, 0.3, 0.5, 0.8, 1);
const splits = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 1, maxLength: 6 });
const small = fc.integer({ min: 1, max: 14 });
const soups = (width, height) => fc.record({ width, height, density, seed: fc.nat() }).map(soup);

/** Lone elves three cells apart: the closest that leaves them all asleep. */
function lattice(width, height, keep = () => true) {
  const xy = [];
  for (let y = 0; y < height; y += 3) for (let x = 0; x < width; x += 3) if (keep(x, y)) xy.push(x, y);
  return xy;
}

describe.each(ENGINES)("the %s engine matches the plain simulation", (engine) => {
  const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { numRuns });

  test("round by round, on small grids", () => {
    holds(150, soups(small, small), (text) => void compare(elvesIn(text), singly(25), engine));
  });

  test("at widths around the ends of words, lanes and strips", () => {
    const widths = near(
      16,
      32,
      64,
      96,
      128,
      CORE_COLUMNS,
      2 * CORE_COLUMNS,
      ...sizesThatReach(CORE_COLUMNS),
      ...sizesThatReach(2 * CORE_COLUMNS),
    );
    holds(
      80,
      soups(widths, small),
      splits,
      (text, steps) => void compare(elvesIn(text), [...singly(6), ...steps], engine),
    );
  });

  test("at heights around the ends of bands", () => {
    holds(
      25,
      soups(small, near(BAND_ROWS, ...sizesThatReach(BAND_ROWS), ...sizesThatReach(2 * BAND_ROWS))),
      splits,
      (text, steps) => {
        compare(elvesIn(text), [...singly(4), ...steps], engine);
      },
    );
  });

  test("on soups anywhere in a wide, quiet plane", () => {
    const patch = fc.record({
      text: soups(small, small),
      x: fc
        .tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: -32, max: 16 }))
        .map(([seam, by]) => seamAt(seam) + by),
      y: fc
        .tuple(fc.constantFrom(40, bandEndAt(1), bandEndAt(2)), fc.integer({ min: -24, max: 10 }))
        .map(([band, by]) => band + by),
    });
    holds(150, fc.array(patch, { minLength: 1, maxLength: 4 }), splits, (patches, steps) => {
      const cells = new Map(
        [
          [0, 0],
          [599, 599],
        ].map((cell) => [String(cell), cell]),
      );
      for (const { text, x, y } of patches) {
        const xy = elvesIn(text, x, y);
        for (let at = 0; at < xy.length; at += 2) cells.set(`${xy[at]},${xy[at + 1]}`, [xy[at], xy[at + 1]]);
      }
      compare([...cells.values()].flat(), [1, 1, ...steps], engine);
    });
  });

  test("as a crowd leaves the focus, wherever that lies across the strips", () => {
    for (let left = seamAt(2) - 12; left < seamAt(2) + 24; left++) {
      const crowd = elvesIn(soup({ width: 108, height: 5, density: 0.8, seed: left }), left, 40);
      compare([0, 0, 599, 599, ...crowd], [1, ...Array(8).fill([5, 1]).flat()], engine);
    }
  });

  test("when the focus changes no more of a strip than its halo", () => {
    // A wide crowd at every distance from a seam, and then rounds outside the focus, which read that halo.
    for (let left = seamAt(2) - 8; left < seamAt(2) + 16; left++) {
      for (const height of [1, 3, 9, 14]) {
        const crowd = elvesIn(soup({ width: 110, height, density: 1 }), left, 40);
        compare([0, 0, 599, 0, ...crowd], [1, ...Array(4).fill([8, 2, 2]).flat()], engine);
      }
    }
  });

  test("as a small crowd among sleepers nears a seam, two rounds at a step", () => {
    holds(
      400,
      soups(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 5 })),
      fc.integer({ min: -22, max: 17 }),
      (text, by) => {
        const left = seamAt(2) + by;
        const sleepers = lattice(42, 12, (x, y) => x < 18 || x > 24 || y > 6).map(
          (value, at) => value + (at % 2 ? 4 : left - 19),
        );
        compare([0, 0, 599, 0, ...sleepers, ...elvesIn(text, left, 4)], Array(8).fill(2), engine);
      },
    );
  });

  test("as two crowds meet from either side of a band's end", () => {
    const tiny = soups(fc.constant(4), fc.constant(3));
    holds(
      300,
      tiny,
      tiny,
      fc.integer({ min: 0, max: 6 }),
      fc.integer({ min: 0, max: 6 }),
      fc.constantFrom(singly(8), Array(8).fill(2)),
      (upper, lower, above, below, steps) => {
        compare(
          [
            0,
            0,
            599,
            599,
            ...elvesIn(upper, 60, bandEndAt(1) - 3 - above),
            ...elvesIn(lower, 60, bandEndAt(1) + below),
          ],
          steps,
          engine,
        );
      },
    );
  });

  test("when a growing square wakes the sleeping elves around it", () => {
    const corner = fc.record({ left: fc.integer({ min: 30, max: 200 }), top: fc.integer({ min: 130, max: 175 }) });
    holds(4, corner, ({ left, top }) => {
      const isClear = (x, y) => x < left - 1 || x > left + 24 || y < top - 1 || y > top + 24;
      const xy = [...lattice(270, 300, isClear), ...elvesIn(soup({ width: 24, density: 1 }), left, top)];
      compare(xy, [1, 1, 20, 1, 1, 1, 3, 45, 2, 2, 30], engine);
    });
  });

  test("while a crowd outgrows the focus, and shrinks back into it", () => {
    for (const width of [104, 112, 115, 118, 121]) {
      const elves = compare(
        elvesIn(soup({ width, height: 12, density: 0.7, seed: width })),
        [7, 13, 40, 90, 400],
        engine,
      );
      expect(elves.isSettled).toBe(true);
    }
  });

  test.each([
    ["north", { width: 150, height: 1 }, 110],
    ["west", { width: 1, height: 150 }, 110],
    ["on every side", { width: 36 }, 700],
    ["south and east", { width: 200, height: 5 }, 330],
  ])("as the grid grows %s", (_, size, rounds) => {
    const xy = elvesIn(soup({ ...size, density: 1 }), -70, 1000);
    compare(xy, [rounds], engine);
    compare(xy, singly(Math.min(rounds, 150)), engine);
  });

  test("through clones", () => {
    holds(40, soups(near(20, 100), small), splits, (text, steps) => {
      compare(elvesIn(text), steps, engine, (elves) => {
        const clone = elves.clone();
        elves.playTo(elves.round + 3);
        return clone;
      });
    });
  });

  test("with other jobs in between", () => {
    const other = Diffusion.from(soup({ width: 200, density: 1 }), { engine });
    const board = soup({ width: 300, density: 1 }).replaceAll("#", "*");
    holds(30, soups(near(20, 100), small), splits, (text, steps) => {
      compare(elvesIn(text), steps, engine, (elves) => {
        other.step();
        annotate(board, { engine });
        return elves;
      });
    });
  });
});

test("the engines agree on a grid too large to share a workspace", () => {
  const xy = [
    -3000,
    -3000,
    3000,
    3000,
    ...elvesIn(soup({ width: 300, seed: 5 })),
    ...elvesIn(soup({ width: 40 }), 20, 700),
  ];
  const [wasm, ts] = ENGINES.map((engine) => onOneGrid(xy, gridsOf(engine)));
  for (const round of [1, 11, 111]) {
    wasm.playTo(round);
    ts.playTo(round);
    deepStrictEqual(wasm.positions(), ts.positions());
  }
});
