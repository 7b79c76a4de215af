import { expect, test } from "vitest";
import { soup } from "../../build/dist/bench.js";
import { annotate } from "../../build/dist/index.js";
import { eventually, propertyOf, serve, textOf } from "./browser.js";
import {
  clickCell,
  contentOf,
  countOf,
  drag,
  drop,
  fill,
  fitOf,
  isOnScreen,
  keys,
  LAPTOP,
  paste,
  pixelsOf,
  press,
  readClipboard,
} from "./user.js";

const open = serve("build/demo");

async function openMode(name, options) {
  const page = await open("", options);
  await press(page, "Minesweeper");
  await press(page, name);
  return page;
}

test("a pasted board is counted, edited by clicks, undone, copied and kept", async () => {
  const page = await openMode("Count a board");
  const board = "Level 1\n.,.,.\n.,.,.\n.,.,.\n";
  await paste(page, "#board-text", board);
  await contentOf(page, "#board-result").toBe("0,0,0\n0,0,0\n0,0,0\n");
  await countOf(page, "#board", "count-1").toBe(0);
  await page.click("#board");
  await contentOf(page, "#board-text").toBe("Level 1\n.,.,.\n.,*,.\n.,.,.\n");
  await countOf(page, "#board", "count-1").toBeGreaterThan(100);
  await keys(page, "Control+z");
  await contentOf(page, "#board-text").toBe(board);
  await keys(page, "Control+y");
  await page.reload();
  await press(page, "Copy as text");
  await eventually(() => readClipboard(page)).toBe("1,1,1\n1,*,1\n1,1,1\n");
});

test("other symbols and multi-field files work, errors say where, and an error cannot be copied", async () => {
  const page = await openMode("Count a board");
  await fill(page, "#board-text", "1 2\nx.\n1 1\n.\n0 0\n");
  await textOf(page, "#board-text-error").toContain("Line 2, column 1");
  await propertyOf(page, "#copy-result", "disabled").toBe(true);
  await fill(page, "#symbol-mine", "x");
  await contentOf(page, "#board-result").toBe("Field #1:\nx1\n\nField #2:\n0\n");
  await fill(page, "#field", 2);
  await page.click("#board");
  await contentOf(page, "#board-text").toBe("1 2\nx.\n1 1\nx\n0 0\n");

  await fill(page, "#symbol-mine", "");
  await fill(page, "#board-text", "0,1\n1,0\n");
  await textOf(page, "#board-text-error").not.toMatch(/--|option/);
  await press(page, "Read 1 as a mine and 0 as empty");
  await fill(page, "#board-text", "2 4\n1000\n0000\n0 0\n");
  await contentOf(page, "#board-result").toBe("Field #1:\n*100\n1100\n");
});

test("a person's own output is checked, and its first wrong cell marked", async () => {
  const page = await openMode("Count a board");
  await fill(page, "#board-text", "*..\n...\n");
  await fill(page, "#own-output", "*10\n110\n");
  await textOf(page, "#own-diagnosis .badge").toBe("Right");
  await countOf(page, "#board", "danger").toBe(0);
  await fill(page, "#own-output", "*10\n100\n");
  await textOf(page, "#own-diagnosis .badge").toBe("Wrong");
  await countOf(page, "#board", "danger").toBeGreaterThan(0);
  await fill(page, "#own-output", "{(0, 0): '*', (1, 0): 1, (2, 0): 0, (0, 1): 1, (1, 1): 1, (2, 1): 0}\n");
  await textOf(page, "#own-diagnosis .badge").toBe("Cannot tell");
  await countOf(page, "#board", "danger").toBe(0);
});

test("a pasted output's line ends are a note, and its verdict comes into view", async () => {
  const page = await openMode("Count a board", LAPTOP);
  await fill(page, "#board-text", "1 2\n*.\n0 0\n");
  await paste(page, "#own-output", "Field #1:\n*0");
  await textOf(page, "#own-diagnosis .badge").toBe("Wrong");
  await isOnScreen(page, "#own-diagnosis .badge").toBe(true);
  await paste(page, "#own-output", "Field #1:\n*1");
  await textOf(page, "#own-diagnosis").toMatch(/^Right.*Note: its last row has no line end/);
  await drop(page, ".checker", "Field #1:\r\n*1\r\n");
  await textOf(page, "#own-diagnosis").toMatch(/^Right.*Note: its lines end in/);
});

test("a second sheet replaces the first, and symbols outlive neither Undo nor the next paste", async () => {
  const page = await openMode("Count a board");
  await paste(page, "#board-text", "0\t1\n1\t0\n");
  for (const takeBack of [() => keys(page, "Control+z"), () => paste(page, "#board-text", "*\t\t\t\n\t*\t\t\n")]) {
    await press(page, "Read 1 as a mine and 0 as empty");
    await contentOf(page, "#symbol-mine").toBe("1");
    await takeBack();
    await contentOf(page, "#symbol-mine").toBe("");
  }
  await paste(page, "#board-text", "\t\t\n*\t\t*\n\t\t\n");
  await contentOf(page, "#board-result").toBe("1\t2\t1\n*\t2\t*\n1\t2\t1\n");
});

test("any of 250 fields can be chosen, and the board stays on it while it is clicked", async () => {
  const page = await openMode("Count a board");
  await fill(page, "#board-text", `${"1 1\n.\n".repeat(250)}0 0\n`);
  const fields = Array.from({ length: 250 }, (_, at) => `Field #${at + 1}:\n${at === 6 ? 1 : 0}\n`);
  await fill(page, "#own-output", fields.join("\n"));
  await contentOf(page, "#field").toBe("7");
  await fill(page, "#field", 249);
  await press(page, "Next field");
  for (const [verdict, end] of [
    ["2 cells are wrong", "*\n0 0\n"],
    ["One cell is wrong", ".\n0 0\n"],
  ]) {
    await page.click("#board");
    await textOf(page, "#own-diagnosis").toContain(verdict);
    await contentOf(page, "#board-text").toBe(`${"1 1\n.\n".repeat(249)}1 1\n${end}`);
    await contentOf(page, "#field").toBe("250");
  }
  await press(page, "Show the cell");
  await contentOf(page, "#field").toBe("7");
});

test("a wrong cell of a large board is brought into view, and the board then holds still under clicks", async () => {
  const page = await openMode("Count a board", LAPTOP);
  const board = soup({ width: 100, density: 0 });
  await fill(page, "#board-text", board);
  await fill(page, "#own-output", annotate(board).replace(/0(?=(.{9}\n)(.*\n){9}$)/, "1"));
  await countOf(page, "#board", "danger").toBeGreaterThan(100);
  await page.click("#board", { offset: { x: 30, y: 30 } });
  await textOf(page, "#own-diagnosis").toContain("10 cells are wrong");
  await page.click("#board", { offset: { x: 30, y: 30 } });
  await contentOf(page, "#board-text").toBe(board);
});

test("a board cannot be dragged out of sight, and Fit brings it back", async () => {
  const page = await openMode("Count a board");
  await fill(page, "#board-text", "***\n***\n");
  const fitted = await pixelsOf(page, "#board", "text");
  await press(page, "Zoom in");
  for (let times = 0; times < 2; times++) await drag(page, "#board", [20, 20], [700, 500]);
  const dragged = await pixelsOf(page, "#board", "text");
  expect([dragged.count > 0, dragged.left > fitted.right]).toEqual([true, true]);
  await press(page, "Fit");
  await eventually(() => pixelsOf(page, "#board", "text")).toEqual(fitted);
});

test("a pasted position is analysed, and one that no board fits is refused", async () => {
  const page = await openMode("Analyse");
  await press(page, "Skip to the safe cells");
  await countOf(page, "#position", "safe").toBeGreaterThan(0);
  await paste(page, "#position-text", "???\n?1?\n???\n");
  await textOf(page, "#position-hint").toContain("how many mines");
  await fill(page, "#position-mines", 1);
  await textOf(page, "#position-hint").toContain("best guess");
  await page.focus("#position");
  await keys(page, "ArrowLeft");
  await textOf(page, "#position-cell").toBe("(0, 1): hidden, 13% a mine");
  await fill(page, "#position-text", "1?\n03\n");
  await contentOf(page, "#position-mines").toBe("1");
  await textOf(page, "#position-hint").toMatch(/^Line \d.*no board fits/);
});

test("a position is typed and clicked on a blank grid, and every clue of a clash is marked", async () => {
  const page = await openMode("Analyse");
  const firstRow = () => eventually(() => page.$eval("#position-text", ({ value }) => value.split("\n")[0]));
  await press(page, "Beginner");
  await contentOf(page, "#position-mines").toBe("10");
  await textOf(page, "#position-cell").toContain("(0, 0)");
  await keys(page, "1", "2", "Backspace", "f");
  const click = (x, y) => clickCell(page, "#position", fitOf({ width: 9, height: 9 }), x, y);
  for (let times = 0; times < 3; times++) await click(4, 0);
  await firstRow().toBe("1F??2????");
  await textOf(page, "#position-hint").toContain("guess");

  await press(page, "Beginner");
  await page.mouse.move(0, 0);
  await textOf(page, "#position-cell").toContain("(0, 0)");
  await keys(page, "0", "4");
  await textOf(page, "#position-hint").toMatch(/no board fits.*\(0, 0\).*\(1, 0\)/);
  const { left, right, top, bottom } = await pixelsOf(page, "#position", "danger");
  expect((right - left) / (bottom - top)).toBeCloseTo(2, 0);
  await press(page, "Expert");
  await contentOf(page, "#position-mines").toBe("99");
});

test("another tool's characters are chosen by a button or in a box", async () => {
  const page = await openMode("Analyse");
  await fill(page, "#position-text", "3x1x1\n. 1 ⬜\n");
  await textOf(page, "#position-text-error").not.toContain("option");
  await press(page, "zero");
  await contentOf(page, "#position-zero").toBe(".");
  await press(page, "hidden");
  await textOf(page, "#position-hint").toContain("Every safe cell is open");
  await fill(page, "#position-hidden", "-1");
  await fill(page, "#position-text", "[[1,-1,-1]]");
  await fill(page, "#position-mines", 1);
  await textOf(page, "#position-hint").toContain("(1, 0)");
  await fill(page, "#position-flag", "-1");
  await textOf(page, "#position-text-error").toBe("The Hidden and Flag boxes must differ.");
  await paste(page, "#position-text", "?1\n??\n");
  for (const box of ["hidden", "zero", "flag", "mines"]) await contentOf(page, `#position-${box}`).toBe("");
});
