// The figures in docs/solver.md, all taken through the built package.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Contestant, race } from "moorefield/bench";
import { Game, hint, type NoGuessOptions, noGuessBoard, probabilities, review } from "moorefield/game";
import { workload, yardstick } from "./races.js";

const EXPERT = { width: 30, height: 16, mines: 99 };
const FIRST_CELL = { x: 3, y: 3 };
const BOARDS_A_TURN = 500;

export interface SolverOptions {
  /** The path of a module that exports another solver's `probabilities(text, { mines })`. */
  peer?: string | undefined;
  /** A command that generates 500 Expert boards which need no guess. */
  generator?: string | undefined;
  /** How many Expert games to play, with the seeds from 0. */
  games: number;
}

type Solver = (text: string, options: { mines: number }) => ArrayLike<number>;

interface Case {
  name: string;
  rows: string[];
  mines: number;
  probabilities?: number[][] | null;
}

export async function measureSolver({ peer, generator, games }: SolverOptions): Promise<void> {
  const cases: Case[] = JSON.parse(readFileSync("test/cases/positions.json", "utf8"));
  const played = cases.filter(({ name }) => name.startsWith("played"));
  const ours = new Map<string, Solver>([
    ["wasm", probabilities],
    ["ts", (text, { mines }) => probabilities(text, { mines, engine: "ts" })],
  ]);
  const all =
    peer === undefined ? ours : new Map(ours).set("peer", (await import(pathToFileURL(peer).href)).probabilities);

  for (const [name, solve] of all) {
    const errors = (ours.has(name) ? cases : played).map((position) => largestError(solve, position));
    console.log(`Largest error in a probability, ${name}: ${Math.max(...errors).toExponential(1)}`);
  }
  const times = played.map((position) => timePosition(all, position, 100));
  const medians = [...all.keys()].map((_, index) => median(times.map((time) => time[index])));
  report(`Median of ${played.length} played positions`, [...all.keys()], medians);
  for (const position of cases.filter((position) => !played.includes(position))) {
    report(position.name, [...ours.keys()], timePosition(ours, position, 300));
  }

  timeExpertBoards(generator);
  timeHardBoards({ ...EXPERT, mines: 170, ...FIRST_CELL });
  timeHardBoards({ width: 100, height: 100, mines: 2000, ...FIRST_CELL });
  timeReviews();
  if (games > 0) playGames(games, "an opening");
  playGames(games, "a safe corner");
}

function largestError(solve: Solver, { rows, mines, probabilities: expected }: Case): number {
  const found = solve(rows.join("\n"), { mines });
  return Math.max(0, ...(expected ?? []).flat().map((chance, at) => Math.abs(chance - found[at])));
}

function timePosition(solvers: Map<string, Solver>, { rows, mines }: Case, milliseconds: number): number[] {
  const text = rows.join("\n");
  return warmTimes(
    [...solvers].map(([name, solve]) => ({ name, run: () => solve(text, { mines }) })),
    milliseconds,
  );
}

function timeExpertBoards(generator: string | undefined): void {
  let seed = 0;
  function generate(): void {
    for (let board = 0; board < BOARDS_A_TURN; board++) noGuessBoard({ ...EXPERT, ...FIRST_CELL, seed: seed++ });
  }
  const contestants = [{ name: "wasm", run: generate }];
  if (generator !== undefined) contestants.push({ name: "peer", run: () => execSync(generator) });
  const times = warmTimes(contestants, 5000).map((ms) => ms / BOARDS_A_TURN);
  report("A no-guess Expert board", ["wasm", "peer"], times);
}

function timeHardBoards(options: NoGuessOptions): void {
  const times = Array.from({ length: 20 }, (_, seed) => timeOnce(() => noGuessBoard({ ...options, seed })));
  const board = `${options.width}×${options.height} with ${options.mines} mines`;
  console.log(`No-guess ${board}, 20 seeds: median ${show(median(times))}, slowest ${show(Math.max(...times))}`);
}

/** Only games that were won, since they have the most moves. */
function timeReviews(): void {
  const games = Array.from({ length: 100 }, (_, seed) => followHints(seed)).filter(({ status }) => status === "won");
  const times = games.map((game) => timeOnce(() => review(game)));
  const slowest = Math.max(...times);
  console.log(`Review of ${games.length} won Expert games: median ${show(median(times))}, slowest ${show(slowest)}`);
}

function playGames(games: number, from: keyof typeof STARTS): void {
  let wins = 0;
  const ms = timeOnce(() => {
    for (let seed = 0; seed < games; seed++) if (followHints(seed, from).status === "won") wins++;
  });
  const share = wins / games;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
  const rate = `${(100 * share).toFixed(2)}% ± ${(100 * margin).toFixed(2)}`;
  console.log(
    `Expert games won by following hints from ${from}: ${wins} of ${games}, ${rate}, at ${show(ms / games)} a game`,
  );
}

const STARTS = {
  "an opening": { start: FIRST_CELL },
  "a safe corner": { start: { x: 0, y: 0 }, firstReveal: "safe" },
} as const;

function followHints(seed: number, from: keyof typeof STARTS = "an opening"): Game {
  const game = new Game({ ...EXPERT, ...STARTS[from], seed });
  while (game.status === "playing") {
    const { safe, guess } = hint(game);
    for (const { x, y } of guess ? [guess] : safe) game.reveal(x, y);
  }
  return game;
}

/** The contestants take turns. Their results are not compared, since a peer rounds its own. */
function warmTimes(contestants: Contestant[], milliseconds: number): number[] {
  const yardsticks = () => contestants.map(({ name, run }) => yardstick(name, run));
  return race(workload("probabilities", "", 0, yardsticks), { milliseconds }).timings.map(({ warmMs }) => warmMs);
}

function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

function show(ms: number): string {
  return `${Number(ms.toPrecision(3))} ms`;
}

function report(work: string, names: string[], times: number[]): void {
  const ratio = (ms: number, index: number) => (index === 0 ? "" : ` (${(ms / times[0]).toFixed(1)}× as long)`);
  console.log(`${work}: ${times.map((ms, index) => `${names[index]} ${show(ms)}${ratio(ms, index)}`).join(", ")}`);
}
