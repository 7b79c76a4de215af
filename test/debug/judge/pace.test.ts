import { expect, test } from "vitest";
import { Pace } from "../../../src/debug/judge/pace.js";

function paceAfter(...runs) {
  const pace = new Pace(undefined);
  for (const [size, outcome] of runs) pace.record(size, { end: "exit", ...outcome });
  return pace;
}

test("a quick program that does not finish at puzzle size hangs within the minute, and a slow one gets two", () => {
  expect(paceAfter([0.2, { milliseconds: 20 }]).limit(1, "full")).toBe(40_000);
  expect(paceAfter([0.2, { milliseconds: 3000 }]).limit(1, "full")).toBe(120_000);
});

test("the time to start is not taken to grow with the size", () => {
  expect(paceAfter([0.001, { milliseconds: 500 }], [0.1, { milliseconds: 600 }]).predict(1)).toBe(1500);
});

test("a slow start lengthens the wait, but a run that was cancelled late does not", () => {
  const waitAfter = (outcome) => paceAfter([0.001, outcome]).limit(0.001, "fair");
  expect(waitAfter({ end: "enough", milliseconds: 11_000, firstOutputMs: 11_000 })).toBeGreaterThan(100_000);
  expect(waitAfter({ end: "enough", milliseconds: 11_000, firstOutputMs: 50 })).toBeLessThan(3000);
});
