// Mouse, touch and keyboard on a canvas.

import { batch } from "@preact/signals";
import { contains, type Point } from "../../src/core/geometry.js";
import { type Viewport, ZOOM_STEP } from "./viewport.js";

/** A press that strays further than this, in pixels, is a drag. */
const TAP_SLACK = 16;
const HOLD_MS = 400;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface Gestures {
  /** A click, a tap, Enter or Space. */
  tap(cell: Point): void;
  /** A right click, a press held still, or F. */
  hold?: ((cell: Point) => void) | undefined;
  /** A click with the middle button. */
  middle?: ((cell: Point) => void) | undefined;
  /** Whether something else is drawn over a pixel. Nothing is done to the cell under it. */
  isCovered?(pixel: Point): boolean;
  /** Whether the content holds still while it is fitted. A finger then scrolls the page. */
  staysFitted?: boolean;
  /** While this gives a stroke, one pointer draws with it and does not pan. */
  startStroke?(): Stroke | undefined;
  /** The nearest cell that the cursor may stand on. */
  nearest?(cell: Point): Point;
  /** Takes a character that is typed on the cursor's cell. Returns where the cursor goes, or nothing if it has no use for it. */
  type?: ((cell: Point, key: string) => Point | undefined) | undefined;
  /** Keys that act on no cell. */
  shortcuts?: Record<string, () => void>;
}

export interface Stroke {
  extend(cell: Point): void;
  finish(): void;
  abandon(): void;
}

export function listen(canvas: HTMLCanvasElement, viewport: Viewport, gestures: Gestures): void {
  listenToPointers(canvas, viewport, gestures);
  listenToKeys(canvas, viewport, gestures);
  canvas.addEventListener("pointerleave", () => (viewport.hovered.value = undefined));
  canvas.addEventListener("pointermove", (event) => {
    const [cell, last] = [cellSeenAt(viewport, gestures, placeOf(event)), viewport.hovered.value];
    if (event.pointerType !== "touch" && (cell?.x !== last?.x || cell?.y !== last?.y)) viewport.hovered.value = cell;
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as small steps with Ctrl, and some wheels count in lines.
      const rate = event.ctrlKey ? 0.01 : event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.002 : 0.06;
      viewport.zoom(Math.exp(-event.deltaY * rate), placeOf(event));
    },
    { passive: false },
  );
}

const placeOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function cellSeenAt(viewport: Viewport, gestures: Gestures, pixel: Point): Point | undefined {
  const { width, height } = viewport.size.value;
  const isOnCanvas = contains({ x: 0, y: 0, width, height }, pixel.x, pixel.y);
  return isOnCanvas && !gestures.isCovered?.(pixel) ? viewport.cellAt(pixel) : undefined;
}

function moveCursor(viewport: Viewport, gestures: Gestures, cell: Point): Point {
  viewport.cursor.value = gestures.nearest?.(cell) ?? cell;
  return viewport.cursor.value;
}

function listenToPointers(canvas: HTMLCanvasElement, viewport: Viewport, gestures: Gestures): void {
  const pointers = new Map<number, Point>();
  /** What the press does if it ends without a drag. */
  let click: (() => void) | undefined;
  let stroke: Stroke | undefined;
  let holdTimer = 0;

  canvas.addEventListener("contextmenu", (event) => gestures.hold && event.preventDefault());
  // A tap may scroll its result into view. The click that follows a tap would then land on some other control.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // The middle button would scroll the page, or paste.
  for (const type of ["mousedown", "mouseup"] as const) {
    canvas.addEventListener(type, (event) => event.button === 1 && event.preventDefault());
  }
  canvas.addEventListener("pointerdown", (event) => {
    const cell = cellSeenAt(viewport, gestures, placeOf(event));
    if (cell) moveCursor(viewport, gestures, cell);
    // On a Mac, a right click may come as a left one with Ctrl.
    if (event.button === 2 || event.ctrlKey) return cell && gestures.hold?.(cell);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    stroke?.abandon();
    stroke = undefined;
    click = undefined;
    clearTimeout(holdTimer);
    if (!cell || pointers.size > 1) return;
    if (event.button === 1) click = () => gestures.middle?.(cell);
    if (event.button !== 0) return;
    stroke = gestures.startStroke?.();
    if (stroke) return stroke.extend(cell);
    click = () => gestures.tap(cell);
    if (!gestures.hold) return;
    holdTimer = window.setTimeout(() => {
      if (click) gestures.hold?.(cell);
      click = undefined;
    }, HOLD_MS);
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = placeOf(event);
    if (!from || (click && distance(from, to) < TAP_SLACK)) return;
    click = undefined;
    pointers.set(event.pointerId, to);
    if (stroke) return stroke.extend(viewport.cellAt(to));
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other && gestures.staysFitted && viewport.isFitted.value) return;
    const share = other ? 0.5 : 1;
    batch(() => {
      viewport.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
      if (!other) return;
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      viewport.zoom(distance(to, other) / Math.max(1, distance(from, other)), middle);
    });
  });

  const release = (event: PointerEvent) => {
    const wasDown = pointers.delete(event.pointerId);
    if (event.type === "pointercancel") stroke?.abandon();
    else if (stroke) stroke.finish();
    else if (wasDown) click?.();
    stroke = undefined;
    click = undefined;
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
}

function listenToKeys(canvas: HTMLCanvasElement, viewport: Viewport, gestures: Gestures): void {
  const actions: Record<string, Gestures["hold"]> = { enter: gestures.tap, " ": gestures.tap, f: gestures.hold };
  const shortcuts: Record<string, () => void> = {
    "+": () => viewport.zoom(ZOOM_STEP),
    "=": () => viewport.zoom(ZOOM_STEP),
    "-": () => viewport.zoom(1 / ZOOM_STEP),
    ...gestures.shortcuts,
  };
  const cursorInSight = () => {
    const cell = viewport.cursor.value;
    return cell && cellSeenAt(viewport, gestures, viewport.pixelAt({ x: cell.x + 0.5, y: cell.y + 0.5 })) && cell;
  };
  const centreCursor = () => void moveCursor(viewport, gestures, viewport.middle);

  canvas.addEventListener("focus", () => cursorInSight() ?? centreCursor());
  canvas.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const [shortcut, action, arrow] = [shortcuts[key], actions[key], ARROWS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key never acts on a cell that the person has not seen marked.
    const cell = cursorInSight();
    const afterTyping = cell && gestures.type?.(cell, key);
    if (!(afterTyping ?? shortcut ?? action ?? arrow)) return;
    event.preventDefault();
    viewport.hovered.value = undefined;
    if (afterTyping) return viewport.reveal(moveCursor(viewport, gestures, afterTyping));
    if (shortcut) return shortcut();
    if (!cell) return centreCursor();
    if (action) return action(cell);
    const stride = event.shiftKey ? 10 : 1;
    viewport.reveal(moveCursor(viewport, gestures, { x: cell.x + arrow.x * stride, y: cell.y + arrow.y * stride }));
  });
}
