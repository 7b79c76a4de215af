// Works out which of the numbers that a day 23 program prints are its two answers.

import type { PrintedNumber } from "./numbers.js";

export type Part = 1 | 2;
export const PARTS: readonly Part[] = [1, 2];
export type Answers = Partial<Record<Part, number>>;

/** Where each answer stood in one output, and so where to look in the next. */
export type Layout = Partial<Record<Part, PrintedNumber>>;

/** Words that stand beside each answer. */
const HINTS = {
  1: /empty|ground|tile|free|area|first(?! round)|silver/,
  2: /(?<!g)round|stable|settle|steady|stop|second|gold/,
};
/** A label that comes more often is on debug lines. */
const MOST_ALIKE = 2;
const ENDING = 8;

export function isEmpty(answers: Answers): boolean {
  return PARTS.every((part) => answers[part] === undefined);
}

/**
 * Tries each kind of clue in turn, the surest first. If a `wanted` part is not found, `doubtful` has the
 * numbers that it might be.
 */
export function learnLayout(
  numbers: PrintedNumber[],
  right: Answers,
  wanted: readonly Part[],
  hasFinished: boolean,
): { layout: Layout; doubtful: PrintedNumber[] } {
  const layout: Layout = {};
  let left = preferring(
    numbers.filter(({ count }) => count <= MOST_ALIKE),
    ({ label }) => !/example|sample|test/.test(label),
  );
  /** A clue settles a part if all the numbers that it points at are equal. */
  const follow = (clue: (number: PrintedNumber, part: Part) => boolean, among?: PrintedNumber[]) => {
    for (const part of PARTS) {
      const matches = (among ?? left).filter((number) => clue(number, part));
      if (layout[part] || new Set(matches.map(({ value }) => value)).size !== 1) continue;
      layout[part] = matches[matches.length - 1];
      left = left.filter((number) => !matches.includes(number) && number.part !== part);
    }
  };
  const isRight = (number: PrintedNumber, part: Part) => number.value === right[part] && (number.part ?? part) === part;

  // By name, also where the line has more numbers: "Part 1: after 10 rounds, 110".
  follow((number, part) => number.part === part);
  follow((number, part) => number.part === part && isRight(number, part));
  follow((number, part) => number.part === part && number.value !== 10);
  const isNamed = Object.keys(layout).length > 0;
  // Beside "Part 1: 110", a "Round 20" is no answer.
  left = left.filter((number) => (number.part !== undefined || !isNamed) && !isAside(number));

  // By being right. Two numbers of one kind are taken in their order, unless the second is part 1.
  const isPair = left.length === 2 && left[0].label === left[1].label;
  if (!isPair || isRight(left[1], 1)) follow(isRight);
  follow(({ words }, part) => HINTS[part].test(words));
  // In "empty after 10 rounds: 110", the nearest word misleads.
  follow(({ label }, part) => HINTS[part].test(label));

  // By their order.
  const open = PARTS.filter((part) => !layout[part]);
  const rest = left.length > open.length ? preferring(left, ({ label }) => label === "") : left;
  const order = rest.length < open.length ? partsOfLone(rest[0], wanted, hasFinished) : open;
  if (rest.length === order.length) follow((number, part) => order[rest.indexOf(number)] === part);

  // Among debug lines, by being right and last.
  if (hasFinished && !isNamed) follow(isRight, numbers.slice(-2));

  const missing = wanted.filter((part) => !layout[part]);
  if (missing.length === 0) return { layout, doubtful: [] };
  // If an answer stands among debug lines, or a missing one seems to, then any of the last numbers may be one.
  const named = numbers.filter(({ part, count }) => part !== undefined && missing.includes(part) && count > MOST_ALIKE);
  if (named.length > 0) return { layout, doubtful: named };
  const ending = isNamed ? [] : numbers.slice(-ENDING);
  const isHidden =
    Object.values(layout).some(({ count }) => count > MOST_ALIKE) ||
    ending.some((number) => missing.some((part) => isRight(number, part)));
  return { layout, doubtful: isHidden ? ending : left };
}

/** A program that has finished may have left out part 1, and one that has not may lack part 2. */
export function readAnswers(numbers: PrintedNumber[], layout: Layout, hasFinished: boolean): Answers {
  const answers: Answers = {};
  for (const part of PARTS) {
    const slot = layout[part];
    if (!slot || (!hasFinished && slot.count > MOST_ALIKE)) continue;
    const alike = numbers.filter(({ label }) => label === slot.label);
    const value = alike.at(hasFinished ? slot.index - slot.count : slot.index)?.value;
    if (value !== undefined) answers[part] = value;
  }
  return answers;
}

/** The 10 of "after 10 rounds", or the number of elves. */
function isAside({ value, words }: PrintedNumber): boolean {
  return (value === 10 && /round|after/.test(words)) || /^elve?$|^elf/.test(words);
}

/** What one number is, where two were due. If it is small, the elves settled before part 1's round. */
function partsOfLone(
  number: PrintedNumber | undefined,
  wanted: readonly Part[],
  hasFinished: boolean,
): readonly Part[] {
  if (!hasFinished) return [1];
  return wanted.length > 1 && number && number.value < 10 ? [2] : wanted;
}

/** Those that are preferred, or all if none is. */
function preferring(numbers: PrintedNumber[], isPreferred: (number: PrintedNumber) => boolean): PrintedNumber[] {
  return numbers.some(isPreferred) ? numbers.filter(isPreferred) : numbers;
}
