import { expect, test } from "vitest";
import { countOf, eventually, PHONE, pixelsOf, serve, textOf, touchPad } from "./browser.js";

const open = serve("build/demo");
const resultOf = (page) => eventually(() => page.inputValue("#board-result"));

async function openMode(name, options = {}) {
  const page = await open("", options);
  await page.getByRole("tab", { name: "Minesweeper" }).click();
  await page.getByRole("tab", { name }).click();
  return page;
}

async function customGame(page, sizes) {
  for (const [name, value] of Object.entries(sizes)) await page.fill(`#game-${name}`, String(value));
  await page.getByRole("button", { name: "New game" }).click();
  await textOf(page, "#mines-left").toBe(sizes.mines.toLocaleString("en"));
}

test("a pasted board is counted, edited by clicks and copied", async () => {
  const page = await openMode("Count a board");
  await page.getByLabel("Board", { exact: true }).fill("Level 1\n.,.,.\n.,.,.\n.,.,.\n");
  await resultOf(page).toBe("0,0,0\n0,0,0\n0,0,0\n");
  await countOf(page, "#board", "count-1").toBe(0);
  await page.click("#board");
  await resultOf(page).toBe("1,1,1\n1,*,1\n1,1,1\n");
  await countOf(page, "#board", "count-1").toBeGreaterThan(100);
  await page.getByRole("button", { name: "Copy as text" }).click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe("1,1,1\n1,*,1\n1,1,1\n");
});

test("other symbols and multi-field files work, and errors say where", async () => {
  const page = await openMode("Count a board");
  await page.fill("#board-text", "1 2\nx.\n0 0\n");
  await textOf(page, "#board-error").toContain("Line 2, column 1");
  await page.fill("#symbol-mine", "x");
  await resultOf(page).toBe("Field #1:\nx1\n");
});

test("a game is won by keyboard, with a flag and a chord", async () => {
  const page = await openMode("Play a game");
  // The first click keeps its neighbours free, which leaves one mine for columns 0 and 4.
  await customGame(page, { width: 5, height: 1, mines: 1 });
  await page.focus("#minefield");
  await page.keyboard.press("f");
  await textOf(page, "#mines-left").toBe("0");
  for (const key of ["f", "Enter"]) await page.keyboard.press(key);
  await textOf(page, "#game-status").toBe("You won! 3BV 1, openings 1.");

  // With no room for that, the first click is a 1, and the flag is either right or wrong.
  await customGame(page, { width: 3, height: 1, mines: 1 });
  await page.focus("#minefield");
  for (const key of ["Enter", "ArrowLeft", "f", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await textOf(page, "#game-status").toMatch(/^You (won|hit a mine)/);
});

test("the mouse opens and flags cells of an expert board", async () => {
  const page = await openMode("Play a game");
  await page.getByLabel("Level").selectOption("Expert");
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
  const touch = await touchPad(page, "#minefield");
  await touch("touchStart", [40, 40]);
  await textOf(page, "#mines-left").toBe("199,999");
  await touch("touchEnd");
  await page.tap("#minefield");
  await textOf(page, "#game-status").toBe("Playing");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
