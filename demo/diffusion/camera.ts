// Which cells the canvas of elves shows.

import { computed, effect, signal } from "@preact/signals";
import { type Bounds, union } from "../../src/core/geometry.js";
import { grow, plus } from "../canvas/boxes.js";
import { Viewport } from "../canvas/viewport.js";
import { state } from "../state/state.js";
import { isPlaying } from "./player.js";
import { text } from "./puzzle.js";
import { onCanvas } from "./scene.js";
import { tool } from "./tools.js";

const MAX_FITTED_SCALE = 36;
const EMPTY_VIEW = { x: 0, y: 0, width: 16, height: 16 };

/** What auto-fit keeps in view. */
const framed = signal<Bounds>(EMPTY_VIEW);
export const viewport = new Viewport(() => framed.value, MAX_FITTED_SCALE);

const isDrawn = computed(() => state.puzzle.present.origin !== null);

// A new input is brought into view. A stroke, or an undo, leaves the camera where it is.
text.subscribe(() => {
  if (!isDrawn.peek() && !state.puzzle.canRedo.value) viewport.fit();
});

let lastScene: typeof onCanvas.value;
effect(() => {
  const [scene, last, isDrawing] = [onCanvas.value, lastScene, tool.value === "draw"];
  lastScene = scene;
  if (!scene) return;
  // The camera holds still from stroke to stroke, until the round changes.
  if (isDrawing && isDrawn.peek() && last && (last.text !== scene.text || last.round === scene.round)) return;
  const box = scene.xy.length > 0 ? grow(plus(scene.bounds, scene.origin), 1) : EMPTY_VIEW;
  // During play it only zooms out, which keeps it from shaking.
  framed.value = isPlaying.peek() && last && scene.round >= last.round ? union(framed.peek(), box) : box;
});
