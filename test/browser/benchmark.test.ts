import { expect, test } from "vitest";
import { countOf, PHONE, serve, textOf } from "./browser.js";

const open = serve("build/demo");

test("a race can be cancelled, and a whole one is tabled and drawn, even on a phone", async () => {
  const page = await open("", PHONE);
  await page.getByRole("tab", { name: "Diffusion" }).press("ArrowLeft");
  await page.getByRole("button", { name: "Start the race" }).click();
  await textOf(page, "#race-status").toContain("Racing 1 of 13");
  await page.getByRole("button", { name: "Cancel" }).click();
  await textOf(page, "#race-status").toBe("Cancelled.");

  await page.getByRole("button", { name: "Start the race" }).click();
  await textOf(page, "#race-status").toContain("The answers agreed on all 13 workloads");
  expect(await page.getByText("✓ agreed").count()).toBe(13);
  expect(await page.locator("td.ratio").count()).toBe(29);
  expect(await page.getByText(/^0 µs$/).count()).toBe(0);
  await countOf(page, "#race-results canvas >> nth=0", "accent").toBeGreaterThan(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
