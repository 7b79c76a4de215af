// The wasm engine. Copying is its main cost, so a board passes through memory in bands that stay in
// the cache, each with a row of context above and below.

import binary, { type Kernels } from "kernels/mines";
import { allocate } from "../../core/limits.js";
import { CR, LF } from "../../text/bytes.js";
import type { CleanText } from "../../text/clean.js";
import { borrowWorkspace, type Workspace } from "../../wasm/workspace.js";
import type { Marks } from "./engine.js";

const BAND_BYTES = 2 ** 18;
/** The kernels read and write this far past the end of a row. */
const SLACK_BYTES = 64;

export function annotate(text: CleanText, { mine, empty, zero }: Marks): Uint8Array | undefined {
  const { bytes, start, width, height, stride, terminated } = text;
  const bands = new Bands(bytes, start, stride, height);
  const { kernels, bytes: memory } = bands.workspace;
  const out = allocate(Uint8Array, (width + 1) * height - (terminated ? 0 : 1));
  for (let top = 0; top < height; top += bands.rows) {
    const rows = bands.copyIn(top);
    if (top + rows === height) {
      // The text's last line end may be missing, or of another kind.
      memory[bands.input + (rows - 1) * stride + width] = CR;
      memory[bands.input + rows * stride - 1] = LF;
    }
    if (!kernels.annotateRows(bands.input, bands.output, width, rows, stride, mine, empty, zero)) return undefined;
    bands.copyOut(out, top * (width + 1), rows * (width + 1));
  }
  return out;
}

export function count(mines: Uint8Array, width: number, out: Uint8Array): void {
  const height = mines.length / width;
  const bands = new Bands(mines, 0, width, height);
  for (let top = 0; top < height; top += bands.rows) {
    const rows = bands.copyIn(top);
    bands.workspace.kernels.countRows(bands.input, bands.output, width, rows);
    bands.copyOut(out, top * width, rows * width);
  }
}

class Bands {
  readonly workspace: Workspace<Kernels>;
  /** The rows in a full band. */
  readonly rows: number;
  /** The addresses of a band's first row and of its result. */
  readonly input: number;
  readonly output: number;
  readonly #source: Uint8Array;
  readonly #start: number;
  readonly #stride: number;
  readonly #height: number;

  constructor(source: Uint8Array, start: number, stride: number, height: number) {
    this.#source = source;
    this.#start = start;
    this.#stride = stride;
    this.#height = height;
    this.rows = Math.min(height, Math.ceil(BAND_BYTES / stride));
    this.workspace = borrowWorkspace(binary, 2 * (this.rows + 1) * stride + 4 * SLACK_BYTES);
    this.input = alignUp(this.workspace.start + stride);
    this.output = alignUp(this.input + (this.rows + 1) * stride + SLACK_BYTES);
  }

  /** Copies in the band from row `top` on, and returns its number of rows. */
  copyIn(top: number): number {
    const memory = this.workspace.bytes;
    const stride = this.#stride;
    const rows = Math.min(this.rows, this.#height - top);
    const isFirst = top === 0;
    const isLast = top + rows === this.#height;
    const from = this.#start + (isFirst ? top : top - 1) * stride;
    const to = Math.min(this.#source.length, this.#start + (isLast ? top + rows : top + rows + 1) * stride);
    const isWhole = to - from === this.#source.length;
    memory.set(isWhole ? this.#source : this.#source.subarray(from, to), isFirst ? this.input : this.input - stride);
    if (isFirst) memory.fill(0, this.input - stride, this.input);
    // Past the end of the source, memory still holds an earlier job, which could pass for mines.
    const copiedEnd = this.input + to - this.#start - top * stride;
    memory.fill(0, copiedEnd, this.input + (rows + 1) * stride);
    return rows;
  }

  copyOut(out: Uint8Array, at: number, length: number): void {
    out.set(this.workspace.bytes.subarray(this.output, this.output + Math.min(length, out.length - at)), at);
  }
}

/** Up to the next cache line. */
function alignUp(address: number): number {
  return (address + 63) & ~63;
}
