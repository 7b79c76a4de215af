import { setMaxListeners } from "node:events";
import os from "node:os";
import threads from "node:worker_threads";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { InputError, LimitError, solveDiffusion as solveHere } from "../../src/index.js";
import { solveDiffusion } from "../../src/parallel/index.js";
import { EXAMPLE, thrownBy } from "../helpers.js";

const ANSWERS = { part1: 110, part2: 20 };
/** It takes many seconds to settle. */
const ENDLESS = soup({ width: 2000, density: 1 });
const blank = (rows) => ".\n".repeat(rows);
const GRIDS = {
  "a soup": soup({ width: 330 }),
  "a row that grows north": soup({ width: 700, height: 1, density: 1 }),
  "uneven crowds": [soup({ width: 400, height: 130 }), soup({ width: 60, density: 1 }), "##\n"]
    .join(blank(500))
    .replace(/^.+/gm, (row) => row.padEnd(400, ".")),
  "crowds far apart": Array(2)
    .fill(soup({ width: 60 }))
    .join(`${".".repeat(60)}\n`.repeat(9000)),
};

beforeEach(() => void vi.spyOn(os, "availableParallelism").mockReturnValue(9));
afterEach(() => vi.restoreAllMocks());

/** The workers that get an order from now on. */
function watchWorkers() {
  const post = vi.spyOn(threads.Worker.prototype, "postMessage");
  return (kind) => post.mock.contexts.filter((_, call) => post.mock.calls[call][0].kind === kind);
}

test("a small grid uses one worker, and a large one as many as it may", async () => {
  const workers = watchWorkers();
  expect(await solveDiffusion(EXAMPLE, { threads: 4 })).toEqual(ANSWERS);
  expect([workers("lead").length, workers("help").length]).toEqual([1, 0]);
  await solveDiffusion(GRIDS["a soup"], { threads: 3, maxRounds: 20 });
  expect(workers("help").length).toBe(2);
  expect(workers("lead")[1]).toBe(workers("lead")[0]);
});

test("no more threads play than there are cores", async () => {
  os.availableParallelism.mockReturnValue(2);
  const post = vi.spyOn(threads.Worker.prototype, "postMessage");
  await solveDiffusion(EXAMPLE, { threads: 8 });
  expect(post.mock.calls[0][0].job.threads).toBe(2);
});

test.each(Object.keys(GRIDS))("%s gives the one-thread answers on 1, 2, 3, 4 and 8 threads", async (name) => {
  const expected = solveHere(GRIDS[name]);
  for (const count of [8, 4, 3, 2, 1]) expect(await solveDiffusion(GRIDS[name], { threads: count })).toEqual(expected);
});

test("it takes every form of input, either engine, and maxRounds", async () => {
  const bytes = Buffer.from(EXAMPLE);
  expect(await solveDiffusion(bytes, { engine: "ts" })).toEqual(ANSWERS);
  expect(await solveDiffusion(bytes, { maxRounds: 19 })).toEqual({ part1: 110, part2: null });
  expect(await solveDiffusion(EXAMPLE.split("\n"))).toEqual(ANSWERS);
  expect(await solveDiffusion("..")).toEqual({ part1: 0, part2: 1 });
});

test("many calls at once all work", async () => {
  const texts = Array.from({ length: 12 }, (_, seed) => soup({ width: seed < 2 ? 250 : 30, seed }));
  const answers = await Promise.all(texts.map((text) => solveDiffusion(text, { threads: 2 })));
  expect(answers).toEqual(texts.map((text) => solveHere(text)));
});

test("bad text and a job past a limit reject with this package's errors", async () => {
  const { message, line, column, fault } = thrownBy(() => solveHere(".#\n.o\n"));
  const error = await solveDiffusion(".#\n.o\n").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ message, line, column, fault });
  await expect(solveDiffusion(new Uint8Array(2 ** 28 + 1))).rejects.toThrow(LimitError);
  expect(await solveDiffusion(EXAMPLE)).toEqual(ANSWERS);
});

test("progress arrives while the run goes on, and an abort ends it", async () => {
  const controller = new AbortController();
  const rounds = [];
  const onProgress = ({ round }) => rounds.push(round) === 2 && controller.abort(new Error("Enough"));
  await expect(solveDiffusion(ENDLESS, { signal: controller.signal, onProgress })).rejects.toThrow("Enough");
  expect(rounds).toEqual([10, expect.toSatisfy((round) => round > 10)]);
  await expect(solveDiffusion(EXAMPLE, { signal: controller.signal })).rejects.toThrow("Enough");
  expect(await solveDiffusion(EXAMPLE)).toEqual(ANSWERS);
});

test("an abort ends the wait for a free team", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  setMaxListeners(0, running.signal);
  const row = "#".repeat(20_000);
  const calls = Array.from({ length: 300 }, () => solveDiffusion(row, { threads: 1, signal: running.signal }));
  const last = solveDiffusion(EXAMPLE, { signal: waiting.signal });
  waiting.abort();
  await expect(last).rejects.toMatchObject({ name: "AbortError" });
  running.abort();
  expect(new Set((await Promise.allSettled(calls)).map(({ status }) => status))).toEqual(new Set(["rejected"]));
});

test("an error in onProgress rejects", async () => {
  const onProgress = () => {
    throw new Error("Mine");
  };
  await expect(solveDiffusion(ENDLESS, { onProgress })).rejects.toThrow("Mine");
});

test.each(["lead", "help"])("a worker that dies while it was told to %s rejects", async (kind) => {
  const workers = watchWorkers();
  const onProgress = () => workers(kind).at(-1).terminate();
  await expect(solveDiffusion(ENDLESS, { threads: 9, onProgress })).rejects.toThrow("A worker died");
  expect(await solveDiffusion(EXAMPLE)).toEqual(ANSWERS);
});

test.each([
  ["input", undefined, {}],
  ["options", "#", null],
  ["threads", "#", { threads: 0 }],
  ["maxRounds", "#", { maxRounds: -1 }],
  ["engine", "#", { engine: "gpu" }],
  ["signal", "#", { signal: true }],
  ["onProgress", "#", { onProgress: 1 }],
])("a bad %s is named", (name, input, options) =>
  expect(solveDiffusion(input, options)).rejects.toThrow(`${name} must`),
);
