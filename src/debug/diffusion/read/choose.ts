// Chooses among the readings that the styles suggest, by how well each explains the dump's first frames.
// Whether the chosen one allows a verdict is asked only afterwards, so that a poor reading is never taken for its verdict.

import { align } from "../align.js";
import type { RightRounds } from "../right-rounds.js";
import { isSameShape, likeness } from "../shape.js";
import { type AlignedDump, countPlayed, fitsBeyondChance, isWalk, keepsCount, nearlyFits } from "./aligned.js";
import { dumpLines, sampleOf } from "./lines.js";
import { chooseNumbering, type HeadedFrame, type Numbering, withDueRounds, withHeadings } from "./numbering.js";
import { FEW_ELVES } from "./resemblance.js";
import { areOneRun } from "./right-programs.js";
import type { Reading } from "./style.js";
import { STYLES } from "./styles.js";
import { isSymmetric, TURNS, turnedFrame, UPRIGHT } from "./turns.js";

/** How many frames choose a reading, and how many from a wrong one on are looked at for its footing. */
export const FIRST_FRAMES = 12;

/** A reading, turned one way. */
export interface Candidate extends AlignedDump {
  reading: Reading;
  numbering: Numbering;
  /** How much of the text up to there the first frames take up, from 0 to 1. */
  share: number;
  /** The frames that have not been read yet. */
  unread: Iterator<HeadedFrame>;
  /** Those of `MERITS` that have been worked out. */
  merits: number[];
}

/** Of two candidates, the first merit on which one leads by 1 or more decides. If there is none, the earlier stays. */
const MERITS: ((candidate: Candidate) => number | boolean | undefined)[] = [
  (it) => fitsBeyondChance(it) && countPlayed({ ...it, rounds: unbroken(it.rounds) }),
  isNoChance,
  // A misreading may have the merits below by chance, but it accounts for less of the text. A lead is half as much again.
  ({ share }) => Math.log(share) / Math.log(1.5),
  countPlayed,
  keepsCount,
  nearlyFits,
  ({ first }) => first.every(({ doubt }) => !doubt),
  ({ rounds }) => rounds.length,
  ({ first }) => first[0].isBare,
  (it) => isWalk({ ...it, rest: it.rest.slice(0, 1) }),
  // The likeness of unrelated frames varies by about 1 / √count.
  ({ rest: [frame], right }) => frame && Math.sqrt(right.start.count) * likeness(frame.shape, right.after(frame.round)),
];

export function chooseReading(dump: string, right: RightRounds): Candidate | undefined {
  const sample = sampleOf(dump);
  let best: Candidate | undefined;
  for (const style of STYLES) {
    for (const reading of style(sample, right.start)) {
      for (const candidate of candidatesOf(reading, dump, right)) {
        if (best && !isBetter(candidate, best)) continue;
        best = candidate;
        if (fitsBeyondChance(best) && countPlayed(best) > 1) break;
      }
      if (best?.reading === reading && isClear(best)) return best;
    }
  }
  return best;
}

function* candidatesOf(reading: Reading, dump: string, right: RightRounds): Generator<Candidate> {
  const { count } = right.start;
  const unread = withHeadings(reading.read(dumpLines(dump)));
  const printed = take(unread, 3);
  if (printed.length === 0) return;
  // A program may lose elves, but seldom gains any, or loses half of them at once.
  const isHopeful = printed.some(({ shape, doubt }) => !doubt && shape.count >= count / 2 && shape.count <= count);
  if (isHopeful) printed.push(...take(unread, FIRST_FRAMES - 3));
  const size = printed.reduce((sum, frame) => sum + frame.size, 1);
  const last = printed[printed.length - 1];
  const share =
    size / Math.max(size, printed.length < (isHopeful ? FIRST_FRAMES : 3) ? dump.length : last.start + last.size);
  // A program may echo its input as it came, and print only the rounds turned.
  const echo = isSameShape(printed[0].shape, right.start) ? printed[0] : undefined;

  for (const turn of reading.turn ? [reading.turn] : isHopeful ? TURNS : [UPRIGHT]) {
    const first = printed.map((frame) => (frame === echo ? frame : turnedFrame(frame, turn)));
    const numbering = chooseNumbering(first, right);
    const frames = first.map((frame) => ({ ...frame, round: numbering.roundOf(frame) }));
    const doubted = frames.findIndex(({ doubt }) => doubt);
    const { rounds } = align(doubted < 0 ? frames : frames.slice(0, doubted), right);
    if (turn !== UPRIGHT && !rounds.some(Boolean) && isSymmetric(right.start, turn)) continue;
    const rest = withDueRounds(frames.slice(rounds.length), rounds, right);
    yield { right, turn, first, rounds, rest, reading, numbering, share, unread, merits: [] };
  }
}

function isBetter(candidate: Candidate, rival: Candidate): boolean {
  for (const [at, merit] of MERITS.entries()) {
    const [own, other] = [candidate, rival].map((it) => (it.merits[at] ??= Number(merit(it) ?? 0)));
    if (Math.abs(own - other) >= 1) return own > other;
  }
  return false;
}

/** Whether its frames are too good to be a misreading, though they may be wrong, or of another input. */
function isNoChance(candidate: Candidate): boolean {
  const { right, first } = candidate;
  if ((fitsBeyondChance(candidate) && countPlayed(candidate) > 0) || nearlyFits(candidate)) return true;
  const isCountTelling = right.start.count > FEW_ELVES || first.every(({ isBare, window }) => isBare && window);
  if (isCountTelling && first.length > 1 && keepsCount(candidate)) return true;
  const frames = first.slice(0, 3);
  if (frames.length * first[0].shape.count <= FEW_ELVES || frames.some(({ doubt }) => doubt)) return false;
  // Scraps of text stand still, as settled elves do.
  return frames.some(({ shape }) => !isSameShape(shape, first[0].shape)) && areOneRun(frames);
}

/** Whether no other reading could do better. One might, if this one has missed rounds or elves. */
function isClear(dump: AlignedDump): boolean {
  const { right, first, rounds, rest } = dump;
  const shown = [...rounds, rest[0]?.round ?? 0];
  if (unbroken(shown).length < shown.length) return false;
  if (first.some(({ shape, doubt }) => doubt || shape.count < right.start.count / 2)) return false;
  if (fitsBeyondChance(dump) && countPlayed(dump) > 1) return true;
  return first.length > 2 && first.every(({ isBare }) => isBare) && keepsCount(dump) && nearlyFits(dump);
}

/** The rounds before the first that is left out. A reading of one glyph leaves some out if the glyph changes. */
function unbroken(rounds: number[]): number[] {
  const skip = rounds.findIndex((round, at) => round > (rounds[at - 1] ?? 0) + 1);
  return skip < 0 ? rounds : rounds.slice(0, skip);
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
