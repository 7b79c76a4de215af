// The canvas of elves: what it asks of the next scene, what it paints, and what it answers to.

import { computed } from "@preact/signals";
import { grow } from "../../src/core/geometry.js";
import { minus } from "../canvas/boxes.js";
import { outlineCells } from "../canvas/draw.js";
import type { Surface } from "../canvas/screen.js";
import { channels } from "../canvas/theme.js";
import { viewport } from "./camera.js";
import { strays } from "./diagnosis.js";
import { paintScene } from "./paint.js";
import { playOrPause, seek } from "./player.js";
import { origin, round } from "./puzzle.js";
import { onCanvas } from "./scene.js";
import type { Wishes } from "./scene.worker.js";
import { asked, startStroke, stroke, tap, unshown } from "./tools.js";

export const wishes = computed((): Wishes => {
  const longerSide = Math.max(100, viewport.size.value.width, viewport.size.value.height);
  // With a border, so that panning has something to show before the next scene comes.
  const area = viewport.isFitted.value ? null : grow(viewport.visible, Math.ceil(longerSide / viewport.scale / 4));
  return {
    area: area && minus(area, origin.value),
    pixels: area ? Math.max(area.width, area.height) * viewport.scale : longerSide,
    explained: asked.value && minus(asked.value, origin.value),
    colours: { resting: channels("resting"), moving: channels("moving") },
  };
});

export const surface: Surface = {
  viewport,
  gestures: {
    tap,
    startStroke,
    shortcuts: { " ": playOrPause, ",": () => seek(round.value - 1), ".": () => seek(round.value + 1) },
  },
  paint(context) {
    const shown = onCanvas.value;
    if (shown) {
      context.translate(shown.origin.x, shown.origin.y);
      paintScene(context, shown, minus(viewport.visible, shown.origin), viewport.scale, strays.value);
      context.translate(-shown.origin.x, -shown.origin.y);
    }
    outlineCells(context, [...unshown.value, ...stroke.value, ...(asked.value ? [asked.value] : [])], "text", 2);
  },
};
