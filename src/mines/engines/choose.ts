import binary from "kernels/mines";
import type { Engine } from "../../core/engine.js";
import { chooseEngine } from "../../wasm/choose-engine.js";
import type { MinesEngine } from "./engine.js";
import * as ts from "./ts.js";
import * as wasm from "./wasm.js";

export function minesEngine(engine: Engine | undefined): MinesEngine {
  return chooseEngine(engine, binary) === "wasm" ? wasm : ts;
}
