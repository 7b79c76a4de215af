// One function a task, so that a bundle that only counts leaves out the rest of both engines.

import binary from "kernels/mines";
import type { Engine } from "../../core/engine.js";
import { chooseEngine } from "../../wasm/choose-engine.js";
import type { Annotate, Count } from "./engine.js";
import { annotate as annotateInTs, count as countInTs } from "./ts.js";
import { annotate as annotateInWasm, count as countInWasm } from "./wasm.js";

export function chooseCount(engine: Engine | undefined): Count {
  return chooseEngine(engine, binary) === "wasm" ? countInWasm : countInTs;
}

export function chooseAnnotate(engine: Engine | undefined): Annotate {
  return chooseEngine(engine, binary) === "wasm" ? annotateInWasm : annotateInTs;
}
