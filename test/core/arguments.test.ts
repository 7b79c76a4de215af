// Every public function, given one bad argument at a time, must name it.

import os from "node:os";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as bench from "../../src/bench/index.js";
import * as debug from "../../src/debug/index.js";
import * as games from "../../src/game/index.js";
import * as main from "../../src/index.js";
import * as parallel from "../../src/parallel/index.js";

const { Diffusion, InputError, LimitError } = main;
const { Game } = games;

const engine = "ts";
const grid = "##\n";
const mines = Uint8Array.of(0, 0, 0, 1);
const symbols = { zero: "0", mine: "*", empty: ".", engine };
const cellSymbols = { hidden: "#", zero: ".", flag: "!" };
const board = { width: 5, height: 5, mines: 2, seed: 1 };
const cell = { x: 0, y: 0 };
const elves = () => Diffusion.from(grid);
const game = () => new Game(board);
const onProgress = () => {};
const workload = { task: "annotate", name: "", cells: 1, contestants: () => [] };
// Or junk that leaves `raceThreads` with its defaults would start a long race.
vi.spyOn(os, "availableParallelism").mockReturnValue(1);

/** Each call with good arguments, by name and in order. The fields of `options` count as arguments too. */
const CALLS = {
  solveDiffusion: [main.solveDiffusion, { input: grid, options: { maxRounds: 5, engine } }],
  "Diffusion.from": [Diffusion.from, { input: grid, options: { engine } }],
  "Diffusion.fromPositions": [Diffusion.fromPositions, { xy: [0, 0], options: { engine, round: 1 } }],
  "Diffusion.step": [(...args) => elves().step(...args), { rounds: 1 }],
  "Diffusion.settle": [(...args) => elves().settle(...args), { options: { maxRounds: 5 } }],
  annotate: [main.annotate, { board: "*.", options: symbols }],
  annotateFields: [main.annotateFields, { text: "1 1\n*\n0 0\n", options: symbols }],
  countMines: [main.countMines, { mines, width: 2, options: { out: new Uint8Array(4), engine } }],
  readBoards: [main.readBoards, { text: "*.", options: { mine: "*", empty: "." } }],
  toggle: [main.readBoards("*.").toggle, { ...cell, index: 0 }],
  "parallel solveDiffusion": [
    parallel.solveDiffusion,
    { input: grid, options: { threads: 1, maxRounds: 5, engine, onProgress, signal: new AbortController().signal } },
  ],

  check: [debug.check, { input: grid, options: { part1: 2, part2: 4, dump: grid } }],
  checkMines: [debug.checkMines, { board: "*.", output: "*1\n", options: { zero: "0", mine: "*", empty: "." } }],
  explain: [debug.explain, { source: grid, options: { round: 1, ...cell } }],
  proposals: [debug.proposals, { xy: [0, 0], round: 1 }],
  drawPng: [debug.drawPng, { source: grid, options: { round: 1, scale: 1 } }],
  drawGif: [debug.drawGif, { source: grid, options: { rounds: 1, every: 1, scale: 1, onProgress } }],
  formatCheck: [debug.formatCheck, { check: debug.check(grid, { part1: 2 }) }],
  formatMinesCheck: [debug.formatMinesCheck, { check: debug.checkMines("*.", "*1\n") }],
  formatExplanation: [debug.formatExplanation, { explanation: debug.explain(grid, { round: 1, ...cell }) }],
  testDiffusion: [debug.testDiffusion, { solve: () => [], options: { seed: 1, timeout: 9, part: 1 } }],
  testMines: [
    debug.testMines,
    { solve: () => "", options: { seed: 1, board: true, zero: "0", mine: "*", empty: "." } },
  ],

  Game: [
    (...args) => new Game(...args),
    { options: { ...board, noGuess: false, level: "easy", firstReveal: "opening", start: cell } },
  ],
  "Game.fromMines": [Game.fromMines, { mines, width: 2, options: { start: cell } }],
  "Game.fromText": [Game.fromText, { text: "*." }],
  "Game.fromMbf": [Game.fromMbf, { bytes: Game.fromText("*.").toMbf() }],
  "Game.fromJSON": [Game.fromJSON, { saved: game().toJSON() }],
  ...Object.fromEntries(
    ["cell", "reveal", "toggleFlag", "chord", "flagAround"].map((name) => [
      `Game.${name}`,
      [(...args) => game()[name](...args), cell],
    ]),
  ),
  hint: [games.hint, { position: "1?", options: { mines: 1, engine, ...cellSymbols } }],
  probabilities: [games.probabilities, { position: "1?", options: { mines: 1, engine, ...cellSymbols } }],
  readPosition: [games.readPosition, { position: "1?", options: cellSymbols }],
  grade: [games.grade, { mines, width: 2, options: { ...cell, engine } }],
  review: [games.review, { game: game(), options: { engine } }],
  noGuessBoard: [games.noGuessBoard, { options: { ...board, ...cell, engine } }],
  needsGuess: [games.needsGuess, { mines, width: 2, options: { ...cell, engine } }],

  soup: [bench.soup, { options: { width: 2, height: 2, density: 0.5, seed: 1 } }],
  race: [bench.race, { workload, options: { milliseconds: 1 } }],
  raceThreads: [bench.raceThreads, { options: { width: 2, threads: 1, milliseconds: 1 } }],
};

/** No argument may be one of these. */
const NEVER_GOOD = [Symbol("junk"), 7n, Number.NaN, -0.5];
const junk = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    true,
    "",
    "junk",
    -1,
    2 ** 53,
    {},
    [],
    [null],
    [[]],
    Object.create(null),
    new Date(0),
  ),
  fc.anything({
    maxDepth: 2,
    withMap: true,
    withTypedArray: true,
    withSparseArray: true,
    withBoxedValues: true,
    values: [
      fc.string({ maxLength: 3 }),
      fc.integer({ min: -9, max: 9 }),
      fc.constantFrom(null, undefined, false, 1.5),
    ],
  }),
);

/** The error of a call in which `name` is `value`, if any. */
async function errorWith([call, good], name, value) {
  const args = name in good ? { ...good, [name]: value } : { ...good, options: { ...good.options, [name]: value } };
  try {
    await call(...Object.values(args));
  } catch (error) {
    return error;
  }
}

const namesOf = (good) => [...Object.keys(good), ...Object.keys(good.options ?? {})];

function expectNamed(error, names) {
  if (error instanceof InputError || error instanceof LimitError) return;
  expect(error).toBeInstanceOf(error?.name === "RangeError" ? RangeError : TypeError);
  // The runtime's own messages, such as "x is not iterable", may hold the name too.
  expect(error.message).toMatch(
    new RegExp(`^(?!Cannot )(?!.* is not (iterable|a function)).*\\b(${names.join("|")})\\b`, "i"),
  );
}

const cases = Object.entries(CALLS).flatMap(([call, entry]) => namesOf(entry[1]).map((name) => [call, name, entry]));

test.each(cases)("%s names a bad %s", async (_, name, entry) => {
  // Options that lack a field are reported by that field's name, and one argument may be blamed for another's size.
  const names = namesOf(entry[1]);
  for (const value of NEVER_GOOD) expectNamed(await errorWith(entry, name, value), [name]);
  await fc.assert(
    fc.asyncProperty(junk, async (value) => {
      const error = await errorWith(entry, name, value);
      if (error) expectNamed(error, names);
    }),
    { numRuns: 30 },
  );
});

test("the table has every public function that takes arguments", () => {
  const methods = (owner, prefix) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([name, { value }]) => name !== "constructor" && typeof value === "function" && value.length > 0)
      .map(([name]) => prefix + name);
  const names = [
    ...[main, debug, games, bench].flatMap((entry) => methods({ ...entry }, "")),
    ...[Diffusion, Game].flatMap((type) => [type, type.prototype].flatMap((owner) => methods(owner, `${type.name}.`))),
  ];
  expect([...new Set(names)].filter((name) => !(name in CALLS))).toEqual(["InputError", "Diffusion", "PositionError"]);
});
