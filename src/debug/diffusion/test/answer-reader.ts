// Reads one program's answers from run after run, having learnt from the first where they stand.

import ansiRegex from "ansi-regex";
import { escapeInvisible } from "../../../text/input-errors.js";
import type { Outcome } from "../../judge/program.js";
import { type Answers, type Layout, learnLayout, type Part, readAnswers } from "./answers.js";
import { findNumbers, type PrintedNumber } from "./numbers.js";

/** Output in which the answers cannot be told from the other numbers. */
export class AmbiguousOutput extends Error {}

export interface AnswerSettings {
  part?: Part | undefined;
  /** Where each answer stands, if the user has said. */
  answer1?: RegExp | undefined;
  answer2?: RegExp | undefined;
}

type Streams = Pick<Outcome, "stdout" | "stderr">;

const MOST_SHOWN = 8;

export class AnswerReader {
  /** The parts that are tested. A part that the program does not print is dropped. */
  parts: Part[];
  /** Whether the program prints its rounds, and no answers that can be found. */
  hasOnlyRounds = false;
  #usesStderr = false;
  readonly #patterns: Partial<Record<Part, RegExp | undefined>>;
  #layout: Layout | undefined;

  constructor({ part, answer1, answer2 }: AnswerSettings) {
    this.parts = part ? [part] : [1, 2];
    this.#patterns = { 1: answer1, 2: answer2 };
  }

  /** A logger prints to standard error. That is believed only if the example has a right answer there, and none elsewhere. */
  learnStream({ stdout, stderr }: Streams, right: Answers): void {
    const hasRight = (text: string) => findNumbers(text).some(({ value }) => value === right[1] || value === right[2]);
    this.#usesStderr = findNumbers(stdout).length === 0 && hasRight(stderr);
  }

  outputOf({ stdout, stderr }: Streams): string {
    return this.#usesStderr ? stderr : stdout;
  }

  /** Takes the whole output for the example, on which every part is printed that ever will be. */
  learn(output: string, right: Answers, hasRounds = () => false): void {
    const numbers = findNumbers(output);
    const unpointed = this.parts.filter((part) => !this.#patterns[part]);
    const { layout, doubtful } = learnLayout(numbers, right, unpointed, true);
    const answers = this.#read(output, numbers, layout, true);
    const printed = this.parts.filter((part) => answers[part] !== undefined);
    if (unpointed.length > 0 && printed.length === 0 && doubtful.length === 0) doubtful.push(...numbers);
    if ((doubtful.length > 0 || printed.length === 0) && hasRounds()) {
      this.hasOnlyRounds = true;
      this.#layout = {};
      return;
    }
    if (doubtful.length > 0) throw ambiguity(output, doubtful);
    // A program that is wrong may have skipped a part because its elves settled early.
    const isWhole = printed.length === this.parts.length;
    if (!isWhole && (printed.length === 0 || printed.some((part) => answers[part] !== right[part]))) return;
    this.#layout = layout;
    this.parts = this.parts.filter((part) => printed.includes(part) || this.#patterns[part]);
  }

  /** `right` is a clue to where the answers stand, if that is not yet known. */
  read(output: string, right: Answers, hasFinished: boolean): Answers {
    const numbers = findNumbers(output);
    const layout = this.#layout ?? learnLayout(numbers, right, this.parts, hasFinished).layout;
    return this.#read(output, numbers, layout, hasFinished);
  }

  /** Part 1, if the program is still running but has printed it beyond doubt. */
  readEarly(output: string): number | undefined {
    const numbers = findNumbers(output);
    const named = numbers.filter(({ label }) => label.endsWith("ONE"));
    return this.#read(output, numbers, this.#layout ?? (named.length === 1 ? { 1: named[0] } : {}), false)[1];
  }

  #read(output: string, numbers: PrintedNumber[], layout: Layout, hasFinished: boolean): Answers {
    const found = readAnswers(numbers, layout, hasFinished);
    const answers: Answers = {};
    for (const part of this.parts) {
      const pattern = this.#patterns[part];
      const answer = pattern ? matchAnswer(output, pattern) : found[part];
      if (answer !== undefined) answers[part] = answer;
    }
    return answers;
  }
}

/** The answer that a pattern points at: its last match's first group, or else the number after that match. */
function matchAnswer(output: string, pattern: RegExp): number | undefined {
  const text = output.replace(ansiRegex(), "");
  const match = [...text.matchAll(new RegExp(pattern, "gm"))].at(-1);
  const digits = match && /-?\d+/.exec(match[1] ?? text.slice(match.index + match[0].length));
  return digits ? Number(digits[0]) : undefined;
}

function ambiguity(output: string, doubtful: PrintedNumber[]): AmbiguousOutput {
  const values = doubtful.slice(-MOST_SHOWN).map(({ value }) => value);
  const ending = output.replace(ansiRegex(), "").trimEnd().split("\n").slice(-MOST_SHOWN);
  return new AmbiguousOutput(
    [
      `Cannot tell the answers in the program's output for the example, among ${values.join(", ")}. It ends:`,
      ...ending.map((line) => `  ${escapeInvisible(line.slice(0, 100))}`),
      "If it solves one part, say which with --part 1 or --part 2. Or give the text that stands before each",
      "answer, as a regular expression: --answer1 'empty tiles:' --answer2 'settled in'.",
    ].join("\n"),
  );
}
