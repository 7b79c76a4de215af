import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { readPuzzle } from "../../src/debug/diffusion/evidence.js";
import { diffusionMistakes, FAMILIES } from "../../src/debug/diffusion/mistakes/index.js";
import { pictureOf } from "../../src/debug/diffusion/picture.js";
import { checkMines } from "../../src/debug/index.js";
import { search } from "../../src/debug/judge/search/search.js";
import { randomFile } from "../debug/mines/random-file.js";
import { AROUND, solve } from "../learners/day23.mjs";
import { SAMPLES } from "../learners/day23-random.mjs";
import { MISTAKES, solve as solveKata } from "../learners/kata.mjs";

const sure = ({ mistakes }) => mistakes.filter(({ certainty }) => certainty !== "guess").flatMap(({ ids }) => ids);

test.each(SAMPLES)("with its own family left out, the rounds of $name prove no other", ({ family, ids, mistake }) => {
  const others = Object.entries(FAMILIES).flatMap(([name, list]) => (name === family ? [] : list()));
  for (const seed of [1, 2, 3]) {
    const text = soup({ width: 7 + seed, height: 8, density: 0.6, seed });
    const pictures = solve(text, mistake, { maxRounds: 10 }).frames.map((cells) => pictureOf(cells.flat()));
    const { mistakes } = search({ ...diffusionMistakes, mistakes: () => others }, [
      { puzzle: readPuzzle(text), pictures },
    ]);
    expect(sure({ mistakes }).filter((id) => !ids.includes(id))).toEqual([]);
  }
});

test("on small files, a false cause is seldom more than a guess, even for a mistake that is not known", () => {
  const mistakes = [
    { id: "edges-wrap", ...MISTAKES["negative indices wrap"] },
    { id: "rows-run-on", ...MISTAKES["rows run on into the next"] },
    { id: "edges-skipped", ...MISTAKES["first column never looked at"] },
    { id: "neighbour-mistyped", ...MISTAKES["north-east counted twice"] },
    { cell: (rows, x, y) => (x === y ? "" : rows[y]?.[x]) },
    { cell: (rows, x, y) => (x > 3 ? "" : rows[y]?.[x]) },
    { cell: (rows, x, y) => (rows[y]?.indexOf("*") === x ? "*" : "") },
    { around: [...AROUND.slice(2), AROUND[7], AROUND[6]] },
  ];
  const checks = mistakes.flatMap((mistake) =>
    Array.from({ length: 15 }, (_, seed) => {
      const file = randomFile(seed, 1 + (seed % 3), 6);
      return { id: mistake.id, check: checkMines(file, solveKata(file, mistake)) };
    }),
  );
  const wrong = checks.filter(({ check }) => !check.ok);
  expect(wrong.length).toBeGreaterThan(60);
  expect(wrong.filter(({ id, check }) => sure(check).some((named) => named !== id)).length).toBeLessThan(2);
});
