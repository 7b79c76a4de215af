import type { Bounds } from "moorefield";
import { colour, onThemeChange } from "./theme.js";

export interface Point {
  x: number;
  y: number;
}

const MAX_SCALE = 96;

/** A canvas that looks at a grid of cells. Sizes are in CSS pixels. */
export class Viewport {
  readonly canvas: HTMLCanvasElement;
  /** Pixels a cell. */
  scale = 16;
  /** The cell in the middle, which need not be whole. */
  centre: Point = { x: 0, y: 0 };
  /** The keyboard's cell. */
  cursor: Point | undefined;
  /** A box to keep in view, until the user pans or zooms. */
  #fitted: Bounds | undefined;
  #maxFittedScale = MAX_SCALE;
  readonly #paint: (context: CanvasRenderingContext2D) => void;
  #width = 0;
  #height = 0;
  #isDue = false;

  /** `paint` draws in cells' coordinates. */
  constructor(canvas: HTMLCanvasElement, paint: (context: CanvasRenderingContext2D) => void) {
    this.canvas = canvas;
    this.#paint = paint;
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(canvas);
    onThemeChange(() => this.redraw());
  }

  get longerSide(): number {
    return Math.max(this.#width, this.#height);
  }

  /** The cells that are wholly or partly in view. */
  get visible(): Bounds {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.#width, y: this.#height });
    return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
  }

  cellAt({ x, y }: Point): Point {
    return {
      x: Math.floor(this.centre.x + (x - this.#width / 2) / this.scale),
      y: Math.floor(this.centre.y + (y - this.#height / 2) / this.scale),
    };
  }

  fit(box: Bounds, maxScale: number): void {
    this.#fitted = box;
    this.#maxFittedScale = maxScale;
    const room = Math.min((this.#width - 16) / box.width, (this.#height - 16) / box.height);
    if (room > 0) this.scale = Math.min(maxScale, room);
    this.centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.redraw();
  }

  pan({ x, y }: Point): void {
    this.#fitted = undefined;
    this.centre = { x: this.centre.x - x / this.scale, y: this.centre.y - y / this.scale };
    this.redraw();
  }

  /** Keeps the pixel `about` over the same cell. */
  zoom(factor: number, about: Point = { x: this.#width / 2, y: this.#height / 2 }): void {
    const offset = { x: about.x - this.#width / 2, y: about.y - this.#height / 2 };
    this.pan({ x: -offset.x, y: -offset.y });
    this.scale = Math.max(0.005, Math.min(MAX_SCALE, this.scale * factor));
    this.pan(offset);
  }

  /** Pans just far enough to show a cell. Returns whether it had to. */
  reveal({ x, y }: Point): boolean {
    const beyond = (cell: number, centre: number, size: number) => {
      const distance = (cell + 0.5 - centre) * this.scale;
      return Math.sign(distance) * Math.max(0, Math.abs(distance) + (this.scale - size) / 2);
    };
    const by = { x: -beyond(x, this.centre.x, this.#width), y: -beyond(y, this.centre.y, this.#height) };
    if (by.x !== 0 || by.y !== 0) this.pan(by);
    return by.x !== 0 || by.y !== 0;
  }

  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    this.#isDue = false;
    const { canvas, scale, centre, cursor } = this;
    const context = canvas.getContext("2d");
    if (!context || this.#width === 0) return;
    context.reset();
    context.scale(canvas.width / this.#width, canvas.height / this.#height);
    context.translate(this.#width / 2, this.#height / 2);
    context.scale(scale, scale);
    context.translate(-centre.x, -centre.y);
    this.#paint(context);
    if (cursor && canvas.matches(":focus")) this.outline(context, { ...cursor, width: 1, height: 1 }, "accent", 3);
  }

  outline(context: CanvasRenderingContext2D, { x, y, width, height }: Bounds, name: string, pixels: number): void {
    context.strokeStyle = colour(name);
    context.lineWidth = pixels / this.scale;
    context.strokeRect(x, y, width, height);
  }

  #measure(): void {
    const { canvas } = this;
    if (canvas.clientWidth === 0) return;
    this.#width = canvas.clientWidth;
    this.#height = canvas.clientHeight;
    canvas.width = Math.round(this.#width * devicePixelRatio);
    canvas.height = Math.round(this.#height * devicePixelRatio);
    if (this.#fitted) this.fit(this.#fitted, this.#maxFittedScale);
    this.redraw();
  }
}

/** Draws RGBA pixels over a box of cells. */
export function drawPixels(context: CanvasRenderingContext2D, image: ImageData, box: Bounds): void {
  const source = new OffscreenCanvas(image.width, image.height);
  source.getContext("2d")?.putImageData(image, 0, 0);
  // Smoothing blurs large cells, but without it small ones are of uneven sizes.
  context.imageSmoothingEnabled = (context.getTransform().a * box.width) / image.width < 2;
  context.drawImage(source, box.x, box.y, box.width, box.height);
}
