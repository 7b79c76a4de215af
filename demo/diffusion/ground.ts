// The canvas of elves: its camera, what it paints, and its two tools.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Diffusion } from "moorefield";
import { type Bounds, type Point, union } from "../../src/core/geometry.js";
import { grow, minus, plus } from "../canvas/boxes.js";
import { outlineCells } from "../canvas/draw.js";
import type { Stroke } from "../canvas/gestures.js";
import type { Surface } from "../canvas/screen.js";
import { channels } from "../canvas/theme.js";
import { Viewport } from "../canvas/viewport.js";
import { notify } from "../state/messages.js";
import { state } from "../state/state.js";
import { attempt } from "../work/problem.js";
import { wrongRound } from "./diagnosis.js";
import { lineBetween, toggleCells } from "./edit.js";
import { paintScene } from "./paint.js";
import { isPlaying, pause, playOrPause, seek } from "./player.js";
import { origin, round, text } from "./puzzle.js";
import { onCanvas, scene } from "./scene.js";
import type { Wishes } from "./scene.worker.js";

const MAX_FITTED_SCALE = 36;
const EMPTY_VIEW = { x: 0, y: 0, width: 16, height: 16 };

export const tool = signal<"ask" | "draw">("ask");
/** The cell whose story is told. Like all cells here, it is in the canvas's coordinates. */
export const asked = signal<Point | undefined>(undefined);
/** The stroke under the pen, and those that the scene does not show yet. */
const stroke = signal<Point[]>([]);
const unshown = signal<Point[]>([]);
/** What auto-fit keeps in view. */
const framed = signal<Bounds | undefined>(undefined);

const viewport = new Viewport(() => framed.value ?? EMPTY_VIEW, MAX_FITTED_SCALE);

/** The stray elves, while their round is on the canvas. */
export const strays = computed(() => {
  const wrong = wrongRound.value;
  return wrong?.round === scene.value?.round ? wrong : undefined;
});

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

export const ground: Surface = {
  viewport,
  gestures: {
    startStroke,
    tap(cell) {
      const dot = startStroke();
      dot?.extend(cell);
      dot?.finish();
      if (dot) return;
      pause();
      asked.value = cell;
    },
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

function startStroke(): Stroke | undefined {
  if (tool.value !== "draw") return undefined;
  pause();
  return {
    extend(to) {
      const from = stroke.value.at(-1);
      stroke.value = [...stroke.value, ...(from ? lineBetween(from, to) : [to])];
    },
    finish: () =>
      batch(() => {
        const { problem } = attempt(() => draw(stroke.value));
        if (problem) notify(problem.message.split("\n")[0]);
        stroke.value = [];
      }),
    abandon: () => (stroke.value = []),
  };
}

/** Edits the elves that are on show, whatever their round. They become the input at once, so nothing can overtake it. */
function draw(cells: Point[]): void {
  const shown = scene.value ?? { round: 0, xy: Diffusion.from(text.value).positions() };
  const edit = toggleCells(
    shown.xy,
    cells.map((cell) => minus(cell, origin.value)),
  );
  state.puzzle.replace({ text: edit.text, origin: plus(edit.corner, origin.value) });
  unshown.value = [...unshown.value, ...cells];
  if (shown.round > 0) notify(`The elves of round ${shown.round} are now the input. Undo brings back the old one.`);
}

scene.subscribe((shown) => {
  if (shown) unshown.value = [];
});
isPlaying.subscribe((isOn) => {
  if (isOn) asked.value = undefined;
});

// A new input is brought into view. A stroke, or an undo, leaves the camera where it is.
text.subscribe(() => {
  asked.value = undefined;
  if (state.puzzle.present.origin === null && !state.puzzle.canRedo.value) viewport.fit();
});

let framedRound = 0;
effect(() => {
  const shown = onCanvas.value;
  const isDrawing = tool.value === "draw";
  if (!shown) return;
  untracked(() => {
    const box = shown.xy.length > 0 ? grow(plus(shown.bounds, shown.origin), 1) : EMPTY_VIEW;
    const before = framed.value;
    // The camera holds still between strokes. During play it only zooms out, which keeps it from shaking.
    const holds = isDrawing && viewport.isFitted.value && shown.round === 0 && state.puzzle.present.origin !== null;
    const widens = isPlaying.value && shown.round >= framedRound;
    if (!before || !holds) framed.value = before && widens ? union(before, box) : box;
    framedRound = shown.round;
  });
});
