import { afterEach, expect, test, vi } from "vitest";
import { blocking, now } from "../../../src/debug/judge/clock.js";

afterEach(() => vi.restoreAllMocks());

/** What the clock counts of a stretch in which so many milliseconds pass, and so many are worked. */
function countedOf(passed, worked, within = (call) => call()) {
  const wall = vi.spyOn(performance, "now").mockReturnValue(1e7);
  const work = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 1e10, system: 0 });
  const start = now();
  within(() => {
    wall.mockReturnValue(1e7 + passed);
    work.mockReturnValue({ user: 1e10 + 1000 * worked, system: 0 });
  });
  return Math.round(now() - start);
}

test("a short wait and long work count in full", () => {
  expect([countedOf(10, 0), countedOf(5000, 4950), countedOf(5000, 9000)]).toEqual([10, 5000, 5000]);
});

test("an hour's suspension counts as a tenth of a second", () => {
  expect(countedOf(3_600_000, 0)).toBe(100);
});

test("a call that blocks counts in full", () => {
  expect(countedOf(5000, 0, blocking)).toBe(5000);
});
