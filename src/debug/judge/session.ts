// The runs of one program, several at a time.

import { now } from "./clock.js";
import type { Grids } from "./grid.js";
import { Pace, type Patience } from "./pace.js";
import { isComplete, type Program, type RunOutcome, runWithin, type Streams } from "./program.js";
import type { Observe, Puzzle, Task, TestRun } from "./puzzle.js";

/** Times are in seconds. */
export interface JudgeSettings {
  seed: number;
  /** For the search for a failure. */
  time?: number | undefined;
  /** For one run. */
  timeout?: number | undefined;
  /** How far into the session shrinking may be given up. */
  shrinkTime?: number | undefined;
  /** How many runs may go on at once. */
  jobs?: number | undefined;
  /** The program is a JavaScript function, so its input surely reaches it and its output surely comes back. */
  isFunction?: boolean | undefined;
  onProgress?: ((activity: string, runs: number) => void) | undefined;
  /** Called as soon as the program is right on all of a group of inputs. */
  onPassed?: ((name: string, inputs: number) => void) | undefined;
}

export const DEFAULT_TIME = 60;

/** How the lines of an input end, as in the files that the program's author had. */
export interface LineEnds {
  between: string;
  last: string;
}

export const UNIX: LineEnds = { between: "\n", last: "\n" };

/** How `Session.first` goes through its inputs. */
interface Pass<Result> {
  patience: Patience;
  isWanted(run: TestRun<Result>): boolean;
  /** The milliseconds that a task may have, if fewer than the patience gives. A task with none is skipped. */
  timeFor?(task: Task<Result>): number;
  /** Told of a run that those milliseconds cut short. It is not judged. */
  onCut?(task: Task<Result>): void;
}

/** In small runs. */
const COST = { size1: 40, hang: 4 };
/** Printing every step of a task of size 1 takes tens of millions. */
const CHARACTERS = { least: 2 ** 24, size1: 2 ** 27 };
/** No step after the search for a failure goes on for longer, unless it is told to. */
const MOST_STEP_SECONDS = 30;

export class Session<Result> {
  /** The judged runs in the order in which they were asked for, so the same however many go on at once. */
  runs: TestRun<Result>[] = [];
  /** Of all runs, judged or not. */
  readonly outcomes = new Set<RunOutcome>();
  activity = "Starting";
  lineEnds = UNIX;
  readonly pace: Pace;
  readonly puzzle: Puzzle<Result>;
  readonly settings: JudgeSettings;
  readonly #program: Program;
  readonly #start = now();
  /** By input, the runs that were made ahead of their turn and can still be judged. */
  readonly #ahead = new Map<string, { grids: Grids; outcome: Promise<RunOutcome> }>();
  /** How many of those are still going on. */
  #busy = 0;
  /** The work of the runs, counted in small ones. Unlike their time, it is the same on every machine. */
  #spent = 0;

  constructor(program: Program, puzzle: Puzzle<Result>, settings: JudgeSettings) {
    this.#program = program;
    this.puzzle = puzzle;
    this.settings = settings;
    this.pace = new Pace(settings.timeout);
  }

  get seconds(): number {
    return (now() - this.#start) / 1000;
  }

  /** The text as the program is given it. */
  inputOf({ text }: Pick<Task<Result>, "text">): string {
    return text.slice(0, -1).replaceAll("\n", this.lineEnds.between) + (text && this.lineEnds.last);
  }

  /**
   * Gives a step a test of whether it must stop. It may go on until the session is `seconds` old, and beyond that
   * for the work of so many small `runs`. A step that needs no more ends alike on every machine.
   */
  allow({ runs, seconds }: { runs: number; seconds: number }): () => boolean {
    const [before, end] = [this.#spent, this.seconds + MOST_STEP_SECONDS];
    return () => this.seconds > seconds && (this.#spent - before > runs || this.seconds > end);
  }

  /** A run on an input with no characters. */
  async observeNothing(): Promise<RunOutcome> {
    const limits = { milliseconds: this.pace.limit(0, "fair"), characters: CHARACTERS.least };
    const outcome = await runWithin(this.#program, "", limits);
    this.outcomes.add(outcome);
    return outcome;
  }

  readonly observe: Observe<Result> = async (grids, patience = "fair") => {
    const task = this.puzzle.solve(grids);
    if (!task) throw new Error("These grids are no input.");
    const outcome = await this.#run(task, patience);
    this.outcomes.add(outcome);
    const isFinal = outcome.end === "exit" || (patience === "full" && outcome.end !== "enough");
    if (isFinal) this.#ahead.set(this.inputOf(task), { grids, outcome: Promise.resolve(outcome) });
    return { task, outcome };
  };

  /** Judges the runs that have only been observed. */
  async judgeObserved(): Promise<void> {
    const inputs = [...this.#ahead].flatMap(([input, { grids }]) => {
      const task = this.puzzle.solve(grids);
      return task && this.inputOf(task) === input ? [grids] : [];
    });
    await this.first(inputs, { patience: "fair", isWanted: () => false });
  }

  /** Starts a long run now, if there is a job to spare. It is judged in its turn. Gives a way to stop it. */
  startEarly(grids: Grids): (() => Promise<void>) | undefined {
    const task = this.puzzle.solve(grids);
    if (!task || (this.settings.jobs ?? 1) < 2) return undefined;
    const [input, controller] = [this.inputOf(task), new AbortController()];
    const outcome = this.#run(task, "full", Number.POSITIVE_INFINITY, controller.signal);
    this.#ahead.set(input, { grids, outcome });
    this.#busy++;
    const ended = Promise.allSettled([outcome]).then(() => void this.#busy--);
    return () => {
      this.#ahead.delete(input);
      controller.abort();
      return ended;
    };
  }

  async attempt(grids: Grids, patience: Patience): Promise<TestRun<Result> | undefined> {
    return (await this.first([grids], { patience, isWanted: () => true }))?.run;
  }

  /** The first input whose run is wanted. Those after it may have been started, and are then forgotten. */
  async first(inputs: Iterable<Grids>, pass: Pass<Result>) {
    const controller = new AbortController();
    const waiting = this.#startEach(inputs, pass, controller.signal);
    const running: { outcome: Promise<RunOutcome>; index: number; judge(): Promise<TestRun<Result> | undefined> }[] =
      [];
    try {
      for (;;) {
        while (running.length < (this.settings.jobs ?? 1) - this.#busy) {
          const next = waiting.next();
          if (next.done) break;
          running.push(next.value);
        }
        const head = running.shift();
        if (!head) return undefined;
        const run = await head.judge();
        if (run && pass.isWanted(run)) return { index: head.index, run };
      }
    } finally {
      controller.abort();
      await Promise.allSettled(running.map(({ outcome }) => outcome));
    }
  }

  *#startEach(inputs: Iterable<Grids>, pass: Pass<Result>, signal: AbortSignal) {
    let index = -1;
    for (const grids of inputs) {
      index++;
      const task = this.puzzle.solve(grids);
      if (!task || task.isExempt) continue;
      const ahead = this.#ahead.get(this.inputOf(task));
      this.#ahead.delete(this.inputOf(task));
      const milliseconds = (ahead ? undefined : pass.timeFor?.(task)) ?? Number.POSITIVE_INFINITY;
      if (milliseconds <= 0) continue;

      const outcome = ahead?.outcome ?? this.#run(task, pass.patience, milliseconds, signal);
      // It is awaited in its turn, and must not count as unhandled until then.
      outcome.catch(() => {});
      yield { outcome, index, judge: async () => this.#judge(grids, task, await outcome, pass, milliseconds) };
    }
  }

  /** `milliseconds` is what the pass allowed the run. */
  #judge(grids: Grids, task: Task<Result>, outcome: RunOutcome, pass: Pass<Result>, milliseconds: number) {
    this.outcomes.add(outcome);
    this.#spent += (1 + COST.size1 * task.size) * (outcome.end === "hang" ? COST.hang : 1);
    if (!isComplete(outcome) && outcome.milliseconds >= milliseconds) return void pass.onCut?.(task);
    const assessment = this.puzzle.read(outcome, task, pass.patience);
    if (!assessment) return undefined;
    const run: TestRun<Result> = { grids, task, outcome, ...assessment };
    this.runs.push(run);
    return run;
  }

  async #run(task: Task<Result>, patience: Patience, most = Number.POSITIVE_INFINITY, signal?: AbortSignal) {
    this.settings.onProgress?.(this.activity, this.outcomes.size);
    const limit = (kind: Patience | "most") => Math.min(most, this.pace.limit(task.size, kind));
    const outcome = await runWithin(this.#program, this.inputOf(task), {
      milliseconds: limit(patience),
      // Drawing every step can take far longer than taking it, so a program that has been right so far may go on.
      whilePrinting: patience === "full" && this.runs.length > 0 ? limit("most") : undefined,
      characters: CHARACTERS.least + CHARACTERS.size1 * task.size,
      isEnough: (printed: Streams) => this.puzzle.isEnough?.(printed, task, patience) ?? false,
      signal,
    });
    this.pace.record(task.size, outcome);
    return outcome;
  }
}
