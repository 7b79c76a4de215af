import { expect, test } from "vitest";
import { eventually, serve, textOf } from "./browser.js";
import { contentOf, countOf, fill, keys, overflowOf, PHONE, pixelsOf, placesOn, press, readClipboard } from "./user.js";

const open = serve("build/demo");

async function openMode(name, options = {}) {
  const page = await open("", options);
  await press(page, "Minesweeper");
  await press(page, name);
  return page;
}

async function customGame(page, sizes) {
  for (const [name, value] of Object.entries(sizes)) await fill(page, `#game-${name}`, value);
  await press(page, "New game");
  await textOf(page, "#mines-left").toBe(sizes.mines.toLocaleString("en"));
}

test("a pasted board is counted, edited by clicks and copied", async () => {
  const page = await openMode("Count a board");
  await fill(page, "#board-text", "Level 1\n.,.,.\n.,.,.\n.,.,.\n");
  await contentOf(page, "#board-result").toBe("0,0,0\n0,0,0\n0,0,0\n");
  await countOf(page, "#board", "count-1").toBe(0);
  await page.click("#board");
  await contentOf(page, "#board-result").toBe("1,1,1\n1,*,1\n1,1,1\n");
  await countOf(page, "#board", "count-1").toBeGreaterThan(100);
  await press(page, "Copy as text");
  await eventually(() => readClipboard(page)).toBe("1,1,1\n1,*,1\n1,1,1\n");
});

test("other symbols and multi-field files work, and errors say where", async () => {
  const page = await openMode("Count a board");
  await fill(page, "#board-text", "1 2\nx.\n0 0\n");
  await textOf(page, "#board-error").toContain("Line 2, column 1");
  await fill(page, "#symbol-mine", "x");
  await contentOf(page, "#board-result").toBe("Field #1:\nx1\n");
});

test("a game is won by keyboard", async () => {
  const page = await openMode("Play a game");
  // The first click keeps its neighbours free, which leaves one mine for columns 0 and 4.
  await customGame(page, { width: 5, height: 1, mines: 1 });
  await page.focus("#minefield");
  await keys(page, "f");
  await textOf(page, "#mines-left").toBe("0");
  await keys(page, "f", "Enter");
  await textOf(page, "#game-status").toBe("You won! 3BV 1, openings 1.");
});

test("the mouse opens and flags cells of an expert board", async () => {
  const page = await openMode("Play a game");
  await fill(page, "#level", "30 16 99");
  await textOf(page, "#mines-left").toBe("99");
  await page.click("#minefield", { button: "right" });
  await countOf(page, "#minefield", "danger").toBeGreaterThan(0);
  await page.click("#minefield", { button: "right" });
  await countOf(page, "#minefield", "danger").toBe(0);
  const covered = await pixelsOf(page, "#minefield", "cover");
  await page.click("#minefield");
  await textOf(page, "#game-status").toBe("Playing");
  await countOf(page, "#minefield", "cover").toBeLessThan(covered.count * (1 - 8 / 480));
});

test("on a phone a hold flags and a tap opens, on a 1000×1000 board", async () => {
  const page = await openMode("Play a game", PHONE);
  await customGame(page, { width: 1000, height: 1000, mines: 200_000 });
  const at = await placesOn(page, "#minefield");
  const finger = await page.touchscreen.touchStart(...at(40, 40));
  await textOf(page, "#mines-left").toBe("199,999");
  await finger.end();
  await page.tap("#minefield");
  await textOf(page, "#game-status").toBe("Playing");
  await overflowOf(page, "html").toBe(0);
  expect(await page.$eval("#mines-left", (left) => left.textContent)).toBe("199,999");
});
