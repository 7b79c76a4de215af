import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { STORED_LINKS } from "../demo/stored-links.js";
import { EXAMPLE } from "../helpers.js";
import { eventually, propertyOf, serve, textOf } from "./browser.js";
import {
  contentOf,
  countOf,
  drop,
  fill,
  keys,
  overflowOf,
  PHONE,
  pinch,
  pixelsOf,
  placesOn,
  press,
  readClipboard,
} from "./user.js";

const open = serve("build/demo");
const roundOf = (page) => eventually(() => page.$eval("#round", (round) => round.valueAsNumber));

async function openWith(text, part2, options = {}) {
  const page = await open("", options);
  await textOf(page, "#part2").toBe("1045");
  await fill(page, "#puzzle", text);
  await textOf(page, "#part2").toBe(part2);
  return page;
}

test("it opens solved and drawn, plays to the end, and rewinds", async () => {
  const page = await open("");
  await textOf(page, "#part1").toBe("3933");
  await textOf(page, "#engine").toContain("WebAssembly SIMD");
  await textOf(page, "#time").toMatch(/\d ms/);
  await countOf(page, "#field", "moving").toBeGreaterThan(1000);
  await countOf(page, "#moves-chart canvas", "moving").toBeGreaterThan(0);

  await press(page, "Play");
  await roundOf(page).toBeGreaterThan(5);
  await fill(page, "#speed", "Infinity");
  await roundOf(page).toBe(1045);
  await textOf(page, "#play").toBe("Play");
  await textOf(page, "#box").toBe("140 × 141");
  await countOf(page, "#field", "moving").toBe(0);

  await fill(page, "#scrub", 11);
  await press(page, "Step back");
  await textOf(page, "#ground").toBe("3933");
  await textOf(page, "#order").toBe("W E N S");
});

test("a round chosen while the elves are loading stands", async () => {
  const page = await open("");
  await textOf(page, "#part2").toBe("1045");
  await page.evaluate(() => {
    const [preset, round] = ["preset", "round"].map((id) => document.getElementById(id));
    preset.value = [...preset.options].find(({ text }) => /square/i.test(text)).value;
    preset.dispatchEvent(new Event("change"));
    round.value = "10";
    round.dispatchEvent(new Event("input"));
  });
  await textOf(page, "#part1").not.toMatch(/3933|…/);
  await textOf(page, "#ground").toBe(await page.$eval("#part1", (answer) => answer.textContent));
  await roundOf(page).toBe(10);
});

test("an error points at its place, keeps the text, and shows it as text", async () => {
  const text = "..#\n.<img src=x>\n";
  const page = await openWith(text, "–");
  await textOf(page, "#puzzle-error").toContain(".<img src=x>");
  await press(page, "Go to line 2, column 2");
  expect(await page.$eval("#puzzle", (area) => [area.value, area.selectionStart])).toEqual([text, 5]);
});

test("a dropped file is read", async () => {
  const page = await open("");
  await textOf(page, "#part1").toBe("3933");
  await drop(page, "#field", EXAMPLE);
  await textOf(page, "#part1").toBe("110");
});

test("a collision is drawn, and its elf explained by mouse and by keyboard", async () => {
  const page = await openWith("#\n#\n.\n#\n#\n", "2");
  await countOf(page, "#field", "danger").toBeGreaterThan(0);
  const { left, top } = await pixelsOf(page, "#field", "resting");
  await page.mouse.click(...(await placesOn(page, "#field"))(left + 5, top + 5));
  await textOf(page, "#why").toContain("So does its rival at (0, 3)");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await textOf(page, "#why").toContain("So does its rival at (0, 1)");
  await page.keyboard.press(".");
  await roundOf(page).toBe(1);
});

test("elves can be drawn, and the drawing undone", async () => {
  const page = await openWith("#", "1");
  await textOf(page, "#box").toBe("1 × 1");
  await countOf(page, "#field", "resting").toBeLessThan(1400);
  const { left, top } = await pixelsOf(page, "#field", "resting");
  await press(page, "Draw");
  await page.mouse.click(...(await placesOn(page, "#field"))(left - 10, top + 10));
  await textOf(page, "#part2").toBe("4");
  await contentOf(page, "#puzzle").toBe("##\n");
  await press(page, "Undo");
  await textOf(page, "#part2").toBe("1");

  // Each of these moves the origin before the next is applied.
  await page.focus("#field");
  await page.evaluate(() => {
    for (const key of Array(3).fill(["ArrowLeft", "Enter"]).flat())
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await contentOf(page, "#puzzle").toBe("####\n");
  await keys(page, "Control+z");
  await contentOf(page, "#puzzle").toBe("###\n");
});

test("answers and dumps are diagnosed", async () => {
  const page = await openWith(EXAMPLE, "20");
  await fill(page, "#own-part1", "108");
  await textOf(page, "#diagnosis").toContain("own-order");
  await fill(page, "#dump", `== End of Round 1 ==\n${EXAMPLE}`);
  await textOf(page, "#diagnosis").toContain("The first wrong round is 1");
});

test("pictures are saved", async () => {
  const downloads = mkdtempSync(join(tmpdir(), "moorefield-downloads-"));
  onTestFinished(() => rmSync(downloads, { recursive: true }));
  const page = await openWith(EXAMPLE, "20", { downloads });
  for (const [kind, name] of Object.entries({ PNG: "elves-round-0.png", GIF: "elves.gif" })) {
    await press(page, `Save ${kind}`);
    await eventually(() => readdirSync(downloads)).toContain(name);
    await eventually(() => readFileSync(join(downloads, name), "latin1").slice(0, 4)).toContain(kind);
  }
});

test("a copied link, and every stored one, opens at its round", async () => {
  const page = await openWith(EXAMPLE, "20");
  await fill(page, "#round", "100000");
  await fill(page, "#round", "10");
  await propertyOf(page, "#scrub", "max").toBe("20");
  await press(page, "Copy link");
  await textOf(page, "#notice").toBe("Link copied.");
  const copied = new URL(await readClipboard(page)).hash.slice(1);
  for (const { fragment, round } of [{ fragment: copied, round: 10 }, ...STORED_LINKS]) {
    const other = await open(`#${fragment}`);
    await textOf(other, "#ground").toBe("110");
    await roundOf(other).toBe(round);
    await contentOf(other, "#puzzle").toBe(EXAMPLE);
  }
  await fill(page, "#puzzle", "#");
  await eventually(() => page.evaluate(() => location.href)).not.toContain("#");
});

test("a damaged link gets a message, and the page still works", async () => {
  const page = await open(`#${STORED_LINKS[0].fragment.slice(0, -9)}`);
  await textOf(page, "#notice").toContain("damaged");
  await textOf(page, "#part1").toBe("3933");
});

test("the large soup plays, and new input cancels its work", async () => {
  const page = await open("");
  await fill(page, "#preset", "1000×1000 soup");
  await textOf(page, "#box").toBe("1000 × 1000");
  await press(page, "Play");
  await roundOf(page).toBeGreaterThan(2);
  await fill(page, "#preset", "The small example");
  await textOf(page, "#part2").toBe("4");
  await textOf(page, "#box").toBe("2 × 4");
});

test("on a phone it fits the width, and pans and pinches", async () => {
  const page = await openWith("#", "1", PHONE);
  await overflowOf(page, "html").toBe(0);
  await countOf(page, "#field", "resting").toBeLessThan(1400);
  const before = await pixelsOf(page, "#field", "resting");
  await pinch(page, "#field");
  await countOf(page, "#field", "resting").toBeGreaterThan(3 * before.count);
  expect((await pixelsOf(page, "#field", "resting")).bottom).toBeGreaterThan(before.bottom + 30);
  await propertyOf(page, "#auto-fit", "checked").toBe(false);
});

test("every control has a name", async () => {
  const page = await open("");
  const unnamed = await page.$$eval("input, select, textarea, button, canvas[id], progress", (controls) =>
    controls
      .filter((one) => !one.labels?.length && !one.ariaLabel && !(one.matches("button") && one.textContent))
      .map(({ id }) => id),
  );
  expect(unnamed).toEqual([]);
});
