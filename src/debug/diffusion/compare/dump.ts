// Looks a dump's pictures up among the right rounds, and says what is so of them.

import { counted, listed } from "../../../core/words.js";
import type { CannotTell } from "../../judge/cannot-tell.js";
import type { DiffusionInput } from "../evidence.js";
import { type Picture, pictureOf } from "../picture.js";
import { cannotTell } from "../printer.js";
import type { Printed } from "../read/pictures.js";
import { type Difference, findDifference, isPartOf } from "./difference.js";
import { findTurn, turnBetween } from "./turns.js";

export interface DumpComparison {
  /** The verdict, as sentences. */
  summary: string[];
  /** The round beside which the first wrong picture is put. 0 is the initial state. */
  firstWrongRound: number | null;
  dump: {
    /** How many pictures there are, besides those that were set aside. */
    frames: number;
    /** The round of each picture before the first wrong one. */
    rightRounds: number[];
    /** Sentences on what else is plainly so. */
    notes: string[];
    wrongFrame: (Difference & { line: number }) | null;
  } | null;
  /** Sentences on what the elves did in the first wrong picture, and what the stray ones have in common. */
  observations: string[];
}

const NO_DUMP: DumpComparison = { summary: [], firstWrongRound: null, dump: null, observations: [] };
const MOST_SPANS = 8;
const NO_PICTURE = "The dump holds no picture: no rows of elves and ground, and no line with a list of pairs.";
const SYMMETRIC = "But the input looks the same that way, so a program that mixes up its directions draws them too.";

const elves = (count: number) => counted(count, "elf", "elves");

export function compareDump(
  puzzle: DiffusionInput,
  all: readonly Printed[] | undefined,
): { result: DumpComparison; upright: Picture[]; doubt?: CannotTell | undefined } {
  if (!all?.length) return { result: NO_DUMP, upright: [], doubt: all && cannotTell("glyphs", 1, NO_PICTURE) };
  const { start } = puzzle;
  const firstWhole = all.findIndex(({ count }) => count === start.count);
  const printed = all.slice(Math.max(0, firstWhole));
  const { turn, upright, rounds, symmetry } = findTurn(printed, start);
  const [wrong, picture] = [printed[rounds.length], upright[rounds.length]];
  const notes = firstWhole > 0 ? [tellSetAside(firstWhole, printed[0].line, start.count)] : [];
  if (turn)
    notes.push(`The ${wrong ? "right " : ""}pictures are drawn ${turn.name}. Here x grows east and y grows south.`);
  const dump = { frames: printed.length, rightRounds: rounds, notes, wrongFrame: null };

  if (!wrong) {
    const these = rounds.length === 1 ? "This picture is" : `These ${rounds.length} pictures are`;
    const result = { ...NO_DUMP, dump, summary: [`${these} ${listRounds(rounds)}.`] };
    return { result, upright, doubt: doubtRepeats(printed, rounds) };
  }

  const last = rounds.at(-1);
  const isMisread = () => isPartOf(picture, start) && !isPartOf(picture, start.clone().step());
  const round = last === undefined && isMisread() ? 0 : (last ?? 0) + 1;
  const before = last === undefined ? "It is the first" : `The one before it is round ${last}`;
  const summary = [
    `The picture at line ${wrong.line} is no round of this input${turn ? ", if it is drawn like those before it" : ""}.`,
    `${before}, so here it is beside ${round === 0 ? "the initial state" : `round ${round}`}.`,
  ];
  const right = pictureOf(start.clone().step(round).positions());
  const ownTurn = picture.count === start.count && turnBetween(wrong, right);
  if (ownTurn) notes.push(`It is round ${round} ${ownTurn.name}.`);
  if (!wrong.hasClearEnd) notes.push("Nothing marks where it ends, so print an empty line after each picture.");
  else if (wrong.count !== start.count) notes.push(`It has ${elves(wrong.count)}, and the input has ${start.count}.`);
  const { difference, observations } = findDifference(puzzle, picture, round);
  if (difference.mayBeCutOff) notes.push("The missing elves all lie beyond those drawn, so it may be cut off.");

  const result = {
    summary,
    firstWrongRound: round,
    dump: { ...dump, wrongFrame: { line: wrong.line, ...difference } },
    observations: ownTurn || !wrong.hasClearEnd ? [] : observations,
  };
  if (firstWhole < 0) {
    const seen = `No picture has the input's ${elves(start.count)}. The first, at line ${wrong.line}, has ${wrong.count}.`;
    return { result, upright, doubt: cannotTell("count", wrong.line, seen) };
  }
  const seen = `The pictures are the right rounds ${symmetry?.name}.`;
  return { result, upright, doubt: symmetry && cannotTell("symmetric", wrong.line, seen, SYMMETRIC) };
}

/** A round may be drawn twice, as one round ends and the next starts. Elves that have stopped draw it for ever. */
function doubtRepeats(printed: Printed[], rounds: number[]): CannotTell | undefined {
  const round = rounds[rounds.length - 1];
  let times = 1;
  while (rounds[rounds.length - 1 - times] === round) times++;
  const seen = `The last ${times} pictures are all round ${round}, though elves move in round ${round + 1}.`;
  return times > 2 ? cannotTell("repeated", printed[printed.length - times].line, seen) : undefined;
}

function tellSetAside(pictures: number, line: number, count: number): string {
  const they = pictures === 1 ? "was set aside, as it does" : "were set aside, as they do";
  return `${counted(pictures, "picture")} before line ${line} ${they} not have the input's ${elves(count)}.`;
}

/** As "rounds 0 to 10, 20 and 1 to 5". A round that is drawn again at once is named once. */
function listRounds(rounds: number[]): string {
  const spans: [first: number, last: number][] = [];
  for (const round of rounds) {
    const span = spans.at(-1);
    if (span && (round === span[1] || round === span[1] + 1)) span[1] = round;
    else spans.push([round, round]);
  }
  const names = spans.map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
  if (names.length > MOST_SPANS) names.splice(MOST_SPANS - 2, names.length - MOST_SPANS + 1, "…");
  const noun = rounds.every((round) => round === rounds[0]) ? "round" : "rounds";
  return `${noun} ${listed(names)}`;
}
