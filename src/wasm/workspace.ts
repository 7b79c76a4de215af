import { instantiateSync } from "@assemblyscript/loader";
import { LimitError } from "../core/errors.js";
import { MAX_JOB_BYTES, outOfMemory } from "../core/limits.js";
import type { Binary, MemoryExports } from "./binary.js";
import { compiled } from "./compile.js";

export const PAGE_BYTES = 2 ** 16;
/**
 * Smaller jobs take turns in one instance, because only some thousands can be alive at once. A larger
 * job gets its own, because memory never shrinks: it is given back when the instance is collected.
 */
const MAX_SHARED_BYTES = 2 * 2 ** 20;

/** A job that keeps its state in a workspace between calls. */
export interface Evictable {
  /** Copies the state out, because another job is about to overwrite it. */
  evict(): void;
}

/** An instance of a module, and its memory from `start` on. */
export class Workspace<Kernels extends MemoryExports> {
  readonly kernels: Kernels;
  readonly start: number;
  /** All of memory. Growth replaces this view, so do not keep it from one job to the next. */
  bytes: Uint8Array;
  /** The job whose state is here, if it means to come back. */
  holder: Evictable | undefined;

  /** `env` holds the module's imports, if it has any. */
  constructor(binary: Binary<Kernels>, env: WebAssembly.ModuleImports = {}) {
    const module = compiled(binary);
    // The loader's own wrappers add a cost to every call, and serve only managed objects.
    this.kernels = withMemory(() => instantiateSync(module, { env }).instance.exports as unknown as Kernels);
    this.start = this.kernels.freeMemory();
    this.bytes = new Uint8Array(this.kernels.memory.buffer);
  }

  /** Makes sure of `size` bytes from `start` on. What they held stays. */
  grow(size: number): void {
    const missing = this.start + size - this.bytes.length;
    if (missing <= 0) return;
    if (this.start + size > MAX_JOB_BYTES) throw outOfMemory(this.start + size);
    withMemory(() => this.kernels.memory.grow(Math.ceil(missing / PAGE_BYTES)), size);
    this.bytes = new Uint8Array(this.kernels.memory.buffer);
  }
}

const sharedWorkspaces = new Map<Binary<MemoryExports>, Workspace<MemoryExports>>();

/** The instance that a module's small jobs share. Use its memory only through `borrowWorkspace`. */
export function sharedWorkspace<Kernels extends MemoryExports>(binary: Binary<Kernels>): Workspace<Kernels> {
  let workspace = sharedWorkspaces.get(binary);
  if (!workspace) {
    workspace = new Workspace(binary);
    sharedWorkspaces.set(binary, workspace);
  }
  return workspace as Workspace<Kernels>;
}

/** A workspace with `size` bytes of arbitrary content. It is the caller's until the module's next job starts. */
export function borrowWorkspace<Kernels extends MemoryExports>(
  binary: Binary<Kernels>,
  size: number,
  holder?: Evictable,
): Workspace<Kernels> {
  const workspace = (size > MAX_SHARED_BYTES && ownWorkspace(binary)) || sharedWorkspace(binary);
  workspace.holder?.evict();
  workspace.holder = undefined;
  workspace.grow(size);
  workspace.holder = holder;
  return workspace;
}

/** Undefined if there is no address space for another instance: each reserves gigabytes of it. */
function ownWorkspace<Kernels extends MemoryExports>(binary: Binary<Kernels>): Workspace<Kernels> | undefined {
  try {
    return new Workspace(binary);
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** Turns the platform's refusal of memory into a `LimitError`. A new memory has no `size`. */
export function withMemory<Result>(take: () => Result, size?: number): Result {
  try {
    return take();
  } catch (error) {
    // Firefox throws a bare string. The name is tested because a test runner's sandbox has its own RangeError.
    if (error !== "out of memory" && (error as Error).name !== "RangeError") throw error;
    if (size !== undefined) throw outOfMemory(size, error);
    throw new LimitError('Out of memory: WebAssembly needs gigabytes of address space. Choose the engine "ts".', {
      cause: error,
    });
  }
}
