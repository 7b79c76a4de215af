import type { Diffusion } from "../index.js";

const UPDATE_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/**
 * Plays until the elves settle or reach round `last`. A long run shows its round on a terminal. Timers
 * cannot fire during a call, so it plays in batches that grow until one takes a noticeable time.
 */
export function settleWithProgress(elves: Diffusion, last: number): void {
  const start = Date.now();
  let isShown = false;
  try {
    for (let batch = 8; elves.settledAt === null && elves.round < last; ) {
      const before = Date.now();
      elves.settle({ maxRounds: Math.min(last, elves.round + batch) });
      const now = Date.now();
      if (now - before < UPDATE_MS / 2) batch *= 2;
      if (now - start < UPDATE_MS || !process.stderr.isTTY) continue;
      const seconds = ((now - start) / 1000).toFixed(1);
      process.stderr.write(`${CLEAR_LINE}Round ${elves.round}, ${elves.count} elves, ${seconds} s`);
      isShown = true;
    }
  } finally {
    if (isShown) process.stderr.write(CLEAR_LINE);
  }
}
