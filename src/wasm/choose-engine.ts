import { checkEngine, type Engine } from "../core/engine.js";
import { LimitError } from "../core/errors.js";
import type { Binary, MemoryExports } from "./binary.js";
import { canCompileSimd } from "./compile.js";
import { sharedWorkspace } from "./workspace.js";

/** The modules that cannot run here. Asking again would be slow: a refusal of memory follows a full collection. */
const refused = new Set<Binary<MemoryExports>>();

/** The engine that was asked for or, by default, wasm if the job's module can run here. */
export function chooseEngine(engine: Engine | undefined, binary: Binary<MemoryExports>): Engine {
  if (checkEngine(engine) === "ts" || (engine === undefined && refused.has(binary))) return "ts";
  try {
    sharedWorkspace(binary);
    return "wasm";
  } catch (cause) {
    // Chrome before 115 refuses, with a RangeError, to compile more than 4 KB on the main thread.
    const isRefusal = cause instanceof LimitError || cause instanceof RangeError || !canCompileSimd();
    if (!isRefusal) throw cause;
    refused.add(binary);
    if (engine === undefined) return "ts";
    if (cause instanceof LimitError) throw cause;
    throw new Error('WebAssembly SIMD cannot run here. Leave out the engine, or choose "ts".', { cause });
  }
}
