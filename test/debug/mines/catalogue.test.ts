import { expect, test } from "vitest";
import { drawRows } from "../../../src/core/geometry.js";
import { checkMines } from "../../../src/debug/index.js";
import { readKata } from "../../../src/debug/mines/kata.js";
import { minesMistakes } from "../../../src/debug/mines/mistakes/index.js";
import { printCell, RIGHT, store } from "../../../src/debug/mines/mistakes/rule.js";
import { randomFile } from "./random-file.js";

const FILE = randomFile(1, 16, 12).replace(/0 0\n$/, "3 5\n*****\n*.*.*\n****.\n0 0\n");

// Two entries that always print alike, with different advice, would keep each other from ever being proven.
test("what each known mistake prints is read, and proves that mistake", () => {
  const { boards, symbols, expected } = readKata(FILE, {});
  const unproven = minesMistakes.mistakes().filter(({ advice, change }) => {
    const rule = { ...RIGHT, ...change };
    let isTwoDigits = false;
    const fields = store(boards).map((stored, at) => {
      const field = rule.read(stored);
      const rows = drawRows({ x: 0, y: 0, ...field }, (x, y) => printCell(rule, symbols, field, x, y));
      isTwoDigits ||= rows.some(({ length }) => length > field.width);
      return [`Field #${at + 1}:`, ...rows, ""].join("\n");
    });
    const output = fields.join("\n");
    // A count of two digits moves the rest of its row, and a few forms change nothing at one side.
    if (isTwoDigits || output === expected) return false;
    return !checkMines(FILE, output).mistakes.some((found) => found.advice === advice && found.certainty === "proven");
  });
  expect(unproven.map(({ advice }) => advice)).toEqual([]);
});
