import { preview } from "vite";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { isolation } from "../../demo/isolation.js";
import { launch } from "./launch.js";

/** "chromium" or "firefox": each is a project of Vitest's. */
export const browserName = inject("browser");

const DESKTOP = { width: 1280, height: 900 };

export const startServer = (folder, isolated) =>
  preview({
    configFile: false,
    appType: "mpa",
    base: "/some/path/",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
    plugins: isolated ? [isolation] : [],
  });

/**
 * Serves a folder under a sub-path, and returns what opens a page of it, as a new visitor. The server sends no
 * special headers unless it is `isolated`. A test fails if a page logs an error or asks for anything outside the site.
 */
export function serve(folder, { isolated = false } = {}) {
  let server;
  let browser;
  const contexts = [];
  const faults = [];

  beforeAll(async () => {
    server = await startServer(folder, isolated);
    browser = await launch(browserName);
  });
  afterEach(async () => {
    // Firefox reports a policy's refusal of wasm as an error, even where the page catches it.
    const found = faults.splice(0).filter((fault) => !fault.includes("blocked WebAssembly"));
    for (const context of contexts.splice(0)) await context.close();
    faults.length = 0;
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** `prepare` runs in each document before its own scripts. `downloads` is a folder for what the page saves. */
  return async (path, { viewport = DESKTOP, prepare, downloads } = {}) => {
    const [site] = server.resolvedUrls.local;
    const context = await browser.createBrowserContext(
      downloads && { downloadBehavior: { policy: "allow", downloadPath: downloads } },
    );
    contexts.push(context);
    const page = await context.newPage();
    await page.setViewport(viewport);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    const isOwn = (url) => url.startsWith("data:") || url.replace(/^blob:/, "").startsWith(new URL(site).origin);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await page.goto(site + path);
    // The demo is drawn once its documents have been read.
    if (folder === "build/demo" && /^(#|$)/.test(path)) await page.waitForSelector("main");
    return page;
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** Polls a property of the element that a selector finds. */
export const propertyOf = (page, selector, name) =>
  eventually(() => page.evaluate((query, key) => document.querySelector(query)?.[key], selector, name));

export const textOf = (page, selector) => propertyOf(page, selector, "textContent");
