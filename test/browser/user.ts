// What a person does to the demo, and sees of it.

import { eventually, propertyOf, textOf } from "./browser.js";

export const PHONE = { viewport: { width: 390, height: 844, hasTouch: true, isMobile: true } };

export const SMALL_PHONE = { viewport: { ...PHONE.viewport, width: 360, height: 640 } };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };

export const contentOf = (page, selector) => propertyOf(page, selector, "value");

export const roundOf = (page) => eventually(() => page.$eval("#round", (round) => round.valueAsNumber));

/** Puts a puzzle in, and waits until it is solved and drawn. */
export async function solve(page, text, part2) {
  await fill(page, "#puzzle", text);
  await textOf(page, "#part2").toBe(part2);
  await textOf(page, "#caption").toBe("The elves at the start.");
  return page;
}

/** Firefox's driver misses the end of `page.reload()` in a page that Back has restored. */
export async function reload(page) {
  await page.evaluate(() => {
    window.isOld = true;
    setTimeout(() => location.reload());
  });
  await eventually(() => page.evaluate(() => window.isOld ?? document.readyState)).toBe("complete");
  await page.waitForSelector("main");
}

/** Clicks the first button or label with this name, once it shows. */
export function press(page, name, options) {
  const named = `[normalize-space()="${name}" or @aria-label="${name}"]`;
  return page.locator(`xpath///*[self::button or self::label]${named}`).setVisibility("visible").click(options);
}

/** Opens the site in another tab of the same visitor's browser. */
export async function newTab(page, hash = "") {
  const tab = await page.browserContext().newPage();
  await tab.setViewport(page.viewport());
  await tab.goto(page.url().split("#")[0] + hash);
  await tab.waitForSelector("main");
  return tab;
}

/** The titles and lines of Recent, newest first. The list is left open. */
export async function openRecent(page) {
  await press(page, "Recent");
  await page.waitForSelector("#recent[open]");
  return page.$$eval("#recent .document", (rows) =>
    rows.map(({ children }) => `${children[1].textContent} ${children[2].textContent}`),
  );
}

/** Sets a control's whole value. */
export async function fill(page, selector, value) {
  const control = await page.waitForSelector(selector);
  await control.evaluate((element, text) => {
    element.value = text;
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  }, String(value));
}

export async function keys(page, ...names) {
  for (const name of names) {
    const held = name.split(/\+(?=.)/);
    for (const key of held) await page.keyboard.down(key);
    for (const key of held.reverse()) await page.keyboard.up(key);
  }
}

/** Presses keys in a scratch text area, and returns its text. This reaches the real clipboard in any browser. */
async function inScratch(page, text, shortcut) {
  const area = await page.evaluateHandle((value) => {
    const scratch = Object.assign(document.createElement("textarea"), { value, style: "position: fixed; top: 0" });
    document.body.append(scratch);
    scratch.focus();
    scratch.select();
    return scratch;
  }, text);
  await keys(page, shortcut);
  return area.evaluate((scratch) => {
    scratch.remove();
    return scratch.value;
  });
}

export const readClipboard = (page) => inScratch(page, "", "Control+v");

/** Clicks in the middle of a box, and pastes. */
export async function paste(page, selector, text) {
  await inScratch(page, text, "Control+c");
  await page.click(selector);
  await keys(page, "Control+v");
}

export function drop(page, selector, content) {
  const dropBytes = (element, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped.txt"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  return page.$eval(selector, dropBytes, [...Buffer.from(content)]);
}

export const isOnScreen = (page, selector) =>
  eventually(() =>
    page.$eval(selector, (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight + 1;
    }),
  );

/** An element's place on the screen. */
export const boxOf = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

/** Scrolls to an element, and returns what turns a place on it into a place on the screen. */
export async function placesOn(page, selector) {
  await page.$eval(selector, (element) => element.scrollIntoView({ block: "nearest" }));
  const { left, top } = await boxOf(page, selector);
  return (x, y) => [Math.round(left + x), Math.round(top + y)];
}

/** How far an element's content runs off its side, in pixels. */
export const overflowOf = (page, selector) =>
  eventually(() => page.$eval(selector, (box) => box.scrollWidth - box.clientWidth));

/** How many pixels of a canvas show one of the page's colours, and their box, in CSS pixels from its corner. */
export function pixelsOf(page, selector, name) {
  const find = async (canvas, variable) => {
    await new Promise(requestAnimationFrame);
    const probe = new OffscreenCanvas(canvas.width, canvas.height + 1).getContext("2d");
    probe.drawImage(canvas, 0, 1);
    probe.fillStyle = getComputedStyle(canvas).getPropertyValue(variable);
    probe.fillRect(0, 0, 1, 1);
    const pixels = new Uint32Array(probe.getImageData(0, 0, canvas.width, canvas.height + 1).data.buffer);
    const found = { count: 0, left: canvas.width, top: canvas.height, right: 0, bottom: 0 };
    for (let at = canvas.width; at < pixels.length; at++) {
      if (pixels[at] !== pixels[0]) continue;
      const [x, y] = [(at % canvas.width) / devicePixelRatio, (Math.floor(at / canvas.width) - 1) / devicePixelRatio];
      found.count++;
      [found.left, found.right] = [Math.min(found.left, x), Math.max(found.right, x)];
      [found.top, found.bottom] = [Math.min(found.top, y), Math.max(found.bottom, y)];
    }
    return found;
  };
  return page.$eval(selector, find, `--${name}`);
}

export const countOf = (page, selector, name) => eventually(async () => (await pixelsOf(page, selector, name)).count);

/** Clicks a cell of a canvas that is fitted to `box`, in which a cell is at most `maxScale` pixels wide. */
export async function clickCell(page, selector, fit, x, y, options) {
  await page.mouse.click(...(await placeOfCell(page, selector, fit, x, y)), options);
}

/** How a Minesweeper board is fitted to its canvas. */
export const fitOf = ({ width, height }) => ({ box: { x: 0, y: 0, width, height }, maxScale: 56, margin: 20 });

export async function placeOfCell(page, selector, { box, maxScale, margin = 8 }, x, y) {
  const at = await placesOn(page, selector);
  const { width, height } = await boxOf(page, selector);
  const scale = Math.min(maxScale, (width - 2 * margin) / box.width, (height - 2 * margin) / box.height);
  const [across, down] = [x + 0.5 - box.x - box.width / 2, y + 0.5 - box.y - box.height / 2];
  return at(width / 2 + across * scale, height / 2 + down * scale);
}

export async function drag(page, selector, from, to) {
  const at = await placesOn(page, selector);
  await page.mouse.move(...at(...from));
  await page.mouse.down();
  await page.mouse.move(...at(...to), { steps: 3 });
  await page.mouse.up();
}

/** Two fingers that spread from 50 to 100 pixels apart, and move down by 30. */
export async function pinch(page, selector) {
  const at = await placesOn(page, selector);
  const left = await page.touchscreen.touchStart(...at(150, 120));
  const right = await page.touchscreen.touchStart(...at(200, 120));
  await left.move(...at(125, 150));
  await right.move(...at(225, 150));
  await left.end();
  await right.end();
}
