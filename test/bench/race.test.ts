import { expect, test } from "vitest";
import { race, soup, standardWorkloads } from "../../src/bench/index.js";
import { solveWithSet } from "../../src/bench/set-solution.js";
import { solveDiffusion } from "../../src/index.js";
import { EXAMPLE } from "../helpers.js";

const raceOf = (...contestants) =>
  race({ task: "annotate", name: "test", cells: 1, contestants: () => contestants }, { milliseconds: 1 });
const giving = (result, more = {}) => ({ name: "any", run: () => result, ...more });

test("the Set solution is right", () => {
  for (const text of [EXAMPLE, "##", soup({ width: 20 })]) expect(solveWithSet(text)).toEqual(solveDiffusion(text));
});

test("a race notices a different result, but not from a yardstick", () => {
  expect(raceOf(giving(Uint8Array.of(1, 2)), giving(Uint8Array.of(1, 3))).agreed).toBe(false);
  expect(raceOf(giving({ part1: 1 }), giving({ part1: 2 })).agreed).toBe(false);
  expect(raceOf(giving(1), giving(1), giving(2, { isYardstick: true })).agreed).toBe(true);
});

test("a contestant that times itself is taken at its word", () => {
  expect(raceOf(giving(1, { reportedMs: () => 7 })).timings).toEqual([
    { name: "any", firstMs: 7, warmMs: 7, bestMs: 7, turns: 1 },
  ]);
});

test("the small standard workloads cover every task, and their contestants agree", () => {
  const races = standardWorkloads()
    .filter(({ cells }) => cells < 500)
    .map((workload) => race(workload, { milliseconds: 1 }));
  expect(races.map(({ task, agreed, timings }) => [task, agreed, timings.map(({ name }) => name).join()])).toEqual([
    ["diffusion", true, "wasm,ts,Set"],
    ["annotate", true, "wasm,ts"],
    ["countMines", true, "wasm,ts"],
  ]);
});
