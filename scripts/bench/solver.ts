// The figures in docs/solver.md, all taken through the built package.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Contestant, race } from "moorefield/bench";
import { Game, hint, type NoGuessOptions, noGuessBoard, probabilities, review } from "moorefield/game";
import { type Build, entryUrl } from "./builds.js";
import { EXPERT, FIRST_CELL, noGuessGame, playByHints } from "./played.js";
import { workload, yardstick } from "./races.js";

const BOARDS_A_TURN = 500;
const TURNS = 20;
const GAMES_A_TURN = 50;
const SIDES = [70, 221];

export interface SolverOptions {
  /** The path of a module that exports another solver's `probabilities(text, { mines })`. */
  peer?: string | undefined;
  /** A command that generates 500 Expert boards which need no guess. */
  generator?: string | undefined;
  /** How many Expert games to play, with the seeds from 0. */
  games: number;
}

type Solver = (text: string, options: { mines: number }) => ArrayLike<number>;

type Library = { Game: typeof Game; hint: typeof hint };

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

/** How the cost of hints and reviews compares with a count, with the board's size, and with another build's. */
export async function measureHints(builds: Build[]): Promise<void> {
  timeEasyHints();
  const libraries: Library[] = await Promise.all(builds.map((build) => import(entryUrl(build, "game"))));
  const wins = libraries.map(() => 0);
  const times = libraries.map(() => 0);
  // The builds take turns, and the first turn only warms them.
  for (let turn = 0; turn <= TURNS; turn++) {
    libraries.forEach((library, at) => {
      const seeds = Array.from({ length: GAMES_A_TURN }, (_, game) => turn * GAMES_A_TURN + game);
      const games = seeds.map((seed) => new library.Game({ ...EXPERT, seed, start: FIRST_CELL }));
      const ms = timeOnce(() => games.map((game) => playByHints(game, library.hint)));
      if (turn === 0) return;
      times[at] += ms / (TURNS * GAMES_A_TURN);
      wins[at] += games.filter(({ status }) => status === "won").length;
    });
  }
  const names = builds.map(({ name }, at) => `${name} (won ${wins[at]} of ${TURNS * GAMES_A_TURN})`);
  report("An Expert game by hints", names, times);

  const games = SIDES.map((side) => noGuessGame(side, side));
  const sizes = SIDES.map((side) => `${side}×${side}`);
  const playTimes = games.map((game) => timeOnce(() => playByHints(game)));
  report("A no-guess game by hints, for ten times the cells", sizes, playTimes);
  const reviews = games.map((game, at) => ({ name: sizes[at], run: () => review(game) }));
  report("Its review", sizes, warmTimes(reviews, 1000));
}

function timeEasyHints(): void {
  const games: Game[] = [];
  for (let seed = 0; seed < 10; seed++) {
    playByHints(new Game({ ...EXPERT, seed, start: FIRST_CELL }), (game) => {
      const found = hint(game);
      if (found.level === "easy") games.push(game.clone());
      return found;
    });
  }
  const texts = games.map((game) => `30x16x99\n${game}`);
  for (const [form, positions] of Object.entries<(Game | string)[]>({ games, texts })) {
    const calls = [probabilities, hint].map((call) => ({
      name: call.name,
      run: () => positions.forEach((one) => void call(one)),
    }));
    const times = warmTimes(calls, 1000).map((ms) => ms / positions.length);
    report(`Mean of ${positions.length} easy positions, as ${form}`, ["probabilities", "hint"], times);
  }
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
  return playByHints(new Game({ ...EXPERT, ...STARTS[from], seed }));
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
  const ratio = (ms: number, index: number) => (index === 0 ? "" : ` (${(ms / times[0]).toFixed(2)}× as long)`);
  console.log(`${work}: ${times.map((ms, index) => `${names[index]} ${show(ms)}${ratio(ms, index)}`).join(", ")}`);
}
