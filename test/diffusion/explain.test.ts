import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { explain, formatExplanation, proposals } from "../../src/debug/index.js";
import { Diffusion } from "../../src/index.js";
import { EXAMPLE, inReadingOrder } from "../helpers.js";

const COLUMN = "#\n#\n.\n#\n#\n";

test("a collision names the blockers, the proposal and the rival", () => {
  const explanation = explain(COLUMN, { round: 1, x: 0, y: 1 });
  expect(explanation).toMatchObject({
    outcome: "collides",
    proposal: { direction: "S", target: { x: 0, y: 2 } },
    rival: { x: 0, y: 3 },
  });
  expect(explanation.directions[0]).toEqual({ direction: "N", blockers: [{ x: 0, y: 0 }] });
  expect(formatExplanation(explanation)).toMatch(/@.*\+.*R.*north {2}blocked by \(0, 0\).*rival at \(0, 3\)/s);
});

test.each([
  ["isolated", COLUMN, { round: 2, x: 0, y: -1 }],
  ["no-elf", COLUMN, { round: 1, x: -5, y: 0 }],
  ["blocked", "###\n###\n###", { round: 1, x: 1, y: 1 }],
])("an outcome can be %s", (outcome, text, where) =>
  expect(explain(text, where)).toMatchObject({ outcome, proposal: null }),
);

test("the explanations of all elves add up to the engine's next round", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(12), (seed, played) => {
      const elves = Diffusion.from(soup({ width: 9, seed })).step(played);
      const xy = elves.positions();
      const ends = [];
      for (let at = 0; at < xy.length; at += 2) {
        const why = explain(elves, { round: played + 1, x: xy[at], y: xy[at + 1] });
        const { x, y } = why.outcome === "moves" ? why.proposal.target : why.at;
        ends.push(x, y);
      }
      expect(inReadingOrder(ends)).toEqual(elves.step().positions());
    }),
    { numRuns: 30 },
  );
});

test("proposals take a Diffusion, at its next round or a later one, and leave it as it is", () => {
  const elves = Diffusion.from(EXAMPLE).step(2);
  expect(proposals(elves)).toEqual(proposals(elves.positions(), 3));
  expect(proposals(elves, 6)).toEqual(proposals(Diffusion.from(EXAMPLE).step(5).positions(), 6));
  expect(elves.round).toBe(2);
  expect(() => proposals(elves, 2)).toThrow("round must be 3 or later");
});

test("proposals leave out the elves that make none", () => {
  expect(proposals([0, 0, 1, 0, 9, 9], 2)).toEqual([
    { x: 0, y: 0, direction: "S", moves: true },
    { x: 1, y: 0, direction: "S", moves: true },
  ]);
});

test("a round in the past is refused, with the number that was given", () => {
  expect(() => explain(EXAMPLE, { round: 0, x: 0, y: 0 })).toThrow(
    /^round must be a whole number from 1 to 9007199254740991, not 0\.$/,
  );
  expect(() => explain(Diffusion.from(EXAMPLE).step(5), { round: 5, x: 0, y: 0 })).toThrow(
    /^round must be 6 or later, not 5: source has already played round 5\.$/,
  );
  expect(() => explain(7, { round: 1, x: 0, y: 0 })).toThrow(/^source must be /);
  expect(() => explain(EXAMPLE)).toThrow("options must be an object, not undefined.");
});

test.each([
  [[0, 0, 1], RangeError, "xy must hold pairs of numbers, but its length is 3."],
  [[[0, 0]], TypeError, "xy[0] must be a number"],
  [[0, Number.NaN], RangeError, "xy[1] must be a whole number"],
  [[1, 2, 0, 0, 1, 2], RangeError, "xy has two elves at (1, 2)."],
  [null, TypeError, "xy must be an array of numbers, not null."],
])("proposals refuses %j", (xy, type, message) => {
  expect(() => proposals(xy, 1)).toThrow(type);
  expect(() => proposals(xy, 1)).toThrow(message);
});
