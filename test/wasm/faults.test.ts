import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { EXAMPLE, thrownBy } from "../helpers.js";

const load = () => import("../../src/index.js");
const ANSWERS = { part1: 110, part2: 20 };

beforeEach(() => vi.resetModules());
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.doUnmock("kernels/diffusion");
});

function refuse(error) {
  return class {
    constructor() {
      throw error;
    }
  };
}

test("nothing is compiled at import", async () => {
  const compile = vi.spyOn(WebAssembly, "Module");
  await load();
  expect(compile).not.toHaveBeenCalled();
});

test.each([
  ["is missing", () => vi.stubGlobal("WebAssembly", undefined)],
  [
    "lacks SIMD",
    () => vi.spyOn(WebAssembly, "Module").mockImplementation(refuse(new WebAssembly.CompileError("opcode"))),
  ],
])("where WebAssembly %s, the default engine is ts and asking for wasm throws", async (_, breakIt) => {
  const { annotate, Diffusion, solveDiffusion } = await load();
  breakIt();
  expect([Diffusion.from("#").engine, solveDiffusion(EXAMPLE), annotate("*.")]).toEqual(["ts", ANSWERS, "*1"]);
  expect(() => solveDiffusion(EXAMPLE, { engine: "wasm" })).toThrow("cannot run here");
});

test("a damaged module surfaces, and is not taken for missing support", async () => {
  vi.doMock("kernels/diffusion", () => ({ default: { compile: () => new WebAssembly.Module(new Uint8Array(8)) } }));
  const { solveDiffusion } = await load();
  expect(() => solveDiffusion(EXAMPLE)).toThrow(WebAssembly.CompileError);
});

test("a trap in a kernel surfaces", async () => {
  const { solveDiffusion } = await load();
  const { Instance } = WebAssembly;
  vi.spyOn(WebAssembly, "Instance").mockImplementation(
    class {
      constructor(module, imports) {
        const { exports } = new Instance(module, imports);
        this.exports = { ...exports, layOut: (_start, strips, rows) => exports.layOut(2 ** 30, strips, rows) };
      }
    },
  );
  expect(() => solveDiffusion(EXAMPLE)).toThrow(WebAssembly.RuntimeError);
});

test("when memory cannot grow, the last complete round is kept and the next call works", async () => {
  const { annotate, Diffusion, LimitError, solveDiffusion } = await load();
  const row = soup({ width: 3000, height: 1, density: 1 });
  const elves = Diffusion.from(row).step();
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("Unable to grow instance memory");
  });

  const error = thrownBy(() => elves.step(500));
  expect(error).toBeInstanceOf(LimitError);
  expect(error.message).toContain("memory");
  expect(elves.round).toBeGreaterThan(1);
  const reference = Diffusion.from(row, { engine: "ts" }).step(elves.round);
  expect(elves.positions()).toEqual(reference.positions());
  expect(() => annotate(".".repeat(2 ** 20))).toThrow(LimitError);
  expect(solveDiffusion(EXAMPLE)).toEqual(ANSWERS);

  grow.mockRestore();
  expect(elves.step(100).positions()).toEqual(reference.step(100).positions());
});

test.each([
  ["Node", new RangeError("WebAssembly.Instance(): Out of memory")],
  ["Firefox", "out of memory"],
])("where %s has no memory for an instance, the default engine is ts and wasm is a LimitError", async (_, error) => {
  const { annotate, Diffusion, LimitError, solveDiffusion } = await load();
  vi.spyOn(WebAssembly, "Instance").mockImplementation(refuse(error));
  expect([Diffusion.from("#").engine, solveDiffusion(EXAMPLE), annotate("*.")]).toEqual(["ts", ANSWERS, "*1"]);
  expect(() => solveDiffusion(EXAMPLE, { engine: "wasm" })).toThrow(LimitError);
  expect(() => annotate("*.", { engine: "wasm" })).toThrow("address space");
});

test("a large job that can have no instance of its own uses the shared one", async () => {
  const { Diffusion } = await load();
  const small = Diffusion.from(EXAMPLE).step(5);
  vi.spyOn(WebAssembly, "Instance").mockImplementation(refuse("out of memory"));
  const sleepers = Array.from({ length: 400 ** 2 }, (_, at) => [8 * (at % 400), 8 + 8 * Math.floor(at / 400)]);
  const large = Diffusion.fromPositions([0, 0, 1, 0, ...sleepers.flat()]);
  expect([large.engine, large.settle(), small.settle()]).toEqual(["wasm", 4, 20]);
});
