import { expect, test } from "vitest";
import { Game, hint, review } from "../../build/dist/game.js";
import { eventually, textOf } from "./browser.js";
import { PLAYING, serveGames, statusOf } from "./game.js";
import {
  boxOf,
  countOf,
  fill,
  fitOf,
  isOnScreen,
  keys,
  LAPTOP,
  overflowOf,
  PHONE,
  pixelsOf,
  placeOfCell,
  placesOn,
  press,
  SMALL_PHONE,
} from "./user.js";

const resume = serveGames();

test("by keyboard, a chord on a wrong flag loses, and after Undo one on the right flag wins", async () => {
  const { page } = await resume(Game.fromText("*.."));
  await page.focus("#minefield");
  await keys(page, "Enter", "ArrowRight", "f", "ArrowLeft", "Enter");
  await statusOf(page).toBe("You hit a mine");
  await keys(page, "Control+z", "Control+z");
  await statusOf(page).toMatch(PLAYING);
  await keys(page, "ArrowLeft", "f", "ArrowRight", "Enter");
  await textOf(page, "#game-status").toContain("You won!");
  await textOf(page, "#summary").toMatch(/with help.*3BV solved1 of 1/);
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
  await statusOf(page).toMatch(PLAYING);
  await textOf(page, "#mines-left").toBe("0");
  await press(page, "New game");
  await textOf(page, "#mines-left").toBe("40");
});

test("Ctrl+Z needs no click first", async () => {
  const { page } = await resume(Game.fromText("*..*").reveal(1, 0).reveal(0, 0));
  await keys(page, "Control+z");
  await statusOf(page).toMatch(PLAYING);
});

test("the clock tells the time that has passed, however few ticks came", async () => {
  const { page, click } = await resume(Game.fromText("*.*.").reveal(1, 0));
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 5_000_000;
  });
  await click(3, 0);
  await textOf(page, "#summary").toMatch(/Cleared in 5\d{3}\.\d\d s/);
});

test("a mouse that is held flags, one that slips still clicks, and one that hovers names the cell", async () => {
  const game = Game.fromText("*.*\n*..").reveal(1, 0);
  const { page } = await resume(game);
  const place = (x, y) => placeOfCell(page, "#minefield", fitOf(game), x, y);
  await page.mouse.move(...(await place(0, 0)));
  await page.mouse.down();
  await textOf(page, "#mines-left").toBe("2");
  await page.mouse.up();
  // A busy machine would turn the driver's press into a hold.
  const [clientX, clientY] = await place(1, 1);
  await page.$eval(
    "#minefield",
    (canvas, at) => {
      canvas.setPointerCapture = () => {};
      for (const [type, slip] of Object.entries({ pointerdown: 0, pointermove: 12, pointerup: 12 }))
        canvas.dispatchEvent(new PointerEvent(type, { ...at, clientX: at.clientX + slip, pointerType: "mouse" }));
    },
    { clientX, clientY },
  );
  await textOf(page, "#minefield-cell").toBe("(1, 1): 3");
  await press(page, "Heat map");
  await page.mouse.move(...(await place(2, 1)));
  await textOf(page, "#minefield-cell").toBe("(2, 1): hidden, 75% a mine");
});

test("Play again takes the level just chosen, fits the board, and is safe to double-click", async () => {
  const { page } = await resume(new Game({ width: 9, height: 9, mines: 0 }).reveal(0, 0));
  await press(page, "Zoom in");
  await press(page, "Play again");
  const shown = await pixelsOf(page, "#minefield", "cover");
  await press(page, "Fit");
  await eventually(() => pixelsOf(page, "#minefield", "cover")).toEqual(shown);

  const { page: lost } = await resume(Game.fromText("*..*").reveal(1, 0).reveal(0, 0));
  await fill(lost, "#level", "Intermediate");
  await press(lost, "Play again", { count: 2 });
  await textOf(lost, "#mines-left").toBe("40");
  expect(await lost.evaluate(() => String(getSelection()))).toBe("");
});

test("the heat map has figures on Expert in a narrow window, and stays while the next is worked out", async () => {
  const game = new Game({ width: 30, height: 16, mines: 99, seed: 1 }).reveal(3, 3);
  const prepare = `{ const { fillText } = CanvasRenderingContext2D.prototype; window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      written.add(text);
      fillText.call(this, text, ...place);
    } }`;
  const { page, click } = await resume(game, { viewport: { width: 1024, height: 650 }, prepare });
  await press(page, "Heat map");
  // A column's number, and a certain mine's figure.
  await eventually(() => page.evaluate(() => written.has("28") && written.has("100"))).toBe(true);
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  const [safe] = hint(game).safe;
  await click(safe.x, safe.y);
  await textOf(page, "#advice").toContain("Thinking");
  await countOf(page, "#minefield", "cover").toBe(0);
});

test("on a small phone, Undo after a loss and the reason why no board was found come into view", async () => {
  const game = Game.fromText("..\n..\n..\n..\n*.").reveal(0, 0);
  const { page } = await resume(game, SMALL_PHONE);
  await page.evaluate(() => addEventListener("click", () => (window.wasClicked = true)));
  await page.touchscreen.tap(...(await placeOfCell(page, "#minefield", fitOf(game), 0, 4)));
  await statusOf(page).toBe("You hit a mine");
  // A tap may scroll the page, and a click after it would then hit a button.
  expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();
  await isOnScreen(page, "::-p-xpath(//button[.='Undo'])").toBe(true);
  const { page: dense } = await resume(
    new Game({ width: 9, height: 9, mines: 75, noGuess: true, seed: 1 }),
    SMALL_PHONE,
  );
  await dense.tap("#minefield");
  await textOf(dense, "#advice .problem").toContain("9×9");
  await isOnScreen(dense, "#advice .problem").toBe(true);
});

test("a hint marks its clues and gives its reason, but asking whether to guess marks nothing", async () => {
  const { page } = await resume(Game.fromText("*.*\n...\n...\n").reveal(1, 2));
  await press(page, "Must I guess?");
  await textOf(page, "#advice").toBe("No. At least one hidden cell is certainly safe.");
  await countOf(page, "#minefield", "safe").toBe(0);
  await press(page, "Hint");
  await textOf(page, "#advice").toContain("(1, 0)");
  await countOf(page, "#minefield", "clue").toBeGreaterThan(0);
  await press(page, "Heat map");
  for (const heat of ["heat-safe", "heat-high"]) await countOf(page, "#minefield", heat).toBeGreaterThan(1000);

  const { page: stuck } = await resume(Game.fromText("*.\n..\n..\n").reveal(0, 2));
  await press(stuck, "Must I guess?");
  await textOf(stuck, "#advice").toBe("Yes. No hidden cell is certainly safe.");
});

test("a hint is walked through with only each step's marks, all whole, and stays while its mines are flagged", async () => {
  const game = Game.fromText("*.*.*\n.....\n.....\n").reveal(2, 2).reveal(1, 0);
  const { steps } = hint(game);
  expect(steps.length).toBeGreaterThan(1);
  const { page, click } = await resume(game);
  await press(page, "Hint");
  let perCell;
  for (const [index, step] of steps.entries()) {
    if (index > 0) await press(page, "Next step");
    await textOf(page, "#advice").toContain(`Step ${index + 1} of ${steps.length}`);
    await textOf(page, "#advice").toContain(step.reason);
    perCell ??= (await pixelsOf(page, "#minefield", "mine")).count / step.mines.length;
    for (const [mark, cells] of Object.entries({ clue: step.clues, mine: step.mines, safe: step.safe })) {
      expect((await pixelsOf(page, "#minefield", mark)).count / perCell, mark).toBeCloseTo(cells.length, 0);
    }
  }
  for (const { x, y } of steps[0].mines) await click(x, y, "right");
  await textOf(page, "#advice").toContain(steps[1].reason);
});

test("the review lists each guess, and shows the board as it was then", async () => {
  const game = Game.fromText("*.*.\n....\n").reveal(0, 1).reveal(1, 0).reveal(1, 1).reveal(2, 0);
  const guesses = review(game).moves.filter(({ verdict }) => verdict !== "safe");
  const { page } = await resume(game, LAPTOP);
  await textOf(page, "#move-count").toBe("4");
  await textOf(page, "#review").toMatch(/Forced guess at \(0, 1\), 25% a mine/);
  expect(await page.$$(".guesses button")).toHaveLength(guesses.length);
  await page.click(".guesses button:nth-child(2)");
  await textOf(page, "#reviewed-move").toContain("You opened (1, 0), with a 33% chance of a mine");
  await isOnScreen(page, "#reviewed-move").toBe(true);
  await page.mouse.move(...(await placeOfCell(page, "#minefield", fitOf(game), 1, 0)));
  await textOf(page, "#minefield-cell").toBe("(1, 0): hidden, 33% a mine");
  await press(page, "Back to the end");
  await page.mouse.move(...(await placeOfCell(page, "#minefield", fitOf(game), 1, 0)));
  await textOf(page, "#minefield-cell").toBe("(1, 0): 2");
});

test("the solver can be watched winning a no-guess board", async () => {
  const { page } = await resume(new Game({ width: 5, height: 5, mines: 4, seed: 1, noGuess: true }));
  await press(page, "Watch the solver");
  await statusOf(page).toBe("The solver won");
  await textOf(page, "#review").toContain("No guesses");
  await press(page, "No guessing");
  await fill(page, "#level", "Expert");
  await press(page, "New game");
  await textOf(page, ".score").toMatch(/99.*First cell is safe/);
  const covered = await pixelsOf(page, "#minefield", "cover");
  await page.click("#minefield");
  await statusOf(page).toMatch(PLAYING);
  await countOf(page, "#minefield", "cover").toBeLessThan(covered.count * (1 - 8 / 480));
});

test("on a phone the second tap of a double tap lands on the same cell", async () => {
  const { page } = await resume(new Game({ width: 9, height: 9, mines: 60, seed: 1 }), PHONE);
  const { x, y, width, height } = await boxOf(page, "#minefield");
  for (let taps = 0; taps < 2; taps++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await statusOf(page).toMatch(PLAYING);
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
  await statusOf(page).toMatch(PLAYING);
  expect(await boxOf(page, "#minefield")).toEqual(box);
  await overflowOf(page, "html").toBe(0);
});
