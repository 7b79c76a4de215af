// Reads one program's answers from run after run, having learnt from the first few where they stand.

import ansiRegex from "ansi-regex";
import { excerpt } from "../../judge/excerpt.js";
import { HOW_TO_GIVE_INPUT } from "../../judge/harness.js";
import type { Streams } from "../../judge/program.js";
import { NoVerdict } from "../../judge/puzzle.js";
import { findNumbers, firstNumber, namesPart, type Part } from "./numbers.js";
import {
  type AnswerPlace,
  type Column,
  findPlaces,
  isSeries,
  PARTS,
  type PartAnswers,
  type Printout,
  valueAt,
} from "./places.js";

export interface AnswerSettings {
  part?: Part | undefined;
  /** Where each answer stands, if the user has said. */
  answer1?: RegExp | undefined;
  answer2?: RegExp | undefined;
}

/** A run to learn from. */
export type Lesson = Streams & Omit<Printout, "numbers">;

const MOST_SHOWN = 8;

export class AnswerReader {
  /** The parts that are tested. A part that the program does not print is dropped. */
  parts: readonly Part[];
  /** Whether the program prints its rounds, and no answers. */
  hasOnlyRounds = false;
  stream: keyof Streams = "stdout";
  /** Undefined until it is learnt, and for a program that finished none of those runs. */
  places: Partial<Record<Part, AnswerPlace>> | undefined;
  readonly #wanted: readonly Part[];
  readonly #patterns: Partial<Record<Part, RegExp | undefined>>;

  constructor({ part, answer1, answer2 }: AnswerSettings) {
    this.parts = this.#wanted = part ? [part] : PARTS;
    this.#patterns = { 1: answer1, 2: answer2 };
  }

  /** The first lesson is the example. Throws a `NoVerdict` if an answer may be there and is not surely found. */
  async learn(lessons: Lesson[], printsRounds = async () => false): Promise<void> {
    Object.assign(this, { parts: this.#wanted, hasOnlyRounds: false, places: undefined });
    const [out, error] = (["stdout", "stderr"] as const).map((stream) => this.#study(lessons, stream));
    // A logger prints answers to standard error, but warnings and stack traces hold numbers too.
    const isOnlyInError = lessons[0].hasFinished && !/\d/.test(lessons[0].stdout) && /\d/.test(lessons[0].stderr);
    const isBetter =
      error.found.length > out.found.length && error.isSure && (error.found.length > 1 || out.unexplained.length === 0);
    const { stream, places, unexplained, found } = isOnlyInError || isBetter ? error : out;
    this.stream = stream;
    if (lessons.every(({ hasFinished }) => !hasFinished)) return;

    // The heading of the last round printed is no answer.
    const isInHeading = (part: Part) => !this.#patterns[part] && isSeries(places[part] as AnswerPlace);
    if (found.every(isInHeading) && (await printsRounds())) {
      Object.assign(this, { hasOnlyRounds: true, places: {} });
      return;
    }
    const missing = this.#wanted.filter((part) => !found.includes(part));
    const isMentioned = (part: Part) => lessons.some((lesson) => namesPart(lesson[stream], part));
    const hasNumbers = lessons.some((lesson) => /\d/.test(lesson[stream]));
    const isInDoubt = found.length === 0 ? hasNumbers : unexplained.length > 0 || missing.some(isMentioned);
    if (missing.length > 0 && isInDoubt) throw question(lessons, stream, missing, found, unexplained);
    this.places = places;
    if (found.length > 0) this.parts = found;
  }

  /** `right` is a clue to where the answers stand, if that has not been learnt. */
  read(output: string, right: PartAnswers, hasFinished: boolean): PartAnswers {
    const printout = { numbers: findNumbers(output), right, hasFinished };
    const places = this.places ?? guessPlaces(printout, this.#wanted);
    const answers: PartAnswers = {};
    for (const part of this.parts) {
      const [pattern, place] = [this.#patterns[part], places[part]];
      const answer = pattern ? matchAnswer(output, pattern) : place && valueAt(printout, place);
      if (answer !== undefined) answers[part] = answer;
    }
    return answers;
  }

  /** Part 1, if the program is still running but has printed it beyond doubt. */
  readEarly(output: string): number | undefined {
    const isNamed = () => findNumbers(output).filter(({ label }) => label.endsWith("ONE")).length === 1;
    return this.places || isNamed() ? this.read(output, {}, false)[1] : undefined;
  }

  #study(lessons: Lesson[], stream: keyof Streams) {
    const printouts = lessons.map((lesson) => ({ ...lesson, numbers: findNumbers(lesson[stream]) }));
    const { places, unexplained } = findPlaces(printouts, this.#wanted);
    const valuesOf = (part: Part) => {
      const pattern = this.#patterns[part];
      return pattern ? lessons.map((lesson) => matchAnswer(lesson[stream], pattern)) : (places[part]?.values ?? []);
    };
    const found = this.#wanted.filter((part) => valuesOf(part).some((value) => value !== undefined));
    const isRight = (part: Part) => valuesOf(part).some((value, at) => value === lessons[at].right[part]);
    const isNamed = (part: Part) => (this.#patterns[part] ?? places[part]?.part) && new Set(valuesOf(part)).size > 1;
    const isSure = found.some((part) => isRight(part) || isNamed(part));
    const isPointedAt = ({ values }: Column) => found.some((part) => String(valuesOf(part)) === String(values));
    return { stream, places, unexplained: unexplained.filter((column) => !isPointedAt(column)), found, isSure };
  }
}

/** From one output alone. One other number beside a known answer is taken for the other answer. */
function guessPlaces(printout: Printout, wanted: readonly Part[]): Partial<Record<Part, AnswerPlace>> {
  const { places, unexplained } = findPlaces([printout], wanted);
  const missing = PARTS.filter((part) => !places[part]);
  const isOther = printout.hasFinished && missing.length === 1 && unexplained.length === 1;
  return isOther ? { ...places, [missing[0]]: unexplained[0] } : places;
}

/** The answer that a pattern points at: its last match's first group, or else the number after that match. */
function matchAnswer(output: string, pattern: RegExp): number | undefined {
  const text = output.replace(ansiRegex(), "");
  const match = [...text.matchAll(new RegExp(pattern, "gm"))].at(-1);
  return match && firstNumber(match[1] ?? text.slice(match.index + match[0].length));
}

function question(lessons: Lesson[], stream: keyof Streams, missing: Part[], found: Part[], doubtful: Column[]) {
  const output = lessons[0][stream];
  const numbersOf = (lesson: Lesson) => String(findNumbers(lesson[stream]).map(({ value }) => value));
  const isSame = lessons.length > 2 && new Set(lessons.map(numbersOf)).size === 1;
  const shown = doubtful.slice(-MOST_SHOWN);
  const values = shown.flatMap(({ values: [value] }) => value ?? []);
  const what = found.length > 0 ? `the answer to part ${missing[0]}` : "the answers";
  const among = values.length > 0 ? `, among ${values.join(", ")}` : "";
  const flag = missing.length === 1 ? `--answer${missing[0]}` : "--answer1 or --answer2 with";
  const offers = shown.flatMap((column) => {
    const pattern = patternFor(
      column,
      lessons.map((lesson) => lesson[stream]),
    );
    return pattern ? [`If ${column.values[0]} is an answer, give ${flag} '${pattern}'.`] : [];
  });
  const general =
    "Give the text that stands before each answer, as a regular expression, with --answer1 and --answer2.";
  return new NoVerdict(
    [
      `Cannot tell ${what} in the program's output for the example${among}. It ends:`,
      excerpt(output, -MOST_SHOWN),
      ...(isSame ? [`It printed the same numbers for ${lessons.length} different inputs. ${HOW_TO_GIVE_INPUT}`] : []),
      `If it solves only one part, say which with ${(found.length > 0 ? found : PARTS).map((it) => `--part ${it}`).join(" or ")}.`,
      ...(offers.length > 0 ? offers : [general]),
    ].join("\n"),
  );
}

/** An expression that finds a column's number in each of the outputs. */
function patternFor({ values }: Column, outputs: string[]): string | undefined {
  const wordsBefore = outputs[0].matchAll(new RegExp(`\\p{L}[\\p{L} :=]*?(?= *${values[0]}\\b)`, "gu"));
  const byPosition = ["(\\d+)", "(\\d+)\\D+\\d+\\D*(?![^])", "^(\\d+)$", "(\\d+)[^]*"];
  return [...Array.from(wordsBefore, ([words]) => words), ...byPosition].find((pattern) =>
    outputs.every((output, at) => values[at] === undefined || matchAnswer(output, new RegExp(pattern)) === values[at]),
  );
}
