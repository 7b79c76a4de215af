// A picture is the elves' shape alone, since a program may draw them from any origin.

import { type Bounds, boundsOf } from "../../core/geometry.js";

export interface Picture {
  /** x0, y0, x1, y1, … in reading order. Their box starts at (0, 0). */
  xy: Int32Array;
  bounds: Bounds;
  count: number;
  /** The same for equal pictures. It holds a hash of 64 bits. */
  key: string;
}

/** Takes x0, y0, x1, y1, … in any order. Two elves on one cell count as one, as they would be drawn. */
export function pictureOf(positions: ArrayLike<number>): Picture {
  const { x: left, y: top, width, height } = boundsOf(positions);
  const cells = new Float64Array(positions.length / 2);
  let isSorted = true;
  for (let elf = 0; elf < cells.length; elf++) {
    cells[elf] = (positions[2 * elf + 1] - top) * width + positions[2 * elf] - left;
    if (elf > 0 && cells[elf] < cells[elf - 1]) isSorted = false;
  }
  if (!isSorted) cells.sort();

  const xy = new Int32Array(positions.length);
  let [count, low, high] = [0, 1, 1];
  for (let elf = 0; elf < cells.length; elf++) {
    if (elf > 0 && cells[elf] === cells[elf - 1]) continue;
    const y = Math.floor(cells[elf] / width);
    xy[2 * count] = cells[elf] - y * width;
    xy[2 * count++ + 1] = y;
    low = Math.imul(low ^ (low >>> 15) ^ cells[elf], 0x85ebca6b);
    high = Math.imul(high ^ (high >>> 13), 0xc2b2ae35) + low;
  }
  const key = `${width} ${height} ${count} ${low} ${high}`;
  return { xy: xy.subarray(0, 2 * count), bounds: { x: 0, y: 0, width, height }, count, key };
}
