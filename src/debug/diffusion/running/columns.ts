// Lines up the numbers in a program's outputs for several inputs. A column is one place, and what stood there in each.

import type { Part, PartAnswers, PrintedNumber } from "./numbers.js";

/** The numbers in the output for one input. */
export interface Printout {
  numbers: PrintedNumber[];
  hasFinished: boolean;
  /** A program that was changed for part 2 may still print `lastGround`, the empty ground once the elves have settled. */
  right: PartAnswers & { lastGround?: number };
}

/** The number at `index` among the `count` with this label. A series has no count, and may be indexed from its end. */
export interface Place {
  label: string;
  index: number;
  count: number | undefined;
}

export interface Column extends Place, Pick<PrintedNumber, "part" | "words"> {
  values: (number | undefined)[];
  /** In how many outputs it has a number, and in how many that is the right answer to each part. */
  timesSeen: number;
  timesRight: Record<Part, number>;
  /** The same for every input, so part of the wording, an answer for a built-in example, or a broken one. */
  isConstant: boolean;
  /** It is one of many debug lines that are labelled alike. */
  isSeries: boolean;
  /** The 10 of "after 10 rounds", or the number of elves. */
  isAside: boolean;
  isLastGround: boolean;
}

/** A label that comes more often is on a series of debug lines. Both answers for two inputs make four. */
const MOST_ALIKE = 4;
/** Where an answer may stand in a series: at the end, or after up to eleven debug lines. */
const SERIES_INDEXES = [-1, -2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const ELF_COUNT = /^(?:(?:ONE|TWO|number of|total) )*el(?:ve|f)(?: count)?$/;

export function valueAt({ numbers, hasFinished }: Omit<Printout, "right">, { label, index, count }: Place) {
  const all = numbers.filter((number) => number.label === label);
  // A timing such as 1.006 is taken for an answer only if the answer is missing without it.
  const whole = all.filter(({ mayBeFraction }) => !mayBeFraction);
  const alike = whole.length >= (count ?? Number.POSITIVE_INFINITY) ? whole : all;
  if (!hasFinished) return alike[index]?.value;
  // What a finished program leaves out is part 1, and what it adds comes before its last answer.
  const isFromEnd = count !== undefined && (alike.length < count || index === count - 1);
  return alike.at(isFromEnd ? index - count : index)?.value;
}

/** In the order in which their labels first appear. */
export function columnsOf(printouts: Printout[]): Column[] {
  const longest = new Map<string, PrintedNumber[]>();
  for (const { numbers } of printouts) {
    const byLabel = new Map<string, PrintedNumber[]>();
    for (const number of numbers.filter(({ mayBeFraction }) => !mayBeFraction || printouts.length === 1)) {
      if (!byLabel.get(number.label)?.push(number)) byLabel.set(number.label, [number]);
    }
    for (const [label, alike] of byLabel) {
      if (alike.length > (longest.get(label)?.length ?? 0)) longest.set(label, alike);
    }
  }
  return [...longest].flatMap(([label, alike]) => {
    const count = alike.length > MOST_ALIKE ? undefined : alike.length;
    const indexes = count ? [...alike.keys()] : SERIES_INDEXES;
    return indexes.map((index) => toColumn({ label, index, count }, alike.at(index) ?? alike[0], printouts));
  });
}

function toColumn(place: Place, { part, words }: PrintedNumber, printouts: Printout[]): Column {
  const values = printouts.map((printout) => valueAt(printout, place));
  const seen = values.filter((value) => value !== undefined);
  const timesRight = (part: Part) => values.filter((value, at) => value === printouts[at].right[part]).length;
  return {
    ...place,
    part,
    words,
    values,
    timesSeen: seen.length,
    timesRight: { 1: timesRight(1), 2: timesRight(2) },
    isConstant: seen.length > 1 && new Set(seen).size === 1,
    isSeries: place.count === undefined,
    isAside: (seen.every((value) => value === 10) && /round|after/.test(words)) || ELF_COUNT.test(words),
    isLastGround: values.every((value, at) => value === printouts[at].right.lastGround),
  };
}
