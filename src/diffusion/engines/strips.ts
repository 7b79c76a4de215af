// What TypeScript must know of a grid in wasm memory. assembly/diffusion/layout.ts shows its strips.

import type { Kernels } from "kernels/diffusion";
import type { Bounds } from "../../core/geometry.js";
import { allocate } from "../../core/limits.js";
import { type Bitmap, NO_ELVES } from "../bitmap.js";
import { roomAfter, roomBefore } from "./grid.js";

/** The kernels read this far on both sides of a bitmap. */
export const SLACK_BYTES = 32;

export interface Strips {
  /** The plane's coordinates of the grid's first cell. */
  left: number;
  top: number;
  strips: number;
  rows: number;
  /** The words in a row of the bitmap that the grid unpacks to. */
  stride: number;
}

/** A grid for a box of elves, with room to move. */
export function stripsFor({ x, y, width, height }: Bounds, kernels: Pick<Kernels, "CORE_COLUMNS">): Strips {
  const columns = kernels.CORE_COLUMNS.value;
  const strips = Math.ceil((roomBefore(width) + width + roomAfter(width)) / columns);
  const rows = roomBefore(height) + height + roomAfter(height);
  // A strip's last store reaches two bytes past its columns.
  const stride = Math.ceil((strips * columns + 16) / 32);
  return { left: x - roomBefore(width), top: y - roomBefore(height), strips, rows, stride };
}

/** Crops the bitmap at `address` and copies it out. It overwrites the slack before the bitmap. */
export function takeBitmap(
  kernels: Pick<Kernels, "crop" | "memory">,
  address: number,
  { left, top, rows, stride }: Omit<Strips, "strips">,
): Bitmap {
  if (!kernels.crop(address, stride, rows, address - SLACK_BYTES)) return NO_ELVES;
  const { buffer } = kernels.memory;
  const box = new Int32Array(buffer, address - SLACK_BYTES, 4);
  const bounds = { x: left + box[2], y: top + box[0], width: box[3] - box[2] + 1, height: box[1] - box[0] + 1 };
  const croppedStride = (box[3] >> 5) - (box[2] >> 5) + 1;
  const words = allocate(Int32Array, croppedStride * bounds.height);
  words.set(new Int32Array(buffer, address, words.length));
  return { words, stride: croppedStride, left: left + (box[2] & ~31), bounds };
}
