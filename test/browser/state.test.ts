// The page never shows one input beside another's answers, and never loses work.

import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { STORED_LINKS } from "../demo/stored-links.js";
import { EXAMPLE } from "../helpers.js";
import { eventually, serve, textOf } from "./browser.js";
import {
  contentOf,
  drop,
  fill,
  keys,
  newTab,
  openRecent,
  paste,
  press,
  readClipboard,
  reload,
  roundOf,
  solve,
} from "./user.js";

const open = serve("build/demo");
const [{ fragment: LINK }] = STORED_LINKS;
const hashOf = (page) => eventually(() => page.evaluate(() => location.hash));
/** The call returns first, since leaving the page would cut it off. */
const go = (page, steps) => page.evaluate((by) => void setTimeout(() => history.go(by)), steps);

beforeAll(() => writeFileSync("build/demo/other.html", '<!doctype html><link rel="icon" href="data:,">Another site'));

test("Back from another site, and a reload, bring back the input with its own answers, round and link", async () => {
  const page = await solve(await open(""), EXAMPLE, "20");
  await fill(page, "#own-part1", 110);
  await fill(page, "#round", 7);
  await page.goto(`${page.url()}other.html`);
  for (const comeBack of [() => go(page, -1), () => reload(page)]) {
    await comeBack();
    await textOf(page, "#part2").toBe("20");
    await contentOf(page, "#puzzle").toBe(EXAMPLE);
    await textOf(page, "#caption").toBe("The elves after round 7.");
    await textOf(page, "#diagnosis").toContain("110 is right");
    await textOf(page, "#engine").toContain("WebAssembly");
  }
  await press(page, "Copy link");
  await textOf(page, "#notice").toBe("Link copied.");
  const other = await open(new URL(await readClipboard(page)).hash);
  await contentOf(other, "#puzzle").toBe(EXAMPLE);
  await roundOf(other).toBe(7);
});

test("a preset, Clear, an empty file, a stray dump and a link can each be undone, the last after a reload", async () => {
  const page = await solve(await open(""), "##\n", "4");
  const replacements = [
    () => fill(page, "#preset", "Solid square"),
    () => press(page, "Clear"),
    () => drop(page, "#elves", ""),
    () => drop(page, "#why", `== End of Round 1 ==\n${EXAMPLE}`),
    () => page.evaluate((link) => location.assign(`#${link}`), LINK),
  ];
  for (const replace of replacements) {
    await replace();
    await contentOf(page, "#puzzle").not.toBe("##\n");
    if (replace === replacements.at(-1)) await page.reload();
    await press(page, "Undo");
    await contentOf(page, "#puzzle").toBe("##\n");
    await textOf(page, "#part2").toBe("4");
  }
  await hashOf(page).toBe("");
});

test("Back and Forward follow links, and an edit takes the link out of the address", async () => {
  const page = await solve(await open(""), "##\n", "4");
  await page.evaluate((link) => location.assign(`#${link}`), LINK);
  await roundOf(page).toBe(10);
  await fill(page, "#round", 12);
  await page.reload();
  await roundOf(page).toBe(12);
  await solve(page, "#\n", "1");
  await hashOf(page).toBe("");
  for (const [steps, text] of [
    [-1, EXAMPLE],
    [-1, "##\n"],
    [1, EXAMPLE],
    [1, "#\n"],
  ]) {
    await go(page, steps);
    await contentOf(page, "#puzzle").toBe(text);
    await hashOf(page).toBe(text === EXAMPLE ? `#${LINK}` : "");
  }
});

test.each(STORED_LINKS)("a stored link opens at its round: $fragment", async ({ fragment, round }) => {
  const page = await open(`#${fragment}`);
  await textOf(page, "#ground").toBe("110");
  await roundOf(page).toBe(round);
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
});

test("a damaged link gets a message that lasts as long as the link is in the address", async () => {
  const page = await open(`#${LINK.slice(0, -9)}`);
  await textOf(page, "#part1").toBe("3933");
  await textOf(page, "#warnings").toContain("damaged");
  await fill(page, "#preset", "Solid square");
  await textOf(page, "#warnings").toBe("");
  await hashOf(page).toBe("");
  await go(page, -1);
  await press(page, "Dismiss");
  await textOf(page, "#warnings").toBe("");
});

test("a whole grid that is pasted replaces the text, and a few cells join it", async () => {
  const page = await open("");
  await paste(page, "#puzzle", EXAMPLE);
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
  await textOf(page, "#part1").toBe("110");
  await paste(page, "#puzzle", "#.\n.#");
  await contentOf(page, "#puzzle").toBe("#.\n.#");
  await textOf(page, "#notice").toContain("Undo brings back");
  await paste(page, "#puzzle", "#");
  await textOf(page, "#puzzle-error").toContain("cells");
  await keys(page, "Control+z", "Control+z", "#", ".", "#", "Control+z");
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
});

test("Ctrl+Z goes back through one history, whichever box it is pressed in", async () => {
  const page = await open("");
  await fill(page, "#puzzle", "#");
  await page.type("#dump", "##");
  await page.type("#own-part1", "15");
  const shown = () => page.$$eval("#puzzle, #own-part1, #dump", (boxes) => boxes.map(({ value }) => value).join());
  for (const expected of ["#,,##", "#,,"]) {
    await keys(page, "Control+z");
    await eventually(shown).toBe(expected);
  }
});

test("an input outlasts leaving, opening the demo again in that tab, and going Back twice", async () => {
  const page = await solve(await open(""), EXAMPLE, "20");
  const address = page.url();
  await page.goto(`${address}other.html`);
  await page.goto(address);
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
  await page.evaluate(() => (window.isOld = true));
  await go(page, -2);
  await eventually(() => page.evaluate(() => window.isOld ?? document.readyState)).toBe("complete");
  await textOf(page, "#part2").toBe("20");
  await reload(page);
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
});

test("two tabs keep their own work when one is closed right after a change, and a third can open either's", async () => {
  const first = await open("");
  await paste(first, "#puzzle", EXAMPLE);
  await fill(first, "#own-part1", 11);
  const second = await newTab(first);
  await contentOf(second, "#own-part1").toBe("11");
  await fill(second, "#own-part2", 20);
  await first.bringToFront();
  await contentOf(first, "#own-part2").toBe("");
  await fill(first, "#own-part1", 110);
  await first.close();

  await second.bringToFront();
  await reload(second);
  await contentOf(second, "#own-part1").toBe("11");
  const third = await newTab(second);
  await textOf(third, "#diagnosis").toBe("RightPart 1: 110 is right.");
  const elves = "Elves 7×7, 22 elves";
  expect(await openRecent(third)).toEqual([
    `${elves} · your part 1: 110`,
    `${elves} · your part 1: 11 · your part 2: 20`,
  ]);
  await third.click("#recent li:last-child .document");
  await contentOf(third, "#own-part2").toBe("20");
});

test("a tab that has changed nothing stays as it is, even through a reload, when the other goes on", async () => {
  const first = await open("");
  await fill(first, "#puzzle", "##");
  const idle = await newTab(first);
  await contentOf(idle, "#puzzle").toBe("##");
  await first.bringToFront();
  await fill(first, "#puzzle", "###");
  await idle.bringToFront();
  await reload(idle);
  await contentOf(idle, "#puzzle").toBe("##");
});

test("a reloaded tab goes on with its document, but a duplicate of it works on a copy", async () => {
  const page = await open("");
  await fill(page, "#puzzle", "##");
  await reload(page);
  await fill(page, "#own-part1", 1);
  expect(await openRecent(page)).toHaveLength(1);
  await reload(page);
  await contentOf(page, "#own-part1").toBe("1");
  const duplicate = await page.browserContext().newPage();
  const session = await page.evaluate(() => ({ ...sessionStorage }));
  await duplicate.evaluateOnNewDocument((items) => location.host && Object.assign(sessionStorage, items), session);
  await duplicate.setViewport(page.viewport());
  await duplicate.goto(page.url());
  await fill(duplicate, "#own-part1", 2);
  expect(await openRecent(duplicate)).toEqual([2, 1].map((part1) => `Elves 2×1, 2 elves · your part 1: ${part1}`));
});

test("a returning visitor's typing clears nothing, and a paste starts afresh", async () => {
  const first = await open("");
  for (const [box, text] of Object.entries({ puzzle: "##", "own-part1": "3", dump: "##" }))
    await fill(first, `#${box}`, text);
  const page = await newTab(first);
  await first.close();
  await page.locator("#puzzle").click();
  await keys(page, "#");
  const shown = () => page.$$eval("#puzzle, #own-part1, #dump", (boxes) => boxes.map(({ value }) => value));
  await eventually(shown).toEqual(["###", "3", "##"]);
  await paste(page, "#puzzle", EXAMPLE);
  await eventually(shown).toEqual([EXAMPLE, "", ""]);
  await keys(page, "Control+z");
  await eventually(shown).toEqual(["###", "3", "##"]);
});

test.each([1, 2])(
  "Recent has the work of storage version %i, and a deletion can be taken back or stay",
  async (version) => {
    const page = await open("");
    const stored = JSON.parse(readFileSync(`test/demo/stored-v${version}.json`, "utf8"));
    await page.goto(`${page.url()}other.html`);
    await page.evaluate(() => sessionStorage.clear());
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await page.goto(page.url().replace("other.html", ""));
    await page.waitForSelector("#minefield");
    const lines = await openRecent(page);
    expect(lines.toSorted()).toEqual([
      "Board 2×2, 1 mine · your output",
      "Elves 2×1, 2 elves · your part 1: 108 · your part 2: never · your dump",
      expect.stringMatching(/^Game 3×2, 2 mines, in play, \d\d s$/),
      "Position 2×2, 1 open cell",
    ]);
    for (const row of [1, 2, 2]) await page.click(`#recent li:nth-child(${row}) > :last-child`);
    await textOf(page, "#recent li:nth-child(2) > :last-child").toBe("Delete");
    await reload(page);
    expect(await openRecent(page)).toHaveLength(3);
  },
);

test("a full store says so until the work is kept", async () => {
  const page = await open("");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (value.present.text === "###") throw new DOMException("", "QuotaExceededError");
      return put.call(this, value);
    };
  });
  await fill(page, "#puzzle", "###");
  await textOf(page, "#warnings").toContain("storage is full");
  await fill(page, "#puzzle", "##");
  await textOf(page, "#warnings").toBe("");
});

test("a link has no answers or dump of another input, and Undo brings those back", async () => {
  const first = await solve(await open(""), "##\n", "4");
  await fill(first, "#own-part2", 4);
  await fill(first, "#dump", "Round 1");
  const page = await newTab(first, `#${LINK}`);
  for (const [action, ...expected] of [
    [undefined, EXAMPLE, "", ""],
    ["Undo", "##\n", "4", "Round 1"],
    ["Redo", EXAMPLE, "", ""],
  ]) {
    if (action) await press(page, action);
    for (const [at, box] of ["#puzzle", "#own-part2", "#dump"].entries()) await contentOf(page, box).toBe(expected[at]);
  }
});

test("a paste replaces a link's untouched input, and Ctrl+Z takes back a Clear", async () => {
  const page = await open(`#${LINK}`);
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
  await paste(page, "#puzzle", "##");
  await textOf(page, "#part2").toBe("4");
  await press(page, "Clear");
  await textOf(page, "#caption").toContain("There are no elves");
  await keys(page, "Control+z");
  await contentOf(page, "#puzzle").toBe("##");
});

test("a file goes to the box that it is dropped near, even as UTF-16", async () => {
  const page = await open("");
  await drop(page, "#elves", Buffer.from(`\ufeff${EXAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await textOf(page, "#part1").toBe("110");
  await drop(page, ".checker h2", "#.\n");
  await contentOf(page, "#dump").toBe("#.\n");
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
});

test("a file dropped anywhere opens, and Ctrl+Z takes back the last drop or link without a click", async () => {
  const page = await open(`#${LINK}`);
  await textOf(page, "#part1").toBe("110");
  await keys(page, "Control+z");
  await textOf(page, "#part1").toBe("3933");
  await drop(page, "header", EXAMPLE);
  await textOf(page, "#part1").toBe("110");
  await drop(page, ".checker h2", "#.\n");
  await textOf(page, "#notice").toContain("Undo brings back");
  await contentOf(page, "#dump").toBe("#.\n");
  await keys(page, "Control+z");
  await contentOf(page, "#dump").toBe("");
  expect(await page.$eval("#notice", (notice) => notice.textContent)).toBe("");
  await contentOf(page, "#puzzle").toBe(EXAMPLE);
});

test("a wrong answer is called wrong before its cause is found", async () => {
  const page = await open("");
  await textOf(page, "#part2").toBe("1045");
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await fill(page, "#own-part1", 3933);
  await fill(page, "#own-part2", 1000);
  await textOf(page, "#diagnosis").toMatch(/^Part 1 is right. Part 2 is wrong. Looking for the cause…\d+ s$/);
});

test("with storage refused or damaged, the page works and says so", async () => {
  const refuse = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
    }
  };
  await textOf(await solve(await open("", { prepare: refuse }), EXAMPLE, "20"), "#warnings").toContain("does not let");

  const damaged = await open("", { prepare: () => localStorage.setItem("moorefield.v1.puzzle", '{"past":') });
  await textOf(damaged, "#warnings").toContain("damaged");
  await textOf(damaged, "#part1").toBe("3933");
});

test("the page opens where the browser's language is invalid", async () => {
  const page = await open("", {
    prepare: () => Object.defineProperty(Navigator.prototype, "language", { value: "C" }),
  });
  await textOf(page, "#part1").toBe("3933");
});

test("a worker that fails to load gets a message, and no answer is shown", async () => {
  const prepare = () => {
    window.Worker = class extends EventTarget {
      postMessage() {
        setTimeout(() => this.dispatchEvent(new Event("error")));
      }
      terminate() {}
    };
  };
  const page = await open("", { prepare });
  await textOf(page, "#warnings").toContain("failed to load");
  await textOf(page, "#part1").toBe("–");
  expect(await page.$$("#warnings p")).toHaveLength(1);
});
