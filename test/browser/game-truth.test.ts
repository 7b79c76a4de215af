// The game acts only on what the person can see, and says only what is true.

import { expect, test } from "vitest";
import { Game } from "../../build/dist/game.js";
import { textOf } from "./browser.js";
import { PLAYING, serveGames, statusOf } from "./game.js";
import { boxOf, countOf, keys, PHONE, placesOn, press } from "./user.js";

const resume = serveGames();
const large = () => new Game({ width: 200, height: 200, mines: 8000, seed: 1 });

/** Workers that take every job, and answer none. */
const SILENT = "Worker.prototype.postMessage = () => {};";

test("on a zoomed board, a tap or a right click on a ruler or the caption does nothing to the cell under it", async () => {
  const { page } = await resume(large(), PHONE);
  const at = await placesOn(page, "#minefield");
  for (const place of [at(100, 6), at(20, 100)]) {
    await page.touchscreen.tap(...place);
    await page.mouse.click(...place, { button: "right" });
  }
  await page.mouse.move(...at(100, 100));
  await textOf(page, "#minefield-cell").toContain("hidden");
  const [board, caption] = [await boxOf(page, "#minefield"), await boxOf(page, "#minefield-cell")];
  expect(caption.top).toBeGreaterThanOrEqual(board.bottom);
  await statusOf(page).toBe("First cell is safe");
  await textOf(page, "#mines-left").toBe("8,000");
  await page.touchscreen.tap(...at(30, 20));
  await statusOf(page).toMatch(PLAYING);
});

test("a tap on a cell that is only a dot zooms in", async () => {
  const { page } = await resume(large(), PHONE);
  await press(page, "Fit");
  await page.tap("#minefield");
  await page.waitForSelector("#minefield:not(.still)");
  await statusOf(page).toBe("First cell is safe");
  await page.tap("#minefield");
  await statusOf(page).toMatch(PLAYING);
});

test("a losing guess that was undone is in the review, also after a reload", async () => {
  const game = new Game({ width: 5, height: 5, mines: 4, seed: 1, noGuess: true }).reveal(2, 2);
  const mine = game.mines().indexOf(1);
  const { page, click } = await resume(game);
  await click(mine % 5, Math.floor(mine / 5));
  await statusOf(page).toBe("You hit a mine");
  await press(page, "Undo");
  await press(page, "Watch the solver");
  await statusOf(page).toBe("The solver won");
  await textOf(page, "#review").toContain(", undone");
  await page.reload();
  await page.locator(".guesses button").click();
  await textOf(page, "#reviewed-move").toMatch(/You opened .* It lost the game, and was undone/);
});

test("the solver's guess is told as the solver's, and a 50/50 that nothing settles is nobody's fault", async () => {
  const { page } = await resume(Game.fromText("*.\n..\n..\n", { start: { x: 0, y: 2 } }));
  await press(page, "Watch the solver");
  await textOf(page, "#review").toMatch(/Unavoidable 50\/50 at \(\d, 0\), 50% a mine, by the solver/);
  await statusOf(page).toMatch(/^The solver/);
  await page.click(".guesses button:last-child");
  await textOf(page, "#reviewed-move").toMatch(/The solver opened .* No number could ever have settled/);
});

test("the safe first move is no guess", async () => {
  const { page } = await resume(new Game({ width: 9, height: 9, mines: 10 }));
  await press(page, "Hint");
  await textOf(page, "#advice .badge").toBe("Easy");
  await countOf(page, "#minefield", "safe").toBeGreaterThan(0);
  await textOf(page, "#advice").not.toContain("guess");
});

test("a reviewed move is brought into view, on a zoomed board and on a fitted one", async () => {
  const game = large().reveal(100, 100);
  const mine = game.mines().lastIndexOf(1);
  const { page } = await resume(game.reveal(mine % 200, Math.floor(mine / 200)));
  for (const zoom of ["Zoom in", "Fit"]) {
    await press(page, zoom);
    await page.locator(".guesses button").click();
    await page.waitForSelector("#minefield:not(.still)");
    // The cursor starts in the middle of what is in view.
    await page.focus("#minefield");
    await textOf(page, "#minefield-cell").toMatch(/^\(1[89]\d, 1[89]\d\)/);
    await press(page, "Back to the end");
  }
});

test("a search for a board can be cancelled", async () => {
  const { page, click } = await resume(new Game({ width: 9, height: 9, mines: 10, noGuess: true }), {
    prepare: SILENT,
  });
  await click(4, 4);
  await textOf(page, ".screen").toContain("Looking for a board");
  await press(page, "Cancel");
  await textOf(page, ".screen").toBe("");
  await click(0, 0, "right");
  await textOf(page, "#mines-left").toBe("9");
});

test("a worker that fails to load is not told as cancelled", async () => {
  const prepare = `window.Worker = class extends EventTarget {
    postMessage() { setTimeout(() => this.dispatchEvent(new Event("error"))); }
    terminate() {}
  };`;
  const { page, click } = await resume(new Game({ width: 9, height: 9, mines: 10, noGuess: true }), { prepare });
  await click(4, 4);
  await textOf(page, "#advice").toContain("failed to load");
  await press(page, "Benchmark");
  await press(page, "Start the race");
  await textOf(page, "#race-status").toContain("failed to load");
});

test("keys do not start a game while a size is being typed", async () => {
  const { page } = await resume(Game.fromText("*.*.").reveal(1, 0));
  await page.focus("#game-mines");
  await keys(page, "n", "r");
  await page.focus("#minefield");
  await keys(page, "f");
  await textOf(page, "#mines-left").toBe("1");
});
