import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../../../src/bench/soup.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { replay } from "../../../../src/debug/diffusion/replay/replay.js";
import { RIGHT_RULE } from "../../../../src/debug/diffusion/replay/rule.js";
import { inReadingOrder } from "../../../helpers.js";

/** The last round that is played. */
function replayOf(text, rule, last, budget = { left: Infinity }) {
  const { start, rectangle } = readPuzzle(text);
  return [...replay(start.positions(), rectangle, { ...RIGHT_RULE, ...rule }, last, budget)].at(-1);
}

test("under the puzzle's rule, a replay plays as the engine does", () => {
  const side = fc.integer({ min: 1, max: 18 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const text = soup({ width, height, density: 0.7, seed }).replace(/./, "#");
      const { start } = readPuzzle(text);
      const played = replayOf(text, {}, start.clone().settle());
      expect(played.settledAt).toBe(start.settle());
      expect(inReadingOrder(played.xy)).toEqual(start.positions());
    }),
    { numRuns: 30 },
  );
});

test("the ground follows elves that walk away for good", () => {
  const played = replayOf("##", { turned: (order) => order }, 500);
  expect([...played.xy]).toEqual([0, -500, 1, -500]);
});

test("a replay stops when the budget is spent", () => {
  const played = replayOf("##", { turned: (order) => order }, Infinity, { left: 5000 });
  expect(played.round).toBeGreaterThan(10);
  expect(played.round).toBeLessThan(1000);
});
