import { expect, test } from "vitest";
import { serve, textOf } from "./browser.js";
import { countOf, overflowOf, PHONE, press } from "./user.js";

const open = serve("build/demo");

test("a race can be cancelled, and a whole one is tabled and drawn, even on a phone", async () => {
  const page = await open("", PHONE);
  await press(page, "Benchmark");
  await press(page, "Start the race");
  await textOf(page, "#race-status").toContain("Racing");
  await press(page, "Cancel");
  await textOf(page, "#race-status").toBe("Cancelled.");

  await press(page, "Start the race");
  await textOf(page, "#race-status").toContain("The answers agreed");
  expect(await page.$$eval("td", (cells) => cells.map((cell) => cell.textContent))).not.toContain("0 µs");
  await countOf(page, "#race-results canvas", "accent").toBeGreaterThan(0);
  await overflowOf(page, "html").toBe(0);
});
