import { expect, test } from "vitest";
import { soup } from "../../../../src/bench/soup.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { diffusionMistakes } from "../../../../src/debug/diffusion/mistakes/index.js";
import { shapeOf } from "../../../../src/debug/diffusion/shape.js";
import { check } from "../../../../src/debug/index.js";
import { search } from "../../../../src/debug/judge/search/search.js";
import { EXAMPLE } from "../../../helpers.js";
import { MISTAKES, rounds, solve } from "../../../learners/day23.mjs";

function run(text, mistake) {
  const { part1, part2 = Infinity } = solve(text, mistake, { maxRounds: 500 });
  return { puzzle: readPuzzle(text), part1, part2, frames: [] };
}

const diagnose = (runs) => search(diffusionMistakes, runs);
const soups = (count, first = 1) => Array.from({ length: count }, (_, at) => soup({ width: 8, seed: first + at }));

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
])("answers to several inputs prove %s, which then predicts others", (name, id) => {
  const { mistakes, gives, failsOn } = diagnose(soups(5).map((text) => run(text, MISTAKES[name])));
  expect(mistakes[0]).toMatchObject({ ids: [id], certainty: "proven" });
  for (const text of ["#\n", ...soups(4, 20)]) {
    const [mistaken, right] = [run(text, MISTAKES[name]), run(text, {})];
    const isWrong = mistaken.part1 !== right.part1 || mistaken.part2 !== right.part2;
    expect(failsOn(mistakes[0], right.puzzle)).toBe(isWrong);
    expect([gives(mistakes[0], mistaken), gives(mistakes[0], right)]).toEqual([true, !isWrong]);
  }
});

test("a rare mistake in playing and a miscount are named together from part 2 alone", () => {
  const runs = soups(9).map((text) => run(text, MISTAKES["own order turns on moving"]));
  const { mistakes } = diagnose(runs.map((it) => ({ ...it, part1: undefined, part2: it.part2 - 1 })));
  expect(mistakes[0]).toMatchObject({ ids: ["order-per-elf", "off-by-one"], certainty: "proven" });
});

test.each([
  [["order-carried-over", "off-by-one"], { start: (round) => round + 10 }, 1],
  [["rotates-early", "grid-carried-over"], { order: "SWEN" }, -10],
])("%j are named together from one large input's part 2", (ids, mistake, miscount) => {
  const text = soup({ width: 60, seed: 3 });
  const { mistakes } = check(text, { part2: solve(text, mistake).part2 + miscount });
  expect(mistakes[0]).toMatchObject({ ids, certainty: "guess" });
});

test("on a huge input, a frame with one elf astray gets no replays, and one with a mistake gets its name", () => {
  const text = soup({ width: 260, seed: 1 });
  const withRound1 = (xy) => diagnose([{ puzzle: readPuzzle(text), frames: [{ round: 1, shape: shapeOf(xy) }] }]);
  const nearlyRight = withRound1(readPuzzle(text).start.step().positions().subarray(2));
  expect(nearlyRight).toMatchObject({ mistakes: [], cutShort: expect.arrayContaining(["no-diagonals"]) });
  expect(nearlyRight.cutShort).not.toContain("off-by-one");

  const [, { cells }] = rounds(text, { order: "SWEN" });
  expect(withRound1(cells.flat()).mistakes.flatMap(({ ids }) => ids)).toContain("rotates-early");
});
