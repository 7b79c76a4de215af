import { describe, expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { compare } from "../../src/debug/compare/compare.js";
import { readDump } from "../../src/debug/dump/dump.js";
import { readPuzzle } from "../../src/debug/evidence.js";
import { EXAMPLE } from "../helpers.js";
import { draw, MISTAKES, solve } from "../learners/day23.mjs";
import { LISTS, MOVES, PICTURES } from "../learners/printers.mjs";

const INPUTS = [EXAMPLE, soup({ width: 20, height: 14, seed: 3 })];
const KEEPING_ELVES = ["east looks north-west", "x and y swapped", "rotation modulo 3", "no negative coordinates"];
const LOSING_ELVES = ["losers vanish", "last column dropped"];

const framesOf = (input, mistake) => solve(input, MISTAKES[mistake], { maxRounds: 10 }).frames;

function compared(input, dump) {
  const puzzle = readPuzzle(input);
  return compare(puzzle, { dump: readDump(dump, puzzle) }).comparison;
}

describe.each([
  ["pictures", PICTURES, [...KEEPING_ELVES, ...LOSING_ELVES]],
  ["lists", LISTS, [...KEEPING_ELVES, ...LOSING_ELVES]],
  ["moves", MOVES, KEEPING_ELVES],
])("%s", (_, printers, mistakes) => {
  test.each(Object.entries(printers))("%s: a right run is right", (_, print) => {
    for (const input of INPUTS) {
      const { ok, dump } = compared(input, print(framesOf(input, "none")));
      expect(dump.rightRounds.filter(Boolean)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
      expect(ok).toBe(true);
    }
  });

  test.each(Object.entries(printers))("%s: a wrong run is wrong at its first wrong round", (_, print) => {
    for (const input of INPUTS) {
      const right = framesOf(input, "none").map((cells) => String(draw(cells).join("\n")));
      for (const mistake of mistakes) {
        const frames = [framesOf(input, "none")[0], ...framesOf(input, mistake).slice(1)];
        const round = frames.findIndex((cells, index) => draw(cells).join("\n") !== right[index]);
        expect(compared(input, print(frames)).firstWrongRound, mistake).toBe(round < 0 ? null : round);
      }
    }
  });
});
