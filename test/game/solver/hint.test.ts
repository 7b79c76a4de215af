import { expect, test } from "vitest";
import { Game, grade, hint, LimitError, probabilities } from "../../../src/game/index.js";
import { neighbours } from "../../helpers.js";
import { bitsIn, fittingBoards, hiddenCells, maskOf, randomPosition } from "./plain.js";

/** On how many of the boards the best play wins, after opening each of `hidden` first. */
function winsByMove(boards, hidden, around, solved = new Map()) {
  function wins(left) {
    if (left.length <= 1) return left.length;
    if (!solved.has(String(left))) solved.set(String(left), Math.max(...winsByMove(left, hidden, around, solved)));
    return solved.get(String(left));
  }
  return hidden.map((at) => {
    const outcomes = Array.from({ length: 9 }, () => []);
    for (const board of boards) if (!(board & (1 << at))) outcomes[bitsIn(board & around[at])].push(board);
    // A cell that is safe and shows the same number on every board changes nothing.
    return outcomes.reduce((sum, left) => sum + (left.length === boards.length ? 0 : wins(left)), 0);
  });
}

test("a guess among few boards wins as often as any can, and says how often, and at what risk", () => {
  for (let seed = 0, guesses = 0; guesses < 40; seed++) {
    const position = randomPosition(4, 3, 0.3, guesses % 2 ? 0.5 : 0.25, seed);
    const { text, mines, cells } = position;
    const hidden = hiddenCells(cells);
    const boards = fittingBoards(position, mines);
    const { guess, risk, winChance } = hint(text, { mines });
    if (!guess || boards.length > 60) continue;
    const at = guess.y * 4 + guess.x;
    const around = cells.map((_, cell) => maskOf(neighbours(cell, 4, 12)));
    const wins = winsByMove(boards, hidden, around);
    expect(wins[hidden.indexOf(at)]).toBe(Math.max(...wins));
    expect(winChance).toBe(Math.max(...wins) / boards.length);
    expect(risk).toBeCloseTo(boards.filter((board) => board & (1 << at)).length / boards.length, 12);
    guesses++;
  }
});

test("following it on Expert loses only at a guess, made only when nothing is safe", () => {
  for (let seed = 0; seed < 2; seed++) {
    const game = new Game({ width: 30, height: 16, mines: 99, seed });
    while (game.status === "ready" || game.status === "playing") {
      const found = hint(game);
      if (found.guess && game.status === "playing") {
        const chances = probabilities(game);
        expect(hiddenCells([...String(game).replaceAll("\n", "")]).filter((at) => chances[at] === 0)).toEqual([]);
        expect(hint(String(game), { mines: 99, engine: "ts" })).toEqual(found);
      }
      for (const { x, y } of found.guess ? [found.guess] : found.safe) game.reveal(x, y);
      expect(found.guess !== null || (found.safe.length > 0 && game.status !== "lost")).toBe(true);
    }
  }
});

test("a 50/50 that no number can settle is taken at once, though other cells are safer", () => {
  // (2, 0), (2, 1) and (2, 2) are mines, so only the 1 and the 4 will ever touch (0, 0) and (1, 0).
  const rows = ["??", "14", "02"].map((start) => start.padEnd(20, "?"));
  const { guess, reason } = hint(rows, { mines: 10 });
  expect([guess, reason]).toEqual([expect.objectContaining({ y: 0 }), expect.stringContaining("50/50")]);
});

test("a guess on a flag says to take it off", () => {
  expect(hint("1F\nFF", { mines: 1 }).reason).toMatch(/Take its flag off first.$/);
});

test("a lost game is advised as it stood before the loss", () => {
  const game = Game.fromText("*.*.\n....").reveal(1, 1).toggleFlag(0, 0).toggleFlag(3, 1);
  const before = hint(game);
  expect(hint(game.reveal(2, 0))).toEqual(before);
});

test("it points out a flag that is provably wrong, and no other", () => {
  const found = hint("1F1FF?", { mines: 2 });
  expect(found.wrongFlags).toEqual([{ x: 3, y: 0 }]);
  expect(found.reason).toContain("The flag at (3, 0) is wrong");
});

test("the first reveal is safe, and no guess", () => {
  const game = new Game({ width: 9, height: 9, mines: 10 });
  const safe = [{ x: 2, y: 2 }];
  expect(hint(game)).toMatchObject({ level: "easy", safe, guess: null, steps: [{ kind: "first", safe }] });
  expect(hint(game.toggleFlag(2, 2)).wrongFlags).toEqual(safe);
});

test("a saved game, as an object or as text, is advised as the game is", () => {
  const game = new Game({ width: 9, height: 9, mines: 20, seed: 1 });
  for (const each of [game, game.clone().reveal(4, 4)]) {
    for (const saved of [each.toJSON(), JSON.stringify(each)]) {
      expect([hint(saved), probabilities(saved)]).toEqual([hint(each), probabilities(each)]);
    }
  }
});

test("a board past the limit of cells is a LimitError", () => {
  const gameOf = (width) => new Game({ width, height: width, mines: 1 });
  expect(hint(gameOf(8193)).safe).toHaveLength(1);
  // The 1 in the corner has the only mine, so every cell but three is safe.
  const cornered = Game.fromMines(new Uint8Array(2049 ** 2).fill(1, 1, 2), 2049, { start: { x: 0, y: 0 } });
  expect(() => hint(cornered)).toThrow(/limit of 2\^22/);
  expect(() => probabilities(gameOf(8193))).toThrow(/limit of 2\^26 cells/);
  // The total frees every cell of this board, and those are too many to list.
  expect(() => hint(Game.fromMines(new Uint8Array(2049 ** 2), 2049))).toThrow(LimitError);
  expect(() => grade(new Uint8Array(4097 ** 2), 4097, { x: 0, y: 0 })).toThrow(/limit of 2\^24 cells/);
});

test("a cleared board has no move", () => {
  expect(hint(Game.fromText("*..").reveal(2, 0))).toMatchObject({ safe: [], guess: null });
});
