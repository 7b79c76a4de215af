import fc from "fast-check";
import { expect, test } from "vitest";
import { toggleCells } from "../../demo/diffusion/edit.js";
import { Timeline } from "../../demo/diffusion/timeline.js";
import { countBoard, toggleMine } from "../../demo/mines/text.js";
import { soup } from "../../src/bench/index.js";
import { Diffusion } from "../../src/index.js";

test("a timeline reaches any round in any order, with few checkpoints", () => {
  const text = soup({ width: 70, density: 1 });
  const timeline = new Timeline(Diffusion.from(text));
  fc.assert(
    fc.property(fc.nat(2500), (round) => {
      const elves = timeline.at(round);
      expect([elves.round, String(elves)]).toEqual([round, String(Diffusion.from(text).step(round))]);
      expect(timeline.checkpointCount).toBeLessThanOrEqual(32);
    }),
    { numRuns: 60 },
  );
});

test("a stroke draws, shifts the origin when it must, and erases if it starts on an elf", () => {
  expect(toggleCells("#", [{ x: -1, y: 1 }])).toEqual({ text: ".#\n#.\n", shift: { x: 1, y: 0 } });
  expect(
    toggleCells(
      "###",
      [1, 2, 3].map((x) => ({ x, y: 0 })),
    ).text,
  ).toBe("#..\n");
});

test.each([
  ["*.\n..\n", {}, "**\n..\n"],
  ["x,-\n-,-\n", { mine: "x", empty: "-" }, "x,x\n-,-\n"],
  ["* \n  \n", {}, "**\n  \n"],
  ["0 1\n0 0\n", { mine: "1", empty: "0" }, "0 0\n0 0\n"],
  ["**\n**\n", {}, "*.\n**\n"],
  ["* .\n* *\n", {}, "**\n**\n"],
])("a click on %j keeps its form", (text, symbols, expected) => {
  expect(toggleMine(text, symbols, 1, 0)).toBe(expected);
  expect(countBoard(expected, symbols).board).toMatchObject({ width: 2, height: 2 });
});
