// All that the judge knows of a puzzle. A new puzzle is a folder that implements `Puzzle`.

import type { Grids } from "./grid.js";
import type { Patience } from "./pace.js";
import type { RunOutcome, Streams } from "./program.js";
import type { Catalogue } from "./search/catalogue.js";

/** `Result` is what solving gives. `Evidence` is a run as the catalogue takes it. */
export interface Puzzle<Result, Evidence = unknown> {
  inputs: Inputs;
  /** Undefined if the grids are no input of this puzzle. */
  solve(grids: Grids): Task<Result> | undefined;
  /** Undefined if the run shows nothing either way. */
  read(outcome: RunOutcome, task: Task<Result>, patience: Patience): Assessment | undefined;
  catalogue: Catalogue<Evidence>;
  /** Undefined for a run from which no cause can be drawn. */
  toEvidence(run: TestRun<Result>): Evidence | undefined;
  /** What a right program would give in this one's place. */
  rightEvidence(task: Task<Result>): Evidence;
  events?: Events<Result>;

  /** Learns how to read the program, before any run is judged. It may throw a `NoVerdict`. */
  learnOutput?(observe: Observe<Result>, example: Sample<Result>): Promise<void>;
  /** Learns what the program takes for granted of its input, so that shrinking can keep to that. */
  learnHabits?(observe: Observe<Result>, failed: TestRun<Result>): Promise<void>;
  /** Whether a smaller failing run shows the mistake as well as the one before it, so that shrinking may take it. */
  keeps?(smaller: TestRun<Result>, before: TestRun<Result>): boolean;
  /** Whether a program that is still running has printed enough to be judged. */
  isEnough?(printed: Streams, task: Task<Result>, patience: Patience): boolean;
}

export interface Inputs {
  /** What is tried, in this order, so the small ones come first. The very first is the example. */
  groups: Group[];
  /** So simple that a program gets it right even with a mistake, unless it misreads it. */
  simplest: Grids;
  /** Small inputs that may fail as a large one has. They are tried before that is shrunk. */
  shortcuts?(failed: Grids): Grids[];
  /** A new small input at each call, on which to test a cause. `failed` is one that has failed. */
  fresh(failed: Grids): Grids;
}

export interface Group {
  name: string;
  inputs: Grids[];
  /** How they differ from every real input, if they do. */
  unlike?: string;
  /** There is no pass without its one input, unless the person has set a time. */
  isRequired?: boolean;
}

/** What can happen while an input is solved rightly. */
export interface Events<Result> {
  /** Each follows "inputs in which". The most specific come first. */
  all: string[];
  /** The events that do happen, and any other words that tell inputs apart. The more there are, the richer the input. */
  happenIn(task: Task<Result>): Set<string>;
  /** Hundreds of tiny inputs, among which each event is both met and avoided. */
  candidates(): Grids[];
}

/** An input that is ready to be run. */
export interface Task<Result> {
  /** Each line ends in "\n". */
  text: string;
  expected: Result;
  /** Its work, where 1 takes a plain Python solution about ten seconds. */
  size: number;
  /** The program need not handle it, so it is never judged on it. */
  isExempt?: boolean;
}

/** "flood" is endless output, "memory" is too much of it, and "unsteady" is two results for one input. */
export type Failure = "wrong" | "crash" | "hang" | "flood" | "memory" | "unsteady";

export interface Assessment {
  failure: Failure | null;
  /** The answers that the run gave, or should have given by its end. */
  given: Given[];
}

/** One answer of a program, such as "part 1". Runs are compared and counted by these. */
export interface Given {
  name: string;
  value: string | number | undefined;
  isRight: boolean;
}

/** A run that has not been judged. */
export interface Sample<Result> {
  task: Task<Result>;
  outcome: RunOutcome;
}

export type Observe<Result> = (grids: Grids, patience?: Patience) => Promise<Sample<Result>>;

export interface TestRun<Result> extends Sample<Result>, Assessment {
  grids: Grids;
}

/** No verdict is possible until the person says more. The message names the option to give. */
export class NoVerdict extends Error {}
