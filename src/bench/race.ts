import { checkInteger, isBytes } from "../core/arguments.js";

/** A turn lasts about this long, which even a browser's coarse clock can measure. */
const TURN_MS = 10;

export interface Contestant {
  name: string;
  /** Goes from the input to the result. */
  run(): unknown;
  /** For a contestant that times itself, such as another process: the last run's time in milliseconds. */
  reportedMs?(): number;
  /** For a yardstick, such as a plain copy, whose result is not an answer. */
  isYardstick?: boolean;
}

export interface Workload {
  task: "diffusion" | "annotate" | "countMines";
  name: string;
  cells: number;
  /** Makes the input, outside any timing. */
  contestants(): Contestant[];
}

export interface Timing {
  name: string;
  /** The first call on this workload. Only on a process's first workload is the code cold. */
  firstMs: number;
  /** A call's mean time in the median turn and in the fastest. */
  warmMs: number;
  bestMs: number;
  turns: number;
}

export interface Race {
  task: Workload["task"];
  name: string;
  cells: number;
  /** Whether every contestant gave the same result, on its first call and its last. */
  agreed: boolean;
  timings: Timing[];
}

/** Times the contestants in turns, so that a noisy machine slows them alike. Each gets about `milliseconds`. */
export function race(workload: Workload, { milliseconds = 300 }: { milliseconds?: number | undefined } = {}): Race {
  checkInteger("milliseconds", milliseconds, 1);
  const entries = workload.contestants().map((contestant) => {
    const { ms, result } = takeTurn(contestant, 1);
    return { contestant, firstMs: ms, firstResult: result, lastResult: result, turns: [] as number[], spentMs: 0 };
  });

  // Whoever has had least time goes next, so a quick contestant's turns are spread between a slow one's.
  while (entries.some(({ spentMs }) => spentMs < milliseconds)) {
    const entry = entries.reduce((least, other) => (other.spentMs < least.spentMs ? other : least));
    const lastMs = Math.max(entry.turns.at(-1) ?? entry.firstMs, 0.0005);
    const calls = entry.contestant.reportedMs ? 1 : Math.ceil(TURN_MS / lastMs);
    const { ms, result } = takeTurn(entry.contestant, calls);
    entry.turns.push(ms);
    entry.lastResult = result;
    entry.spentMs += Math.max(ms * calls, TURN_MS);
  }

  const answers = entries.flatMap((entry) =>
    entry.contestant.isYardstick ? [] : [entry.firstResult, entry.lastResult],
  );
  const timings = entries.map(({ contestant: { name }, firstMs, turns }) => {
    turns.sort((a, b) => a - b);
    return { name, firstMs, warmMs: turns[(turns.length - 1) >> 1], bestMs: turns[0], turns: turns.length };
  });
  const { task, name, cells } = workload;
  return { task, name, cells, agreed: answers.every((answer) => isSame(answer, answers[0])), timings };
}

function takeTurn(contestant: Contestant, calls: number): { ms: number; result: unknown } {
  let result: unknown;
  const start = performance.now();
  for (let call = 0; call < calls; call++) result = contestant.run();
  return { ms: contestant.reportedMs?.() ?? (performance.now() - start) / calls, result };
}

function isSame(a: unknown, b: unknown): boolean {
  if (!isBytes(a) || !isBytes(b)) return JSON.stringify(a) === JSON.stringify(b);
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}
