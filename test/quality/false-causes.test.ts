import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { readPuzzle } from "../../src/debug/diffusion/evidence.js";
import { diffusionMistakes, FAMILIES } from "../../src/debug/diffusion/mistakes/index.js";
import { pictureOf } from "../../src/debug/diffusion/picture.js";
import { search } from "../../src/debug/judge/search/search.js";
import { solve } from "../learners/day23.mjs";
import { SAMPLES } from "../learners/day23-random.mjs";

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
