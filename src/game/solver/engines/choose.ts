import binary from "kernels/solver";
import type { Engine } from "../../../core/engine.js";
import { chooseEngine } from "../../../wasm/choose-engine.js";
import type { SolverEngine } from "./engine.js";
import { tsEngine } from "./ts.js";
import { wasmEngine } from "./wasm.js";

export function chooseSolverEngine(engine: Engine | undefined): SolverEngine {
  return chooseEngine(engine, binary) === "wasm" ? wasmEngine : tsEngine;
}
