// Chooses among the readings that the styles suggest, by how well each explains the dump's first frames.
// Whether the chosen one allows a verdict is asked only afterwards, so that a poor reading is never taken for its verdict.

import { align } from "../align.js";
import type { RightRounds } from "../right-rounds.js";
import { isSameShape, likeness } from "../shape.js";
import { type AlignedDump, countPlayed, fitsBeyondChance, isWalk, keepsCount, nearlyFits } from "./footing/aligned.js";
import { FEW_ELVES } from "./footing/resemblance.js";
import { dumpLines, sampleOf } from "./lines.js";
import { chooseNumbering, type HeadedFrame, type Numbering, withDueRounds, withHeadings } from "./numbering.js";
import { STYLES } from "./styles/index.js";
import type { Reading } from "./styles/style.js";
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
  // It gets more rounds right, with none left out.
  (it) => fitsBeyondChance(it) && countPlayed({ ...it, rounds: unbroken(it.rounds) }),
  isNoChance,
  // It accounts for half as much text again. A misreading has the merits below only by chance, and seldom this one.
  ({ share }) => Math.log(share) / Math.log(1.5),
  countPlayed,
  keepsCount,
  ({ first }) => first.every(({ doubt }) => !doubt),
  (it) => isWalk({ ...it, rest: it.rest.slice(0, 1) }),
  // Its first wrong frame is more like its round, by more than the 1 / √count by which unrelated frames differ.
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
  const last = printed.at((isHopeful ? FIRST_FRAMES : 3) - 1);
  const share = Math.min(1, size / (last ? last.start + last.size : dump.length));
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

/** Whether its frames are too good to be a misreading, though they may be wrong. */
function isNoChance(dump: AlignedDump): boolean {
  if ((fitsBeyondChance(dump) && countPlayed(dump) > 0) || nearlyFits(dump)) return true;
  const isPlain = dump.first.every(({ isBare, window }) => isBare && window);
  return dump.first.length > 1 && keepsCount(dump) && (dump.right.start.count > FEW_ELVES || isPlain);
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
