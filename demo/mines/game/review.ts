// The review of a game that is over, and the move of it that is on the board.

import { computed, signal } from "@preact/signals";
import { type ReviewedMove, readPosition } from "moorefield/game";
import { derive } from "../../work/jobs.js";
import { type Overlay, tilesOf } from "../tiles.js";
import { createWalk } from "../walk.js";
import { game, isOver, save } from "./play.js";

export const review = derive(() => {
  const saved = save.value;
  return isOver.value ? (jobs) => jobs.review(saved) : undefined;
});

export const chosenMove = signal<ReviewedMove | undefined>(undefined);
/** The chosen move, for as long as it is of this review. */
export const shownMove = computed(() => review.value.value?.moves.find((move) => move === chosenMove.value));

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
  const { marks, found } = walkBefore.overlay.value;
  const move = shownMove.value;
  return move && { chances: chances.value.value, marks: { text: [{ x: move.x, y: move.y }], ...marks }, found };
});
