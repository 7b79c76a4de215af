import { show } from "./arguments.js";

export type Engine = "wasm" | "ts";

export interface EngineOptions {
  /** The default is "wasm" where WebAssembly SIMD can run, and "ts" elsewhere. Results are the same. */
  engine?: Engine | undefined;
}

export function checkEngine(engine: unknown): Engine | undefined {
  if (engine === undefined || engine === "wasm" || engine === "ts") return engine;
  throw new RangeError(`engine must be "wasm" or "ts", not ${show(engine)}.`);
}
