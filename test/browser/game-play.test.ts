// What a keen player looks for.

import { expect, test } from "vitest";
import { Game, hint } from "../../build/dist/game.js";
import { eventually, textOf } from "./browser.js";
import { PLAYING, serveGames, statusOf } from "./game.js";
import { boxOf, countOf, fill, keys, newTab, press } from "./user.js";

const resume = serveGames();
const focusOf = (page) => eventually(() => page.evaluate(() => document.activeElement.id));

test("a click on a number flags around it unless that is switched off, and a middle click only chords", async () => {
  const { page, click } = await resume(Game.fromText("*.*...*\n").reveal(1, 0).reveal(3, 0));
  await click(1, 0, "middle");
  await press(page, "A click on a number flags around it, if only mines are left there");
  await click(1, 0);
  await click(6, 0, "right");
  await textOf(page, "#mines-left").toBe("2");
  await page.click("#flags-around");
  await click(1, 0);
  await textOf(page, "#mines-left").toBe("0");
  await press(page, "Undo");
  await textOf(page, "#mines-left").toBe("2");
  await click(1, 0);
  await click(0, 0, "middle");
  await click(3, 0, "middle");
  await statusOf(page).toBe("You won! Best\u00a0time");
});

test("H gives a hint, R the same board again and N a new one, with the focus on it", async () => {
  const { page, click } = await resume(Game.fromText("*.*\n...\n...\n").reveal(1, 2));
  await keys(page, "h");
  await textOf(page, "#advice").toContain("(1, 0)");
  await keys(page, "r");
  await focusOf(page).toBe("minefield");
  await textOf(page, "#advice").toBe("");
  await statusOf(page).toMatch(PLAYING);
  await click(1, 0);
  await click(1, 2);
  await textOf(page, "#summary").toContain("on a board that you had seen");
  await textOf(page, "#best-times").not.toContain("3×3");
  await page.focus("#flag-mode");
  await keys(page, "n");
  await statusOf(page).toBe("First cell is safe");
  await keys(page, "Enter");
  await textOf(page, "#minefield-cell").toBe("(4, 4): 0");
});

test("a win without help has its pace and sets a best time for every tab, and hides none of the board", async () => {
  const { page, click } = await resume(Game.fromText("*.*.").reveal(1, 0), { seconds: 100 });
  const board = await boxOf(page, "#minefield");
  await click(3, 0);
  await textOf(page, "#summary").toMatch(/with no helpYour best time on 4×1 with 2/);
  await textOf(page, "#pace").toMatch(/^0\.0[12]$/);
  expect(await boxOf(page, "#minefield")).toEqual(board);
  expect((await boxOf(page, "#game-status")).bottom).toBeLessThanOrEqual(board.top);
  await textOf(await newTab(page), "#best-times").toMatch(/4×1 with 21\d\d\.\d\d s/);
});

test("a double click selects no text, on the board or on what a win brings up", async () => {
  const { page } = await resume(Game.fromText("*.*.").reveal(1, 0).reveal(3, 0));
  for (const part of ["#minefield", "#game-status", "#summary h2"]) {
    await page.click(part, { count: 2, offset: { x: 15, y: 10 } });
    expect(await page.evaluate(() => String(getSelection()))).toBe("");
  }
});

test("a win with help sets no best time", async () => {
  const { page, click } = await resume(Game.fromText("*.*.").reveal(1, 0));
  await press(page, "Hint");
  await textOf(page, "#advice").toContain("(3, 0)");
  await click(3, 0);
  await textOf(page, "#summary").toContain("with help");
  await textOf(page, "#best-times").not.toContain("4×1");
});

test("New game, one flag and New game again lose nothing, not even a lost game", async () => {
  const { page } = await resume(Game.fromText("*..*..*").reveal(1, 0));
  await page.focus("#minefield");
  await keys(page, "Enter");
  await statusOf(page).toBe("You hit a mine");
  await keys(page, "n");
  await statusOf(page).toBe("First cell is safe");
  await keys(page, "f");
  await textOf(page, "#mines-left").toBe("9");
  await keys(page, "n");
  await textOf(page, "#mines-left").toBe("10");
  await page.reload();
  await press(page, "Recent");
  await page.locator("dialog button::-p-text(7×1)").click();
  await statusOf(page).toBe("You hit a mine");
  await press(page, "Undo");
  await statusOf(page).toMatch(/^7×1/);
});

test("Hard asks for a board that needs suppositions", async () => {
  const prepare = `{ const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.asked = message.argumentList[0].value;
      postMessage.call(this, message, ...rest);
    } }`;
  const { page } = await resume(new Game({ width: 9, height: 9, mines: 10 }), { prepare });
  await fill(page, "#level", "Intermediate");
  await fill(page, "#grade", "hard");
  await page.click("#minefield");
  await statusOf(page).toBe("Intermediate, no guessing, hard");
  expect(Game.fromJSON(await page.evaluate(() => window.asked)).suppositions).toBe(2);
});

test("a supposition's chain is drawn on the board, and its links are listed", async () => {
  const game = new Game({ width: 16, height: 16, mines: 40, seed: 4104, level: "hard" }).reveal(3, 3);
  while (hint(game).steps[0].kind !== "suppose") for (const { x, y } of hint(game).safe) game.reveal(x, y);
  const [{ chain, mines }] = hint(game).steps;
  const { page } = await resume(game);
  await press(page, "Hint");
  await eventually(() => page.$$eval(".chain li", (links) => links.map((link) => link.textContent))).toEqual(
    chain.map(({ reason }) => reason),
  );
  // The step finds no mine, so these are the mines that would follow.
  expect(mines).toEqual([]);
  await countOf(page, "#minefield", "mine").toBeGreaterThan(300);
});
