// The wasm engine. assembly/diffusion/layout.ts shows the strips that it fills.

import binary, { type Kernels } from "kernels/diffusion";
import { borrowWorkspace, type Evictable, sharedWorkspace, type Workspace } from "../../wasm/workspace.js";
import { type Bitmap, crop } from "../bitmap.js";
import { type Grid, roomAfter, roomBefore } from "./grid.js";

const STRIP_COLUMNS = 120;
/** The kernels read this far on both sides of a bitmap. */
const SLACK_BYTES = 32;
/** The kernel counts rounds in 32 bits. */
const MAX_BATCH = 2 ** 30;

/** A grid as it lies in a workspace. */
interface Placement {
  workspace: Workspace<Kernels>;
  /** The plane's coordinates of its first cell. */
  left: number;
  top: number;
  rows: number;
  /** Where bitmaps pass in and out, and the words in a row of one that comes out. */
  bitmapAddress: number;
  stride: number;
}

export class WasmGrid implements Grid, Evictable {
  settled = false;
  /** A bitmap while another job has the workspace. */
  #elves: Placement | Bitmap;
  #cramped = false;

  constructor(bitmap: Bitmap) {
    this.#elves = bitmap;
    this.#load();
  }

  play(first: number, rounds: number): number {
    const { kernels } = this.#load().workspace;
    const played = kernels.play(first, Math.min(rounds, MAX_BATCH));
    this.settled = kernels.isSettled() !== 0;
    this.#cramped = kernels.isCramped() !== 0;
    return played;
  }

  read(): Bitmap {
    if ("words" in this.#elves) return this.#elves;
    const { workspace, left, top, rows, bitmapAddress, stride } = this.#elves;
    workspace.kernels.unpack(bitmapAddress, 4 * stride);
    return crop(new Int32Array(workspace.bytes.buffer, bitmapAddress, stride * rows), stride, left, top);
  }

  evict(): void {
    if ("words" in this.#elves) return;
    const { workspace } = this.#elves;
    this.#elves = this.read();
    this.#cramped = false;
    workspace.holder = undefined;
  }

  #load(): Placement {
    if (this.#cramped) this.evict();
    if ("words" in this.#elves) this.#elves = place(this.#elves, this);
    return this.#elves;
  }
}

function place(bitmap: Bitmap, holder: Evictable): Placement {
  const { x, y, width, height } = bitmap.bounds;
  const left = x - roomBefore(width);
  const top = y - roomBefore(height);
  const strips = Math.ceil((roomBefore(width) + width + roomAfter(width)) / STRIP_COLUMNS);
  const rows = roomBefore(height) + height + roomAfter(height);
  // A strip's last store reaches one byte past its columns.
  const stride = Math.ceil((strips * STRIP_COLUMNS + 8) / 32);

  const gridBytes = sharedWorkspace(binary).kernels.gridBytes(strips, rows);
  const bitmapBytes = 4 * Math.max(stride * rows, bitmap.words.length);
  const workspace = borrowWorkspace(binary, gridBytes + bitmapBytes + 2 * SLACK_BYTES, holder);
  const bitmapAddress = workspace.start + gridBytes + SLACK_BYTES;

  new Int32Array(workspace.bytes.buffer, bitmapAddress).set(bitmap.words);
  workspace.kernels.layOut(workspace.start, strips, rows);
  workspace.kernels.pack(bitmapAddress, 4 * bitmap.stride, height, bitmap.left - left, y - top);
  return { workspace, left, top, rows, bitmapAddress, stride };
}
