import { show } from "./arguments.js";
import { whyNoWasm } from "./wasm/compile.js";

export type Engine = "wasm" | "ts";

export interface EngineOptions {
  /** The default is "wasm" where WebAssembly SIMD can run, and "ts" elsewhere. Results are the same. */
  engine?: Engine | undefined;
}

export function chooseEngine(engine: Engine | undefined): Engine {
  if (engine === "ts") return engine;
  if (engine !== "wasm" && engine !== undefined) {
    throw new RangeError(`engine must be "wasm" or "ts", not ${show(engine)}.`);
  }
  const cause = whyNoWasm();
  if (cause === undefined) return "wasm";
  if (engine === undefined) return "ts";
  throw new Error('WebAssembly SIMD cannot run here. Leave out the engine, or choose "ts".', { cause });
}
