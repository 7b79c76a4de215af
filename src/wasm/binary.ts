/** What every module exports: its memory, and assembly/memory.ts. */
export interface MemoryExports {
  memory: WebAssembly.Memory;
  freeMemory(): number;
}

/** A folder of assembly/ as `import binary from "kernels/FOLDER"` gives it. scripts/kernels.ts supplies these. */
export interface Binary<Kernels> {
  compile(): WebAssembly.Module;
  /** Never set. It carries the type of the module's exports. */
  readonly exports?: Kernels;
}
