// Compares sets of elves whose origins are unknown.

import { around, type Bounds, boundsOf, type Point } from "../../../core/geometry.js";
import { CellMap } from "../explain/cell-map.js";

/** A frame is tried this many cells either way from where its corners would line up. */
const SLACK = 3;
/** Enough elves to tell which offset fits. */
const SAMPLE = 400;

export interface Shape {
  count: number;
  width: number;
  height: number;
  /** 53 bits that are the same wherever the elves stand as a whole, and in whichever order they are listed. */
  hash: number;
}

export function shapeOf(xy: Int32Array, { x, y, width, height } = boundsOf(xy)): Shape {
  let low = 0;
  let high = 0;
  for (let at = 0; at < xy.length; at += 2) {
    const cell = scramble(scramble(xy[at] - x + 1) + xy[at + 1] - y);
    low = (low + cell) | 0;
    high = (high + scramble(cell ^ (xy[at] - x))) | 0;
  }
  return { count: xy.length / 2, width, height, hash: (high >>> 11) * 2 ** 32 + (low >>> 0) };
}

/** MurmurHash3's last step: each bit of the value changes about half of the result's. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The share of a frame's elves that stand where the right ones do, at the best offset. */
export function likeness(shown: Int32Array, right: Int32Array): number {
  const elves = sample(shown);
  const cells = CellMap.of(right);
  const offset = search(boundsOf(shown), boundsOf(right), (tried) => overlap(elves, cells, tried));
  return overlap(elves, cells, offset) / Math.max(1, elves.length);
}

/** What to add to a frame's coordinates. Most elves of a wrong frame are right, or stand where they did `before`. */
export function bestOffset(shown: Int32Array, right: Int32Array, before: Int32Array): Point {
  const elves = sample(shown);
  const [now, then] = [CellMap.of(right), CellMap.of(before)];
  return search(
    boundsOf(shown),
    boundsOf(right),
    (tried) => 2 * overlap(elves, now, tried) + overlap(elves, then, tried),
  );
}

function search({ x, y, width, height }: Bounds, box: Bounds, scoreOf: (offset: Point) => number): Point {
  const corners = [box.x - x, box.x + box.width - x - width].flatMap((cornerX) =>
    [box.y - y, box.y + box.height - y - height].map((cornerY) => ({ x: cornerX, y: cornerY })),
  );
  const tried = new Set<string>();
  let best = { offset: corners[0], score: -1 };
  // (0, 0) serves a frame that is printed from the input's first cell on.
  for (const corner of [...corners, { x: 0, y: 0 }]) {
    const area = around(corner, SLACK);
    for (let at = 0; at < area.width * area.height; at++) {
      const offset = { x: area.x + (at % area.width), y: area.y + Math.floor(at / area.width) };
      if (tried.size === tried.add(`${offset.x},${offset.y}`).size) continue;
      const score = scoreOf(offset);
      if (score > best.score) best = { offset, score };
    }
  }
  return best.offset;
}

function sample(xy: Int32Array): Point[] {
  const every = Math.ceil(xy.length / 2 / SAMPLE);
  const length = xy.length === 0 ? 0 : Math.ceil(xy.length / 2 / every);
  return Array.from({ length }, (_, index) => ({ x: xy[2 * every * index], y: xy[2 * every * index + 1] }));
}

function overlap(elves: Point[], cells: CellMap, offset: Point): number {
  return elves.reduce((count, { x, y }) => count + cells.get(x + offset.x, y + offset.y), 0);
}
