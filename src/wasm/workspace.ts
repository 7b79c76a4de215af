import { instantiateSync } from "@assemblyscript/loader";
import { MAX_JOB_BYTES, outOfMemory } from "../limits.js";
import { compiledKernels } from "./compile.js";
import type { Kernels } from "./kernels.js";

const PAGE_BYTES = 2 ** 16;
/**
 * Smaller jobs take turns in one instance, because only some thousands can be alive at once. A larger
 * job gets its own, because memory never shrinks: it is given back when the instance is collected.
 */
const MAX_SHARED_BYTES = 2 * 2 ** 20;

/** An instance of the kernels, and its memory from `start` on. */
export class Workspace {
  readonly kernels: Kernels;
  readonly start: number;
  /** All of memory. Growth replaces this view, so do not keep it from one job to the next. */
  bytes: Uint8Array;

  constructor() {
    // The loader's own wrappers add a cost to every call, and serve only managed objects.
    this.kernels = instantiateSync(compiledKernels()).instance.exports as unknown as Kernels;
    this.start = this.kernels.freeMemory();
    this.bytes = new Uint8Array(this.kernels.memory.buffer);
  }

  grow(size: number): void {
    const missing = this.start + size - this.bytes.length;
    if (missing <= 0) return;
    if (this.start + size > MAX_JOB_BYTES) throw outOfMemory(this.start + size);
    this.kernels.memory.grow(Math.ceil(missing / PAGE_BYTES));
    this.bytes = new Uint8Array(this.kernels.memory.buffer);
  }
}

/** A job that keeps its state in the workspace between calls. */
export interface Tenant {
  /** Copies the state out, because another job is about to overwrite it. */
  moveOut(): void;
}

let shared: Workspace | undefined;
let sharedTenant: Tenant | undefined;

/** A workspace with `size` bytes of arbitrary content. */
export function borrowWorkspace(size: number, tenant?: Tenant): Workspace {
  const isShared = size <= MAX_SHARED_BYTES;
  const workspace = isShared ? sharedWorkspace() : withMemory(size, () => new Workspace());
  if (isShared) {
    sharedTenant?.moveOut();
    sharedTenant = tenant;
  }
  withMemory(size, () => workspace.grow(size));
  return workspace;
}

/** Ends a tenancy, if there is one, without a call to `moveOut`. */
export function leaveWorkspace(tenant: Tenant): void {
  if (sharedTenant === tenant) sharedTenant = undefined;
}

/** For kernels that touch no memory. */
export function sharedWorkspace(): Workspace {
  shared ??= withMemory(PAGE_BYTES, () => new Workspace());
  return shared;
}

function withMemory<Result>(size: number, take: () => Result): Result {
  try {
    return take();
  } catch (error) {
    throw error instanceof RangeError ? outOfMemory(size, error) : error;
  }
}
