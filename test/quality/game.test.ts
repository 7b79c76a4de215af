import { expect, test } from "vitest";
import { Game, hint, noGuessBoard, probabilities, readPosition } from "../../src/game/index.js";
import { bitsIn, plainNeedsGuess, randomPosition } from "../game/solver/plain.js";
import { checkSteps } from "../game/solver/steps.js";
import { thrownBy } from "../helpers.js";

test("under 2% of Expert games get a step with no argument, and every step above easy is sound", () => {
  const games = 600;
  let unargued = 0;
  for (let seed = 50_000; seed < 50_000 + games; seed++) {
    const game = new Game({ width: 30, height: 16, mines: 99, seed }).reveal(3, 3);
    let isArgued = true;
    while (game.status === "playing") {
      const found = hint(game);
      if (found.guess && seed < 50_008) expect(hint(String(game), { mines: 99, engine: "ts" })).toEqual(found);
      if (found.level === "hard" || found.level === "medium") checkSteps(readPosition(game), found);
      isArgued &&= !found.steps.some(({ kind }) => kind === "search");
      for (const { x, y } of found.guess ? [found.guess] : found.safe) game.reveal(x, y);
    }
    unargued += Number(!isArgued);
  }
  expect(unargued / games).toBeLessThan(0.02);
});

test("every chain on scattered clues follows the plain rules, and all kinds of link occur", () => {
  const links = new Set();
  for (let seed = 0; seed < 3000; seed++) {
    const position = randomPosition(6, 6, 0.35, 0.4, seed);
    const found = hint(position.text, { mines: position.mines });
    if (found.level !== "hard") continue;
    checkSteps(position, found);
    for (const { kind, fails } of found.steps.flatMap(({ chain = [] }) => chain))
      links.add(fails ? `${kind} fails` : kind);
  }
  const failing = ["complete", "fill", "pair", "total", "cases"].map((kind) => `${kind} fails`);
  expect(links).toEqual(new Set(["complete", "fill", "pair", ...failing]));
});

test("every cell away from the first click is as likely to be mined", () => {
  const totals = Array(16).fill(0);
  for (let seed = 0; seed < 6000; seed++) {
    const mines = new Game({ width: 4, height: 4, mines: 3, seed }).reveal(0, 0).mines();
    for (let at = 0; at < 16; at++) totals[at] += mines[at];
  }
  const mined = totals.filter((total) => total > 0);
  expect(mined).toHaveLength(12);
  for (const total of mined) expect(Math.abs(total - 1500)).toBeLessThan(130);
});

test("every board that needs no guess is as likely as another", () => {
  const counts = new Map();
  for (let mask = 0; mask < 2 ** 12; mask++) {
    const board = Uint8Array.from({ length: 12 }, (_, at) => (mask >> at) & 1);
    if (bitsIn(mask) === 3 && !(mask & 0b11_0011) && !plainNeedsGuess(board, 4, 0)) counts.set(board.join(), 0);
  }
  const { size } = counts;
  for (let seed = 0; seed < 200 * size; seed++) {
    const board = noGuessBoard({ width: 4, height: 3, mines: 3, x: 0, y: 0, seed }).join();
    counts.set(board, counts.get(board) + 1);
  }
  expect(size).toBeGreaterThan(10);
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(55);
});

test("a position that takes most of the budget to count still has a hint", () => {
  const rows = Array.from({ length: 17 }, (_, y) => `${(y % 2 ? "?1" : "??").repeat(8)}?`);
  const chances = probabilities(rows, { mines: 36 });
  const { guess } = hint(rows, { mines: 36 });
  expect(chances[guess.y * 17 + guess.x]).toBeCloseTo(Math.min(...chances.filter(Boolean)), 9);
});

test("a million hidden cells get a guess in a corner", () => {
  const rows = Array(1000).fill("?".repeat(1000));
  expect(hint(rows, { mines: 200_000 }).reason).toContain("(0, 0) is 80% safe");
});

test("a position that is too hard is a LimitError", () => {
  const { text, mines } = randomPosition(120, 120, 0.35, 0.45, 1);
  expect(thrownBy(() => probabilities(text, { mines })).name).toBe("LimitError");
});
