import { describe, expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { check } from "../../src/debug/index.js";
import { dump, solve } from "../learners/day23.mjs";
import { EDITED } from "../learners/day23-edited.mjs";
import { SAMPLES } from "../learners/day23-random.mjs";

const sure = ({ mistakes }) => mistakes.filter(({ certainty }) => certainty !== "guess");

describe("ten rounds of a soup name", () => {
  const text = soup({ width: 19, height: 15, density: 0.6, seed: 2 });

  // Ten rounds never cross a margin of ten, a box is wrong only in a number, and a hash set cannot be replayed.
  test.each(SAMPLES.filter(({ name, family }) => family !== "counting" && !/margin of ten|hash order/.test(name)))(
    "$name",
    ({ ids, mistake }) => {
      const { part1, frames } = solve(text, mistake, { maxRounds: 10 });
      expect(sure(check(text, { part1, dump: dump(frames) }))).toMatchObject([{ ids }]);
    },
  );

  test("a loop that stops before 1 in all four checks", () => {
    const looks = {
      N: [
        [0, -1],
        [-1, -1],
      ],
      S: [
        [0, 1],
        [-1, 1],
      ],
      W: [
        [-1, 0],
        [-1, -1],
      ],
      E: [
        [1, 0],
        [1, -1],
      ],
    };
    const { frames } = solve(text, { looks }, { maxRounds: 10 });
    expect(sure(check(text, { dump: dump(frames) }))).toMatchObject([
      { ids: ["look-missing"], advice: expect.stringContaining("four checks") },
    ]);
  });

  test.each(EDITED)("$id for $edit", ({ id, words, play }) => {
    const result = check(text, { dump: dump(play(text, 10).filter((elves) => elves.length > 0)) });
    const isTrue = ({ ids, advice }) => ids.join(" + ") === id && advice.includes(words);
    expect(result.mistakes.some(isTrue)).toBe(id !== null);
    expect(sure(result).every(isTrue)).toBe(true);
  });
});
