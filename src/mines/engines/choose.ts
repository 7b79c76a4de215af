import binary, { type Kernels } from "kernels/mines";
import type { Engine } from "../../core/engine.js";
import { temporaryBytes, viewOf } from "../../text/bytes.js";
import { chooseEngine } from "../../wasm/choose-engine.js";
import { borrowWorkspace } from "../../wasm/workspace.js";

/** Copying is the main cost, so a board passes through an engine's memory in bands that stay in the cache. */
export const BAND_BYTES = 2 ** 18;
/** The kernels read and write this far past the end of a row. */
export const SLACK_BYTES = 64;

/**
 * One of an engine's kernels and the memory that it works in, with `size` bytes of arbitrary content from `start` on.
 * The caller brings the kernel's `twin` in TypeScript, so that a bundle which only counts leaves out the other.
 */
export function borrowSpace<Name extends "countRows" | "annotateRows">(
  engine: Engine | undefined,
  name: Name,
  twin: (memory: DataView, ...rest: Parameters<Kernels[Name]>) => ReturnType<Kernels[Name]>,
  size: number,
): { kernel: Kernels[Name]; bytes: Uint8Array; start: number } {
  if (chooseEngine(engine, binary) === "wasm") {
    const { kernels, bytes, start } = borrowWorkspace(binary, size);
    return { kernel: kernels[name], bytes, start };
  }
  const bytes = temporaryBytes(size);
  return { kernel: twin.bind(undefined, viewOf(bytes)) as unknown as Kernels[Name], bytes, start: 0 };
}
