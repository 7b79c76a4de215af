import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { serve, textOf } from "./browser.js";
import { countOf, overflowOf, press, SMALL_PHONE } from "./user.js";

const open = serve("build/demo", { isolated: true });

test("a race can be cancelled, and a whole one is told, tabled and drawn, even on a phone", async () => {
  const page = await open("", SMALL_PHONE);
  await press(page, "Benchmark");
  await press(page, "Start the race", { count: 2 });
  await textOf(page, "#race-status").toContain("Racing");
  await press(page, "Cancel");
  await textOf(page, "#race-status").toBe("Cancelled.");

  await press(page, "Start the race");
  await textOf(page, "#race-headline").toMatch(/^wasm is ([\d.]+× )?(as fast as|slower than) TypeScript/);
  for (const task of ["Mines: annotate", "Solver: probabilities"]) await textOf(page, "#race-results").toContain(task);
  await textOf(page, "#race-status").toContain("The answers agreed on all");
  if (availableParallelism() > 1)
    await textOf(page, "#race-results").toMatch(/threads are ([\d.]+× )?(as fast as|slower than) 1 thread/);

  const speeds = await page.$$eval("td.speed", (cells) =>
    cells.map((one) => [one.textContent, one.lastChild.style.width]),
  );
  for (const [text, width] of speeds) expect(text).toMatch(width === "100%" ? /^fastest$/ : /^as fast$|× slower$/);
  await countOf(page, "#race-results canvas", "accent").toBeGreaterThan(0);
  for (const card of await page.$$("#race-results .card")) {
    expect(await card.evaluate((box) => box.querySelector("table").offsetWidth - box.clientWidth)).toBeLessThan(-10);
  }
  await overflowOf(page, "html").toBe(0);
}, 300_000);
