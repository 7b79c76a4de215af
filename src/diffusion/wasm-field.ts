// The wasm engine. assembly/diffusion/layout.ts shows the strips that it fills.

import { borrowWorkspace, leaveWorkspace, sharedWorkspace, type Tenant, type Workspace } from "../wasm/workspace.js";
import { type Bitmap, crop } from "./bitmap.js";
import { type Field, roomAfter, roomBefore } from "./field.js";

const STRIP_COLUMNS = 120;
/** The kernels read this far on both sides of a bitmap. */
const SLACK_BYTES = 32;
/** The kernel counts rounds in 32 bits. */
const MAX_BATCH = 2 ** 30;

/** A field as it lies in a workspace. */
interface Placement {
  workspace: Workspace;
  /** The plane's coordinates of its first cell. */
  left: number;
  top: number;
  rows: number;
  /** Where bitmaps pass in and out, and the words in a row of one that comes out. */
  bitmapAddress: number;
  stride: number;
}

export class WasmField implements Field, Tenant {
  settled = false;
  /** A bitmap while another job has the workspace. */
  #elves: Placement | Bitmap;
  #cramped = false;

  constructor(bitmap: Bitmap) {
    this.#elves = bitmap;
    this.#moveIn();
  }

  play(first: number, rounds: number): number {
    const { kernels } = this.#moveIn().workspace;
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

  moveOut(): void {
    this.#elves = this.read();
    this.#cramped = false;
    leaveWorkspace(this);
  }

  #moveIn(): Placement {
    if (this.#cramped) this.moveOut();
    if ("words" in this.#elves) this.#elves = place(this.#elves, this);
    return this.#elves;
  }
}

function place(bitmap: Bitmap, tenant: Tenant): Placement {
  const { x, y, width, height } = bitmap.bounds;
  const left = x - roomBefore(width);
  const top = y - roomBefore(height);
  const strips = Math.ceil((roomBefore(width) + width + roomAfter(width)) / STRIP_COLUMNS);
  const rows = roomBefore(height) + height + roomAfter(height);
  // A strip's last store reaches one byte past its columns.
  const stride = Math.ceil((strips * STRIP_COLUMNS + 8) / 32);

  const fieldBytes = sharedWorkspace().kernels.fieldBytes(strips, rows);
  const bitmapBytes = 4 * Math.max(stride * rows, bitmap.words.length);
  const workspace = borrowWorkspace(fieldBytes + bitmapBytes + 2 * SLACK_BYTES, tenant);
  const bitmapAddress = workspace.start + fieldBytes + SLACK_BYTES;

  new Int32Array(workspace.bytes.buffer, bitmapAddress).set(bitmap.words);
  workspace.kernels.layOut(workspace.start, strips, rows);
  workspace.kernels.pack(bitmapAddress, 4 * bitmap.stride, height, bitmap.left - left, y - top);
  return { workspace, left, top, rows, bitmapAddress, stride };
}
