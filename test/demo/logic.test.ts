import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, tellAgreement, tellNoThreads, tellSpeed } from "../../demo/bench/words.js";
import { explainCell } from "../../demo/diffusion/culprit.js";
import { toggleCells } from "../../demo/diffusion/edit.js";
import { fillShortRows } from "../../demo/diffusion/fill-rows.js";
import { Timeline } from "../../demo/diffusion/timeline.js";
import { toPercent } from "../../demo/mines/tiles.js";
import { isWholeText } from "../../demo/parts/paste.js";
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

test("a timeline with no time to spare still gets to a far round, a little at each call", () => {
  const text = soup({ width: 70, density: 1 });
  const timeline = new Timeline(Diffusion.from(text));
  const rounds = Array.from({ length: 8 }, () => timeline.approach(100, 0).round);
  expect(rounds).toEqual([16, 32, 48, 64, 80, 96, 100, 100]);
  expect(String(timeline.approach(1e12, Number.POSITIVE_INFINITY))).toBe(String(Diffusion.from(text).step(1e12)));
});

test("a stroke draws, moves the corner when it must, and erases if it starts on an elf", () => {
  const row = (...columns) => columns.map((x) => ({ x, y: 0 }));
  expect(toggleCells(Int32Array.of(0, 0), [{ x: -1, y: 1 }])).toEqual({ text: ".#\n#.\n", corner: { x: -1, y: 0 } });
  expect(toggleCells(Diffusion.from("###").positions(), row(1, 2, 3, 4)).text).toBe("#..\n");
  expect(toggleCells(new Int32Array(0), row(1)).text).toBe(".#\n");
  expect(() => toggleCells(Int32Array.of(0, 0), [{ x: 5000, y: 5000 }])).toThrow("16 MiB");
});

test.each([
  ["#.#\n.#\n", "#.#\n.#.\n"],
  ["# Day 23\r\n# .\r\n# . # .\r\n", "# Day 23\r\n# . . .\r\n# . # .\r\n"],
  ["```\n  #\n  .#\n```\n", "```\n  #.\n  .#\n```\n"],
])("the short rows of %j are filled with ground", (text, filled) => {
  expect(fillShortRows(text)).toBe(filled);
});

test("only a certainty is shown as 0% or 100%", () => {
  expect([0, 1e-9, 0.255, 1 - 1e-9, 1].map(toPercent)).toEqual([0, 1, 26, 99, 100]);
});

test("a race is told from the first solver's side, and one solver agrees with nobody", () => {
  const [wasm, ts] = [
    { name: "wasm", warmMs: 2 },
    { name: "ts", warmMs: 9 },
  ];
  const [pair, alone] = [[wasm, ts], [ts]].map((timings) => ({ agreed: true, timings }));
  expect([compare(pair), compare(alone)]).toEqual(["wasm is 4.5× as fast as TypeScript", undefined]);
  expect(compare({ timings: [{ ...wasm, warmMs: 26.5 }, ts] })).toBe("wasm is 2.9× slower than TypeScript");
  expect(compare({ timings: [{ ...wasm, warmMs: 9.1 }, ts] })).toBe("wasm is as fast as TypeScript");
  expect([1, 1.02, 1.5, 1373].map(tellSpeed)).toEqual(["fastest", "as fast", "1.5× slower", "1,370× slower"]);
  expect(tellAgreement([pair, pair])).toBe("The answers agreed on all 2 workloads.");
  expect(tellAgreement([alone, alone])).toBe("Only one solver ran on 2 workloads, so nothing was compared there.");
  expect(tellAgreement([pair, { ...pair, agreed: false }])).toBe("Some answers differed.");
});

test.each([
  ["#.\r\n.#", "###\n###\n", true],
  ["[[1,0],[0,1]]", "*.\n.*\n", true],
  ["*.\n", "*..*\n", true],
  ["\t\t\r\n*\t\t*\r\n\t\t\r\n", "*\t\t\t\n\t*\t\t\n", true],
  ["   \n * \n", "*...\n....\n", true],
  ["#.#\n", "###\n###\n", false],
  ["#", "#.#", false],
  ["\n\n", "#", false],
])("pasting %j into %j replaces it: %s", (pasted, present, expected) => {
  expect(isWholeText(pasted, present)).toBe(expected);
});

test.each([
  [{ isIsolated: false, sharesMemory: false }, "isolated"],
  [{ sharesMemory: false }, "SharedArrayBuffer"],
  [{ cores: 1 }, "more than one core"],
  [{}, "WebAssembly"],
])("threads that were not raced in a page with %j lacked %s", (page, need) => {
  expect(tellNoThreads({ isIsolated: true, sharesMemory: true, cores: 8, ...page })).toContain(need);
});

test.each([
  ["ends there", { x: 0, y: -1 }, [], { x: 0, y: 0 }],
  ["leaves it", { x: 0, y: 4 }, [], { x: 0, y: 4 }],
  ["is turned back from it", { x: 0, y: 2 }, [], { x: 0, y: 1 }],
  ["stands beside it and is missing from its right place", { x: 1, y: 4 }, [{ x: 0, y: 5 }], { x: 0, y: 4 }],
])("a stray's story is of the elf that %s", (_, cell, missing, at) => {
  expect(explainCell(Diffusion.from("#\n#\n.\n#\n#\n"), cell, missing)).toMatchObject({ round: 1, at });
});
