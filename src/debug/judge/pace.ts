// How long a run will take and how long to wait for it, from how long the program has taken so far.

import type { RunOutcome } from "./program.js";

/**
 * - "full": a hang will fail the program, so there must be no doubt.
 * - "fair": it has failed already, and a hang will be shown or used as evidence.
 * - "quick": one of many shrinking steps, whose result is confirmed afterwards.
 */
export type Patience = "full" | "fair" | "quick";

/** In seconds, for a task of size 1 or more. */
export const DEFAULT_TIMEOUT = 120;
/** Without a timeout of the user's own, even the smallest input gets this long before it fails a program. */
const LEAST_FULL_MS = 8000;
/** A run that has lasted this long, and so many times as long as the others suggest, is taken to hang. */
const OVERDUE = { milliseconds: 40_000, times: 100 };
/** A run that was stopped before so many times what was predicted may only have been slow. */
const SLOW_TIMES = 10;

export class Pace {
  readonly #timeout: number | undefined;
  readonly #timings: { size: number; milliseconds: number }[] = [];
  /** What is supposed of a program that has never finished: the longest that it has been seen to take to start. */
  #startMs = 200;
  #slack = 1;
  #hasHung = false;

  /** `timeout` is in seconds. */
  constructor(timeout: number | undefined) {
    this.#timeout = timeout;
  }

  /** In milliseconds. The quickest run is taken as the time to start, and the rest as growing with the size. */
  predict(size: number): number {
    if (this.#timings.length === 0) return this.#startMs;
    const start = Math.min(...this.#timings.map(({ milliseconds }) => milliseconds));
    const largest = this.#timings.reduce((a, b) => (b.size > a.size ? b : a));
    return start + ((largest.milliseconds - start) * size) / largest.size;
  }

  /** Whether a run that has lasted so long is far behind what the program's other runs suggest. */
  isOverdue(size: number, milliseconds: number): boolean {
    return milliseconds > SLOW_TIMES * this.predict(size);
  }

  /** In milliseconds. "most" is the longest that any run of this size gets. */
  limit(size: number, patience: Patience | "most"): number {
    const scaled = this.#timings.map((timing) => timing.milliseconds * Math.max(1, size / timing.size));
    const expected = scaled.length > 0 ? Math.min(...scaled) : this.#startMs;
    const overdue = Math.min(1000 * DEFAULT_TIMEOUT, Math.max(OVERDUE.milliseconds, OVERDUE.times * expected));
    const most = this.#timeout === undefined ? overdue : 1000 * this.#timeout;
    const quick = this.#slack * (2.5 * expected + 150);
    const fair = 4 * quick + size * most;
    const full = this.#timeout === undefined ? Math.max(fair, LEAST_FULL_MS + size * most) : most;
    // Until the program has hung once, a late run is more likely the sign of a busy machine.
    return Math.min(most, { quick: this.#hasHung ? quick : fair, fair, full, most }[patience]);
  }

  record(size: number, { end, milliseconds, firstOutputMs }: RunOutcome): void {
    this.#hasHung ||= end === "hang" || end === "flood";
    if (end === "exit") this.#timings.push({ size, milliseconds });
    else this.#startMs = Math.max(this.#startMs, end === "crash" ? milliseconds : (firstOutputMs ?? 0));
  }

  /** Call it when a quick limit has proved too short. */
  relax(): void {
    this.#slack *= 2;
  }
}
