/** Enough readings for the coarsest browser clock to tick. */
const MOST_READINGS = 2_000_000;

/** `performance.now`, and how finely it ticks. Browsers make it coarse on purpose: Firefox's ticks are 1 ms. */
export class Clock {
  #last = performance.now();
  #tick = Number.POSITIVE_INFINITY;

  constructor() {
    // The first few are slow readings, not long ticks.
    for (let readings = 0; readings < MOST_READINGS && (readings < 100 || this.tick === 0); readings++) this.now();
  }

  now(): number {
    const now = performance.now();
    if (now > this.#last) this.#tick = Math.min(this.#tick, now - this.#last);
    this.#last = now;
    return now;
  }

  /** The smallest step seen so far, in milliseconds. */
  get tick(): number {
    return Number.isFinite(this.#tick) ? this.#tick : 0;
  }
}
