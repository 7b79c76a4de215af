import binary, { type Kernels } from "kernels/mines";
import type { Engine } from "../../core/engine.js";
import { temporaryBytes } from "../../text/bytes.js";
import { chooseEngine } from "../../wasm/choose-engine.js";
import { borrowWorkspace } from "../../wasm/workspace.js";
import { TsKernels } from "./ts.js";

/** Copying is the main cost, so a board passes through an engine's memory in bands that stay in the cache. */
export const BAND_BYTES = 2 ** 18;
/** The kernels read and write this far past the end of a row. */
export const SLACK_BYTES = 64;

/** An engine's kernels, and the memory that they work in, which is the caller's from `start` on. */
export interface Space {
  kernels: Pick<Kernels, "countRows" | "annotateRows">;
  bytes: Uint8Array;
  start: number;
}

/** Gives a space with `size` bytes of arbitrary content. */
export type Borrow = (size: number) => Space;

export function chooseSpace(engine: Engine | undefined): Borrow {
  return chooseEngine(engine, binary) === "wasm" ? wasmSpace : tsSpace;
}

function wasmSpace(size: number): Space {
  return borrowWorkspace(binary, size);
}

function tsSpace(size: number): Space {
  const bytes = temporaryBytes(size);
  return { kernels: new TsKernels(bytes), bytes, start: 0 };
}
