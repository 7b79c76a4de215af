import { checkInteger, checkOptions, isBytes, show } from "../core/arguments.js";
import { Clock } from "./clock.js";

/** A turn lasts until the clock shows at least this long. */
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
  task: "diffusion" | "annotate" | "countMines" | "probabilities" | "noGuessBoard";
  name: string;
  cells: number;
  /** Makes the input, outside any timing. */
  contestants(): Contestant[];
}

export interface Timing {
  name: string;
  /** The first call on this workload. It may be high by one tick of the clock, but is never low. */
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
  /** The clock's tick, in milliseconds. */
  clockMs: number;
}

export interface RaceOptions {
  /** The time for each contestant. The default is 300. */
  milliseconds?: number | undefined;
}

interface Outcome {
  race: Race;
  /** Each contestant's first result and its last. */
  results: unknown[][];
}

/** Times the contestants in turns, so that a noisy machine slows them alike. */
export function race(workload: Workload, options: RaceOptions = {}): Race {
  const turns = takeTurns(workload, options);
  for (let step = turns.next(); ; step = turns.next(step.value)) if (step.done) return step.value.race;
}

/** As `race`, for contestants whose result is a promise. */
export async function raceAsync(workload: Workload, options: RaceOptions): Promise<Outcome> {
  const turns = takeTurns(workload, options);
  for (let step = turns.next(); ; step = turns.next(await step.value)) if (step.done) return step.value;
}

/** Yields each result that is a promise, and takes back what it settles to. */
function* takeTurns(workload: Workload, options: RaceOptions): Generator<unknown, Outcome> {
  const milliseconds = millisecondsOf(options);
  const clock = new Clock();
  const entries: { contestant: Contestant; firstMs: number; results: unknown[]; turns: number[]; spentMs: number }[] =
    [];
  for (const contestant of contestantsOf(workload)) {
    const { ms, result } = yield* takeTurn(contestant, clock, 0);
    entries.push({ contestant, firstMs: ms, results: [result, result], turns: [], spentMs: 0 });
  }

  // Whoever has had least time goes next, so a quick contestant's turns are spread between a slow one's.
  while (entries.some(({ spentMs }) => spentMs < milliseconds)) {
    const entry = entries.reduce((least, other) => (other.spentMs < least.spentMs ? other : least));
    const { ms, calls, result } = yield* takeTurn(entry.contestant, clock, entry.contestant.reportedMs ? 0 : TURN_MS);
    entry.turns.push(ms);
    entry.results[1] = result;
    entry.spentMs += Math.max(ms * calls, TURN_MS);
  }

  const results = entries.map((entry) => entry.results);
  const answers = results.filter((_, index) => !entries[index].contestant.isYardstick).flat();
  const timings = entries.map(({ contestant: { name, reportedMs }, firstMs, turns }) => {
    turns.sort((a, b) => a - b);
    const [warmMs, bestMs] = [turns[(turns.length - 1) >> 1], turns[0]];
    return { name, firstMs: firstMs + (reportedMs ? 0 : clock.tick), warmMs, bestMs, turns: turns.length };
  });
  const { task, name, cells } = workload;
  const agreed = answers.every((answer) => isSame(answer, answers[0]));
  return { race: { task, name, cells, agreed, timings, clockMs: clock.tick }, results };
}

export function millisecondsOf(options: RaceOptions): number {
  const { milliseconds = 300 } = checkOptions(options);
  return checkInteger("milliseconds", milliseconds, 1);
}

function contestantsOf(workload: Workload): Contestant[] {
  const contestants = typeof workload?.contestants === "function" ? workload.contestants() : undefined;
  if (Array.isArray(contestants) && contestants.every((one) => typeof one?.run === "function")) return contestants;
  throw new TypeError(`workload must have contestants() that gives a list of { name, run }, but is ${show(workload)}.`);
}

/**
 * Calls once, and then until `leastMs` have passed. It goes by the clock and not by an estimate, which a coarse clock
 * would put at 0. It reads the clock after every 3% more calls, so that reading costs a quick call nothing.
 */
function* takeTurn(
  contestant: Contestant,
  clock: Clock,
  leastMs: number,
): Generator<unknown, { ms: number; calls: number; result: unknown }> {
  let result: unknown;
  let calls = 0;
  let elapsed = 0;
  const start = clock.now();
  do {
    for (const last = calls + (calls >> 5); calls <= last; calls++) {
      result = contestant.run();
      if (result instanceof Promise) result = yield result;
    }
    elapsed = clock.now() - start;
  } while (elapsed < leastMs);
  return { ms: contestant.reportedMs?.() ?? elapsed / calls, calls, result };
}

function isSame(a: unknown, b: unknown): boolean {
  if (!isBytes(a) || !isBytes(b)) return JSON.stringify(a) === JSON.stringify(b);
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}
