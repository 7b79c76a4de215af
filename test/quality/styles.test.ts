import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { InputError } from "../../src/core/errors.js";
import { compared, framesOf, runOf } from "../debug/diffusion/read/verdicts.js";
import { EXAMPLE } from "../helpers.js";
import { draw } from "../learners/day23.mjs";
import { headed, LISTS, MIXES, MOVES, PICTURES, rowsOf } from "../learners/printers.mjs";

const INPUTS = [EXAMPLE, soup({ width: 20, height: 14, seed: 3 })];
const FEW = [".....\n..##.\n..#..\n.....\n..##.\n.....\n", soup({ width: 5, seed: 4 })];
const KEEPING_ELVES = ["east looks north-west", "x and y swapped", "rotation modulo 3", "no negative coordinates"];
const LOSING_ELVES = ["losers vanish", "last column dropped"];

test("a grid whose rows run together is refused", () => {
  const print = headed((cells) => `7 7\n${rowsOf(cells).join("")}\n`);
  for (const input of [EXAMPLE, FEW[0]]) {
    expect(() => compared(input, print(framesOf(input, "none")))).toThrow(InputError);
  }
});

describe.each([
  ["mixes", MIXES, [...KEEPING_ELVES, ...LOSING_ELVES]],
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

  test.each(Object.entries(printers))("%s: a right run of a few elves is right", (style, print) => {
    // Over two columns, a ruler is a row of bits too.
    for (const input of style === "a ruler over bits" ? FEW.slice(1) : FEW) {
      expect(compared(input, print(framesOf(input, "none").slice(0, 4))).ok).toBe(true);
    }
  });

  test.each(Object.entries(printers))("%s: a wrong run is wrong at its first wrong round", (_, print) => {
    for (const [index, mistake] of mistakes.entries()) {
      const { frames, round } = runOf(INPUTS[index % 2], mistake);
      expect(compared(INPUTS[index % 2], print(frames)).firstWrongRound, mistake).toBe(round);
    }
  });
});

test("any mix of glyphs, margins, spacing, headings and turns gives the same verdict", () => {
  const mixes = fc.record({
    input: fc.constantFrom(...INPUTS),
    mistake: fc.constantFrom("none", "east looks north-west", "rotation modulo 3"),
    glyphs: fc.constantFrom(["#", "."], ["#", " "], ["🧝", "🌲"], ["@@", "--"], ["E", "_"], ["1", "0"], ["■ ", "□ "]),
    margin: fc.constantFrom(
      (row) => row,
      (row) => `|${row}|`,
      (row, y) => `${String(y - 2).padStart(3)}: ${row}`,
      (row) => `\x1b[33m${row}\x1b[0m`,
    ),
    lineEnd: fc.constantFrom("\n", "\r\n", "\n\n"),
    heading: fc.constantFrom(
      () => "",
      () => "\n\n",
      () => "\x1b[H\x1b[2J",
      (round) => `### Round ${round} ###\n`,
      (round) => `Round ${round}\nMoved this round: 19\n`,
    ),
    turn: fc.constantFrom(
      ([x, y]) => [x, y],
      ([x, y]) => [y, x],
      ([x, y]) => [x, -y],
    ),
  });
  const property = fc.property(mixes, ({ input, mistake, glyphs, margin, lineEnd, heading, turn }) => {
    const { frames, round } = runOf(input, mistake);
    const rowsOf = (cells) => draw(cells.map(turn), ...glyphs).map((row, y) => margin(row.join(""), y) + lineEnd);
    const dump = frames.slice(1).map((cells, index) => heading(index + 1) + rowsOf(cells).join(""));
    expect(compared(input, dump.join(""))).toMatchObject({ firstWrongRound: round, dump: { frames: 10 } });
  });
  fc.assert(property, { numRuns: 100 });
});
