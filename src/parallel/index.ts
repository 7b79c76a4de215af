export type { Engine } from "../core/engine.js";
export type { Signal } from "../core/signal.js";
export type { Answers, OnProgress, Progress } from "../diffusion/answers.js";
export type { GridInput } from "../text/bytes.js";
export { type ParallelOptions, solveDiffusion } from "./solve.js";
