// The runs of one program, several at a time. It knows neither problem.

import type { Grid } from "./grid.js";
import { Pace, type Patience } from "./pace.js";
import { type Limits, type Outcome, type Program, runWithin } from "./program.js";

export type Failure = "wrong" | "crash" | "hang" | "flood";

/** An input that is ready to be run, and what to make of the result. */
export interface Task<Finding> {
  input: string;
  /** Its share of the work of a puzzle input. */
  size: number;
  isEnough?: Limits["isEnough"];
  /** Undefined if the run shows nothing either way. */
  judge(outcome: Outcome): { failure: Failure | null; finding: Finding } | undefined;
}

export interface Trial<Finding> {
  grids: readonly Grid[];
  input: string;
  outcome: Outcome;
  failure: Failure | null;
  finding: Finding;
}

/** Undefined for an input that the program need not handle. */
export type Prepare<Finding> = (grids: readonly Grid[], patience: Patience) => Task<Finding> | undefined;

export interface SessionOptions {
  /** In seconds. */
  timeout?: number | undefined;
  /** How many seconds into the session shrinking may be given up. */
  shrinkTime?: number | undefined;
  /** How many runs may go on at once. */
  jobs?: number | undefined;
  onProgress?: ((stage: string, runs: number) => void) | undefined;
}

/** In small runs. */
const COST = { puzzle: 40, hang: 4 };
/** Printing every round of a puzzle input takes tens of millions. */
const CHARACTERS = { least: 2 ** 24, puzzle: 2 ** 27 };

export class Session<Finding> {
  /** In the order in which they were asked for, so the same however many run at once. */
  readonly trials: Trial<Finding>[] = [];
  runs = 0;
  stage = "";
  readonly pace: Pace;
  readonly options: SessionOptions;
  readonly #program: Program;
  readonly #prepare: Prepare<Finding>;
  readonly #start = performance.now();
  /** The work of the runs, counted in small ones. Unlike their time, it is the same on every machine. */
  #spent = 0;

  constructor(program: Program, prepare: Prepare<Finding>, options: SessionOptions) {
    this.#program = program;
    this.#prepare = prepare;
    this.options = options;
    this.pace = new Pace(options.timeout);
  }

  /**
   * Gives a stage a test of whether it must stop. It may go on until the session is `seconds` old, and in any
   * case for the work of so many small `runs`. A stage that needs no more ends alike on every machine.
   */
  allow({ runs, seconds }: { runs: number; seconds: number }): () => boolean {
    const before = this.#spent;
    return () => this.#spent - before > runs && performance.now() - this.#start > 1000 * seconds;
  }

  /** One run that is not judged. */
  async observe(input: string, size: number): Promise<Outcome> {
    this.runs++;
    return this.#run({ input, size }, "fair");
  }

  async attempt(grids: readonly Grid[], patience: Patience): Promise<Trial<Finding> | undefined> {
    return (await this.first([grids], patience, () => true))?.trial;
  }

  /** The first input whose trial is wanted. Those after it may have been started, and are then forgotten. */
  async first(
    inputs: Iterable<readonly Grid[]>,
    patience: Patience,
    isWanted: (trial: Trial<Finding>) => boolean,
    isSkipped: (input: string) => boolean = () => false,
  ): Promise<{ index: number; trial: Trial<Finding> } | undefined> {
    const controller = new AbortController();
    const waiting = this.#started(inputs, patience, isSkipped, controller.signal);
    const running: Started<Finding>[] = [];
    try {
      for (;;) {
        while (running.length < (this.options.jobs ?? 1)) {
          const next = waiting.next();
          if (next.done) break;
          running.push(next.value);
        }
        const head = running.shift();
        if (!head) return undefined;
        const { index, grids, task } = head;
        const outcome = await head.outcome;
        this.runs++;
        this.#spent += (1 + COST.puzzle * task.size) * (outcome.end === "hang" ? COST.hang : 1);
        const judged = task.judge(outcome);
        if (!judged) continue;
        // The output of a right run may be large, and is not shown.
        const kept = judged.failure ? outcome : { ...outcome, stdout: "" };
        const trial = { grids, input: task.input, outcome: kept, ...judged };
        this.trials.push(trial);
        if (isWanted(trial)) return { index, trial };
      }
    } finally {
      controller.abort();
      await Promise.allSettled(running.map(({ outcome }) => outcome));
    }
  }

  *#started(
    inputs: Iterable<readonly Grid[]>,
    patience: Patience,
    isSkipped: (input: string) => boolean,
    signal: AbortSignal,
  ): Generator<Started<Finding>> {
    let index = -1;
    for (const grids of inputs) {
      index++;
      const task = this.#prepare(grids, patience);
      if (!task || isSkipped(task.input)) continue;
      const outcome = this.#run(task, patience, signal);
      // It is awaited in its turn, and must not count as unhandled until then.
      outcome.catch(() => {});
      yield { index, grids, task, outcome };
    }
  }

  async #run({ input, size, isEnough }: Omit<Task<Finding>, "judge">, patience: Patience, signal?: AbortSignal) {
    this.options.onProgress?.(this.stage, this.runs);
    const milliseconds = this.pace.limit(size, patience);
    const characters = CHARACTERS.least + CHARACTERS.puzzle * size;
    const outcome = await runWithin(this.#program, input, { milliseconds, characters, isEnough, signal });
    this.pace.record(size, outcome);
    return outcome;
  }
}

interface Started<Finding> {
  index: number;
  grids: readonly Grid[];
  task: Task<Finding>;
  outcome: Promise<Outcome>;
}
