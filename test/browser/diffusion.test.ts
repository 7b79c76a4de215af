import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STORED_LINKS } from "../demo/stored-links.js";
import { EXAMPLE } from "../helpers.js";
import { countOf, eventually, PHONE, pixelsOf, serve, textOf, touchPad } from "./browser.js";

const open = serve("build/demo");
const puzzle = (page) => page.getByLabel("Puzzle input");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const roundOf = (page) => eventually(async () => Number(await page.inputValue("#round")));

async function openWith(text, part2, options = {}) {
  const page = await open("", options);
  await textOf(page, "#part2").toBe("1045");
  await puzzle(page).fill(text);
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
  await page.getByLabel("Speed").selectOption("As fast as possible");
  await roundOf(page).toBe(1045);
  await textOf(page, "#play").toBe("Play");
  await textOf(page, "#box").toBe("140 × 141");
  await countOf(page, "#field", "moving").toBe(0);

  await page.getByLabel("Scrub").fill("11");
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
  await textOf(page, "#ground").toBe(await page.textContent("#part1"));
  await roundOf(page).toBe(10);
});

test("an error points at its place, keeps the text, and shows it as text", async () => {
  const text = "..#\n.<img src=x>\n";
  const page = await openWith(text, "–");
  await textOf(page, "#puzzle-error").toContain(".<img src=x>");
  await press(page, "Go to line 2, column 2");
  expect(await puzzle(page).evaluate((area) => [area.value, area.selectionStart])).toEqual([text, 5]);
});

test("a dropped file is read", async () => {
  const page = await open("");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "input.txt"));
    return transfer;
  }, EXAMPLE);
  await textOf(page, "#part1").toBe("3933");
  await page.dispatchEvent("#field", "drop", { dataTransfer });
  await textOf(page, "#part1").toBe("110");
});

test("a collision is drawn, and its elf explained by mouse and by keyboard", async () => {
  const page = await openWith("#\n#\n.\n#\n#\n", "2");
  await countOf(page, "#field", "danger").toBeGreaterThan(0);
  const { left, top } = await pixelsOf(page, "#field", "resting");
  await page.click("#field", { position: { x: left + 5, y: top + 5 } });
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
  await page.getByLabel("Draw").check();
  await page.click("#field", { position: { x: left - 10, y: top + 10 } });
  await textOf(page, "#part2").toBe("4");
  expect(await puzzle(page).inputValue()).toBe("##\n");
  await press(page, "Undo");
  await textOf(page, "#part2").toBe("1");

  // Each of these moves the origin before the next is applied.
  await page.focus("#field");
  await page.evaluate(() => {
    for (const key of Array(3).fill(["ArrowLeft", "Enter"]).flat())
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await eventually(() => puzzle(page).inputValue()).toBe("####\n");
  await page.keyboard.press("Control+z");
  await eventually(() => puzzle(page).inputValue()).toBe("###\n");
});

test("answers and dumps are diagnosed", async () => {
  const page = await openWith(EXAMPLE, "20");
  await page.getByLabel("Your part 1").fill("108");
  await textOf(page, "#diagnosis").toContain("own-order");
  await page.getByLabel("Your dump").fill(`== End of Round 1 ==\n${EXAMPLE}`);
  await textOf(page, "#diagnosis").toContain("The first wrong round is 1");
});

test("pictures are saved", async () => {
  const page = await openWith(EXAMPLE, "20");
  for (const kind of ["PNG", "GIF"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Save ${kind}`)]);
    expect(readFileSync(await download.path(), "latin1").slice(0, 4)).toContain(kind);
  }
});

test("a copied link, and every stored one, opens at its round", async () => {
  const page = await openWith(EXAMPLE, "20");
  await page.fill("#round", "100000");
  await page.fill("#round", "10");
  await eventually(() => page.getAttribute("#scrub", "max")).toBe("20");
  await press(page, "Copy link");
  await textOf(page, "#notice").toBe("Link copied.");
  const copied = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
  for (const { fragment, round } of [{ fragment: copied, round: 10 }, ...STORED_LINKS]) {
    const other = await open(`#${fragment}`);
    await textOf(other, "#ground").toBe("110");
    await roundOf(other).toBe(round);
    expect(await puzzle(other).inputValue()).toBe(EXAMPLE);
  }
  await puzzle(page).fill("#");
  await eventually(() => page.url()).not.toContain("#");
});

test("a damaged link gets a message, and the page still works", async () => {
  const page = await open(`#${STORED_LINKS[0].fragment.slice(0, -9)}`);
  await textOf(page, "#notice").toContain("damaged");
  await textOf(page, "#part1").toBe("3933");
});

test("the large soup plays, and new input cancels its work", async () => {
  const page = await open("");
  await page.getByLabel("Preset").selectOption("1000×1000 soup");
  await textOf(page, "#box").toBe("1000 × 1000");
  await press(page, "Play");
  await roundOf(page).toBeGreaterThan(2);
  await page.getByLabel("Preset").selectOption("The small example");
  await textOf(page, "#part2").toBe("4");
  await textOf(page, "#box").toBe("2 × 4");
});

test("on a dark phone it fits the width, and pans and pinches", async () => {
  const page = await openWith("#", "1", { ...PHONE, colorScheme: "dark", reducedMotion: "reduce" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await page.inputValue("#speed")).toBe("2");
  await countOf(page, "#field", "resting").toBeLessThan(1400);
  const before = await pixelsOf(page, "#field", "resting");
  const touch = await touchPad(page, "#field");
  await touch("touchStart", [150, 170], [200, 170]);
  await touch("touchMove", [125, 200], [225, 200]);
  await touch("touchEnd");
  await countOf(page, "#field", "resting").toBeGreaterThan(3 * before.count);
  expect((await pixelsOf(page, "#field", "resting")).bottom).toBeGreaterThan(before.bottom + 30);
  expect(await page.getByLabel("Auto-fit").isChecked()).toBe(false);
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
