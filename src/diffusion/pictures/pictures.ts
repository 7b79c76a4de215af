import { encode } from "fast-png";
import { GIFEncoder } from "gifenc";
import { checkInteger, checkOptions, show } from "../../core/arguments.js";
import { LimitError } from "../../core/errors.js";
import { type Bounds, missingFrom } from "../../core/geometry.js";
import type { Diffusion } from "../diffusion.js";
import { type DiffusionSource, elvesAfter } from "../explain/source.js";
import { frameFor, roundsBetween } from "./trace.js";

const RESTING = 1;
const MOVING = 2;
/** Ground, resting and moving. Blue against amber stays apart for colour-blind eyes. */
const PALETTE = [
  [16, 23, 34],
  [94, 140, 184],
  [255, 184, 66],
];

const USUAL_SIDE = 640;
const MAX_USUAL_SCALE = 24;
const MAX_SIDE = 8192;
const USUAL_FRAMES = 150;
const MAX_GIF_PIXELS = 2 ** 31;

export interface PictureOptions {
  /** Pixels a cell. By default the picture is about 640 pixels across, if the elves fit. */
  scale?: number | undefined;
}

export interface PngOptions extends PictureOptions {
  /** The rounds played before the picture is taken. By default, those that `source` has played. */
  round?: number | undefined;
}

/**
 * A PNG of the elves. Those that move in the next round are amber.
 * @param source A grid, or a `Diffusion`, which is left as it is.
 * @param options The round and the scale.
 */
export function drawPng(source: DiffusionSource, options: PngOptions = {}): Uint8Array {
  const elves = elvesAfter(source, checkOptions(options).round);
  const canvas = new Canvas(elves.bounds, options.scale, 4096);
  return encode({
    width: canvas.width,
    height: canvas.height,
    data: canvas.draw(elves),
    channels: 1,
    palette: PALETTE,
  });
}

export interface GifOptions extends PictureOptions {
  /** The last round to show. By default, the one in which the elves settle. */
  rounds?: number | undefined;
  /** Rounds from one frame to the next. By default there are at most about 150 frames. */
  every?: number | undefined;
  /** Called after each frame with the share of the frames that are drawn, up to 1. */
  onProgress?: ((share: number) => void) | undefined;
}

/**
 * An animated GIF of the run, in a fixed frame.
 * @param source A grid, or a `Diffusion`, which is left as it is.
 * @param options The rounds to show, and the scale.
 */
export function drawGif(source: DiffusionSource, options: GifOptions = {}): Uint8Array {
  const { onProgress = () => {} } = checkOptions(options);
  if (typeof onProgress !== "function") throw new TypeError(`onProgress must be a function, not ${show(onProgress)}.`);
  const elves = elvesAfter(source);
  const first = elves.round;
  const end = elves.clone();
  end.settle({ maxRounds: options.rounds === undefined ? undefined : checkInteger("rounds", options.rounds, first) });
  const last = end.round;
  const every = checkInteger("every", options.every ?? Math.max(1, Math.ceil((last - first) / USUAL_FRAMES)), 1);
  const frames = Math.ceil((last - first) / every) + 1;

  const canvas = new Canvas(frameFor(elves, roundsBetween(first, last, every)), options.scale, 800);
  if (frames * canvas.width * canvas.height > MAX_GIF_PIXELS) {
    throw new LimitError("The GIF would pass the limit of 2^31 pixels in all. Lower the scale, or skip more rounds.");
  }
  const gif = GIFEncoder();
  // A short run is slowed down to be followed, and the last frame is held.
  const delay = Math.max(50, Math.min(400, 6000 / frames));
  let drawn = 0;
  for (const round of roundsBetween(first, last, every)) {
    gif.writeFrame(canvas.draw(elves.step(round - elves.round)), canvas.width, canvas.height, {
      palette: round === first ? PALETTE : undefined,
      colorDepth: 2,
      delay: round === last ? 1500 : delay,
    });
    onProgress(++drawn / frames);
  }
  gif.finish();
  return gif.bytes();
}

/** Indexed pixels for a box of cells, with a cell of ground around it. */
class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #left: number;
  readonly #top: number;
  /** Pixels a cell. Below 1, a pixel shows one cell of several. */
  readonly #scale: number;

  constructor(box: Bounds, scale: number | undefined, largestUsualSide: number) {
    const side = Math.max(box.width, box.height) + 2;
    const usual = side > largestUsualSide ? largestUsualSide / side : Math.max(1, Math.floor(USUAL_SIDE / side));
    this.#scale = scale === undefined ? Math.min(usual, MAX_USUAL_SCALE) : checkInteger("scale", scale, 1);
    this.#left = box.x - 1;
    this.#top = box.y - 1;
    this.width = Math.ceil((box.width + 2) * this.#scale);
    this.height = Math.ceil((box.height + 2) * this.#scale);
    if (Math.max(this.width, this.height) > MAX_SIDE) {
      throw new LimitError(
        `The picture would be ${this.width}×${this.height}, past the limit of ${MAX_SIDE} pixels a side.`,
      );
    }
  }

  draw(elves: Diffusion): Uint8Array {
    const now = elves.positions();
    const leaves = missingFrom(now, elves.settledAt === null ? elves.clone().step().positions() : now);
    const pixels = new Uint8Array(this.width * this.height);
    // Large cells leave a gap between them.
    const size = this.#scale >= 8 ? this.#scale - 1 : Math.max(1, this.#scale);
    for (let at = 0; at < now.length; at += 2) {
      const x = now[at];
      const y = now[at + 1];
      const colour = leaves[at / 2] ? MOVING : RESTING;
      const corner =
        Math.floor((y - this.#top) * this.#scale) * this.width + Math.floor((x - this.#left) * this.#scale);
      for (let row = 0; row < size; row++) {
        for (let column = 0; column < size; column++) pixels[corner + row * this.width + column] = colour;
      }
    }
    return pixels;
  }
}
