import { type Bounds, contains } from "../../src/core/geometry.js";

/** Pixels a cell from which proposals are drawn. */
export const ARROW_SCALE = 14;

/** Each as red, green and blue. */
export interface Colours {
  resting: number[];
  moving: number[];
}

export interface Picture {
  image: ImageData;
  area: Bounds;
}

/**
 * The elves in `area`, in at most `pixels` a side. Where a pixel covers several cells, its colour shows how many
 * move and its opacity how many there are.
 */
export function toPicture(xy: Int32Array, movers: Uint8Array, area: Bounds, pixels: number, colours: Colours): Picture {
  const cells = Math.ceil(Math.max(area.width, area.height) / pixels);
  const image = new ImageData(Math.ceil(area.width / cells), Math.ceil(area.height / cells));
  const all = new Uint16Array(image.width * image.height);
  const moving = new Uint16Array(all.length);
  for (let at = 0; at < xy.length; at += 2) {
    if (!contains(area, xy[at], xy[at + 1])) continue;
    const pixel = Math.floor((xy[at + 1] - area.y) / cells) * image.width + Math.floor((xy[at] - area.x) / cells);
    all[pixel]++;
    moving[pixel] += movers[at / 2];
  }
  const { data } = image;
  for (let pixel = 0; pixel < all.length; pixel++) {
    if (all[pixel] === 0) continue;
    const share = moving[pixel] / all[pixel];
    for (let channel = 0; channel < 3; channel++) {
      data[4 * pixel + channel] = colours.resting[channel] * (1 - share) + colours.moving[channel] * share;
    }
    data[4 * pixel + 3] = 130 + (250 * all[pixel]) / cells ** 2;
  }
  return { image, area: { ...area, width: image.width * cells, height: image.height * cells } };
}
