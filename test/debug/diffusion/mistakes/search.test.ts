import { expect, test } from "vitest";
import { soup } from "../../../../src/bench/soup.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { diffusionMistakes } from "../../../../src/debug/diffusion/mistakes/index.js";
import { check } from "../../../../src/debug/index.js";
import { search } from "../../../../src/debug/judge/search/search.js";
import { EXAMPLE } from "../../../helpers.js";
import { dump, MISTAKES, solve } from "../../../learners/day23.mjs";

function run(text, mistake) {
  const { part1, part2 = Infinity } = solve(text, mistake, { maxRounds: 500 });
  return { puzzle: readPuzzle(text), part1, part2, pictures: [] };
}

const diagnose = (runs) => search(diffusionMistakes, runs).mistakes;
const soups = (count) => Array.from({ length: count }, (_, at) => soup({ width: 8, seed: 1 + at }));

test("a right run refutes the guesses that would have got it wrong", () => {
  const offByOne = { ...run(EXAMPLE, {}), part2: 21 };
  const ids = (runs) => diagnose(runs).flatMap((mistake) => mistake.ids);
  expect(ids([offByOne])).toContain("off-by-one");
  expect(ids([offByOne, run(soup({ width: 8 }), {})])).not.toContain("off-by-one");
});

test("numbers alone leave a guess, even when only one mistake gives them", () => {
  const runs = soups(5).map((text) => run(text, MISTAKES["east looks north-west"]));
  expect(diagnose(runs)).toMatchObject([{ ids: ["look-mistyped"], certainty: "guess" }]);
});

test("pictures prove the one mistake that gives them, but none of several", () => {
  const causes = (text, maxRounds) => {
    const { frames } = solve(text, MISTAKES["east looks north-west"], { maxRounds: 10, frameRounds: maxRounds });
    return check(text, { dump: dump(frames) }).mistakes.map(({ certainty }) => certainty);
  };
  expect(causes(soup({ width: 16 }), 10)).toEqual(["proven"]);
  const few = causes("#.\n.#\n#.\n", 1);
  expect([few.length > 1, few.includes("proven")]).toEqual([true, false]);
});

test("two common mistakes are named together, if no single one fits", () => {
  const runs = soups(5).map((text) => run(text, { order: "NSEW" }));
  expect(diagnose(runs.map((it) => ({ ...it, part2: it.part2 - 1 })))).toMatchObject([
    { ids: ["off-by-one", "west-east-swapped"] },
  ]);
});

test("on an input of puzzle size, the common mistakes are replayed to the end, and others are listed as cut short", () => {
  const text = soup({ width: 72, seed: 3 });
  const { mistakes, cutShort } = check(text, { part2: solve(text, { order: "NSEW" }).part2 });
  expect(mistakes.flatMap(({ ids }) => ids)).toContain("west-east-swapped");
  expect(cutShort).toContain("look-mistyped");
});

test("one output does not prove a mistake if a pair of others gives it too", () => {
  const known = (changes) => changes.map((change, at) => ({ id: `${at}`, advice: `${at}`, change, isCommon: true }));
  const trial = (sum) => ({ showsWork: true, gives: ({ a = 0, b = 0 }) => a + b === sum });
  const found = (...changes) => search({ mistakes: () => known(changes), trial }, [3]).mistakes;
  expect(found({ a: 3 }, { a: 1 }, { b: 0 })).toMatchObject([{ ids: ["0"], certainty: "proven" }]);
  expect(found({ a: 3 }, { a: 1 }, { b: 2 })).toMatchObject([
    { ids: ["0"], certainty: "guess" },
    { ids: ["1", "2"], certainty: "guess" },
  ]);
});
