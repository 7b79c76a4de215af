import { checkInteger, checkOptions, show } from "../core/arguments.js";
import { checkInputSize } from "../core/limits.js";
import { seededRandom } from "../core/random.js";
import { decode, LF } from "../text/bytes.js";

export interface SoupOptions {
  width: number;
  /** The default is the width. */
  height?: number | undefined;
  /** The share of cells that are taken. The default is 0.5, as in a real puzzle input. */
  density?: number | undefined;
  seed?: number | undefined;
}

/** A random grid of `#` and `.`, the same for a seed everywhere. */
export function soup(options: SoupOptions): string {
  return decode(soupBytes(checkOptions(options), "#"));
}

export function soupBytes({ width, height = width, density = 0.5, seed = 1 }: SoupOptions, taken: string): Uint8Array {
  checkInputSize((checkInteger("width", width) + 1) * checkInteger("height", height));
  if (typeof density !== "number" || !(density >= 0 && density <= 1))
    throw new RangeError(`density must be from 0 to 1, not ${show(density)}.`);
  const random = seededRandom(checkInteger("seed", seed, 0, 2 ** 32 - 1));
  const [on, off] = [taken.charCodeAt(0), ".".charCodeAt(0)];
  const bytes = new Uint8Array((width + 1) * height).fill(LF);
  for (let row = 0; row < bytes.length; row += width + 1) {
    for (let at = row; at < row + width; at++) bytes[at] = random() < density ? on : off;
  }
  return bytes;
}
