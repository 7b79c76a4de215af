// Judges each run of one day 23 program, by what has been learnt of its output and its habits.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { toText } from "../../judge/grid.js";
import type { Patience } from "../../judge/pace.js";
import type { RunOutcome, Streams } from "../../judge/program.js";
import type { Assessment, Given, Sample, Task } from "../../judge/puzzle.js";
import type { Glyphs } from "../read/rows.js";
import { AnswerReader, type AnswerSettings } from "./answer-reader.js";
import { CAUTIOUS } from "./habits.js";
import { EXAMPLE } from "./inputs.js";
import { PARTS, type Part, type PartAnswers } from "./numbers.js";
import { readRounds } from "./printed-rounds.js";
import type { Solved } from "./task.js";

export class Examiner {
  readonly reader: AnswerReader;
  habits = CAUTIOUS;
  readonly #glyphs: Glyphs;
  readonly #rounds = new WeakMap<RunOutcome, ReturnType<typeof readRounds>>();

  constructor(settings: AnswerSettings & Glyphs) {
    this.reader = new AnswerReader(settings);
    this.#glyphs = settings;
  }

  /** Undefined if the run shows nothing either way. */
  assess(sample: Sample<Solved>, patience: Patience): Assessment | undefined {
    const { task, outcome } = sample;
    const { end } = outcome;
    const toGiven = (part: Part, value?: number): Given => ({
      name: `part ${part}`,
      value,
      isRight: value === task.expected[part],
    });
    const answers = this.answersIn(sample);
    // Whether part 2 came before the program was stopped is chance, so it is never used.
    if (answers[1] !== undefined && this.isEnough(outcome, task, patience)) return assessed([toGiven(1, answers[1])]);
    if (end === "enough") return undefined;
    if (this.reader.hasOnlyRounds) return end === "exit" ? this.#assessRounds(sample) : { failure: end, given: [] };

    const isEndless = end === "hang" || end === "flood";
    if (isEndless && patience !== "quick" && !outcome.mayBeUnflushed) answers[2] ??= Number.POSITIVE_INFINITY;
    // A part that is missing counts against a program only if it has finished, and is known to print that part.
    const isDue = (part: Part) => answers[part] !== undefined || (end === "exit" && this.reader.places !== undefined);
    const parts = task.isExempt ? this.reader.parts : this.partsFor(task.expected);
    // A mistake may make the program's own elves settle early, and then its habits spoil its answers.
    const { 2: rest = Number.POSITIVE_INFINITY } = answers;
    const isEarly = this.habits !== CAUTIOUS && rest <= PART_1_ROUNDS + 1 && rest !== task.expected[2];
    const trusted = parts.filter((part) => !isEarly || this.habits.earlyParts.includes(part));
    const given = trusted.filter(isDue).map((part) => toGiven(part, answers[part]));
    if (end !== "exit") return { failure: end, given };
    if (trusted.length < parts.length && given.every(({ isRight }) => isRight)) return undefined;
    return answers[2] === Number.POSITIVE_INFINITY ? { failure: "hang", given } : assessed(given);
  }

  /** Most programs that never settle print a wrong part 1 first, and then there is no need to wait for them. */
  isEnough(printed: Streams, { text, expected }: Task<Solved>, patience: Patience): boolean {
    const [parts, { hasLearnt }] = [this.partsFor(expected), this.reader];
    // Until its output is known, a part 1 may be for an example that the program solves first.
    if (!parts.includes(1) || (!hasLearnt && text !== toText(EXAMPLE))) return false;
    // Only part 2 can show whether a habit has spoilt part 1.
    if (parts.includes(2) && this.habits !== CAUTIOUS && !this.habits.earlyParts.includes(1)) return false;
    const part1 = this.reader.readEarly(printed[this.reader.stream]);
    return part1 !== undefined && (parts.includes(2) ? part1 !== expected[1] && patience !== "fair" : hasLearnt);
  }

  /** The parts that the program is held to on an input with these answers. */
  partsFor(expected: Solved): Part[] {
    return this.reader.parts.filter((part) => expected[2] > PART_1_ROUNDS || this.habits.earlyParts.includes(part));
  }

  answersIn({ task, outcome }: Sample<Solved>): PartAnswers {
    return this.reader.read(outcome[this.reader.stream], task.expected, outcome.end);
  }

  roundsIn({ task, outcome }: Sample<Solved>) {
    if (!this.#rounds.has(outcome))
      this.#rounds.set(outcome, readRounds(outcome[this.reader.stream], task.text, this.#glyphs));
    return this.#rounds.get(outcome);
  }

  #assessRounds(sample: Sample<Solved>): Assessment | undefined {
    const comparison = this.roundsIn(sample)?.comparison;
    const value = JSON.stringify([comparison?.firstWrongRound, comparison?.dump?.wrongFrame?.extra]);
    return comparison && assessed([{ name: "the dump", value, isRight: comparison.ok }]);
  }
}

function assessed(given: Given[]): Assessment | undefined {
  return given.length > 0 ? { failure: given.every(({ isRight }) => isRight) ? null : "wrong", given } : undefined;
}

export function answersOf({ given }: Assessment): PartAnswers {
  const answers: PartAnswers = {};
  for (const part of PARTS) {
    const value = given.find(({ name }) => name === `part ${part}`)?.value;
    if (typeof value === "number") answers[part] = value;
  }
  return answers;
}
