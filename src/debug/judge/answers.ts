// Finds day 23's two answers in whatever a program prints.

import ansiRegex from "ansi-regex";

export type Part = 1 | 2;
export const PARTS: readonly Part[] = [1, 2];
export type Answers = Partial<Record<Part, number>>;

/** Where an answer stands: among `count` numbers that have the same label, at `index`. */
interface Slot {
  label: string;
  index: number;
  count: number;
}

export type Layout = Partial<Record<Part, Slot>>;

export interface Printed extends Slot {
  value: number;
  /** The part that its line names. */
  part: Part | undefined;
  /** The words since the number before it, or else those after it. */
  words: string;
}

const NOISE = new RegExp(
  [
    // Paths, clock times and dates, timings and sizes, fractions, the puzzle's name, and "1." before an answer.
    String.raw`(?<!\S)\S*[a-z]\S*[/\\]\S*|\d+(?::\d\d){2}\S*|\d{4}-\d\d-\d\d\S*`,
    String.raw`(?:\d+m)?\d[\d.,]*(?:e-?\d+)? ?(?:[nuµμm]?s|(?:nano|micro|milli)?sec(?:ond)?s?|millis|[kmg]i?b|%)(?![a-z])`,
    String.raw`\d+\.\d*[1-9]\d*(?:e-?\d+)?|\bday[ _-]*23|\b(?:aoc|code|year)[ _-]*2022|^\W*[12][:.)\]](?=\s+-?\d)`,
    String.raw`\b(?:time|elapsed|took|duration)\b[^\d,;]{0,12}[\d.]+`,
  ].join("|"),
  "g",
);
const TAG =
  /(?<![a-z])(?:(?:part|pt|p|star|task)[ _#.-]*(?:([12])(?!\d)|(one|two|ii?|[ab])\b)|(?:answer|solution|result|ans)[ _#]*([12])(?=["' ]*[:=]))/g;
const NUMBER = /(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+(?![\d,])|\d+|infinity)(?=(?:\.0+|[nl])?(?!\w))/g;
const HINTS = {
  1: /empty|ground|tile|free|area|first(?! round)|silver/,
  2: /round|stable|settle|steady|stop|second|gold/,
};
/** A line with more numbers, or a longer one, is a grid or a list. */
const MOST_IN_LINE = { numbers: 8, characters: 400 };

export function findNumbers(output: string): Printed[] {
  const found: Printed[] = [];
  const counts = new Map<string, number>();
  for (const raw of output.replace(ansiRegex(), "").split(/[\r\n]+/)) {
    if (raw.length > MOST_IN_LINE.characters || !/\d|Infinity/.test(raw)) continue;
    const line = raw
      .toLowerCase()
      .replace(TAG, (_, ...names) => (/^(1|one|i|a)$/.test(names.slice(0, 3).join("")) ? " ONE " : " TWO "))
      .replace(NOISE, " ");
    const numbers = [...line.matchAll(NUMBER)];
    if (numbers.length > MOST_IN_LINE.numbers) continue;
    let last = 0;
    for (const { 0: digits, index: at } of numbers) {
      const after = wordsIn(line.slice(at + digits.length));
      const label = wordsIn(line.slice(0, at)) || after || (numbers.length > 1 ? "several" : "");
      const tag = label.match(/ONE|TWO/g)?.at(-1);
      const index = counts.get(label) ?? 0;
      counts.set(label, index + 1);
      const value = digits === "infinity" ? Number.POSITIVE_INFINITY : Number(digits.replaceAll(",", ""));
      const words = wordsIn(line.slice(last, at)) || after;
      found.push({ value, label, index, count: 0, part: tag ? (tag === "ONE" ? 1 : 2) : undefined, words });
      last = at;
    }
  }
  for (const number of found) number.count = counts.get(number.label) ?? 0;
  return found;
}

/** Without plurals, so that "1 round" and "2 rounds" are labelled alike. */
function wordsIn(text: string): string {
  return (text.match(/\p{L}+/gu) ?? []).map((word) => word.replace(/s$/, "")).join(" ");
}

/**
 * Works out which numbers are the answers: by a name such as "Part 1", by being right, by the words
 * beside them, and last by their order. `doubtful` has the numbers that an answer without a slot might be.
 */
export function learnLayout(
  numbers: Printed[],
  right: Answers,
  wanted: readonly Part[],
  hasFinished: boolean,
): { layout: Layout; doubtful: Printed[] } {
  const layout: Partial<Record<Part, Printed>> = {};
  // A label that comes again and again is on debug lines.
  let left = numbers.filter(({ count }) => count <= 2);
  const take = (part: Part, matches: Printed[]) => {
    if (layout[part] || new Set(matches.map(({ value }) => value)).size !== 1) return;
    layout[part] = matches[matches.length - 1];
    left = left.filter((number) => !matches.includes(number) && number.part !== part);
  };
  const isRight = (part: Part) => (number: Printed) => number.value === right[part] && (number.part ?? part) === part;

  for (const part of PARTS) {
    const named = left.filter((number) => number.part === part);
    take(part, named);
    take(part, named.filter(isRight(part)));
    take(
      part,
      named.filter(({ value }) => value !== 10),
    );
  }
  const isNamed = Object.keys(layout).length > 0;
  // Beside "Part 1: 110", a "Round 20" is no answer.
  if (isNamed) left = left.filter(({ part }) => part !== undefined);
  left = left.filter(({ value, words }) => !(value === 10 && /round|after/.test(words)) && !/^elve?$|^elf/.test(words));
  if (left.length !== 2 || left[0].label !== left[1].label || isRight(1)(left[1])) {
    for (const part of PARTS) take(part, left.filter(isRight(part)));
  }
  for (const part of PARTS)
    take(
      part,
      left.filter(({ words }) => HINTS[part].test(words.replace("ground", "tile"))),
    );

  const open = PARTS.filter((part) => !layout[part]);
  const alone = left.filter(({ label }) => label === "");
  const rest = left.length > open.length && alone.length > 0 ? alone : left;
  // One number is the first of a program that is still running, the round in which its elves settled
  // before part 1 was due, or the one part that was asked for.
  const lone: Part[] = !hasFinished ? [1] : wanted.length > 1 && rest[0]?.value < 10 ? [2] : [...wanted];
  const order = rest.length < open.length ? open.filter((part) => lone.includes(part)) : open;
  if (rest.length === order.length) for (const [index, part] of order.entries()) take(part, [rest[index]]);

  if (hasFinished && !isNamed) for (const part of PARTS) take(part, numbers.slice(-2).filter(isRight(part)));
  const isOpen = wanted.some((part) => !layout[part]);
  return { layout, doubtful: isOpen ? left : [] };
}

/** A program that has finished may have left out part 1, and one that has not may lack part 2. */
export function readAnswers(numbers: Printed[], layout: Layout, hasFinished: boolean): Answers {
  const answers: Answers = {};
  for (const part of PARTS) {
    const slot = layout[part];
    if (!slot || (!hasFinished && slot.count > 2)) continue;
    const alike = numbers.filter(({ label }) => label === slot.label);
    const value = alike.at(hasFinished ? slot.index - slot.count : slot.index)?.value;
    if (value !== undefined) answers[part] = value;
  }
  return answers;
}

/** The answer that a pattern points at: its last match's first group, or else the number after that match. */
export function matchAnswer(output: string, pattern: RegExp): number | undefined {
  const text = output.replace(ansiRegex(), "");
  const match = [...text.matchAll(new RegExp(pattern, `${pattern.flags.replace(/[gm]/g, "")}gm`))].at(-1);
  const digits = match && /-?\d+/.exec(match[1] ?? text.slice(match.index + match[0].length));
  return digits ? Number(digits[0]) : undefined;
}
