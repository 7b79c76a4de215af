// Works out where a day 23 program prints its two answers, by trying one list of clues in turn.

import { type Column, columnsOf, type Printout } from "./columns.js";
import { PARTS, type Part } from "./numbers.js";

/** How far the work has come. */
interface Progress {
  printouts: Printout[];
  /** One part, if the person has said that the program answers it. */
  wanted: readonly Part[];
  places: Partial<Record<Part, Column>>;
  /** The columns that no clue has taken. */
  left: Column[];
}

/** Whether a column holds the answer to a part. A clue settles that part if all the columns that it picks agree. */
type Clue = (column: Column, part: Part, progress: Progress) => boolean;

/** Words that stand beside each answer. */
const HINTS = {
  1: /empty|ground|tile|free|first(?! round)|silver/,
  2: /(?<!g)round|stable|settle|steady|stop|second|gold/,
};
/** After such a word, as in "took 19 rounds", a number is an answer only if it is right. */
const TIMING = /\b(?:took|time|elapsed|duration)\b/;
const RESULT = /\b(?:an|answer|result|solution)\b/;

/** The surest come first. */
const CLUES: Record<string, Clue> = {
  /** "Part 1: after 10 rounds, 110" */
  isNamedAndRight: (column, part) => column.part === part && isOftenRight(column, part),
  /** "Part 1: 108" */
  isNamedAndChanges: (column, part) => isNamed(column, part) && !column.isConstant,
  /** "Part 1: 0" for every input */
  isAllThatIsNamed: (column, part, { left }) =>
    isNamed(column, part) && left.every((other) => other.part !== part || other.isConstant),
  isAlwaysRight: (column, part) => isOftenRight(column, part) && column.timesRight[part] === column.timesSeen,
  isOftenRight,
  /** "Rounds until stable: 19" */
  isHintedByNearestWords: (column, part) =>
    isHinted(column, column.words, part) && !HINTS[part === 1 ? 2 : 1].test(column.words),
  /** In "Empty after 10 rounds: 108", the nearest word misleads. */
  isHintedByItsLine: (column, part) => part === 1 && isHinted(column, column.label, part),
  /** The 146 of "answer: [146, 20]". Without such a word, a wrong number beside a right one may be any debug output. */
  isOtherHalfOfResult(column, part, { places }) {
    const wordsOf = (it: Column | undefined) => it?.label.replace(/ \d$/, "");
    return isCandidate(column) && RESULT.test(column.label) && wordsOf(column) === wordsOf(places[part === 1 ? 2 : 1]);
  },
  /** There is nothing else but two numbers, or one whose part is known in some other way. */
  isInOrder(column, part, progress) {
    const [columns, { printouts, wanted }] = [unexplained(progress), progress];
    const isNoneFound = missingParts(progress).length === PARTS.length;
    if (columns.length === 2) return isNoneFound && column === columns[part - 1];
    if (columns.length !== 1 || column !== columns[0]) return false;
    if (printouts.every(({ hasFinished }) => !hasFinished)) return isNoneFound && part === 1;
    return wanted.length === 1 ? part === wanted[0] : isNoneFound && column.timesRight[part] > 0;
  },
  /** "round 1", "round 2", …, "round 20" */
  endsSeriesRightly: (column, part, progress) =>
    part === 2 && column.index === -1 && isRightThroughout(column, part, progress),
  /** Part 1 may stand anywhere among the debug lines. */
  isRightInSeries(column, part, progress) {
    const isLastButOne = column.index === -2 && progress.places[2]?.label !== column.label;
    return part === 1 && !isLastButOne && isRightThroughout(column, part, progress);
  },
  /** The person has named the part, and the output is nothing but one series. */
  endsOnlySeries(column, part, progress) {
    const ends = progress.left.filter(({ index, isAside }) => index === -1 && !isAside);
    const isOnly = ends.length === 1 && column === ends[0] && unexplained(progress).length === 0;
    return isOnly && String(progress.wanted) === String(part);
  },
};

/** The `unexplained` numbers might be an answer that was not found. */
export function findPlaces(printouts: Printout[], wanted: readonly Part[]) {
  const progress: Progress = { printouts, wanted, places: {}, left: columnsOf(printouts) };
  for (const clue of Object.values(CLUES)) {
    const before = { ...progress, places: { ...progress.places } };
    for (const part of missingParts(before)) {
      const picked = progress.left.filter((column) => (column.part ?? part) === part && clue(column, part, before));
      if (new Set(picked.map(({ values }) => String(values))).size !== 1) continue;
      progress.places[part] = picked[0];
      progress.left = progress.left.filter((column) => !picked.includes(column) && column.part !== part);
    }
  }
  return { places: progress.places, unexplained: unexplained(progress) };
}

function isOftenRight(column: Column, part: Part): boolean {
  return isCandidate(column) && column.timesRight[part] >= (column.timesSeen > 1 ? 2 : 1);
}

function isCandidate({ isSeries, isConstant, isAside }: Column): boolean {
  return !isSeries && !isConstant && !isAside;
}

function isNamed(column: Column, part: Part): boolean {
  return column.part === part && !column.isSeries && !column.isAside && !TIMING.test(column.words);
}

function isHinted(column: Column, words: string, part: Part): boolean {
  return isCandidate(column) && HINTS[part].test(words) && !TIMING.test(words) && !column.isLastGround;
}

/** A series counts only if nothing else could be the answer. */
function isRightThroughout(column: Column, part: Part, progress: Progress): boolean {
  const isRight = column.isSeries && column.timesRight[part] === progress.printouts.length;
  return isRight && unexplained(progress).length === 0;
}

function missingParts({ places }: Progress): Part[] {
  return PARTS.filter((part) => !places[part]);
}

/** A number that never changes may be a broken answer if it is bare and wrong, or if there is no other. */
function unexplained(progress: Progress): Column[] {
  const plain = progress.left.filter(({ isSeries, isAside }) => !isSeries && !isAside);
  if (plain.every(({ isConstant }) => isConstant) && missingParts(progress).length === PARTS.length) return plain;
  return plain.filter((it) => !it.isConstant || (it.label === "" && it.timesRight[1] + it.timesRight[2] === 0));
}
