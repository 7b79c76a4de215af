// The module's exports. src/wasm/kernels.ts gives their types as JavaScript sees them.

export { pack, unpack } from "./diffusion/bitmap";
export { isCramped, isSettled } from "./diffusion/crowd";
export { fieldBytes, layOut } from "./diffusion/layout";
export { play } from "./diffusion/play";
export { playRound } from "./diffusion/round";
export { annotateRows, countRows } from "./mines";

/** The first free address, aligned to a cache line. Nothing here allocates: the caller owns the rest. */
export function freeMemory(): usize {
  return (__heap_base + 63) & ~63;
}
