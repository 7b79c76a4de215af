import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { soup } from "../../build/dist/bench.js";
import { Diffusion, solveDiffusion } from "../../build/dist/index.js";
import { EXAMPLE } from "../helpers.js";
import { eventually, propertyOf, serve, textOf } from "./browser.js";
import {
  boxOf,
  clickCell,
  contentOf,
  countOf,
  fill,
  isOnScreen,
  keys,
  LAPTOP,
  overflowOf,
  PHONE,
  pinch,
  pixelsOf,
  press,
  readClipboard,
  roundOf,
  SMALL_PHONE,
  solve,
} from "./user.js";

const open = serve("build/demo");

/** The elves' box, with the cell of ground that auto-fit leaves around it. */
function fittedTo(elves) {
  const { x, y, width, height } = elves.bounds;
  return { box: { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, maxScale: 36 };
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "moorefield-files-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("it opens solved and drawn, plays to the end, and rewinds", async () => {
  const page = await open("");
  await textOf(page, "#part1").toBe("3933");
  await textOf(page, "#time").toMatch(/\d [mµ]?s/);
  await countOf(page, "#elves", "moving").toBeGreaterThan(1000);
  await countOf(page, "#moves-chart canvas", "moving").toBeGreaterThan(0);
  const start = await pixelsOf(page, "#elves", "moving");

  await press(page, "Play");
  await roundOf(page).toBeGreaterThan(5);
  await fill(page, "#speed", 20_000);
  await textOf(page, "#caption").toBe("Round 1045 is the first with no move: part 2.");
  await textOf(page, "#play").toBe("Play");
  await roundOf(page).toBe(1045);
  await textOf(page, "#box").toBe("140 × 141");
  await countOf(page, "#elves", "moving").toBe(0);

  await fill(page, "#scrub", 11);
  await press(page, "Step back");
  await textOf(page, "#ground").toBe("3933");
  await textOf(page, "#order").toBe("W E N S");
  // Auto-fit zooms back in.
  await fill(page, "#scrub", 0);
  await countOf(page, "#elves", "moving").toBe(start.count);
});

test("Play and then Pause at the end shows the round that it holds", async () => {
  const page = await solve(await open(""), EXAMPLE, "20");
  await fill(page, "#round", 20);
  await textOf(page, "#caption").toContain("Round 20 is the first");
  await page.$eval("#play", (button) => [button.click(), button.click()]);
  await textOf(page, "#caption").toBe("The elves at the start.");
  await roundOf(page).toBe(0);
});

test("an error points at its place, keeps the text, shows it as text, and fits a phone", async () => {
  const page = await open("", PHONE);
  const text = `${"#".repeat(72)}\n${".".repeat(36)}<img src=x>${".".repeat(25)}\n${"#".repeat(72)}\n`;
  await fill(page, "#puzzle", text);
  await textOf(page, "#puzzle-error").toContain(".<img src=x>");
  await textOf(page, "#part2").toBe("–");
  await overflowOf(page, "#puzzle-error pre").toBe(0);
  await countOf(page, "#elves", "resting").toBe(0);
  await press(page, "Go to line 2, column 37");
  expect(await page.$eval("#puzzle", (area) => [area.value, area.selectionStart])).toEqual([text, 73 + 36]);
});

test("a collision is drawn, and its elf explained by mouse and by keyboard", async () => {
  const text = "#\n#\n.\n#\n#\n";
  const page = await solve(await open(""), text, "2");
  await countOf(page, "#elves", "danger").toBeGreaterThan(0);
  await clickCell(page, "#elves", fittedTo(Diffusion.from(text)), 0, 1);
  await textOf(page, "#why").toContain("So does its rival at (0, 3)");
  await keys(page, "ArrowDown", "ArrowDown", "Enter");
  await textOf(page, "#why").toContain("So does its rival at (0, 1)");
  await keys(page, ".");
  await roundOf(page).toBe(1);
});

test("elves can be drawn, and the drawing undone", async () => {
  const page = await solve(await open(""), "#", "1");
  await press(page, "Draw");
  await clickCell(page, "#elves", fittedTo(Diffusion.from("#")), -1, 0);
  await contentOf(page, "#puzzle").toBe("##\n");
  await textOf(page, "#part2").toBe("4");
  await propertyOf(page, "#auto-fit", "ariaPressed").toBe("true");

  // Each of these moves the text's first cell before the last is drawn.
  await page.$eval("#elves", (canvas) => {
    for (const key of Array(3).fill(["ArrowLeft", "Enter"]).flat())
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await contentOf(page, "#puzzle").toBe("#####\n");
  await keys(page, "Control+z");
  await page.reload();
  await contentOf(page, "#puzzle").toBe("####\n");
});

test("auto-fit follows a drawing out as it plays, and back in", async () => {
  const text = soup({ width: 20, density: 1 });
  const page = await solve(await open(""), text, String(solveDiffusion(text).part2));
  await press(page, "Draw");
  await clickCell(page, "#elves", fittedTo(Diffusion.from(text)), 5, 5);
  await textOf(page, "#ground").toBe("1");
  const start = await pixelsOf(page, "#elves", "resting");
  await fill(page, "#speed", 20_000);
  await press(page, "Play");
  await textOf(page, "#caption").toContain("is the first with no move");
  await countOf(page, "#elves", "resting").toBeLessThan(start.count / 2);
  await fill(page, "#scrub", 0);
  await countOf(page, "#elves", "resting").toBeGreaterThan(0.99 * start.count);
});

test("drawing at a later round edits the elves on show, and Undo returns to that round", async () => {
  const page = await solve(await open(""), EXAMPLE, "20");
  await fill(page, "#round", 20);
  await textOf(page, "#caption").toContain("Round 20");
  await press(page, "Draw");
  const settled = Diffusion.from(EXAMPLE).step(20);
  await clickCell(page, "#elves", fittedTo(settled), 4, 0);
  await contentOf(page, "#puzzle").toBe(`${Diffusion.fromPositions([...settled.positions(), 4, 0])}\n`);
  await textOf(page, "#notice").toContain("round 20 are now the input");
  await press(page, "Undo");
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
  await roundOf(page).toBe(20);
});

test("on the large soup nothing overtakes a stroke, long work shows progress, and new input cancels it", async () => {
  const page = await open("");
  await fill(page, "#preset", "1000×1000 soup");
  await textOf(page, "#box").toBe("1000 × 1000");
  await press(page, "Draw");
  await page.focus("#elves");
  const type = (...events) =>
    page.$eval(
      "#elves",
      (canvas, all) => all.map((one) => canvas.dispatchEvent(new KeyboardEvent("keydown", { ...one, bubbles: true }))),
      events,
    );
  await type({ key: "Enter" }, { key: "z", ctrlKey: true });
  await contentOf(page, "#preset").toBe("1000×1000 soup");
  await type({ key: "Enter" }, { key: " " });
  await roundOf(page).toBeGreaterThan(2);
  await contentOf(page, "#preset").toBe("");

  await fill(page, "#round", 1_000_000);
  await textOf(page, ".screen .busy").toMatch(/At round [\d,]+ of 1,000,000/);
  await fill(page, "#scrub", 5);
  await eventually(() => page.$eval("#scrub", (scrub) => Number(scrub.max))).toBeGreaterThan(1000);
  await press(page, "Save GIF");
  await textOf(page, ".sharing .busy").toContain("Drawing the GIF");
  await press(page, "Cancel");
  await textOf(page, "#notice").toBe("The GIF was not saved.");

  await fill(page, "#preset", "The small example");
  await textOf(page, "#part2").toBe("4");
  await textOf(page, "#box").toBe("2 × 4");
});

test("an answer is diagnosed with its certainty, and a dump's first wrong round is drawn", async () => {
  const page = await solve(await open("", PHONE), EXAMPLE, "20");
  await fill(page, "#own-part1", 108);
  await textOf(page, "#diagnosis").toContain("A guess, as this mistake would give");
  await fill(page, "#own-part1", "");

  // From round 3 on, this program has lost an elf.
  const text = soup({ width: 73, seed: 2 });
  const frames = [1, 2, 3].map((round) => String(Diffusion.from(text).step(round)));
  frames[2] = frames[2].slice(0, 3000) + frames[2].slice(3000).replace("#", ".");
  const file = join(temporaryFolder(), "dump.txt");
  writeFileSync(file, frames.map((frame, index) => `== End of Round ${index + 1} ==\n${frame}\n\n`).join(""));
  await solve(page, text, "1045");
  await (await page.$("#dump-file")).uploadFile(file);
  await textOf(page, "#diagnosis").toContain("here it is beside round 3");
  await textOf(page, "#caption").toBe("Yours against round 3: 1 missing, 0 extra.");
  await countOf(page, "#elves", "text").toBeGreaterThan(0);
  await overflowOf(page, "#diagnosis pre").toBe(0);
  const sizes = await page.$$eval("#diagnosis :is(p, pre)", (all) => all.map((one) => getComputedStyle(one).fontSize));
  expect(sizes.filter((size) => Number.parseFloat(size) < 12)).toEqual([]);
  await overflowOf(page, "html").toBe(0);
});

test("on a short screen a verdict and a story come into view, and a stray elf's story is of its own round", async () => {
  const text = "##\n";
  const page = await solve(await open("", LAPTOP), text, "4");
  const canvas = await boxOf(page, "#elves");
  await fill(page, "#dump", ["##\n", "##\n", "##\n", "#.#\n"].join("\n"));
  await textOf(page, "#caption").toContain("Yours against round 3");
  await isOnScreen(page, "#diagnosis .badge").toBe(true);
  await clickCell(page, "#elves", fittedTo(Diffusion.from(text).step(3)), -1, 0);
  await textOf(page, "#why").toContain("The elf at (0, 0) as round 3 starts");
  for (const part of ["#why", "#play"]) await isOnScreen(page, part).toBe(true);
  expect(await boxOf(page, "#elves")).toEqual(canvas);
});

test("a run that settles at round 10 says so", async () => {
  const soups = Array.from({ length: 200 }, (_, seed) => soup({ width: 5, seed }));
  const page = await solve(
    await open(""),
    soups.find((text) => solveDiffusion(text).part2 === 10),
    "10",
  );
  await fill(page, "#round", 10);
  await textOf(page, "#caption").toMatch(/part 1\. Round 10 is the first with no move: part 2\.$/);
});

test("a dump that cannot be judged gets no verdict, but printers that can be copied", async () => {
  const page = await solve(await open("", SMALL_PHONE), EXAMPLE, "20");
  await fill(page, "#dump", `Round 1\n${soup({ width: 7, seed: 1 })}`);
  await textOf(page, "#diagnosis .badge").toBe("Cannot tell");
  await press(page, "Copy");
  await eventually(() => readClipboard(page)).toMatch(/^def show.*\n( +\S.*\n)+show/);
  await overflowOf(page, "html").toBe(0);
});

test("a long report is led by its cause", async () => {
  const text = soup({ width: 12, seed: 1 });
  const page = await solve(await open(""), text, String(solveDiffusion(text).part2));
  // A program that starts afresh each round never rotates the directions.
  let frame = text;
  const frames = [1, 2, 3, 4, 5, 6].map((round) => {
    frame = String(Diffusion.from(frame).step());
    return `== End of Round ${round} ==\n${frame}\n`;
  });
  const dump = frames.join("\n");
  await fill(page, "#dump", dump);
  await textOf(page, "#diagnosis .badge").toBe("Wrong");
  await textOf(page, "#diagnosis .cause").toContain("never rotates");
  await roundOf(page).toBe(2);
  await countOf(page, "#elves", "danger").toBeGreaterThan(0);
});

test("a dump in other characters is read once they are in the boxes", async () => {
  const page = await solve(await open(""), EXAMPLE, "20");
  const pictures = [0, 1, 2].map((round) => String(Diffusion.from(EXAMPLE).step(round)));
  await fill(page, "#dump", pictures.join("\n\n").replaceAll("#", "E").replaceAll(".", "-"));
  await textOf(page, "#diagnosis").toMatch(/^Cannot tell.*Elf and Ground boxes/);
  await fill(page, "#dump-elf", ".");
  await textOf(page, "#diagnosis").toBe("The Elf and Ground boxes must differ.");
  await fill(page, "#dump-elf", "E");
  await fill(page, "#dump-ground", "-");
  await textOf(page, "#diagnosis").toMatch(/^Right.*rounds 0 to 2/);
});

test("uneven rows get no answers, but are drawn, and can be filled or drawn on", async () => {
  const page = await open("");
  await fill(page, "#puzzle", "##.\n#\n");
  await textOf(page, "#caption").toContain("rows differ in length");
  await textOf(page, "#part1").toBe("–");
  await press(page, "Fill short rows with ground");
  await contentOf(page, "#puzzle").toBe("##.\n#..\n");
  await textOf(page, "#part2").toBe(String(solveDiffusion("##\n#.").part2));
  await press(page, "Undo");
  await textOf(page, "#caption").toContain("rows differ in length");
  await press(page, "Draw");
  await clickCell(page, "#elves", fittedTo(Diffusion.from("##\n#.")), 1, 1);
  await contentOf(page, "#puzzle").toBe("##\n##\n");
});

test("a short run starts at a speed at which each round is seen", async () => {
  const page = await open("");
  for (const [preset, speed] of Object.entries({ "The small example": "1", "The puzzle’s example": "2" })) {
    await fill(page, "#preset", preset);
    await contentOf(page, "#speed").toBe(speed);
  }
});

test("a link that no browser would open is refused", async () => {
  const file = join(temporaryFolder(), "input.txt");
  writeFileSync(file, soup({ width: 2400 }));
  const page = await open("");
  await (await page.waitForSelector("#puzzle-file")).uploadFile(file);
  await textOf(page, "#box").toBe("2400 × 2400");
  await press(page, "Copy link");
  await textOf(page, "#warnings").toContain("too long for browsers");
  await textOf(page, "#notice").not.toContain("copied");
  await fill(page, "#preset", "The small example");
  await textOf(page, "#warnings").toBe("");
});

test("pictures are saved", async () => {
  const downloads = temporaryFolder();
  const page = await solve(await open("", { downloads }), EXAMPLE, "20");
  for (const [kind, name] of Object.entries({ PNG: "elves-round-0.png", GIF: "elves.gif" })) {
    await press(page, `Save ${kind}`);
    await eventually(() => readdirSync(downloads)).toContain(name);
    await eventually(() => readFileSync(join(downloads, name), "latin1").slice(0, 4)).toContain(kind);
  }
});

test("a phone shows the answers, the board and an elf's story, and a pinch while drawing only zooms", async () => {
  const page = await open("", PHONE);
  for (const part of ["#part2", "#elves", "#play"]) await isOnScreen(page, part).toBe(true);
  await solve(page, "##", "4");
  await page.tap("#elves");
  await textOf(page, "#why").toContain("The elf at");
  for (const part of ["#why", "#elves"]) await isOnScreen(page, part).toBe(true);

  await fill(page, "#round", 4);
  await textOf(page, "#caption").toContain("Round 4");
  const before = await pixelsOf(page, "#elves", "resting");
  await press(page, "Draw");
  await pinch(page, "#elves");
  await countOf(page, "#elves", "resting").toBeGreaterThan(1.5 * before.count);
  await propertyOf(page, "#auto-fit", "ariaPressed").toBe("false");
  await roundOf(page).toBe(4);
  await contentOf(page, "#puzzle").toBe("##");
  await overflowOf(page, "html").toBe(0);
});

test("on a small phone every view fits, every control has a name, and no box is small enough to be zoomed", async () => {
  const page = await open("", SMALL_PHONE);
  for (const view of ["Diffusion", "Benchmark", "Minesweeper", "Play a game", "Analyse"]) {
    await press(page, view);
    const unnamed = await page.$$eval("input, select, textarea, button, canvas[id], progress", (controls) =>
      controls
        .filter((one) => !one.labels?.length && !one.ariaLabel && !(one.matches("button") && one.textContent))
        .map(({ outerHTML }) => outerHTML),
    );
    expect(unnamed).toEqual([]);
    const sizes = await page.$$eval("input, select, textarea", (all) =>
      all.map((one) => getComputedStyle(one).fontSize),
    );
    expect(sizes.filter((size) => size !== "16px")).toEqual([]);
    await overflowOf(page, "html").toBe(0);
  }
});
