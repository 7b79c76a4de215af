// Every fast path has a slow one that gives the same result, so results cannot show that it ran. These tests do.

import fc from "fast-check";
import binary from "kernels/diffusion";
import { afterEach, expect, test, vi } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { gridsOf } from "../../src/diffusion/elves.js";
import { sweep } from "../../src/diffusion/engines/ts-sweep.js";
import { WasmGrid } from "../../src/diffusion/engines/wasm.js";
import { parseText } from "../../src/diffusion/parse.js";
import { annotate, countMines, Diffusion, solveDiffusion } from "../../src/index.js";
import { sharedWorkspace } from "../../src/wasm/workspace.js";
import { elvesIn } from "../helpers.js";
import { onOneGrid } from "./one-grid.js";

vi.mock("../../src/diffusion/parse.js", { spy: true });
vi.mock("../../src/diffusion/engines/ts-sweep.js", { spy: true });
afterEach(() => vi.clearAllMocks());

const { kernels } = sharedWorkspace(binary);
const block = (left, top) => elvesIn(soup({ width: 20, density: 1 }), left, top);

test("a puzzle-sized crowd is played in the focus", () => {
  Diffusion.from(soup({ width: 73 })).step(100);
  expect(kernels.focusedRounds.value).toBeGreaterThan(90);
});

test("clean text is read by the kernel, which agrees with the reader", () => {
  const sizes = fc.oneof(
    {
      weight: 9,
      arbitrary: fc.record({ width: fc.integer({ min: 1, max: 70 }), height: fc.integer({ min: 2, max: 6 }) }),
    },
    { weight: 1, arbitrary: fc.constantFrom({ width: 500, height: 600 }, { width: 140_000, height: 3 }) },
  );
  const ends = fc.constantFrom(["\n", ""], ["\n", "\n"], ["\r\n", ""], ["\r\n", "\r\n"], ["\n", "\r\n\n"]);
  fc.assert(
    fc.property(sizes, fc.constantFrom(0, 0.02, 0.5), fc.nat(), ends, (size, density, seed, [between, last]) => {
      const text =
        soup({ ...size, density, seed })
          .trimEnd()
          .replaceAll("\n", between) + last;
      vi.clearAllMocks();
      const elves = Diffusion.from(text);
      expect(parseText).not.toHaveBeenCalled();
      const read = Diffusion.from(text, { engine: "ts" });
      expect([elves.count, elves.bounds, String(elves)]).toEqual([read.count, read.bounds, String(read)]);
    }),
    { numRuns: 60 },
  );
});

test.each(["##\n#\n\n#", "##\r\n###\n##", "#.\n.#.#.\n", "##\n# \n", "##\r\n#", "\n##\n"])(
  "text that only looks clean by its length goes to the reader: %j",
  (text) => {
    const outcome = (engine) =>
      Promise.resolve()
        .then(() => solveDiffusion(text, { engine }))
        .catch(String);
    return Promise.all([outcome("wasm"), outcome("ts")]).then(([wasm, ts]) => expect(wasm).toEqual(ts));
  },
);

test("counting mines leaves a live Diffusion in place, and another Diffusion does not", () => {
  const elves = Diffusion.from(soup({ width: 50 })).step();
  const evict = vi.spyOn(WasmGrid.prototype, "evict");
  annotate("*.");
  countMines(new Uint8Array(4), 2);
  elves.step();
  expect(evict).not.toHaveBeenCalled();
  Diffusion.from("##").step();
  expect(evict).toHaveBeenCalledOnce();
});

test.each([
  ["across", (distance) => block(distance, 0)],
  ["down", (distance) => block(0, distance)],
])("the TypeScript engine sweeps no more for two crowds far apart %s than for two near", (_, other) => {
  const [near, far] = [1040, 104_000].map((distance) => {
    const elves = onOneGrid([...block(0, 0), ...other(distance)], gridsOf("ts"));
    elves.playTo(1);
    vi.clearAllMocks();
    elves.playTo(51);
    return sweep.mock.calls.reduce((words, [, , , , , top, bottom]) => words + bottom - top, 0);
  });
  expect(far).toBeGreaterThan(0);
  expect(far).toBeLessThanOrEqual(near * 1.1);
});
