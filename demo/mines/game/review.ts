// The review of a game that is over, and the move of it that is on the board.

import { computed, signal } from "@preact/signals";
import { readPosition } from "moorefield/game";
import { state } from "../../state/state.js";
import { derive } from "../../work/jobs.js";
import { type Overlay, tilesOf } from "../tiles.js";
import { createWalk } from "../walk.js";
import type { Guess } from "./guesses.js";
import { game, isOver, save } from "./play.js";

const [solverMoves, losses] = [state.game.part("solverMoves"), state.game.part("losses")];

export const review = derive(() => {
  const played = { text: save.value, solverMoves: solverMoves.value, losses: losses.value };
  return isOver.value ? (jobs) => jobs.reviewPlayed(played) : undefined;
});

export const chosenMove = signal<Guess | undefined>(undefined);
/** The chosen move, for as long as it is of this review. */
export const shownMove = computed(() => review.value.value?.guesses.find((move) => move === chosenMove.value));

/** What the player saw just before that move. */
export const tilesBefore = computed(() => {
  const position = shownMove.value?.position;
  return position === undefined ? undefined : tilesOf(readPosition(position));
});

const chances = derive(() => {
  const [position, mines] = [shownMove.value?.position, game.peek().mineCount];
  return position === undefined ? undefined : (jobs) => jobs.probabilities(position, { mines });
});

export const walkBefore = createWalk(
  computed(() => shownMove.value?.hint),
  tilesBefore,
);

export const overlayBefore = computed((): Overlay | undefined => {
  const move = shownMove.value;
  if (!move) return undefined;
  // A 50/50 that nothing could settle has no better move to show.
  const better = move.unavoidable ? {} : walkBefore.overlay.value;
  const own = { text: [{ x: move.x, y: move.y }] };
  // The last mark is the one that is sure to be in view: the move itself, until the person walks through the hint.
  const marks = walkBefore.index.value === 0 ? { ...better.marks, ...own } : { ...own, ...better.marks };
  return { ...better, chances: chances.value.value, marks };
});
