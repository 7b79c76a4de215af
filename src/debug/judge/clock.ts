// The clock that programs are timed by. It stands still while this process is suspended, by Ctrl-Z, a debugger or a
// sleeping laptop. Nothing announces those, so it goes by what they leave: a gap between two readings with no work done.

/** The most idle time that one reading adds. Whoever waits for a program reads the clock more often than this. */
const MOST_IDLE_MS = 100;

let last: { wall: number; work: number } | undefined;
let total = 0;

function advance(mostIdle: number): number {
  const { user = 0, system = 0 } = globalThis.process?.cpuUsage?.() ?? {};
  const next = { wall: performance.now(), work: (user + system) / 1000 };
  if (last) total += Math.min(next.wall - last.wall, next.work - last.work + mostIdle);
  last = next;
  return total;
}

/** As `performance.now()`, less the time spent suspended. */
export function now(): number {
  return advance(MOST_IDLE_MS);
}

/** Counts all the time of a call that may block with no work done, as `execSync` does. */
export function blocking<Result>(call: () => Result): Result {
  now();
  try {
    return call();
  } finally {
    advance(Number.POSITIVE_INFINITY);
  }
}
