import type { Bounds } from "moorefield";
import { byId, onClick } from "../shared/dom.js";
import { listen, type Stroke, ZOOM_STEP } from "../shared/gestures.js";
import { channels, onThemeChange } from "../shared/theme.js";
import { type Point, Viewport } from "../shared/viewport.js";
import { ARROW_SCALE, paintField } from "./paint.js";
import type { Wishes } from "./player.js";
import type { Frame } from "./player.worker.js";

const MAX_FITTED_SCALE = 36;
const EMPTY_VIEW = { x: 0, y: 0, width: 16, height: 16 };

interface Listener {
  /** What is wanted of a frame has changed. */
  refresh(): void;
  /** The user has asked about a cell. */
  asked(): void;
  startedDrawing(): void;
  /** Until it resolves, `shift` keeps the cells up to date. */
  drew(cells: Point[]): Promise<void>;
  keys: Record<string, () => void>;
}

/** The canvas of elves, with its camera and tools. */
export class Field {
  readonly #viewport: Viewport;
  readonly #autoFit = byId("auto-fit", HTMLInputElement);
  #frame: Frame | undefined;
  /** Every box seen so far. Fitting this, not the latest, keeps the camera from shaking. */
  #seen: Bounds | undefined;
  #asked: Point | undefined;
  /** Strokes that are not yet part of the input. */
  readonly #strokes = new Set<Point[]>();

  constructor(listener: Listener) {
    const viewport = new Viewport(byId("field", HTMLCanvasElement), (context) => {
      if (this.#frame)
        paintField(context, viewport, this.#frame, this.#asked ? [this.#asked] : [...this.#strokes].flat());
    });
    this.#viewport = viewport;
    const moved = () => {
      this.#autoFit.checked = false;
      listener.refresh();
    };
    const startStroke = () => (byId("tool-draw", HTMLInputElement).checked ? this.#startStroke(listener) : undefined);
    listen(viewport, {
      moved,
      startStroke,
      keys: listener.keys,
      tap: (cell) => {
        const stroke = startStroke();
        stroke?.extend(cell);
        stroke?.finish();
        if (stroke) return;
        this.#asked = cell;
        listener.asked();
      },
    });
    for (const [id, factor] of Object.entries({ "zoom-in": ZOOM_STEP, "zoom-out": 1 / ZOOM_STEP })) {
      onClick(id, () => {
        viewport.zoom(factor);
        moved();
      });
    }
    this.#autoFit.addEventListener("change", () => {
      this.#seen = undefined;
      listener.refresh();
    });
    new ResizeObserver(listener.refresh).observe(viewport.canvas);
    onThemeChange(listener.refresh);
  }

  wishes(): Wishes {
    const { visible, scale, longerSide } = this.#viewport;
    const fits = this.#autoFit.checked;
    // With a border, so that panning has something to show before the next frame comes.
    const border = Math.ceil(longerSide / scale / 4);
    const area = {
      x: visible.x - border,
      y: visible.y - border,
      width: visible.width + 2 * border,
      height: visible.height + 2 * border,
    };
    return {
      area: fits ? null : area,
      pixels: Math.max(100, fits ? longerSide : 1.5 * longerSide),
      withMoves: this.#showsMoves,
      explained: this.#asked,
      colours: { resting: channels("resting"), moving: channels("moving") },
    };
  }

  /** Returns whether the camera has come so close that the frame should be fetched again, with arrows. */
  show(frame: Frame): boolean {
    const hadMoves = this.#showsMoves;
    this.#frame = frame;
    if (this.#autoFit.checked) {
      const box = frame.count > 0 ? frame.bounds : EMPTY_VIEW;
      this.#seen = union(this.#seen ?? box, {
        x: box.x - 1,
        y: box.y - 1,
        width: box.width + 2,
        height: box.height + 2,
      });
      this.#viewport.fit(this.#seen, MAX_FITTED_SCALE);
    }
    this.#viewport.redraw();
    return !hadMoves && this.#showsMoves;
  }

  get #showsMoves(): boolean {
    return this.#viewport.scale >= ARROW_SCALE && (!this.#autoFit.checked || this.#seen !== undefined);
  }

  /** Readies the field for other elves. */
  reset(): void {
    this.#asked = undefined;
    this.#seen = undefined;
    this.#viewport.cursor = undefined;
    this.#autoFit.checked = true;
  }

  clear(): void {
    const nothing = { count: 0, picture: null, moves: [] };
    if (this.#frame) this.#frame = { ...this.#frame, ...nothing };
    this.#viewport.redraw();
  }

  /** Follows the elves, with the camera and any waiting strokes, when an edit changes their coordinates. */
  shift({ x, y }: Point): void {
    const viewport = this.#viewport;
    viewport.centre = { x: viewport.centre.x + x, y: viewport.centre.y + y };
    viewport.cursor &&= { x: viewport.cursor.x + x, y: viewport.cursor.y + y };
    for (const cell of [...this.#strokes].flat()) Object.assign(cell, { x: cell.x + x, y: cell.y + y });
  }

  forgetQuestion(): void {
    this.#asked = undefined;
  }

  #startStroke(listener: Listener): Stroke {
    const cells: Point[] = [];
    this.#strokes.add(cells);
    const forget = () => {
      this.#strokes.delete(cells);
      this.#viewport.redraw();
    };
    this.#asked = undefined;
    // The camera must hold still under the pen.
    this.#autoFit.checked = false;
    this.#viewport.pan({ x: 0, y: 0 });
    listener.startedDrawing();
    return {
      extend: (to) => {
        const from = cells.at(-1);
        cells.push(...(from ? lineBetween(from, to) : [{ ...to }]));
        this.#viewport.redraw();
      },
      finish: () => listener.drew(cells).finally(forget),
      abandon: forget,
    };
  }
}

function union(a: Bounds, b: Bounds): Bounds {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** The cells after `from`, up to `to`. */
function lineBetween(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (a: number, b: number, index: number) => Math.round(a + ((b - a) * (index + 1)) / length);
  return Array.from({ length }, (_, index) => ({ x: along(from.x, to.x, index), y: along(from.y, to.y, index) }));
}
