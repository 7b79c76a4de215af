// The game that is open, and the moves that change it.

import { batch, computed, signal } from "@preact/signals";
import { Game, type GameOptions, type Point } from "moorefield/game";
import { state } from "../../state/state.js";
import { newWorker } from "../../work/jobs.js";
import { type Outcome, toProblem } from "../../work/problem.js";
import { toTiles } from "../tiles.js";
import { noteTime } from "./best-times.js";
import { tick } from "./clock.js";
import { flagsAround } from "./settings.js";

export type Player = "person" | "solver";

export const save = state.game.text;
const hasHadHelp = state.game.part("isHelped");
/** What the last move led to, so that a large game is not replayed from its save after each. */
let moved: { text: string; game: Game } | undefined;
export const game = computed(() => (save.value === moved?.text ? moved.game : Game.fromJSON(save.value)));
export const status = computed(() => game.value.status);
export const isOver = computed(() => status.value === "won" || status.value === "lost");
/** Until the mines are laid, every cell is safe. */
export const isLaid = computed(() => status.value !== "ready" || game.value.mines() !== null);
const moves = computed(() => game.value.toJSON().moves);
export const solverMovedLast = computed(() => state.game.present.solverMoves.includes(moves.value.length - 1));
export const tiles = computed(() => toTiles(game.value.width, game.value.height, (x, y) => game.value.cell(x, y)));

/** The search for a board that needs no guess. It may take seconds, so a worker does it. */
export const search = signal<Outcome<never>>({});
const searcher = newWorker();
save.subscribe(cancelSearch);

export function cancelSearch(): void {
  searcher.cancel();
  search.value = {};
}

export function newGame(options: GameOptions): void {
  begin(new Game(options), false);
}

export function restart(): void {
  if (isLaid.value) begin(game.value.clone().restart(), true);
}

/** The game before stays in Recent if it can be played on, as a lost one can after Undo. */
function begin(next: Game, isReplay: boolean): void {
  tick();
  batch(() => {
    if (status.value === "won" || !game.value.canUndo) state.game.forget();
    state.game.show({ text: JSON.stringify(next), isReplay });
  });
}

export function move(act: (game: Game) => void, player: Player = "person"): void {
  if (search.value.isBusy || isOver.value) return;
  const next = game.value.clone();
  act(next);
  goOnTo(next, player);
}

/** On a number, this is a chord. */
export function open(cell: Point, player: Player = "person"): void {
  const { x, y } = cell;
  if (isNumber(cell)) clickNumber(cell);
  else if (!isLaid.value && game.value.noGuess) openFirst(cell, player);
  else move((next) => next.reveal(x, y), player);
}

/** On a number, this is a chord too. */
export function flag(cell: Point): void {
  if (isNumber(cell)) clickNumber(cell);
  else move((next) => next.toggleFlag(cell.x, cell.y));
}

export function chord({ x, y }: Point): void {
  move((next) => next.chord(x, y));
}

export function undo(): void {
  batch(() => {
    if (status.value === "lost") {
      const loss = { moves: moves.value, isSolvers: solverMovedLast.value };
      state.game.amend({ isHelped: true, losses: [...state.game.present.losses, loss] });
    }
    goOnTo(game.value.clone().undo(), "person");
    // The next board will be another.
    if (!isLaid.value && state.game.present.losses.length > 0) state.game.amend({ losses: [] });
  });
}

export function noteHelp(): void {
  if (!hasHadHelp.value) state.game.amend({ isHelped: true });
}

function goOnTo(next: Game, player: Player): void {
  const saved = next.toJSON();
  const text = JSON.stringify(saved);
  if (text === save.value) return;
  tick();
  const { seconds, isHelped, isReplay, solverMoves } = state.game.present;
  const countBefore = player === "solver" ? moves.value.length : saved.moves.length;
  const indexes = [...saved.moves.keys()];
  moved = { text, game: next };
  batch(() => {
    state.game.amend({
      text,
      solverMoves: [...solverMoves.filter((index) => index < indexes.length), ...indexes.slice(countBefore)],
    });
    if (next.status === "won" && !isHelped && !isReplay) noteTime(next, seconds);
  });
}

function isNumber({ x, y }: Point): boolean {
  return typeof game.value.cell(x, y) === "number";
}

/** At most one of the two changes anything. */
function clickNumber({ x, y }: Point): void {
  move((next) => (flagsAround.value ? next.chord(x, y).flagAround(x, y) : next.chord(x, y)));
}

async function openFirst({ x, y }: Point, player: Player): Promise<void> {
  if (search.value.isBusy) return;
  const before = save.value;
  search.value = { isBusy: true };
  try {
    const text = await searcher.call((jobs) => jobs.reveal(before, { x, y }));
    if (text === undefined) return;
    search.value = {};
    goOnTo(Game.fromJSON(text), player);
  } catch (error) {
    search.value = { problem: toProblem(error) };
  }
}
