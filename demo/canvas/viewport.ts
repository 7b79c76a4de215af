import { computed, signal } from "@preact/signals";
import type { Bounds, Point } from "../../src/core/geometry.js";

const MAX_SCALE = 96;
/** Zooming out stops at this scale, or at half the one that fits if that is less. */
const MIN_SCALE = 4;
/** However far the content is dragged, this many pixels of it stay in sight. */
const KEPT_IN_SIGHT = 48;
export const ZOOM_STEP = 1.5;

/** The cell in the middle, which need not be whole, and the pixels a cell. */
interface Camera extends Point {
  scale: number;
}

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Which part of a grid of cells a canvas shows. Sizes are in CSS pixels. */
export class Viewport {
  readonly size = signal({ width: 0, height: 0 });
  /** The cell that keys act on. It is marked while the canvas has the focus. */
  readonly cursor = signal<Point | undefined>(undefined);
  /** The cell under the mouse. */
  readonly hovered = signal<Point | undefined>(undefined);
  readonly #margin: number;
  readonly #content: () => Bounds;
  readonly #maxFittedScale: number;
  /** Where the person has panned and zoomed to, if they have. */
  readonly #chosen = signal<Camera | undefined>(undefined);

  readonly isFitted = computed(() => this.#chosen.value === undefined);

  readonly #fitted = computed((): Camera => {
    const box = this.#content();
    const { width, height } = this.size.value;
    const margins = 2 * this.#margin;
    const room = Math.min(Math.max(1, width - margins) / box.width, Math.max(1, height - margins) / box.height);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale: Math.min(this.#maxFittedScale, room) };
  });

  readonly camera = computed((): Camera => {
    const fitted = this.#fitted.value;
    const { x, y, scale } = this.#chosen.value ?? fitted;
    const inSight = (centre: number, middle: number, cells: number, pixels: number) => {
      const reach = cells / 2 + pixels / 2 / scale - Math.min(cells, KEPT_IN_SIGHT / scale);
      return clamp(centre, middle - reach, middle + reach);
    };
    const [box, size] = [this.#content(), this.size.value];
    return {
      x: inSight(x, fitted.x, box.width, size.width),
      y: inSight(y, fitted.y, box.height, size.height),
      scale,
    };
  });

  /** `content` gives the box to fit, and to keep in sight. `margin` is the pixels to leave around it. */
  constructor(content: () => Bounds, maxFittedScale: number, margin = 8) {
    this.#margin = margin;
    this.#content = content;
    this.#maxFittedScale = maxFittedScale;
  }

  get scale(): number {
    return this.camera.value.scale;
  }

  /** The cell that the person last pointed at, with the mouse, a finger or the keys. */
  get pointed(): Point | undefined {
    return this.hovered.value ?? this.cursor.value;
  }

  get middle(): Point {
    const { x, y } = this.camera.value;
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** The cells that are wholly or partly in view. */
  get visible(): Bounds {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.size.value.width, y: this.size.value.height });
    return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
  }

  cellAt(pixel: Point): Point {
    const { x, y, scale } = this.camera.value;
    const offset = this.#fromMiddle(pixel);
    return { x: Math.floor(x + offset.x / scale), y: Math.floor(y + offset.y / scale) };
  }

  /** Where a cell's top left corner is. */
  pixelAt(cell: Point): Point {
    const { x, y, scale } = this.camera.value;
    const { width, height } = this.size.value;
    return { x: width / 2 + (cell.x - x) * scale, y: height / 2 + (cell.y - y) * scale };
  }

  /** Follows the content from now on, until the next pan or zoom. */
  fit(): void {
    this.#chosen.value = undefined;
  }

  pan(pixels: Point): void {
    const { x, y, scale } = this.camera.value;
    this.#chosen.value = { x: x - pixels.x / scale, y: y - pixels.y / scale, scale };
  }

  /** Keeps the pixel `about`, or else the middle, over the same cell. */
  zoom(factor: number, about?: Point): void {
    const { x, y, scale: before } = this.camera.value;
    const scale = clamp(before * factor, Math.min(MIN_SCALE, this.#fitted.value.scale / 2), MAX_SCALE);
    const offset = about ? this.#fromMiddle(about) : { x: 0, y: 0 };
    const shift = 1 / before - 1 / scale;
    this.#chosen.value = { x: x + offset.x * shift, y: y + offset.y * shift, scale };
  }

  /** Puts a cell in the middle. */
  lookAt({ x, y }: Point, scale: number): void {
    this.#chosen.value = { x: x + 0.5, y: y + 0.5, scale };
  }

  /** Pans just far enough to show a cell. */
  reveal(cell: Point): void {
    const { x, y, scale } = this.camera.value;
    const { width, height } = this.size.value;
    const beyond = (cells: number, pixels: number) => {
      const distance = (cells + 0.5) * scale;
      return Math.sign(distance) * Math.max(0, Math.floor(Math.abs(distance) + (scale - pixels) / 2 + this.#margin));
    };
    const by = { x: -beyond(cell.x - x, width), y: -beyond(cell.y - y, height) };
    if (by.x !== 0 || by.y !== 0) this.pan(by);
  }

  #fromMiddle({ x, y }: Point): Point {
    const { width, height } = this.size.value;
    return { x: x - width / 2, y: y - height / 2 };
  }
}
