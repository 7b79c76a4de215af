import { expect, test } from "vitest";
import { inPageWords } from "../../demo/parts/wording.js";
import { attempt } from "../../demo/work/problem.js";
import { checkMines } from "../../src/debug/index.js";
import { Game, readPosition } from "../../src/game/index.js";
import { annotate } from "../../src/index.js";

test.each([
  ["1 in the Mine box", () => annotate("0,1\n1,0\n")],
  ["The Mine and Empty boxes choose", () => annotate("*.\n.x\n..\n")],
  ["The Zero box must hold one", () => annotate("*.", { zero: "ab" })],
  ["The Mine and Empty boxes must differ", () => annotate("*.", { mine: "x", empty: "x" })],
  ["the Hidden, Zero or Flag box", () => readPosition("1x\nxx\n")],
  ["The Flag box must not hold", () => readPosition("1?", { flag: "1" })],
  ["The Zero and Hidden boxes must differ", () => readPosition("1?", { hidden: ".", zero: "." })],
  ["another grade", () => new Game({ width: 30, height: 30, mines: 0, level: "hard" }).reveal(0, 0)],
])("the package's error comes to say: %s", (words, fail) => {
  const message = inPageWords(attempt(fail).problem.message);
  expect(message).toContain(words);
  expect(message).not.toMatch(/--|option|level/);
});

test("a mistake's advice points to a box, not a flag", () => {
  const { mistakes } = checkMines("*...\n....\n....\n...*\n", "*1..\n11..\n..11\n..1*\n");
  expect(inPageWords(mistakes[0].advice)).toContain("the Zero box");
});
