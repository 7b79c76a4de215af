// Finds the numbers in a day 23 program's output that could be answers, each with the words that label it.

import ansiRegex from "ansi-regex";

export type Part = 1 | 2;
export const PARTS: readonly Part[] = [1, 2];
export type PartAnswers = Partial<Record<Part, number>>;

export interface PrintedNumber {
  value: number;
  /** The words before it on its line, or else those after, or else a heading above. They are the same in each run. */
  label: string;
  /** The part that its label names. */
  part: Part | undefined;
  /** The words since the number before it, or else those after it. */
  words: string;
  /** It is written as "1.006", which is a thousand and six in some countries. */
  mayBeFraction: boolean;
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "g");

/** Each captures the 1 or 2, however it is spelled. A line is lower-cased first. */
const PART_NAME = anyOf(
  // "part 1", "p2", "part one", "star b"
  /(?<![a-z])(?:part|pt|p|star|task)[ _#.-]*([12](?!\d)|(?:one|two|ii?|[ab])\b)/,
  // "answer 1:", "puzzle 2 ->", "teil 1 ="
  /(?<![a-z])(?!round|step|turn|iter)[a-z]{3,}[ _#]*([12])(?=["' ]*(?:[:=]|->))/,
  // "#1 110"
  /^#([12])(?=:? +\d)/,
);

/** Text with digits that are no answer. */
const NOISE = anyOf(
  // A path, a time of day, a date
  /(?<!\S)\S*[a-z]\S*[/\\]\S*|\d+(?::\d\d){2}\S*|\d{4}-\d\d-\d\d\S*/,
  // A timing or a size, with its unit or after its name
  /(?:\d+m)?\d[\d.,]*(?:e-?\d+)? ?(?:[nuµμm]?s|(?:nano|micro|milli)?sec(?:ond)?s?|millis|[kmg]i?b|%)(?![a-z])/,
  /\b(?:time|elapsed|took|duration)\b[^\d,;]{0,12}[\d.]+(?![\d.]| *(?:round|step|turn|iter))/,
  // The working before a result
  /\(?\d+(?: ?[-+*x×] ?\(?\d+\)?)+ ?=/,
  // A fraction
  /(?<![\d.])(?![1-9]\.\d{3}(?!\w))\d+\.\d*[1-9]\d*(?:e-?\d+)?/,
  // The puzzle's name, the "1." of a list, and what the program hopes for
  /\bday[ _-]*23|\b(?:aoc|code|year)[ _-]*2022|^\W*[12][:.)\]](?=\s+-?\d)|\b(?:expected|should be)\W*\d+/,
);

/** "4,012" is one number, but "412,115" is two: no answer here reaches 10,000. */
const ANSWER_NUMBER = /(?<![\w.])-?(?:\d[,.'’_\u00a0\u202f]\d{3}(?![\d,])|\d+|infinity)(?=(?:\.0+|[nl])?(?!\w))/g;
const WHOLE_NUMBER = /-?\d(?:[,.'’_\u00a0\u202f]\d{3}(?![\d,])|\d*)/;
const CLOCK = anyOf(
  /(?<![\d.])\d[\d.]* ?(?:[nuµμm]s|(?:nano|micro|milli)s[a-z]*)\b/,
  /(?<!\d)\d+(?::\d\d){2}[.,\d]*/,
  /(?<![\d.])(?![1-9]\.\d{3}(?!\w))\d+\.\d+(?:e-?\d+)?/,
);
/** A line that only announces a part. */
const PART_HEADING = /^(?:(?:day|answer|result|solution|for|of|to) )*(?:ONE|TWO)(?: (?:answer|result|solution))?$/;

/** A line with more numbers, or a longer one, is a grid or a list. */
const MOST_IN_LINE = { numbers: 8, characters: 400 };

export function findNumbers(output: string): PrintedNumber[] {
  let heading = "";
  return linesOf(output).flatMap((line) => {
    const numbers = numbersIn(line, heading);
    if (numbers.length === 0 && PART_HEADING.test(wordsIn(line))) heading = wordsIn(line);
    return numbers;
  });
}

/** Whether any line speaks of a part, with or without a number. */
export function namesPart(output: string, part: Part): boolean {
  return linesOf(output).some((line) => line.includes(part === 1 ? "ONE" : "TWO"));
}

/** Every whole number, whatever stands around it, but for fractions of a second and times of day. */
export function allNumbers(output: string): number[] {
  const text = output.replace(ansiRegex(), "").replace(CLOCK, " ");
  return Array.from(text.matchAll(new RegExp(WHOLE_NUMBER, "g")), ([digits]) => valueOfDigits(digits));
}

/** The first whole number in a text, read as an answer is. */
export function firstNumber(text: string): number | undefined {
  const digits = WHOLE_NUMBER.exec(text);
  return digits ? valueOfDigits(digits[0]) : undefined;
}

/** In lower case and without noise. A part's name becomes a word in capitals, so that its digit is no number. */
function linesOf(output: string): string[] {
  const lines = output.replace(ansiRegex(), "").split(/[\r\n]+/);
  return lines
    .filter((line) => line.length <= MOST_IN_LINE.characters && /\d|infinity|part|star|task/i.test(line))
    .map((line) =>
      line
        .toLowerCase()
        .replace(PART_NAME, (_, ...names) => (/^(1|one|i|a)$/.test(names.slice(0, 3).join("")) ? " ONE " : " TWO "))
        .replace(NOISE, " "),
    );
}

function numbersIn(line: string, heading: string): PrintedNumber[] {
  const matches = [...line.matchAll(ANSWER_NUMBER)];
  if (matches.length > MOST_IN_LINE.numbers) return [];
  const labels: string[] = [];
  return matches.map(({ 0: digits, index: at }, position) => {
    const after = wordsIn(line.slice(at + digits.length));
    const label = wordsIn(line.slice(0, at)) || after || (matches.length > 1 ? "several" : heading);
    const before = labels.filter((other) => other === label).length;
    labels.push(label);
    const name = label.match(/ONE|TWO/g)?.at(-1);
    return {
      value: digits === "infinity" ? Number.POSITIVE_INFINITY : valueOfDigits(digits),
      // In "round 3: 17", the second number has a label of its own.
      label: before > 0 ? `${label} ${before + 1}` : label,
      part: name === undefined ? undefined : name === "ONE" ? 1 : 2,
      words: wordsIn(line.slice(matches[position - 1]?.index ?? 0, at)) || after,
      mayBeFraction: digits.includes("."),
    };
  });
}

function valueOfDigits(digits: string): number {
  return Number(digits.replace(/[^-\d]/, ""));
}

/** Without plurals, so that "1 round" and "2 rounds" are labelled alike. */
function wordsIn(text: string): string {
  return (text.match(/\p{L}+/gu) ?? []).map((word) => word.replace(/s$/, "")).join(" ");
}
