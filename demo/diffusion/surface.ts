// The canvas of elves: what it asks of the next scene, what it paints, and what it answers to.

import { computed } from "@preact/signals";
import { grow, type Point } from "../../src/core/geometry.js";
import { minus, plus } from "../canvas/boxes.js";
import { outlineCells } from "../canvas/draw.js";
import type { Surface } from "../canvas/screen.js";
import { channels } from "../canvas/theme.js";
import { viewport } from "./camera.js";
import { strays } from "./diagnosis.js";
import { paintScene, STRAY_RADIUS } from "./paint.js";
import { playOrPause, seek } from "./player.js";
import { origin, round } from "./puzzle.js";
import { onCanvas } from "./scene.js";
import type { Wishes } from "./scene.worker.js";
import { asked, startStroke, stroke, tap, tool, unshown } from "./tools.js";

export const wishes = computed((): Wishes => {
  const longerSide = Math.max(100, viewport.size.value.width, viewport.size.value.height);
  // With a border, so that panning has something to show before the next scene comes.
  const area = viewport.isFitted.value ? null : grow(viewport.visible, Math.ceil(longerSide / viewport.scale / 4));
  return {
    area: area && minus(area, origin.value),
    pixels: area ? Math.max(area.width, area.height) * viewport.scale : longerSide,
    explained: asked.value && minus(asked.value, origin.value),
    missing: asked.value && strays.value?.missing,
    colours: { resting: channels("resting"), moving: channels("moving") },
  };
});

/** A stray elf's mark may be larger than its cell. A click on the mark means that elf. */
function snapToStray(cell: Point): Point {
  const marked = [...(strays.value?.missing ?? []), ...(strays.value?.extra ?? [])].map((at) => plus(at, origin.value));
  const distance = ({ x, y }: Point) => Math.hypot(x - cell.x, y - cell.y);
  const under = marked.filter((stray) => distance(stray) * viewport.scale <= STRAY_RADIUS);
  return under.sort((a, b) => distance(a) - distance(b))[0] ?? cell;
}

export const surface: Surface = {
  viewport,
  gestures: {
    tap: (cell) => tap(tool.value === "ask" ? snapToStray(cell) : cell),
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
