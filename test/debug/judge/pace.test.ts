import { expect, test } from "vitest";
import { Pace } from "../../../src/debug/judge/pace.js";

function paceAfter(...runs) {
  const pace = new Pace(undefined);
  for (const [size, outcome] of runs) pace.record(size, { end: "exit", ...outcome });
  return pace;
}

test("the time to start is not taken to grow with the size", () => {
  expect(paceAfter([0.001, { milliseconds: 500 }], [0.1, { milliseconds: 600 }]).predict(1)).toBe(1500);
});

test("a slow start lengthens the wait, but a run that was cancelled late does not", () => {
  const waitAfter = (firstOutputMs) =>
    paceAfter([0.001, { end: "enough", milliseconds: 11_000, firstOutputMs }]).limit(0.001, "fair");
  expect([waitAfter(11_000) > 11_000, waitAfter(50) < 11_000]).toEqual([true, true]);
});
