import { Background } from "../shared/background.js";
import type { SolverApi } from "./solver.worker.js";

/** Each kind of job has a worker of its own, so that none waits for or cancels another. */
export function newSolver(): Background<SolverApi> {
  return new Background(() => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }));
}
