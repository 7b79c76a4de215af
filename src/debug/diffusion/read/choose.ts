// Chooses among the readings that the styles suggest, by how much of the dump's first frames each explains.
// Whether the chosen one allows a verdict is asked only afterwards, so that a poor reading is never taken for its verdict.

import { align, findRound } from "../align.js";
import type { RightRounds } from "../right-rounds.js";
import { isSameShape, likeness } from "../shape.js";
import { dumpLines, sampleOf } from "./lines.js";
import { chooseNumbering, type HeadedFrame, type Numbering, withHeadings } from "./numbering.js";
import { FEW_ELVES, guessRound, isVersionOfRound } from "./resemblance.js";
import { turnsFollowingRules } from "./right-programs.js";
import type { Reading } from "./style.js";
import { STYLES } from "./styles.js";
import { isSymmetric, TURNS, type Turn, turnedFrame, UPRIGHT } from "./turns.js";

/** How many frames choose a reading, and how many from a wrong one on are looked at for its footing. */
export const FIRST_FRAMES = 12;
/** A turned reading must be this much more alike than the upright one, since it has seven tries. */
const UPRIGHT_LEAD = 0.1;

/** A reading, turned one way. */
export interface ChosenReading {
  reading: Reading;
  turn: Turn;
  numbering: Numbering;
  /** The first frames, turned upright, and those that have not been read yet. */
  first: HeadedFrame[];
  unread: Iterator<HeadedFrame>;
  /** What speaks for it, in order of weight. */
  merits: number[];
  /** Whether no other reading could do better. */
  isClear: boolean;
}

export function chooseReading(dump: string, right: RightRounds): ChosenReading | undefined {
  const sample = sampleOf(dump);
  let best: ChosenReading | undefined;
  for (const style of STYLES) {
    for (const reading of style(sample, right.start)) {
      best = tryReading(reading, dump, right, best);
      if (best?.isClear) return best;
    }
  }
  return best;
}

/** Returns the rival, unless the reading does better when turned some way. */
function tryReading(
  reading: Reading,
  dump: string,
  right: RightRounds,
  rival?: ChosenReading,
): ChosenReading | undefined {
  const { count } = right.start;
  const isFew = count <= FEW_ELVES;
  const unread = withHeadings(reading.read(dumpLines(dump)));
  const printed = take(unread, 3);
  if (printed.length === 0) return rival;
  const isHopeful = printed.some(({ shape, doubt }) => !doubt && shape.count >= count / 2 && shape.count <= count);
  if (isHopeful) printed.push(...take(unread, FIRST_FRAMES - 3));
  // A program may lose elves, but seldom gains any, or loses half of them at once.
  const counts = printed.map((it) => (it.doubt || (it.isCutByCount && !it.isBare) ? Number.NaN : it.shape.count));
  const steady = [...counts, -1].findIndex((elves, at) => !(elves <= count && elves >= (counts[at - 1] ?? count) / 2));
  const whole = counts.filter((elves) => elves === count).length;
  // A program may echo its input as it came, and print only the rounds turned.
  const echo = isSameShape(printed[0].shape, right.start) ? printed[0] : undefined;
  let followsRules: boolean | undefined;

  let best = rival;
  for (const turn of reading.turn ? [reading.turn] : isHopeful ? TURNS : [UPRIGHT]) {
    const first = printed.map((frame) => (frame === echo ? frame : turnedFrame(frame, turn)));
    const numbering = chooseNumbering(first, right);
    const frames = first.map((frame) => ({ ...frame, round: numbering.roundOf(frame) }));
    const { rounds, misfit } = align(untilDoubt(frames), right);
    const played = new Set(rounds.filter(Boolean).map((round) => Math.min(round, right.last))).size;
    const isRight = played > 0 && rounds.length === frames.length;
    if (played === 0 && turn !== UPRIGHT && isSymmetric(right.start, turn)) continue;
    if (played === 0) followsRules ??= isOwnRun(printed, !reading.name || (isFew && whole === printed.length));
    const merits = [
      // With few elves, one of the turns often gets a round right by chance.
      isFew && turn !== UPRIGHT && !isRight && played === 1 ? 0 : played,
      Number(isRight),
      Number(played > 0 || followsRules),
      printed.length > 1 ? rounds.length : 0,
      steady,
      whole,
    ];
    if (compare(merits, best) < 0) continue;

    // What is left to go by is the first wrong frame.
    const last = rounds.at(-1) ?? 0;
    const due =
      isHopeful && misfit ? { ...misfit, round: misfit.round ?? guessRound(misfit.shape, rounds, right) } : undefined;
    const isVersion = due !== undefined && isVersionOfRound(due, last, right, false);
    const alike = due ? likeness(due.shape, right.after(due.round)) : 0;
    const isOtherRound = !isFew && due?.shape.count === count && findRound(due.shape, right) !== undefined;
    merits.push(Number(isOtherRound), Number(isVersion), alike + (turn === UPRIGHT ? UPRIGHT_LEAD : 0));
    if (compare(merits, best) <= 0) continue;

    const skipsRounds = [...rounds, due?.round ?? 0].some((round, at) => round > (rounds[at - 1] ?? 0) + 1);
    const isBeyondChance = isFew
      ? isRight && (played > 2 || (!reading.name && turn === UPRIGHT))
      : played > 1 || (isVersion && whole > 2 && whole === printed.length);
    const isClear = isBeyondChance && !skipsRounds && counts.every((elves) => elves >= count / 2);
    best = { reading, turn, numbering, first, unread, merits, isClear };
    if (isClear && (played > 1 || alike > 1 - UPRIGHT_LEAD)) break;
  }
  return best;
}

/** Above 0 if the first merit that differs is greater than the rival's. */
function compare(merits: number[], rival: ChosenReading | undefined): number {
  return rival ? (merits.map((merit, at) => merit - rival.merits[at]).find(Boolean) ?? 0) : 1;
}

/**
 * Frames that follow from each other by the rules have been read rightly, though they may be of another input.
 * Scraps of text stand still, as settled elves do, so only a reading that `mayStandStill` needs no move to show it.
 */
function isOwnRun(frames: HeadedFrame[], mayStandStill: boolean): boolean {
  const [first, second] = frames;
  if (!second || first.doubt || second.doubt || (!mayStandStill && isSameShape(first.shape, second.shape)))
    return false;
  return turnsFollowingRules(frames.slice(0, 3), [0, 1]).length > 0;
}

function untilDoubt<Printed extends HeadedFrame>(frames: Printed[]): Printed[] {
  const doubted = frames.findIndex(({ doubt }) => doubt);
  return doubted < 0 ? frames : frames.slice(0, doubted);
}

export function take<Item>(items: Iterator<Item>, most: number): Item[] {
  const taken: Item[] = [];
  while (taken.length < most) {
    const { done, value } = items.next();
    if (done) break;
    taken.push(value);
  }
  return taken;
}
