// The eight ways to lay a picture down. A program may keep y growing north, or print its rows as columns.

import { boundsOf } from "../../../core/geometry.js";
import type { PrintedFrame } from "./frames.js";

export interface Turn {
  /** How a frame looks that this turn sets right. */
  name: string;
  /** x and y are swapped first, and then multiplied by these. */
  swaps: boolean;
  x: 1 | -1;
  y: 1 | -1;
}

export const TURNS: readonly Turn[] = [
  { name: "upright", swaps: false, x: 1, y: 1 },
  { name: "transposed, with the row first or x and y swapped", swaps: true, x: 1, y: 1 },
  { name: "upside down, with y growing north", swaps: false, x: 1, y: -1 },
  { name: "mirrored, with x growing west", swaps: false, x: -1, y: 1 },
  { name: "turned by half a turn", swaps: false, x: -1, y: -1 },
  { name: "transposed and upside down", swaps: true, x: -1, y: 1 },
  { name: "transposed and mirrored", swaps: true, x: 1, y: -1 },
  { name: "transposed and turned by half a turn", swaps: true, x: -1, y: -1 },
];
export const [UPRIGHT] = TURNS;

export function turned(xy: Int32Array, { swaps, x, y }: Turn): Int32Array {
  return xy.map((_, at) => xy[swaps ? at ^ 1 : at] * (at % 2 === 0 ? x : y));
}

export function turnedFrame(frame: PrintedFrame, turn: Turn): PrintedFrame {
  if (turn === UPRIGHT) return frame;
  const positions = turned(frame.positions, turn);
  const corners = frame.drawn && Int32Array.of(0, 0, frame.drawn.width - 1, frame.drawn.height - 1);
  return { ...frame, positions, bounds: boundsOf(positions), drawn: corners && boundsOf(turned(corners, turn)) };
}
