import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, hint, probabilities } from "../../../src/game/index.js";
import { neighbours } from "../../helpers.js";
import {
  bitsIn,
  chancesOn,
  fittingBoards,
  hiddenCells,
  maskOf,
  openCells,
  randomPosition,
  safeOn,
  smallPositions,
} from "./plain.js";

const indexes = (points, width) => points.map(({ x, y }) => y * width + x);
const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

test("its clues prove what it says, no fewer prove any cell safe, and the total comes last", () => {
  fc.assert(
    fc.property(smallPositions, (position) => {
      const { text, mines, cells, width } = position;
      const found = hint(text, { mines });
      expect(found.safe.length > 0).toBe(safeOn(fittingBoards(position, mines), cells).length > 0);
      expect(found.guess !== null).toBe(found.safe.length === 0 && hiddenCells(cells).length > mines);
      expect(hint(text, { mines, engine: "ts" })).toEqual(found);
      if (found.safe.length === 0) return;

      const needsTotal = safeOn(fittingBoards(position), cells).length === 0;
      expect(found.reason.includes("mine count")).toBe(needsTotal);
      const clues = indexes(found.clues, width);
      const allowed = fittingBoards(position, needsTotal ? mines : undefined, clues);
      expect(indexes(found.safe, width)).toEqual(safeOn(allowed, cells));
      const chances = chancesOn(allowed, cells);
      expect(indexes(found.mines, width)).toEqual([...cells.keys()].filter((at) => chances[at] === 1));
      for (const fewer of needsTotal ? [] : subsets(openCells(cells), clues.length - 1)) {
        expect(safeOn(fittingBoards(position, undefined, fewer), cells)).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

/** On how many of the boards the best play wins, after opening each of `hidden` first. */
function winsByMove(boards, hidden, around) {
  return hidden.map((at) => {
    const outcomes = Array.from({ length: 9 }, () => []);
    for (const board of boards) if (!(board & (1 << at))) outcomes[bitsIn(board & around[at])].push(board);
    const others = hidden.filter((other) => other !== at);
    const wins = (left) => (left.length <= 1 ? left.length : Math.max(...winsByMove(left, others, around)));
    return outcomes.reduce((sum, left) => sum + wins(left), 0);
  });
}

test("a guess among few boards wins as often as any can", () => {
  for (let seed = 0, guesses = 0; guesses < 40; seed++) {
    const position = randomPosition(4, 3, 0.3, 0.5, seed);
    const { text, mines, cells } = position;
    const hidden = hiddenCells(cells);
    const { guess } = hint(text, { mines });
    if (!guess || hidden.length > 8) continue;
    const around = cells.map((_, at) => maskOf(neighbours(at, 4, 12)));
    const wins = winsByMove(fittingBoards(position, mines), hidden, around);
    expect(wins[hidden.indexOf(guess.y * 4 + guess.x)]).toBe(Math.max(...wins));
    guesses++;
  }
});

test("following it on Expert loses only at a guess, made only when nothing is safe", () => {
  for (let seed = 0; seed < 8; seed++) {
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

test.each([
  ["0???", 1, "The 0 at (0, 0) touches no mine, so (1, 0) is safe."],
  [
    "1?1?",
    1,
    "The 1 at (0, 0) needs 1 mine and has only 1 cell for it, so (1, 0) is a mine. The 1 at (2, 0) now has its mine, so (3, 0) is safe.",
  ],
  [
    "11?\n???",
    1,
    "The 1 at (0, 0) needs 1 mine, and every cell that could hold it also touches the 1 at (1, 0). That completes the 1 at (1, 0), so (2, 0) and (2, 1) are safe.",
  ],
  [
    "?3???\n????2\n2?11?",
    5,
    "The 2 at (0, 2) needs 2 mines, but the cells that it shares with the 1 at (2, 2) can hold only 1. That leaves 1 cell for 1 mine, so (0, 1) is a mine. The shared cells must then complete the 1 at (2, 2), so (2, 1) and (3, 1) are safe.",
  ],
  [
    "01?\n12?\n???",
    2,
    "Try each way to meet the 1 at (1, 0), the 1 at (0, 1) and the 2 at (1, 1). In every one, (2, 2) is safe.",
  ],
  [
    "?1??",
    1,
    "Use the mine count. The board has 1 mine. It takes that mine to meet the 1 at (1, 0), so (3, 0) is safe.",
  ],
  [
    "1??",
    1,
    "Use the mine count. The board has 1 mine, and the clues show where 1 is. That leaves none, so (2, 0) is safe.",
  ],
])("%j with %i mines is explained", (text, mines, reason) => {
  expect(hint(text, { mines }).reason).toBe(reason);
});

test("a 50/50 that no number can settle is taken at once, though other cells are safer", () => {
  // (2, 0), (2, 1) and (2, 2) are mines, so only the 1 and the 4 will ever touch (0, 0) and (1, 0).
  const rows = ["??", "14", "02"].map((start) => start.padEnd(20, "?"));
  const { guess, reason } = hint(rows, { mines: 10 });
  expect([guess, reason]).toEqual([expect.objectContaining({ y: 0 }), expect.stringContaining("50/50")]);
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

test("a cleared board has no move", () => {
  expect(hint(Game.fromText("*..").reveal(2, 0))).toMatchObject({ safe: [], guess: null });
});
