// Mouse, touch and keyboard on a viewport.

import type { Point, Viewport } from "./viewport.js";

/** A press that strays further than this, in pixels, is a drag. */
const TAP_SLACK = 6;
const HOLD_MS = 400;
export const ZOOM_STEP = 1.5;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface Gestures {
  /** A click, a tap or Enter. */
  tap(cell: Point): void;
  /** A right click, or a finger held still. */
  hold?(cell: Point): void;
  /** While this gives a stroke, one pointer draws with it and does not pan. */
  startStroke?(): Stroke | undefined;
  /** The user has panned or zoomed. */
  moved?(): void;
  /** Returns the cell for the cursor to stand on, given the one that the keys ask for. */
  placeCursor?(cell: Point): Point;
  /** Other keys, each given the cursor's cell. */
  keys?: Record<string, (cell: Point) => void>;
}

export interface Stroke {
  extend(cell: Point): void;
  finish(): void;
  abandon(): void;
}

export function listen(viewport: Viewport, gestures: Gestures): void {
  listenToPointers(viewport, gestures);
  listenToKeys(viewport, gestures);
  viewport.canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as small steps with Ctrl, and some wheels count in lines.
      const rate = event.ctrlKey ? 0.01 : event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.002 : 0.06;
      viewport.zoom(Math.exp(-event.deltaY * rate), placeOf(event));
      gestures.moved?.();
    },
    { passive: false },
  );
}

const placeOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function listenToPointers(viewport: Viewport, gestures: Gestures): void {
  const { canvas } = viewport;
  const pointers = new Map<number, Point>();
  let mayBeTap = false;
  let stroke: Stroke | undefined;
  let holdTimer = 0;

  canvas.addEventListener("contextmenu", (event) => gestures.hold && event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    const cell = viewport.cellAt(placeOf(event));
    viewport.cursor = undefined;
    if (event.button === 2) return gestures.hold?.(cell);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    stroke?.abandon();
    stroke = pointers.size === 1 && event.button === 0 ? gestures.startStroke?.() : undefined;
    stroke?.extend(cell);
    mayBeTap = pointers.size === 1 && !stroke;
    clearTimeout(holdTimer);
    if (event.pointerType === "mouse" || !gestures.hold) return;
    holdTimer = window.setTimeout(() => {
      if (mayBeTap) gestures.hold?.(cell);
      mayBeTap = false;
    }, HOLD_MS);
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = placeOf(event);
    if (!from || (mayBeTap && distance(from, to) < TAP_SLACK)) return;
    mayBeTap = false;
    pointers.set(event.pointerId, to);
    if (stroke) return stroke.extend(viewport.cellAt(to));
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const share = other ? 0.5 : 1;
    viewport.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    if (other)
      viewport.zoom(distance(to, other) / Math.max(1, distance(from, other)), {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
    gestures.moved?.();
  });

  const release = (event: PointerEvent) => {
    const from = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (event.type === "pointercancel") stroke?.abandon();
    else if (stroke) stroke.finish();
    else if (from && mayBeTap) gestures.tap(viewport.cellAt(from));
    stroke = undefined;
    mayBeTap = false;
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
}

function listenToKeys(viewport: Viewport, gestures: Gestures): void {
  const place = (cell: Point) => gestures.placeCursor?.(cell) ?? cell;
  const zoom = (factor: number) => () => {
    viewport.zoom(factor);
    gestures.moved?.();
  };
  const keys: Record<string, (cell: Point) => void> = {
    Enter: gestures.tap,
    " ": gestures.tap,
    "+": zoom(ZOOM_STEP),
    "=": zoom(ZOOM_STEP),
    "-": zoom(1 / ZOOM_STEP),
    ...gestures.keys,
  };

  viewport.canvas.addEventListener("blur", () => viewport.redraw());
  viewport.canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const action = keys[event.key] ?? keys[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || action)) return;
    event.preventDefault();
    const cell = viewport.cursor ?? place({ x: Math.floor(viewport.centre.x), y: Math.floor(viewport.centre.y) });
    if (arrow) {
      const stride = event.shiftKey ? 10 : 1;
      viewport.cursor = place({ x: cell.x + arrow.x * stride, y: cell.y + arrow.y * stride });
      if (viewport.reveal(viewport.cursor)) gestures.moved?.();
    } else {
      if (event.key === "Enter") viewport.cursor = cell;
      action(cell);
    }
    viewport.redraw();
  });
}
