// Reads one program's answers from run after run, having learnt from the first few where they stand.

import ansiRegex from "ansi-regex";
import { excerpt } from "../../judge/excerpt.js";
import { HOW_TO_GIVE_INPUT } from "../../judge/harness.js";
import type { RunOutcome, Streams } from "../../judge/program.js";
import { NoVerdict } from "../../judge/puzzle.js";
import { type Column, type Place, type Printout, valueAt } from "./columns.js";
import { allNumbers, findNumbers, firstNumber, namesPart, PARTS, type Part, type PartAnswers } from "./numbers.js";
import { findPlaces } from "./places.js";

export interface AnswerSettings {
  part?: Part | undefined;
  /** Where each answer stands, if the user has said. */
  answer1?: RegExp | undefined;
  answer2?: RegExp | undefined;
}

/** A run to learn from. */
export type Lesson = Streams & Pick<RunOutcome, "end"> & Pick<Printout, "right">;

const MOST_SHOWN = 8;
const STREAMS = ["stdout", "stderr"] as const;

export class AnswerReader {
  /** The parts that are tested. A part that the program does not print is dropped. */
  parts: readonly Part[];
  /** Whether the program prints its rounds, and no answers. */
  hasOnlyRounds = false;
  hasLearnt = false;
  /** A question for the person, if a part that was dropped may yet be in the output. It forbids a pass. */
  doubt: string | undefined;
  stream: keyof Streams = "stdout";
  /** Undefined until it is learnt, and for a program that finished none of those runs. */
  places: Partial<Record<Part, Place>> | undefined;
  readonly #wanted: readonly Part[];
  readonly #patterns: Partial<Record<Part, RegExp | undefined>>;

  constructor({ part, answer1, answer2 }: AnswerSettings) {
    this.parts = this.#wanted = part ? [part] : PARTS;
    this.#patterns = { 1: answer1, 2: answer2 };
  }

  /** The first lesson is the example. Throws a `NoVerdict` if there are numbers, and neither answers nor rounds. */
  async learn(lessons: Lesson[], printsRounds = async () => false): Promise<void> {
    Object.assign(this, { parts: this.#wanted, hasOnlyRounds: false, places: undefined, doubt: undefined });
    const [[example], finished] = [lessons, lessons.filter(({ end }) => end === "exit")];
    const [out, error] = STREAMS.map((stream) => this.#study(lessons, stream));
    // A logger prints answers to standard error, but warnings and stack traces hold numbers too.
    const isOnlyInError = example.end === "exit" && !/\d/.test(example.stdout) && /\d/.test(example.stderr);
    const isBetter =
      error.found.length > out.found.length && error.isSure && (error.found.length > 1 || out.unexplained.length === 0);
    const { stream, places, unexplained, found } = isOnlyInError || isBetter ? error : out;
    this.stream = stream;
    // If the example did not finish, that is the verdict, and no question is needed.
    const canLearn = example.end === "exit" || (finished.length > 0 && found.length > 0);
    const isInHeading = (part: Part) =>
      !this.#patterns[part] && places[part]?.isSeries && places[part].timesRight[part] < lessons.length;
    this.hasOnlyRounds = canLearn && found.every(isInHeading) && (await printsRounds());
    this.hasLearnt = true;
    if (!canLearn) return;

    const answered = this.hasOnlyRounds ? [] : found;
    const missing = this.#wanted.filter((part) => !answered.includes(part));
    const ask = () => question(lessons, stream, missing, answered, unexplained);
    if (found.length === 0 && !this.hasOnlyRounds && finished.some((it) => /\d/.test(it[stream])))
      throw new NoVerdict(ask());
    this.places = this.hasOnlyRounds ? {} : places;
    if (answered.length > 0) this.parts = answered;

    const isMentioned = (part: Part) => lessons.some((lesson) => namesPart(lesson[stream], part));
    const mayBeThere = () =>
      this.#otherNumbersChange(finished) ||
      (answered.length > 0 && (unexplained.length > 0 || missing.some(isMentioned)));
    if (missing.length > 0 && this.#wanted === PARTS && mayBeThere()) this.doubt = ask();
  }

  /** `right` is a clue to where the answers stand, if that has not been learnt. */
  read(output: string, right: PartAnswers, end: RunOutcome["end"]): PartAnswers {
    const printout = toPrintout(output, right, end);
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
    return this.places || isNamed() ? this.read(output, {}, "enough")[1] : undefined;
  }

  #otherNumbersChange(lessons: Lesson[]): boolean {
    const others = lessons.map((lesson) => {
      const numbers = STREAMS.flatMap((stream) => allNumbers(lesson[stream]));
      const answers = Object.values(this.read(lesson[this.stream], lesson.right, lesson.end));
      const taken = answers.map((answer) => numbers.lastIndexOf(answer));
      return String(numbers.filter((_, at) => !taken.includes(at)).sort());
    });
    return new Set(others).size > 1;
  }

  #study(lessons: Lesson[], stream: keyof Streams) {
    const printouts = lessons.map((lesson) => toPrintout(lesson[stream], lesson.right, lesson.end));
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

/** A program that crashed may not have come to its answers, so only the numbers that name their part count. */
function toPrintout(output: string, right: Printout["right"], end: RunOutcome["end"]): Printout {
  const numbers = findNumbers(output).filter(({ part }) => part || end !== "crash");
  return { numbers, right, hasFinished: end === "exit" };
}

/** From one output alone. One other number beside a known answer is taken for the other answer. */
function guessPlaces(printout: Printout, wanted: readonly Part[]): Partial<Record<Part, Place>> {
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
  const numbersOf = (lesson: Lesson) => String(allNumbers(lesson[stream]));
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
  return [
    `Cannot tell ${what} in the program's output for the example${among}. It ends:`,
    excerpt(output, -MOST_SHOWN),
    ...(isSame ? [`It printed the same numbers for ${lessons.length} different inputs. ${HOW_TO_GIVE_INPUT}`] : []),
    `If it solves only one part, say which with ${(found.length > 0 ? found : PARTS).map((it) => `--part ${it}`).join(" or ")}.`,
    ...(offers.length > 0 ? new Set(offers) : [general]),
  ].join("\n");
}

/** An expression that finds a column's number in each of the outputs. */
function patternFor({ values }: Column, outputs: string[]): string | undefined {
  const wordsBefore = outputs[0].matchAll(new RegExp(`\\p{L}[\\p{L} :=]*?(?= *${values[0]}\\b)`, "gu"));
  const byPosition = ["(\\d+)", "(\\d+)\\D+\\d+\\D*(?![^])", "^(\\d+)$", "(\\d+)[^]*"];
  return [...Array.from(wordsBefore, ([words]) => words), ...byPosition].find((pattern) =>
    outputs.every((output, at) => values[at] === undefined || matchAnswer(output, new RegExp(pattern)) === values[at]),
  );
}
