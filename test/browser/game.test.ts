import { expect, test } from "vitest";
import { Game } from "../../build/dist/game.js";
import { serve, textOf } from "./browser.js";
import {
  boxOf,
  clickCell,
  countOf,
  fill,
  isOnScreen,
  keys,
  overflowOf,
  PHONE,
  pixelsOf,
  placesOn,
  press,
} from "./user.js";

const open = serve("build/demo");
const statusOf = (page) => textOf(page, "#game-status");

/** Opens the page as someone who left it in this game. */
async function resume(game, options = {}) {
  const present = { text: JSON.stringify(game), seconds: 0, isHelped: false };
  const stored = { view: "minesweeper", mode: "play", game: { past: [], present, future: [] } };
  const prepare = `if (location.protocol === "http:") for (const [name, value] of Object.entries(${JSON.stringify(stored)}))
    localStorage["moorefield.v1." + name] ??= JSON.stringify(value);`;
  const page = await open("", { ...options, prepare });
  await page.waitForSelector("#minefield");
  const fit = { box: { x: 0, y: 0, width: game.width, height: game.height }, maxScale: 56 };
  return { page, click: (x, y, button = "left") => clickCell(page, "#minefield", fit, x, y, { button }) };
}

test("by keyboard, a chord on a wrong flag loses, and after Undo one on the right flag wins", async () => {
  const { page } = await resume(Game.fromText("*.."));
  await page.focus("#minefield");
  await keys(page, "Enter", "ArrowRight", "f", "ArrowLeft", "Enter");
  await statusOf(page).toBe("Lost");
  await keys(page, "Control+z", "Control+z");
  await statusOf(page).toBe("Playing");
  await keys(page, "ArrowLeft", "f", "ArrowRight", "Enter");
  await textOf(page, "#banner").toContain("You won!");
  await textOf(page, "#summary").toMatch(/with help.*3BV is 1\. That is the fewest clicks/);
  await press(page, "Play again");
  await statusOf(page).toBe("First cell is safe");
});

test("keys act on the cell that was clicked, and a reload or the settings never end a game", async () => {
  const { page, click } = await resume(Game.fromText(".*...\n.....\n...*.\n"));
  await click(0, 0);
  await keys(page, "ArrowRight", "f");
  await textOf(page, "#minefield-cell").toBe("(1, 0): flag");
  await click(3, 2, "right");
  await textOf(page, "#mines-left").toBe("0");
  await keys(page, "ArrowRight", " ");
  await textOf(page, "#minefield-cell").toBe("(4, 2): 1");

  for (const [control, key] of Object.entries({
    "#flag-mode": "Enter",
    "#level": "ArrowDown",
    "#game-mines": "Enter",
  })) {
    await page.focus(control);
    await keys(page, key);
  }
  await textOf(page, "#game-setup").toContain("for the next game");
  await page.reload();
  await statusOf(page).toBe("Playing");
  await textOf(page, "#mines-left").toBe("0");
  await press(page, "New game");
  await textOf(page, "#mines-left").toBe("40");
  await press(page, "Resume the last game");
  await textOf(page, "#mines-left").toBe("0");
});

test("the last game can be resumed even if it was lost, and Ctrl+Z needs no click first", async () => {
  const { page } = await resume(Game.fromText("*..*").reveal(1, 0).reveal(0, 0));
  await press(page, "Play again");
  await press(page, "Resume the last game");
  await statusOf(page).toBe("Lost");
  await keys(page, "Control+z");
  await statusOf(page).toBe("Playing");
});

test("a hint marks its clues and gives its reason, but asking whether to guess marks nothing", async () => {
  const { page } = await resume(Game.fromText("*.*\n...\n...\n").reveal(1, 2));
  await press(page, "Must I guess?");
  await textOf(page, "#advice").toBe("No. At least one hidden cell is certainly safe.");
  await countOf(page, "#minefield", "safe").toBe(0);
  await press(page, "Hint");
  await textOf(page, "#advice").toContain("(1, 0)");
  for (const mark of ["safe", "clue"]) await countOf(page, "#minefield", mark).toBeGreaterThan(0);
  await press(page, "Heat map");
  for (const heat of ["heat-safe", "heat-high"]) await countOf(page, "#minefield", heat).toBeGreaterThan(1000);

  const { page: stuck } = await resume(Game.fromText("*.\n..\n..\n").reveal(0, 2));
  await press(stuck, "Must I guess?");
  await textOf(stuck, "#advice").toBe("Yes. No hidden cell is certainly safe.");
});

test("the solver can be watched winning a no-guess board", async () => {
  const { page } = await resume(new Game({ width: 5, height: 5, mines: 4, seed: 1, noGuess: true }));
  await press(page, "Watch the solver");
  await statusOf(page).toBe("Won");
  await press(page, "No guessing");
  await fill(page, "#level", "30 16 99");
  await press(page, "New game");
  await textOf(page, ".score").toMatch(/99.*No-guess board/);
  const covered = await pixelsOf(page, "#minefield", "cover");
  await page.click("#minefield");
  await statusOf(page).toBe("Playing");
  await countOf(page, "#minefield", "cover").toBeLessThan(covered.count * (1 - 8 / 480));
});

test("on a phone the second tap of a double tap lands on the same cell", async () => {
  const { page } = await resume(new Game({ width: 9, height: 9, mines: 60, seed: 1 }), PHONE);
  const { x, y, width, height } = await boxOf(page, "#minefield");
  for (let taps = 0; taps < 2; taps++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await statusOf(page).toBe("Playing");
    await textOf(page, "#minefield-cell").toMatch(/^\(4, 4\): \d$/);
  }
  await isOnScreen(page, "#flag-mode").toBe(true);
});

test("on a small phone a hint's reason comes into view", async () => {
  const { page } = await resume(Game.fromText("*.*\n...\n...\n").reveal(1, 2), {
    viewport: { ...PHONE.viewport, height: 667 },
  });
  await press(page, "Must I guess?");
  await isOnScreen(page, "#advice").toBe(true);
});

test("on a phone a hold flags and a tap opens, and the board holds still, even at 1000×1000", async () => {
  const { page } = await resume(new Game({ width: 1000, height: 1000, mines: 200_000, seed: 1 }), PHONE);
  const box = await boxOf(page, "#minefield");
  const at = await placesOn(page, "#minefield");
  const finger = await page.touchscreen.touchStart(...at(40, 40));
  await textOf(page, "#mines-left").toBe("199,999");
  await finger.end();
  await page.tap("#minefield");
  await statusOf(page).toBe("Playing");
  expect(await boxOf(page, "#minefield")).toEqual(box);
  await overflowOf(page, "html").toBe(0);
});
