// Which cells the canvas of elves shows.

import { effect, signal } from "@preact/signals";
import { type Bounds, grow, union } from "../../src/core/geometry.js";
import { plus } from "../canvas/boxes.js";
import { Viewport } from "../canvas/viewport.js";
import { state } from "../state/state.js";
import { isPlaying } from "./player.js";
import { isDrawn, text } from "./puzzle.js";
import { onCanvas } from "./scene.js";
import { isBetweenStrokes } from "./tools.js";

const MAX_FITTED_SCALE = 36;
const EMPTY_VIEW = { x: 0, y: 0, width: 16, height: 16 };

/** What auto-fit keeps in view. */
const framed = signal<Bounds>(EMPTY_VIEW);
export const viewport = new Viewport(() => framed.value, MAX_FITTED_SCALE);

// A new input is brought into view. A stroke, or an undo, leaves the camera where it is.
state.puzzle.opened.subscribe(() => viewport.fit());
text.subscribe(() => {
  if (!isDrawn.value && !state.puzzle.canRedo.value) viewport.fit();
});

let framedRound = 0;
effect(() => {
  const scene = onCanvas.value;
  if (!scene || isBetweenStrokes.value) return;
  const box = scene.xy.length > 0 ? grow(plus(scene.bounds, scene.origin), 1) : EMPTY_VIEW;
  // During play it only zooms out, which keeps it from shaking.
  framed.value = isPlaying.peek() && scene.round >= framedRound ? union(framed.peek(), box) : box;
  framedRound = scene.round;
});
