import { expect, test } from "vitest";
import { soup } from "../../../../src/bench/soup.js";
import { diagnose } from "../../../../src/debug/diffusion/diagnose/diagnose.js";
import { nextInput } from "../../../../src/debug/diffusion/diagnose/next-input.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { FAMILIES } from "../../../../src/debug/diffusion/mistakes/index.js";
import { EXAMPLE } from "../../../helpers.js";
import { MISTAKES, solve } from "../../../learners/day23.mjs";
import { SAMPLES } from "../../../learners/day23-random.mjs";

function run(text, mistake) {
  const { part1, part2 = Infinity } = solve(text, mistake, { maxRounds: 500 });
  return { puzzle: readPuzzle(text), part1, part2, frames: [] };
}

test("with its own family left out, no sample is blamed on another", () => {
  const families = Object.entries(FAMILIES).map(([name, slips]) => ({ name, slips: slips() }));
  const blamed = SAMPLES.flatMap(({ family, mistake }) => {
    const others = families.flatMap(({ name, slips }) => (name === family ? [] : slips));
    return diagnose([run(EXAMPLE, mistake)], others).mistakes.filter(({ certainty }) => certainty !== "guess");
  });
  expect(blamed).toEqual([]);
});

test("the same run twice is no more evidence than once", () => {
  const once = run(EXAMPLE, MISTAKES["no break"]);
  expect(diagnose(Array(5).fill(once)).mistakes).toEqual(diagnose([once]).mistakes);
});

test("a right run refutes the guesses that would have got it wrong", () => {
  const offByOne = { ...run(EXAMPLE, {}), part2: 21 };
  const ids = (runs) => diagnose(runs).mistakes.flatMap((mistake) => mistake.ids);
  expect(ids([offByOne])).toContain("off-by-one");
  expect(ids([offByOne, run(soup({ width: 8 }), {})])).not.toContain("off-by-one");
});

test.each([
  ["east looks north-west", "look-mistyped"],
  ["own order turns on moving", "order-per-elf"],
])("the inputs that it chooses prove %s from answers alone", (name, id) => {
  const runs = [run(soup({ width: 8, seed: 1 }), MISTAKES[name])];
  for (let seed = 0; seed < 8; seed++) {
    const text = nextInput(diagnose(runs), seed);
    if (text === undefined) break;
    runs.push(run(text, MISTAKES[name]));
  }
  expect(diagnose(runs).mistakes[0]).toMatchObject({ ids: [id], certainty: "proven" });
});
