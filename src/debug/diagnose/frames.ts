// Holds the frames that a program printed against a replay. Their origin is unknown, so only shapes count.

import { type Bounds, boundsOf, contains, type Point } from "../../core/geometry.js";
import type { Frame } from "../evidence.js";
import type { Replay } from "./replay/replay.js";

/** The elves' box never shrinks by more than this, so a replay that has outgrown a frame will not come to show it. */
const MOST_SHRINKING = 4;
/** Enough elves to tell how alike two frames are. */
const SAMPLE = 200;

/**
 * Whether a replay shows every frame, or undefined if that takes more than `last` rounds or the budget.
 * A frame with no round may show any after the one before it. After round 10 the dump may start again for part 2.
 */
export function showsAll(frames: readonly Frame[], start: () => Replay, last: number): boolean | undefined {
  let replay = start();
  let next = 0;
  for (const frame of frames) {
    const mayRestart = frame.round === undefined && next === 11;
    if (frame.round !== undefined && frame.round < replay.round) replay = start();
    let found = playTo(frame, replay, frame.round ?? next, last);
    if (!found && mayRestart) {
      replay = start();
      found = playTo(frame, replay, 0, last) || found;
    }
    if (!found) return found;
    next = replay.round + 1;
  }
  return true;
}

function playTo(frame: Frame, replay: Replay, first: number, last: number): boolean | undefined {
  for (;;) {
    // A program stops once its elves rest, though a replay of ten rounds may see them move again.
    const isOver = replay.settledAt !== null && replay.round > 10;
    if (replay.round >= first || isOver) {
      const xy = replay.positions();
      const box = boundsOf(xy);
      if (shows(frame, xy, box)) return true;
      const outgrown = Math.max(box.width - frame.bounds.width, box.height - frame.bounds.height) > MOST_SHRINKING;
      if (frame.round !== undefined || isOver || outgrown || xy.length < frame.positions.length) return false;
    }
    if (replay.round >= last || !replay.step()) return undefined;
  }
}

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
