// The wasm engine. Its grid stays in a workspace between calls, until another grid needs the place.

import binary, { type Kernels } from "kernels/diffusion";
import { borrowWorkspace, type Evictable, sharedWorkspace, type Workspace } from "../../wasm/workspace.js";
import type { Bitmap } from "../bitmap.js";
import type { Grid } from "./grid.js";
import { SLACK_BYTES, type Strips, stripsFor, takeBitmap } from "./strips.js";

/** The kernel counts rounds in 32 bits. */
const MAX_ROUNDS = 2 ** 30;

/** A grid as it lies in a workspace. */
interface Placement extends Strips {
  workspace: Workspace<Kernels>;
  /** Where bitmaps pass in and out. */
  bitmapAddress: number;
}

export class WasmGrid implements Grid, Evictable {
  isSettled = false;
  isCramped = false;
  /** A bitmap while another job has the workspace. */
  #elves: Placement | Bitmap;

  constructor(bitmap: Bitmap) {
    this.#elves = bitmap;
  }

  play(first: number, rounds: number): number {
    if ("words" in this.#elves) this.#elves = place(this.#elves, this);
    const { kernels } = this.#elves.workspace;
    const played = kernels.play(first, Math.min(rounds, MAX_ROUNDS));
    this.isSettled = kernels.isSettled() !== 0;
    this.isCramped = kernels.isCramped() !== 0;
    return played;
  }

  read(): Bitmap {
    if ("words" in this.#elves) return this.#elves;
    const { workspace, rows, bitmapAddress, stride } = this.#elves;
    workspace.kernels.unpack(bitmapAddress, 4 * stride, 0, rows);
    return takeBitmap(workspace.kernels, bitmapAddress, this.#elves);
  }

  evict(): void {
    if ("words" in this.#elves) return;
    const { workspace } = this.#elves;
    this.#elves = this.read();
    this.isCramped = false;
    workspace.holder = undefined;
  }
}

function place(bitmap: Bitmap, holder: Evictable): Placement {
  const { y, height } = bitmap.bounds;
  const { kernels } = sharedWorkspace(binary);
  const { left, top, strips, rows, stride } = stripsFor(bitmap.bounds, kernels);
  const gridBytes = kernels.gridBytes(strips, rows);
  const bitmapBytes = 4 * Math.max(stride * rows, bitmap.words.length);
  const workspace = borrowWorkspace(binary, gridBytes + bitmapBytes + 2 * SLACK_BYTES, holder);
  const bitmapAddress = workspace.start + gridBytes + SLACK_BYTES;

  new Int32Array(workspace.bytes.buffer, bitmapAddress).set(bitmap.words);
  workspace.kernels.layOut(workspace.start, strips, rows);
  workspace.kernels.pack(bitmapAddress, 4 * bitmap.stride, height, bitmap.left - left, y - top);
  return { workspace, left, top, strips, rows, bitmapAddress, stride };
}
