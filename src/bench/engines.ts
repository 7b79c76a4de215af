import { Diffusion, type Engine } from "../index.js";
import type { Contestant } from "./race.js";

/** Only TypeScript where wasm cannot run. */
export function onBothEngines(solve: (engine: Engine) => unknown): Contestant[] {
  // With no elves this runs no kernel, so the first call is still cold.
  const engines: Engine[] = Diffusion.fromPositions([]).engine === "wasm" ? ["wasm", "ts"] : ["ts"];
  return engines.map((engine) => ({ name: engine, run: () => solve(engine) }));
}
