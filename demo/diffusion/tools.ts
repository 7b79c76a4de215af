// What a click on the elves does: it asks for a cell's story, or draws. Cells here are in the canvas's coordinates.

import { batch, effect, signal } from "@preact/signals";
import type { Point } from "../../src/core/geometry.js";
import { minus, plus } from "../canvas/boxes.js";
import type { Stroke } from "../canvas/gestures.js";
import { notify } from "../state/messages.js";
import { state } from "../state/state.js";
import { attempt } from "../work/problem.js";
import { lineBetween, toggleCells } from "./edit.js";
import { elvesToShow } from "./fill-rows.js";
import { isPlaying, pause } from "./player.js";
import { isDrawn, origin, round, text } from "./puzzle.js";
import { scene } from "./scene.js";

export const tool = signal<"ask" | "draw">("ask");
/** The cell whose story is told. */
export const asked = signal<Point | undefined>(undefined);
/** The stroke under the pen. */
export const stroke = signal<Point[]>([]);
/** The cells of finished strokes that the scene does not show yet. */
export const unshown = signal<Point[]>([]);
/** From a stroke until the person turns to something else. Auto-fit waits, so that the cells hold still. */
export const isBetweenStrokes = signal(false);

effect(() => {
  if (tool.value !== "draw" || !isDrawn.value || round.value > 0) isBetweenStrokes.value = false;
});
text.subscribe(() => (asked.value = undefined));
isPlaying.subscribe((isOn) => {
  if (isOn) asked.value = undefined;
});
scene.subscribe((shown) => {
  if (shown) unshown.value = [];
});

export function tap(cell: Point): void {
  pause();
  if (tool.value === "ask") asked.value = cell;
  else draw([cell]);
}

export function startStroke(): Stroke | undefined {
  if (tool.value !== "draw") return undefined;
  pause();
  return {
    extend(to) {
      const from = stroke.value.at(-1);
      stroke.value = [...stroke.value, ...(from ? lineBetween(from, to) : [to])];
    },
    finish: () =>
      batch(() => {
        draw(stroke.value);
        stroke.value = [];
      }),
    abandon: () => (stroke.value = []),
  };
}

/** Edits the elves that are on show, whatever their round. They become the input at once, so nothing can overtake it. */
function draw(cells: Point[]): void {
  const shownRound = scene.value?.round ?? 0;
  const inText = cells.map((cell) => minus(cell, origin.value));
  const { value, problem } = attempt(() => toggleCells(scene.value?.xy ?? elvesToShow(text.value).positions(), inText));
  if (problem) notify(problem.message.split("\n")[0]);
  if (!value) return;
  batch(() => {
    isBetweenStrokes.value = true;
    unshown.value = [...unshown.value, ...cells];
    state.puzzle.edit({ text: value.text, origin: plus(value.corner, origin.value) });
  });
  if (shownRound > 0) notify(`The elves of round ${shownRound} are now the input. Undo brings back the old one.`, text);
}
