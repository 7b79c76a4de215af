import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/**
 * Serves a folder under a sub-path, with no special headers, and returns what opens a page of it. A test
 * fails if a page logs an error or asks for anything outside the site.
 */
export function serve(folder) {
  let server;
  let browser;
  let complaints = [];

  beforeAll(async () => {
    const options = { host: "127.0.0.1", port: 0 };
    server = await preview({
      configFile: false,
      appType: "mpa",
      base: "/some/path/",
      build: { outDir: folder },
      preview: options,
    });
    browser = await chromium.launch({ executablePath: inject("browser"), args: FLAGS });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = complaints;
    complaints = [];
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async (path, options = {}) => {
    const [site] = server.resolvedUrls.local;
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await (
      await browser.newContext({ viewport: { width: 1280, height: 900 }, permissions, ...options })
    ).newPage();
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(site) || complaints.push(request.url()),
    );
    await page.goto(site + path);
    return page;
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
export const textOf = (page, selector) => eventually(() => page.textContent(selector));

/** The places, in CSS pixels from its corner, where a canvas shows one of the page's colours. */
export function pixelsOf(page, selector, name) {
  return page.locator(selector).evaluate((canvas, variable) => {
    const probe = new OffscreenCanvas(canvas.width, canvas.height + 1).getContext("2d");
    probe.drawImage(canvas, 0, 1);
    probe.fillStyle = getComputedStyle(canvas).getPropertyValue(variable);
    probe.fillRect(0, 0, 1, 1);
    const pixels = new Uint32Array(probe.getImageData(0, 0, canvas.width, canvas.height + 1).data.buffer);
    const found = { count: 0, left: Number.POSITIVE_INFINITY, top: Number.POSITIVE_INFINITY, right: 0, bottom: 0 };
    for (let at = canvas.width; at < pixels.length; at++) {
      if (pixels[at] !== pixels[0]) continue;
      const [x, y] = [(at % canvas.width) / devicePixelRatio, (Math.floor(at / canvas.width) - 1) / devicePixelRatio];
      found.count++;
      [found.left, found.right] = [Math.min(found.left, x), Math.max(found.right, x)];
      [found.top, found.bottom] = [Math.min(found.top, y), Math.max(found.bottom, y)];
    }
    return found;
  }, `--${name}`);
}

export const countOf = (page, selector, name) => eventually(async () => (await pixelsOf(page, selector, name)).count);

/** Sends a touch event with fingers at these places on an element. */
export async function touchPad(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const box = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  return (type, ...places) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map(([x, y], id) => ({ x: box.x + x, y: box.y + y, id })),
    });
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
