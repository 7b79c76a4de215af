import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../../../src/bench/soup.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { FAMILIES } from "../../../../src/debug/diffusion/mistakes/index.js";
import { settleOnEngine } from "../../../../src/debug/diffusion/replay/on-engine.js";
import { Replay } from "../../../../src/debug/diffusion/replay/replay.js";
import { RIGHT_RULE } from "../../../../src/debug/diffusion/replay/rule.js";
import { SequenceSearch } from "../../../../src/debug/diffusion/replay/sequence-search.js";
import { inReadingOrder } from "../../../helpers.js";
import { solve } from "../../../learners/day23.mjs";

function replayOf(text, rule, budget = { left: Infinity }) {
  const { start, rectangle } = readPuzzle(text);
  return new Replay(start.positions(), rectangle, { ...RIGHT_RULE, ...rule }, budget);
}

test("under the puzzle's rule, a replay plays as the engine does", () => {
  const side = fc.integer({ min: 1, max: 18 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const text = `#\n${soup({ width, height, density: 0.7, seed })}`;
      const { start } = readPuzzle(text);
      const replay = replayOf(text, {});
      while (replay.settledAt === null) replay.step();
      expect(replay.settledAt).toBe(start.settle());
      expect(inReadingOrder(replay.positions())).toEqual(start.positions());
    }),
    { numRuns: 30 },
  );
});

test("the ground follows elves that walk away for good", () => {
  const replay = replayOf("##", { turned: (order) => order });
  while (replay.round < 500) replay.step();
  expect([...replay.positions()]).toEqual([0, -500, 1, -500]);
});

test("a replay stops when the budget is spent", () => {
  const replay = replayOf("##", { turned: (order) => order }, { left: 50_000 });
  while (replay.step());
  expect(replay.round).toBeGreaterThan(10);
  expect(replay.round).toBeLessThan(1000);
});

test.each([
  [{ inPlace: true, hashOrder: 7 }, true],
  [{ firstWins: true, hashOrder: 7 }, false],
])("a sequence is found for %j, and none for the other way with collisions", (mistake, inPlace) => {
  const { frames } = solve(soup({ width: 12 }), mistake, { maxRounds: 10 });
  const [before, after] = frames.map((elves) => Int32Array.from(elves.flat()));
  const stuck = (way) =>
    new SequenceSearch({ before, after, round: 1, inPlace: way }, { left: Infinity }).improve().fewestStuck;
  expect(stuck(inPlace)).toBe(0);
  expect(stuck(!inPlace)).toBeGreaterThan(0);
});

test("where the engine can play a mistake, it settles when a replay does", () => {
  const text = soup({ width: 9, height: 7, density: 0.7, seed: 5 });
  const { start, rectangle } = readPuzzle(text);
  const played = [...FAMILIES.orders(), ...FAMILIES.reading()].flatMap(({ change: { turnsInPart2, ...change } }) => {
    const settledAt = settleOnEngine(start.positions(), rectangle, { ...RIGHT_RULE, ...change }, 150, { left: 1e9 });
    return settledAt === undefined ? [] : { change, settledAt };
  });
  expect(played.filter(({ change }) => change.order).length).toBe(15);
  for (const { change, settledAt } of played) {
    const replay = replayOf(text, change);
    while (replay.settledAt === null && replay.round < 150) replay.step();
    expect(settledAt).toBe(replay.settledAt ?? Infinity);
  }
});
