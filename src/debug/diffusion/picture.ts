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

/** A way in which a program may lay its pictures down. */
export interface Turn {
  /** As in "It is round 3 mirrored". */
  name: string;
  undo(x: number, y: number): [x: number, y: number];
}

export const TURNS: readonly Turn[] = [
  { name: "with the row first, or x and y swapped", undo: (x, y) => [y, x] },
  { name: "mirrored top to bottom, as when y grows north", undo: (x, y) => [x, -y] },
  { name: "mirrored left to right", undo: (x, y) => [-x, y] },
  { name: "turned by half a turn", undo: (x, y) => [-x, -y] },
  { name: "turned by a quarter, anticlockwise", undo: (x, y) => [-y, x] },
  { name: "turned by a quarter, clockwise", undo: (x, y) => [y, -x] },
  { name: "with the row first, and turned by half a turn", undo: (x, y) => [-y, -x] },
];

export function setUpright({ xy }: Picture, { undo }: Turn): Picture {
  const upright = new Int32Array(xy.length);
  for (let at = 0; at < xy.length; at += 2) [upright[at], upright[at + 1]] = undo(xy[at], xy[at + 1]);
  return pictureOf(upright);
}
