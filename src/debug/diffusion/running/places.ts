// Works out where a day 23 program prints its two answers, by comparing its outputs for several inputs.

import type { Part, PrintedNumber } from "./numbers.js";

export const PARTS: readonly Part[] = [1, 2];
export type PartAnswers = Partial<Record<Part, number>>;

/** The numbers in the output for one input. */
export interface Printout {
  numbers: PrintedNumber[];
  hasFinished: boolean;
  right: PartAnswers;
  /** The empty ground once the elves have settled. A program that was changed for part 2 may still print it. */
  lastGround?: number | undefined;
}

/** The number at `index` among the `count` with this label. A series has no count, and may be indexed from its end. */
export interface AnswerPlace {
  label: string;
  index: number;
  count: number | undefined;
}

/** A place, and what stood there in each printout. */
export interface Column extends AnswerPlace, Pick<PrintedNumber, "part" | "words"> {
  values: (number | undefined)[];
}

/** Words that stand beside each answer. */
const HINTS = {
  1: /empty|ground|tile|free|first(?! round)|silver/,
  2: /(?<!g)round|stable|settle|steady|stop|second|gold/,
};
/** After such a word, as in "took 19 rounds", a number is an answer only if it is right. */
const TIMING = /\b(?:took|time|elapsed|duration)\b/;
/** A label that comes more often is on a series of debug lines. Both answers for two inputs make four. */
const MOST_ALIKE = 4;
/** Where an answer may stand in a series: after up to eleven debug lines, or at the end. */
const SERIES_INDEXES = [-1, -2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

export function valueAt({ numbers, hasFinished }: Omit<Printout, "right">, { label, index, count }: AnswerPlace) {
  const all = numbers.filter((number) => number.label === label);
  // A timing such as 1.006 is taken for an answer only if the answer is missing without it.
  const whole = all.filter(({ mayBeFraction }) => !mayBeFraction);
  const alike = whole.length >= (count ?? Number.POSITIVE_INFINITY) ? whole : all;
  if (!hasFinished) return alike[index]?.value;
  // What a finished program leaves out is part 1, and what it adds comes before its last answer.
  const isFromEnd = count !== undefined && (alike.length < count || index === count - 1);
  return alike.at(isFromEnd ? index - count : index)?.value;
}

/**
 * Tries each kind of clue in turn, the surest first. The `unexplained` numbers might be an answer that was not found.
 * `wanted` is one part if the person has said that the program answers it.
 */
export function findPlaces(printouts: Printout[], wanted: readonly Part[]) {
  const places: Partial<Record<Part, Column>> = {};
  const rights = ({ values }: Column, part: Part) => values.filter((it, at) => it === printouts[at].right[part]).length;
  const isAlwaysRight = (column: Column, part: Part) => rights(column, part) === defined(column).length;
  let left = columnsOf(printouts);
  const missing = () => PARTS.filter((part) => !places[part]);
  /** A clue settles a part if the columns that it points at all say the same. */
  const follow = (clue: (column: Column, part: Part) => boolean) => {
    for (const part of missing()) {
      const matches = left.filter((column) => (column.part ?? part) === part && clue(column, part));
      if (new Set(matches.map(({ values }) => String(values))).size !== 1) continue;
      places[part] = matches[0];
      left = left.filter((column) => !matches.includes(column) && column.part !== part);
    }
  };
  // A number that is the same for every input is part of the wording, or an answer for the built-in example.
  const isCandidate = (column: Column) => !isSeries(column) && !isConstant(column) && !isAside(column);
  const isOftenRight = (column: Column, part: Part) =>
    isCandidate(column) && rights(column, part) >= (defined(column).length > 1 ? 2 : 1);
  const isNamed = (column: Column, part: Part) =>
    column.part === part && !isSeries(column) && !isAside(column) && !TIMING.test(column.words);

  // By name: "Part 1: after 10 rounds, 110".
  follow((column, part) => column.part === part && isOftenRight(column, part));
  follow((column, part) => isNamed(column, part) && !isConstant(column));
  follow((column, part) => isNamed(column, part) && left.every((it) => it.part !== part || isConstant(it)));
  // By being right.
  follow((column, part) => isOftenRight(column, part) && isAlwaysRight(column, part));
  follow(isOftenRight);
  // By the words beside it. In "empty after 10 rounds: 110", the nearest word misleads.
  const isHinted = (column: Column, words: string, part: Part) =>
    isCandidate(column) &&
    HINTS[part].test(words) &&
    !TIMING.test(words) &&
    column.values.some((it, at) => it !== printouts[at].lastGround);
  follow((column, part) => isHinted(column, column.words, part) && !HINTS[part === 1 ? 2 : 1].test(column.words));
  follow((column, part) => part === 1 && isHinted(column, column.label, part));

  // By their order, if there is nothing else. Beside a known answer, a wrong number may be any debug output.
  const plain = () => left.filter((column) => !isSeries(column) && !isAside(column));
  const isMute = plain().every(isConstant) && missing().length === PARTS.length;
  // A bare number that never changes may be a broken answer, unless it is right for the example.
  const mayBeBroken = (column: Column) => column.label === "" && PARTS.every((part) => rights(column, part) === 0);
  const unexplained = () => plain().filter((column) => isMute || !isConstant(column) || mayBeBroken(column));
  const order = partsInOrder(unexplained(), missing(), wanted, printouts, rights);
  const ordered = unexplained();
  follow((column, part) => ordered.includes(column) && order[ordered.indexOf(column)] === part);

  // In a series, by always being right, if nothing else could be the answer. Part 2 is the series' last number.
  const endsSeries = ({ label, index }: Column, part: Part) =>
    index === -1 || (part === 1 && (index >= 0 || places[2]?.label === label));
  for (const only of [2, 1]) {
    if (unexplained().length > 0) break;
    follow(
      (it, part) => part === only && isSeries(it) && endsSeries(it, part) && rights(it, part) === printouts.length,
    );
  }
  const last = left.filter((column) => isSeries(column) && column.index === -1 && !isAside(column));
  if (wanted.length === 1 && unexplained().length === 0 && last.length === 1) {
    follow((column, part) => part === wanted[0] && column === last[0]);
  }
  // If part 2 ends a series that does not count up to it, the number before it may be part 1.
  const { label, values = [] } = places[2] && isSeries(places[2]) ? places[2] : {};
  const isCounter = (column: Column) => column.values.every((it, at) => it === (values[at] ?? 0) - 1);
  const before = left.filter((it) => it.label === label && it.index === -2 && !isCounter(it));
  return { places, unexplained: [...before, ...unexplained()] };
}

export function isSeries({ count }: AnswerPlace): boolean {
  return count === undefined;
}

/** The parts that these numbers answer, in their order, or none if that is not sure. */
function partsInOrder(
  columns: Column[],
  missing: Part[],
  wanted: readonly Part[],
  printouts: Printout[],
  rights: (column: Column, part: Part) => number,
): readonly Part[] {
  if (columns.length === 2 && missing.length === 2) return PARTS;
  if (columns.length !== 1) return [];
  if (printouts.every(({ hasFinished }) => !hasFinished)) return missing.length === 2 ? [1] : [];
  if (wanted.length === 1) return wanted;
  return missing.length === 2 ? PARTS.filter((part) => rights(columns[0], part) > 0) : [];
}

/** In the order in which their labels first appear. */
function columnsOf(printouts: Printout[]): Column[] {
  const longest = new Map<string, PrintedNumber[]>();
  for (const { numbers } of printouts) {
    const byLabel = new Map<string, PrintedNumber[]>();
    for (const number of numbers.filter(({ mayBeFraction }) => !mayBeFraction || printouts.length === 1)) {
      if (!byLabel.get(number.label)?.push(number)) byLabel.set(number.label, [number]);
    }
    for (const [label, alike] of byLabel)
      if (alike.length > (longest.get(label)?.length ?? 0)) longest.set(label, alike);
  }
  return [...longest].flatMap(([label, alike]) => {
    const count = alike.length > MOST_ALIKE ? undefined : alike.length;
    return (count ? [...alike.keys()] : SERIES_INDEXES).map((index) => {
      const { part, words } = alike.at(index) ?? alike[0];
      return { label, index, count, part, words, values: printouts.map((it) => valueAt(it, { label, index, count })) };
    });
  });
}

function defined({ values }: Column): number[] {
  return values.filter((value) => value !== undefined);
}

function isConstant(column: Column): boolean {
  return defined(column).length > 1 && new Set(defined(column)).size === 1;
}

/** The 10 of "after 10 rounds", or the number of elves. */
function isAside(column: Column): boolean {
  const isTen = defined(column).every((value) => value === 10) && /round|after/.test(column.words);
  return isTen || /^(?:(?:ONE|TWO|number of|total) )*el(?:ve|f)(?: count)?$/.test(column.words);
}
