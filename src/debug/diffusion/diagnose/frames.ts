// Compares a printed frame with some elves. Its origin is unknown, so only shapes count.

import { type Bounds, boundsOf, contains, type Point } from "../../../core/geometry.js";
import type { Frame } from "../evidence.js";

/** Enough elves to tell how alike two frames are. */
const SAMPLE = 200;

const pictures = new WeakMap<Frame, Uint8Array>();

/** By cell of the frame's bounds, row by row: 1 for an elf. */
function pictureOf(frame: Frame): Uint8Array {
  const { positions, bounds } = frame;
  let picture = pictures.get(frame);
  if (picture) return picture;
  picture = new Uint8Array(bounds.width * bounds.height);
  for (let at = 0; at < positions.length; at += 2) {
    picture[(positions[at + 1] - bounds.y) * bounds.width + positions[at] - bounds.x] = 1;
  }
  pictures.set(frame, picture);
  return picture;
}

/** Under some mistakes two elves share a cell, and are printed as one. */
export function shows(frame: Frame, xy: Int32Array, box = boundsOf(xy)): boolean {
  const { bounds, positions } = frame;
  if (box.width !== bounds.width || box.height !== bounds.height || xy.length < positions.length) return false;
  const picture = pictureOf(frame);
  const unseen = picture.slice();
  for (let at = 0; at < xy.length; at += 2) {
    const cell = (xy[at + 1] - box.y) * box.width + xy[at] - box.x;
    if (picture[cell] === 0) return false;
    unseen[cell] = 0;
  }
  return !unseen.includes(1);
}

/** What may be added to a frame's coordinates to bring its corner within `slack` cells of a box's. */
export function shiftsNear({ bounds }: Frame, box: Bounds, slack: number): Point[] {
  const steps = Array.from({ length: 2 * slack + 1 }, (_, index) => index - slack);
  return steps.flatMap((y) => steps.map((x) => ({ x: box.x - bounds.x + x, y: box.y - bounds.y + y })));
}

/** About how many elves would have to be moved, added or removed for the frame to show these. */
export function distance(frame: Frame, xy: Int32Array): number {
  const { bounds } = frame;
  const picture = pictureOf(frame);
  const elvesAt = (x: number, y: number) =>
    contains(bounds, x, y) ? picture[(y - bounds.y) * bounds.width + x - bounds.x] : 0;
  const every = Math.ceil(xy.length / 2 / SAMPLE);
  const shared = shiftsNear(frame, boundsOf(xy), 1).map(({ x, y }) => {
    let count = 0;
    for (let at = 0; at < xy.length; at += 2 * every) count += every * elvesAt(xy[at] - x, xy[at + 1] - y);
    return count;
  });
  return Math.max(0, Math.max(xy.length, frame.positions.length) / 2 - Math.max(...shared));
}
