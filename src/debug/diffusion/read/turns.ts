// The eight ways to lay a picture down. A program may keep y growing north, or print its rows as columns.

import { type Bounds, boundsOf } from "../../../core/geometry.js";
import { isSameShape, positionsOf, type Shape, shapeOf } from "../shape.js";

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
export const [UPRIGHT, TRANSPOSED] = TURNS;

export function turned(xy: Int32Array, { swaps, x, y }: Turn): Int32Array {
  const result = new Int32Array(xy.length);
  for (let at = 0; at < xy.length; at += 2) {
    result[at] = x * xy[swaps ? at + 1 : at];
    result[at + 1] = y * xy[swaps ? at : at + 1];
  }
  return result;
}

export function turnedShape(shape: Shape, turn: Turn): Shape {
  return turn === UPRIGHT ? shape : shapeOf(turned(positionsOf(shape), turn));
}

export function isSymmetric(shape: Shape, turn: Turn): boolean {
  return isSameShape(turnedShape(shape, turn), shape);
}

export function turnedFrame<Printed extends { shape: Shape; window?: Bounds | undefined }>(
  frame: Printed,
  turn: Turn,
): Printed {
  const corners = frame.window && Int32Array.of(0, 0, frame.window.width - 1, frame.window.height - 1);
  return { ...frame, shape: turnedShape(frame.shape, turn), window: corners && boundsOf(turned(corners, turn)) };
}
