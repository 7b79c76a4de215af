import { describe, expect, test } from "vitest";
import { Game } from "../../build/dist/game.js";
import { browserName, eventually, propertyOf } from "./browser.js";
import { serveGames, statusOf } from "./game.js";
import { boxOf, fill, isOnScreen, overflowOf, PHONE, pinch, pixelsOf, press } from "./user.js";

const resume = serveGames();
const sized = (width, height) => ({ viewport: { ...PHONE.viewport, width, height } });

/** The controls that are too low for a finger, run off the screen, or cut their text. */
const faultsOf = (page) =>
  page.$$eval("button, select", (controls) =>
    controls
      .filter((control) => {
        const { height, left, right } = control.getBoundingClientRect();
        const isCut = control.matches("button") && control.scrollWidth > control.clientWidth + 1;
        return height > 0 && (height < 44 || left < 0 || right > innerWidth || isCut);
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

describe.each([
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
])("at %i×%i", (width, height) => {
  test("the game's board takes most of the screen, with Undo beside it", async () => {
    const { page } = await resume(new Game({ width: 9, height: 9, mines: 10, seed: 1 }), sized(width, height));
    const board = await boxOf(page, "#minefield");
    expect((board.width * board.height) / (width * height)).toBeGreaterThan(0.5);
    for (const part of ["#minefield", ".score", ".under-board"]) await isOnScreen(page, part).toBe(true);
  });

  test("in every view the controls are 44 px high, nothing is cut, and the board is on the first screen", async () => {
    const { page } = await resume(Game.fromText("*.*\n...\n...\n").reveal(1, 2), sized(width, height));
    await press(page, "Hint");
    await page.waitForSelector("#advice .badge");
    for (const view of ["Play a game", "Count a board", "Analyse", "Diffusion", "Benchmark"]) {
      await press(page, view);
      await eventually(() => faultsOf(page)).toEqual([]);
      await overflowOf(page, "html").toBe(0);
      if (view !== "Benchmark") await isOnScreen(page, ".screen").toBe(true);
    }
  });
});

test("on a small phone a hint's words come into view, and the board stays there", async () => {
  const { page } = await resume(Game.fromText("*.*\n...\n...\n").reveal(1, 2), sized(320, 568));
  await press(page, "Hint");
  await page.waitForSelector("#advice .badge");
  for (const part of ["#advice .badge", "#minefield"]) await isOnScreen(page, part).toBe(true);
  expect((await boxOf(page, "#advice > p")).top).toBeLessThan(568 - 40);
});

test("a finger scrolls the page over a fitted board and opens nothing, and two fingers zoom it", async () => {
  const { page } = await resume(new Game({ width: 9, height: 9, mines: 10 }), PHONE);
  await pinch(page, "#minefield");
  await page.waitForSelector("#minefield:not(.still)");
  await press(page, "Fit");
  await page.waitForSelector("#minefield.still");
  const finger = await page.touchscreen.touchStart(200, 500);
  for (const y of [470, 400, 300]) await finger.move(200, y);
  await finger.end();
  // Firefox's driver makes touches that scroll nothing.
  if (browserName === "chromium") await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.waitForSelector("#minefield.still");
  await statusOf(page).toBe("First cell is safe");
});

test("Expert stands upright on a phone that does, and all of it is in view", async () => {
  const { page } = await resume(new Game({ width: 9, height: 9, mines: 10 }), PHONE);
  await fill(page, "#level", "Expert");
  await propertyOf(page, "#game-height", "value").toBe("30");
  await page.waitForSelector("#minefield.still");
  const { top, bottom } = await pixelsOf(page, "#minefield", "cover");
  expect(bottom - top).toBeGreaterThan(PHONE.viewport.height * 0.6);
});
