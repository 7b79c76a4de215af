// The game that the state's save holds, and the moves that replace that save.

import { computed, signal } from "@preact/signals";
import { Game, type GameOptions } from "moorefield/game";
import type { Point } from "../../../src/core/geometry.js";
import { state } from "../../state/state.js";
import { newWorker } from "../../work/jobs.js";
import { type Outcome, toProblem } from "../../work/problem.js";
import { toTiles } from "../tiles.js";
import { readClock } from "./clock.js";

export const save = state.game.text;
const isHelped = state.game.part("isHelped");
/** What the last move led to, so that a large game is not replayed from its save after each. */
let moved: { text: string; game: Game } | undefined;
export const game = computed(() => (save.value === moved?.text ? moved.game : Game.fromJSON(save.value)));
/** The same throughout a game, and different in the next. */
export const boardId = computed(() => `${game.value.width}×${game.value.height} ${game.value.seed}`);
export const status = computed(() => game.value.status);
export const isOver = computed(() => status.value === "won" || status.value === "lost");
export const tiles = computed(() => toTiles(game.value.width, game.value.height, (x, y) => game.value.cell(x, y)));

/** The search for a board that needs no guess. It may take seconds, so a worker does it. */
export const search = signal<Outcome<never>>({});
const searcher = newWorker();
save.subscribe(() => {
  searcher.cancel();
  search.value = {};
});

export function newGame(options: GameOptions): void {
  const text = JSON.stringify(new Game(options));
  state.game.amendQuietly({ seconds: readClock() });
  state.game.show({ text });
}

export function move(act: (game: Game) => void): void {
  const next = game.value.clone();
  act(next);
  moved = { text: JSON.stringify(next), game: next };
  state.game.amend({ text: moved.text, seconds: readClock() });
}

/** On a number, this is a chord. */
export function open(cell: Point): void {
  if (search.value.isBusy) return;
  if (status.value === "ready" && game.value.noGuess) openFirst(cell);
  else move((next) => next[isOpen(cell) ? "chord" : "reveal"](cell.x, cell.y));
}

/** On a number, this is a chord too. */
export function flag(cell: Point): void {
  if (!search.value.isBusy) move((next) => next[isOpen(cell) ? "chord" : "toggleFlag"](cell.x, cell.y));
}

export function undo(): void {
  if (status.value === "lost") noteHelp();
  move((next) => next.undo());
}

export function noteHelp(): void {
  if (!isHelped.value) state.game.amend({ isHelped: true });
}

function isOpen({ x, y }: Point): boolean {
  return typeof game.value.cell(x, y) === "number";
}

async function openFirst({ x, y }: Point): Promise<void> {
  const before = save.value;
  search.value = { isBusy: true };
  try {
    const text = await searcher.call((jobs) => jobs.reveal(before, { x, y }));
    if (text !== undefined) state.game.amend({ text });
    search.value = {};
  } catch (error) {
    search.value = { problem: toProblem(error) };
  }
}
