import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../../../src/bench/soup.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { Replay } from "../../../../src/debug/diffusion/replay/replay.js";
import { RIGHT_RULE } from "../../../../src/debug/diffusion/replay/rule.js";
import { inReadingOrder } from "../../../helpers.js";

function replayOf(text, rule, budget = { left: Infinity }) {
  const { start, rectangle } = readPuzzle(text);
  return new Replay(start.positions(), rectangle, { ...RIGHT_RULE, ...rule }, budget);
}

test("under the puzzle's rule, a replay plays as the engine does", () => {
  const side = fc.integer({ min: 1, max: 18 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const text = soup({ width, height, density: 0.7, seed }).replace(/./, "#");
      const { start } = readPuzzle(text);
      const replay = replayOf(text, {});
      while (replay.settledAt === null) replay.step();
      expect(replay.settledAt).toBe(start.settle());
      expect(inReadingOrder(replay.xy)).toEqual(start.positions());
    }),
    { numRuns: 30 },
  );
});

test("the ground follows elves that walk away for good", () => {
  const replay = replayOf("##", { turned: (order) => order });
  while (replay.round < 500) replay.step();
  expect([...replay.xy]).toEqual([0, -500, 1, -500]);
});

test("a replay stops when the budget is spent", () => {
  const replay = replayOf("##", { turned: (order) => order }, { left: 5000 });
  while (replay.step());
  expect(replay.round).toBeGreaterThan(10);
  expect(replay.round).toBeLessThan(1000);
});
