import { onTestFinished, test } from "vitest";
import { STORED_LINKS } from "../demo/stored-links.js";
import { EXAMPLE } from "../helpers.js";
import { browserName, eventually, propertyOf, startServer, textOf } from "./browser.js";
import { hasWebKit, startWebKit } from "./webdriver.js";

// Every file here runs in two projects, and this one is needed only once.
test.runIf(browserName === "chromium")("the demo works in WebKit", { timeout: 300_000 }, async ({ skip }) => {
  if (!hasWebKit) {
    console.warn("The WebKit test is skipped. It needs Debian's webkit2gtk-driver, xvfb and xauth, or their like.");
    skip();
  }
  const server = await startServer("build/demo", true);
  onTestFinished(() => server.close());
  const page = await startWebKit();
  onTestFinished(() => page.close());
  const press = (name) => page.click(`//button[normalize-space()="${name}"]`);
  const [site] = server.resolvedUrls.local;

  await page.goto(`${site}#${STORED_LINKS[0].fragment}`);
  await textOf(page, "#engine").toContain("WebAssembly");
  await textOf(page, "#part2").toBe("20");
  await textOf(page, "#ground").toBe("110");

  await press("Copy link");
  await textOf(page, "#notice").toBe("Link copied.");
  await page.click("#dump");
  await page.shortcut("v");
  await propertyOf(page, "#dump", "value").toMatch(/#v1\.10\.H4sI/);

  await page.click("#puzzle");
  for (const key of "ac") await page.shortcut(key);
  await page.click("#dump");
  await page.shortcut("v");
  await propertyOf(page, "#dump", "value").toBe(EXAMPLE);

  await press("Minesweeper");
  await press("Analyse");
  await textOf(page, "#position-hint").toContain("Step 1");
  await press("Play a game");
  await page.click("#minefield");
  await textOf(page, "#game-status").toMatch(/Beginner|You won/);
  await page.goto(`${site}?again`);
  await textOf(page, "#game-status").toMatch(/Beginner|You won/);

  await press("Benchmark");
  await press("Start the race");
  await textOf(page, "#race-headline").toMatch(/^wasm is/);
  await press("Cancel");
  await eventually(() => page.evaluate(() => document.querySelector("#warnings").textContent)).toBe("");
});
