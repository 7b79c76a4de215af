import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, hint, noGuessBoard, readPosition } from "../../../src/game/index.js";
import { neighbours } from "../../helpers.js";
import { bitsIn, fittingBoards, hiddenCells, maskOf, openCells, safeOn, smallPositions } from "./plain.js";
import { checkSteps } from "./steps.js";

/** The fewest steps to a safe cell, each a clue alone or one set against another, by trying every order. */
function fewestSteps({ width, cells, mines: total }, usesPairs) {
  const hidden = maskOf(hiddenCells(cells));
  const none = { around: 0, mines: 0 };
  const clues = openCells(cells).map((at) => ({
    around: maskOf(neighbours(at, width, cells.length)) & hidden,
    mines: cells[at],
  }));
  const pairs = clues.flatMap((a) => [
    [a, none],
    [none, a],
    ...clues.flatMap((b) => (usesPairs && a.around & b.around ? [[a, b]] : [])),
  ]);
  for (let steps = 1, states = new Set([0]); states.size > 0; steps++) {
    const next = new Set();
    for (const found of states) {
      if (bitsIn(found) === total) return steps;
      for (const [a, b] of pairs) {
        const [onlyA, onlyB] = [a.around & ~b.around, b.around & ~a.around];
        if (a.mines - (b.mines - bitsIn(onlyB & found)) !== bitsIn(onlyA)) continue;
        if (onlyB & ~found) return steps;
        if (onlyA & ~found) next.add(found | onlyA);
      }
    }
    states = next;
  }
}

test("every step is sound, the level is the lowest, the steps are the fewest, and the total comes last", () => {
  fc.assert(
    fc.property(smallPositions, (position) => {
      const { text, mines, cells } = position;
      const found = hint(text, { mines });
      expect(found.safe.length > 0).toBe(safeOn(fittingBoards(position, mines), cells).length > 0);
      expect(found.guess !== null).toBe(found.safe.length === 0 && hiddenCells(cells).length > mines);
      expect(found.level === "guess").toBe(found.guess !== null);
      expect(hint(text, { mines, engine: "ts" })).toEqual(found);
      if (found.safe.length === 0) return void expect(found.steps).toEqual([]);

      checkSteps(position, found);
      const [easy, medium] = [false, true].map((usesPairs) => fewestSteps(position, usesPairs));
      expect(found.level).toBe(easy ? "easy" : medium ? "medium" : "hard");
      const usesTotal = found.steps.some(({ left }) => left);
      if (!usesTotal) expect(found.steps.length).toBe(easy ?? medium ?? found.steps.length);
      if (found.level === "hard") expect(usesTotal).toBe(safeOn(fittingBoards(position), cells).length === 0);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["0???", 1, "easy", "The 0 at (0, 0) touches no mine, so (1, 0) is safe."],
  [
    "1?1?",
    1,
    "easy",
    "The 1 at (0, 0) needs 1 mine and has only 1 cell for it, so (1, 0) is a mine. The 1 at (2, 0) now has its mine, so (3, 0) is safe.",
  ],
  ["1F1?", 1, "easy", "The 1 at (2, 0) now has its mine, so (3, 0) is safe."],
  ["1F?", 1, "easy", "Use the mine count: no mines are left, so (2, 0) is safe."],
  [
    "11?\n???",
    1,
    "medium",
    "The 1 at (0, 0) needs 1 mine, and every cell that could hold it also touches the 1 at (1, 0). That completes the 1 at (1, 0), so (2, 0) and (2, 1) are safe.",
  ],
  [
    "?3???\n????2\n2?11?",
    5,
    "medium",
    "The 2 at (0, 2) needs 2 mines, but the cells that it shares with the 1 at (2, 2) can hold only 1. That leaves 1 cell for 1 mine, so (0, 1) is a mine. The shared cells must then complete the 1 at (2, 2), so (2, 1) and (3, 1) are safe.",
  ],
  [
    "01?\n12?\n???",
    2,
    "hard",
    "If (2, 2) were a mine, the 1 at (1, 0) would need 1 mine next to the 2 at (1, 1), completing it and leaving (0, 2) and (1, 2) safe. Then the 1 at (0, 1) could not be met. So (2, 2) is safe.",
  ],
  [
    "?1??",
    1,
    "hard",
    "Use the mine count: 1 mine is left for these 3 cells: (0, 0), (2, 0) and (3, 0). The 1 at (1, 0) still needs that mine, so (3, 0) is safe.",
  ],
])("%j with %i mines is %s, and explained", (text, mines, level, reason) => {
  expect(hint(text, { mines })).toMatchObject({ level, reason });
});

/** Follows the hints, and returns each with its position. */
function playByHints(game) {
  const hints = [];
  while (game.status === "playing") {
    const found = hint(game);
    hints.push([readPosition(game), found]);
    for (const { x, y } of found.guess ? [found.guess] : found.safe) game.reveal(x, y);
  }
  return hints;
}

test("the total is argued from what is left, with only the clues that bound it", () => {
  const board = noGuessBoard({ width: 30, height: 16, mines: 99, x: 3, y: 3, seed: 176 });
  const hints = playByHints(Game.fromMines(board, 30).reveal(3, 3));
  for (const [position, found] of hints) checkSteps(position, found);
  const [, { steps, reason }] = hints.findLast(([, found]) => found.reason.includes("mine count"));
  expect(reason).toMatch(/^Use the mine count: \d+ mines? (is|are) left/);
  expect(steps[0].kind).toBe("tally");
  expect(steps.length).toBeLessThan(6);
  expect(reason).not.toContain("Try each");
  expect(steps.at(-1).clues.length).toBeLessThan(4);
});

test("a supposition has its cell, and a chain that ends in the clue that fails", () => {
  const [step] = hint("01?\n12?\n???", { mines: 2 }).steps;
  expect(step).toMatchObject({ kind: "suppose", supposed: { x: 2, y: 2, isMine: true } });
  expect(step.chain).toMatchObject([
    {
      kind: "pair",
      numbers: [
        { x: 1, y: 0, number: 1, needs: 1, cells: 2 },
        { x: 1, y: 1, number: 2, needs: 1, cells: 4 },
      ],
    },
    { kind: "fill", clues: [{ x: 0, y: 1 }], fails: true, reason: "The 1 at (0, 1) could not be met." },
  ]);
});

test("a link that frees a cell names the clue that it completes", () => {
  const hints = playByHints(new Game({ width: 30, height: 16, mines: 99, seed: 4116, level: "hard" }).reveal(3, 3));
  expect(hints.map(([, { reason }]) => reason).join()).toContain(
    "(14, 11) and (15, 11), and the shared cells would complete the 2 at (14, 13), leaving (13, 14) safe",
  );
});

// Their hints hold a split into cases, a supposition that fails by the total, and a step with no argument.
test.each([
  [31, "Try each"],
  [138, "two cases"],
  [256, "would be left"],
])("the hard steps of Expert game %i are sound", (seed, wording) => {
  const hints = playByHints(new Game({ width: 30, height: 16, mines: 99, seed }).reveal(3, 3));
  const hard = hints.filter(([, { level }]) => level === "hard");
  for (const [position, found] of hard) checkSteps(position, found);
  expect(hard.flatMap(([, { steps }]) => steps.map(({ reason }) => reason)).join()).toContain(wording);
});

test.each([
  ["??????\n???5??\n2?3???\n???45?\n?3????\n?1123?", 12],
  ["????1????\n??????11?\n??5??2?3?\n2?4?3????\n??5??????\n???22?3?1\n24?32????\n?????5??1\n????3????", 22],
])("where one hard step follows another, as in %j, each counts what the one before it left", (text, mines) => {
  const found = hint(text, { mines });
  checkSteps({ ...readPosition(text), mines }, found);
  expect(found.steps.filter(({ reason }) => /If \(|Try each/.test(reason)).length).toBeGreaterThan(1);
});

test("a reason stays short with many mines and many wrong flags", () => {
  const { reason, steps, wrongFlags } = hint(`${"1?1".repeat(400)}\n`.replace("\n", `1?${"F".repeat(50)}`), {
    mines: 401,
  });
  expect([steps.length, wrongFlags.length]).toEqual([2, 50]);
  expect(reason).toMatch(/^Use the mine count: no mines are left.*which find 401 mines to flag/);
  expect(reason.length).toBeLessThan(700);
});

test("a supposition that is too long for the hint's reason is still whole in its step", () => {
  const text = "???2??\n?21???\n?23???\n??????\n??????\n????3?";
  const found = hint(text, { mines: 13 });
  checkSteps({ ...readPosition(text), mines: 13 }, found);
  expect(found.reason).toContain("If (0, 3) were a mine, no board would fit, as the last step shows in full.");
  expect(found.steps.at(-1).reason.length).toBeGreaterThan(700);
});
