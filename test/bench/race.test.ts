import os from "node:os";
import { expect, test, vi } from "vitest";
import { race, raceThreads, soup, standardWorkloads } from "../../src/bench/index.js";
import { solveWithSet } from "../../src/bench/set-solution.js";
import { formatRace } from "../../src/bench/table.js";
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
    ["probabilities", true, "wasm,ts"],
    ["probabilities", true, "wasm,ts"],
    ["noGuessBoard", true, "wasm,ts"],
  ]);
});

test.each([
  [0.3, 1],
  [1.6, 1],
  [0.3, 16],
])("calls of %d ms are raced rightly on a clock that ticks every %d ms", (callMs, tick) => {
  let time = 0;
  const now = vi.spyOn(performance, "now").mockImplementation(() => {
    time += 0.0001;
    return tick * Math.floor(time / tick);
  });
  const run = () => {
    time += callMs;
  };
  const workload = { task: "annotate", name: "test", cells: 1, contestants: () => [{ name: "any", run }] };
  const result = race(workload, { milliseconds: 300 });
  now.mockRestore();

  const [{ firstMs, warmMs }] = result.timings;
  expect(time).toBeLessThan(350);
  expect(warmMs / callMs).toBeCloseTo(1, 0.7);
  expect(firstMs).toBeGreaterThanOrEqual(warmMs);
  expect(formatRace(result, true)).toContain("≤");
});

test("threads are raced against one thread, and agree", async () => {
  vi.spyOn(os, "availableParallelism").mockReturnValue(2);
  const { agreed, timings } = await raceThreads({ width: 150, threads: 8, milliseconds: 1 });
  expect([agreed, timings.map(({ name }) => name)]).toEqual([true, ["2 threads", "1 thread"]]);
  expect(await raceThreads({ threads: 1 })).toBeNull();
});
