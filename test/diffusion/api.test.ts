import { describe, expect, test } from "vitest";
import { computed, ref } from "vue";
import { soup } from "../../src/bench/soup.js";
import { Diffusion, LimitError, solveDiffusion } from "../../src/index.js";
import cases from "../cases/diffusion.json";
import { ENGINES, EXAMPLE } from "../helpers.js";

describe.each(ENGINES)("on the %s engine", (engine) => {
  const from = (input) => Diffusion.from(input, { engine });

  test.each(cases)("$name gives the known answers", ({ rows, soup: recipe, part1, part2, bounds }) => {
    const elves = from(rows ?? soup(recipe));
    expect(elves.step(10).emptyGround).toBe(part1);
    expect(elves.settle()).toBe(part2);
    expect(elves.bounds).toEqual(bounds);
  });

  test("coordinates count from the input's first cell, and text shows the bounding box", () => {
    const elves = from("...\n.#.\n..#\n");
    expect([elves.engine, elves.count, elves.round, elves.settledAt]).toEqual([engine, 2, 0, null]);
    expect(elves.positions()).toEqual(Int32Array.of(1, 1, 2, 2));
    expect(String(elves)).toBe("#.\n.#");
  });

  test("ground alone has a 0×0 box and settles in round 1", () => {
    for (const elves of [from("..\n..\n"), Diffusion.fromPositions([], { engine })]) {
      expect(elves.step(0).settledAt).toBeNull();
      expect([elves.settle(), elves.round, elves.step(5).round]).toEqual([1, 1, 6]);
      expect([elves.bounds, String(elves), elves.positions().length]).toEqual([
        { x: 0, y: 0, width: 0, height: 0 },
        "",
        0,
      ]);
    }
  });

  test("settle stops at maxRounds and can go on", () => {
    const elves = from(EXAMPLE);
    expect([elves.settle({ maxRounds: 19 }), elves.round]).toEqual([null, 19]);
    expect([elves.settle({ maxRounds: 5 }), elves.round]).toEqual([null, 19]);
    expect([elves.settle({ maxRounds: Number.POSITIVE_INFINITY }), elves.round]).toEqual([20, 20]);
  });

  test("maxRounds limits part 2 alone", () => {
    expect(solveDiffusion(EXAMPLE, { engine, maxRounds: 3 })).toEqual({ part1: 110, part2: null });
    expect(solveDiffusion(EXAMPLE, { engine, maxRounds: 20 })).toEqual({ part1: 110, part2: 20 });
    expect(solveDiffusion("##", { engine, maxRounds: 3 })).toEqual({ part1: 2, part2: null });
  });

  test("round counts past 2^32 do not wrap", () => {
    const elves = from(EXAMPLE).step(2 ** 32 + 1);
    expect([elves.round, elves.settledAt, elves.emptyGround]).toEqual([2 ** 32 + 1, 20, 146]);
    expect(elves.step(2 ** 40).clone().round).toBe(2 ** 40 + 2 ** 32 + 1);
    expect(() => elves.step(Number.MAX_SAFE_INTEGER)).toThrow(RangeError);
    expect(from(EXAMPLE).settle({ maxRounds: 2 ** 32 })).toBe(20);
  });

  test("results are copies that later jobs leave alone", () => {
    const elves = from(EXAMPLE).step(10);
    const [positions, before] = [elves.positions(), [...elves.positions()]];
    elves.bounds.width = 0;
    elves.positions().fill(0);
    from(soup({ width: 900 })).step(2);
    expect([[...positions], [...elves.positions()], elves.emptyGround]).toEqual([before, before, 110]);
  });

  test("50,000 small simulations can be alive at once", () => {
    const all = Array.from({ length: 50_000 }, () => from("##").step());
    expect(all.every((elves) => elves.settle() === 4)).toBe(true);
  });

  test("ragged rows cost what they spell out, however large their box", () => {
    const elves = from(`${",".repeat(40_000)}#\n${",\n".repeat(40_000)}#`);
    expect([...elves.positions()]).toEqual([40_000, 0, 0, 40_001]);
  });

  test("coordinates at the end of 32 bits do not wrap", () => {
    const elves = Diffusion.fromPositions([0, -(2 ** 31), 1, -(2 ** 31)], { engine }).step();
    expect(elves.bounds.y).toBe(-(2 ** 31) - 1);
    expect(() => elves.positions()).toThrow(LimitError);
  });
});

test("behind Vue's proxy it plays, and what is computed from it follows", () => {
  const elves = ref(Diffusion.from(EXAMPLE));
  const shown = computed(() => [elves.value.round, elves.value.emptyGround]);
  expect(shown.value).toEqual([0, 27]);
  elves.value.step(10);
  expect(shown.value).toEqual([10, 110]);
  expect([elves.value.clone().settle(), elves.value.settle(), shown.value]).toEqual([20, 20, [20, 146]]);
});

test.each([
  ["rounds", RangeError, () => Diffusion.from("#").step(-1)],
  ["rounds", RangeError, () => Diffusion.from("#").step(1.5)],
  ["rounds", RangeError, () => Diffusion.from("#").step(Number.NaN)],
  ["rounds", RangeError, () => Diffusion.from("#").step(Number.POSITIVE_INFINITY)],
  ["rounds", TypeError, () => Diffusion.from("#").step("3")],
  ["maxRounds", RangeError, () => solveDiffusion("#", { maxRounds: -1 })],
  ["maxRounds", RangeError, () => Diffusion.from("#").settle({ maxRounds: 0.5 })],
  ["engine", RangeError, () => solveDiffusion("#", { engine: "gpu" })],
  ["input", TypeError, () => solveDiffusion(undefined)],
  ["input[1]", TypeError, () => solveDiffusion(["#", 3])],
  ["xy", TypeError, () => Diffusion.fromPositions(null)],
  ["xy", RangeError, () => Diffusion.fromPositions([1])],
  ["xy[1]", RangeError, () => Diffusion.fromPositions([1, 0.5])],
  ["xy[0]", RangeError, () => Diffusion.fromPositions([2 ** 31, 0])],
  ["(1, 2)", RangeError, () => Diffusion.fromPositions([1, 2, 1, 2])],
])("a bad argument is named: %s", (name, type, call) => {
  expect(call).toThrow(type);
  expect(call).toThrow(name);
});
