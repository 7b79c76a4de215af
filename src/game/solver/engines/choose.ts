import binary from "kernels/solver";
import type { Engine } from "../../../core/engine.js";
import { chooseEngine } from "../../../wasm/choose-engine.js";
import type { Counter } from "./engine.js";
import * as ts from "./ts.js";
import * as wasm from "./wasm.js";

export function chooseCounter(engine: Engine | undefined): Counter {
  return chooseEngine(engine, binary) === "wasm" ? wasm.count : ts.count;
}
