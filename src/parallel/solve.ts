import { checkInteger, checkOptions, show } from "../core/arguments.js";
import { checkEngine, type EngineOptions } from "../core/engine.js";
import type { Signal } from "../core/signal.js";
import type { Answers, OnProgress } from "../diffusion/answers.js";
import type { SettleOptions } from "../diffusion/diffusion.js";
import { checkMaxRounds } from "../diffusion/limits.js";
import { type GridInput, toBytes } from "../text/bytes.js";
import { availableCores } from "./platform.js";
import { withTeam } from "./pool.js";

export interface ParallelOptions extends SettleOptions, EngineOptions {
  /** The most threads to use. The default, and the limit, is the available cores. A grid too small to gain uses fewer. */
  threads?: number | undefined;
  /** An abort stops the workers, and rejects the promise with the signal's reason. */
  signal?: Signal | undefined;
  /** Called after round 10, and then up to 20 times a second until the elves settle. */
  onProgress?: OnProgress | undefined;
}

/** The answers that the main entry's `solveDiffusion` gives, worked out on other threads. */
export async function solveDiffusion(input: GridInput, options: ParallelOptions = {}): Promise<Answers> {
  // A copy, so that the caller may change the input at once.
  return solveAndTake(new Uint8Array(toBytes(input)), options);
}

/** The same with no copy: a worker takes over the buffer of `bytes`. */
export async function solveAndTake(bytes: Uint8Array, options: ParallelOptions): Promise<Answers> {
  const { signal, onProgress, threads } = checkOptions(options);
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw new TypeError(`signal must be an AbortSignal, not ${show(signal)}.`);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError(`onProgress must be a function, not ${show(onProgress)}.`);
  }
  const job = {
    engine: checkEngine(options.engine),
    maxRounds: checkMaxRounds(options.maxRounds),
    threads: usableThreads(threads),
    bytes,
  };
  return withTeam(signal, (team) => team.run(job, onProgress));
}

/** Threads that share a core would only wait for each other. */
export function usableThreads(threads = availableCores()): number {
  return Math.min(checkInteger("threads", threads, 1), availableCores());
}
