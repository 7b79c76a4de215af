// The solver's part in a game: hints, the heat map, and playing by itself.

import { computed, effect, signal } from "@preact/signals";
import type { Hint } from "moorefield/game";
import { state } from "../../state/state.js";
import { derive } from "../../work/jobs.js";
import { CODES, holdChances, type Overlay } from "../tiles.js";
import { createWalk } from "../walk.js";
import { game, isLaid, isOver, move, noteHelp, open, save, search, status, tiles, undo } from "./play.js";
import { showsHeatMap } from "./settings.js";

/** How long the solver shows a move before it makes it. */
const PAUSE_MS = 450;
/** Under quick play, a heat map is left to finish, so that its worker stays warm. */
const HEAT_PATIENCE_MS = 5000;

export const isSolverPlaying = signal(false);
export const asked = signal<{ question: "hint" | "must-guess"; position: unknown } | undefined>(undefined);

const openCount = computed(() => tiles.value.cells.reduce((count, code) => count + Number(code < CODES.hidden), 0));
/** New whenever a cell is opened or closed. A flag changes nothing, so a hint stays while its mines are flagged. */
const position = computed(() => [state.game.opened.value, openCount.value]);

/** A question holds only for the position in which it was asked. */
export const question = computed(() => {
  if (isOver.value) return undefined;
  if (isSolverPlaying.value) return "hint";
  return position.value === asked.value?.position ? asked.value.question : undefined;
});

export function ask(what: "hint" | "must-guess"): void {
  isSolverPlaying.value = false;
  asked.value = { question: what, position: position.value };
}

export function takeBack(): void {
  isSolverPlaying.value = false;
  undo();
}

export const advice = derive(() => {
  const saved = save.value;
  return question.value && ((jobs) => jobs.hint(saved));
});

/** The hint, if it may be shown. "Must I guess?" gives away no cell. */
export const shownHint = computed(() => (question.value === "hint" ? advice.value.value : undefined));

export const heatMap = derive(() => {
  // Flags change no chance.
  void position.value;
  const saved = save.peek();
  return showsHeatMap.value && status.value === "playing" ? (jobs) => jobs.probabilities(saved) : undefined;
}, HEAT_PATIENCE_MS);

export const walk = createWalk(shownHint, tiles, () => isSolverPlaying.value);

const chances = holdChances(
  () => heatMap.value,
  () => String(state.game.opened.value),
);

export const overlay = computed((): Overlay => ({ ...walk.overlay.value, chances: chances.value }));

/** Notes any help that is shown, and makes the solver's moves. Returns what stops that. */
export function runSolver(): () => void {
  const stop = effect(() => {
    const hint = shownHint.value;
    if (advice.value.value || heatMap.value.value) noteHelp();
    if (!isSolverPlaying.value) return;
    if (isOver.value || search.value.problem || advice.value.problem) isSolverPlaying.value = false;
    const timer = hint && setTimeout(() => follow(hint), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  const stopAtNextGame = state.game.opened.subscribe(() => (isSolverPlaying.value = false));
  return () => {
    stop();
    stopAtNextGame();
    isSolverPlaying.value = false;
  };
}

function follow({ safe, mines, guess }: Hint): void {
  const toOpen = guess ? [guess] : safe;
  const isFlagged = ({ x, y }: Hint["safe"][number]) => game.value.cell(x, y) === "flag";
  const toToggle = [...mines.filter((cell) => !isFlagged(cell)), ...toOpen.filter(isFlagged)];
  // The first cell may need a search for a board.
  const isFirst = !isLaid.value;
  move((next) => {
    for (const { x, y } of toToggle) next.toggleFlag(x, y);
    if (!isFirst) for (const { x, y } of toOpen) next.reveal(x, y);
  }, "solver");
  if (isFirst) open(toOpen[0], "solver");
}
