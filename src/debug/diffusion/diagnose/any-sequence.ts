// A program that goes through a hash set cannot be replayed. This asks instead whether some sequence of its elves
// leads from each frame to the next or, if it printed none, how often random sequences give its answers.

import { boundsOf } from "../../../core/geometry.js";
import type { Evidence, Frame } from "../evidence.js";
import { CellMap } from "../explain/cell-map.js";
import { SequenceSearch } from "../replay/sequence-search.js";
import { frameBits } from "./chance.js";
import { shiftsNear, shows } from "./frames.js";
import { type Hypothesis, REFUTED, UNTESTED, type Verdict } from "./hypothesis.js";
import { SEQUENCE_BUDGET } from "./limits.js";
import type { Predictions } from "./predictions.js";
import { emptyGround } from "./slip.js";

/**
 * In a dense crowd the search may not find a turn for every elf, even if there is one. It may leave this
 * share of the moves unexplained. Under the wrong mistake it leaves several times as many.
 */
const TOLERANCE = 0.06;
/** A first attempt that leaves this share unexplained is not worth improving. */
const HOPELESS = 0.5;
const MOST_ROUNDS = 10;
/** Answers are tested against this many hash sequences, for inputs with few enough elves that some will recur. */
const SEQUENCES = 24;
const MOST_ELVES_SAMPLED = 30;

/** What a trial knows of its run. */
interface Known {
  evidence: Evidence;
  predictions: Predictions;
  elves: number;
  isWrong: boolean;
  bits: number;
}

export function testInAnySequence(hypothesis: Hypothesis, known: Known): Verdict {
  return known.evidence.frames.length > 0 ? testFrames(hypothesis, known) : testAnswers(hypothesis, known);
}

/** One program that a hypothesis with `anySequence` stands for: its elves take turns by a hash of their cells. */
export function inHashSequence(hypothesis: Hypothesis, seed: number): Hypothesis {
  const rank = (x: number, y: number) => {
    const stirred = Math.imul(Math.imul(x + (y << 12), 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b), 0xc2b2ae35);
    return Math.imul(stirred ^ (stirred >>> 15), 0x27d4eb2f);
  };
  const rule = { ...hypothesis.rule2, rank };
  return { ...hypothesis, rule1: rule, rule2: rule, anySequence: false };
}

/** The evidence is how much more often random sequences give these answers than chance does. */
function testAnswers(hypothesis: Hypothesis, { evidence, predictions, elves, bits }: Known): Verdict {
  if (elves > MOST_ELVES_SAMPLED || predictions.isSpent) return UNTESTED;
  const outputs = Array.from({ length: SEQUENCES }, (_, seed) =>
    predictions.answers(inHashSequence(hypothesis, seed), evidence),
  );
  const timesSeen = (output: string) => outputs.filter((other) => other === output).length;
  const hits = timesSeen(String([evidence.part1, evidence.part2]));
  if (hits > 0) return { bits: bits + Math.log2(hits / SEQUENCES), reproduces: true, partly: false };
  // Outputs that were seen once, or that vary at all, suggest that there are more (after Good and Turing).
  const seenOnce = outputs.filter((output) => timesSeen(output) === 1).length;
  const unseen = seenOnce + (new Set(outputs).size - 1) / 2 + 0.01;
  return { ...UNTESTED, bits: Math.min(0, Math.log2(unseen / SEQUENCES)) };
}

function testFrames({ rule2 }: Hypothesis, { evidence, predictions, isWrong }: Known): Verdict {
  const { puzzle, part1, part2, frames } = evidence;
  const found = follow(puzzle.start.positions(), frames, rule2.collision === "in-place");
  if (!found) return REFUTED;
  const { rounds, wholly } = found;
  if (rounds.length === 1) return UNTESTED;

  const box = (round: number) => boundsOf(rounds[round]);
  const counting = { input: puzzle.rectangle, elves: (round: number) => rounds[round], box };
  if (part1 !== undefined && rounds.length > 10 && emptyGround(counting) !== part1) return REFUTED;
  const followed = rounds.map((positions, round) => ({ round, positions, bounds: box(round) }));
  // Half of the bits go to saying what the sequence was.
  const bits = frameBits(followed, predictions) / 2;
  const partly = part2 !== undefined || (part1 !== undefined && rounds.length <= 10) || !wholly;
  return { bits, reproduces: bits > 0 || !isWrong, partly };
}

interface Followed {
  /** The elves after each round from 0, for as long as the frames follow each other round by round. */
  rounds: Int32Array[];
  /** Whether a sequence was found for every elf in every frame. */
  wholly: boolean;
}

/** Null if no sequence comes near to explaining one of the rounds. */
function follow(start: Int32Array, frames: readonly Frame[], inPlace: boolean): Followed | null {
  const budget = { left: SEQUENCE_BUDGET };
  const followed = { rounds: [start], wholly: true };
  for (const frame of frames) {
    const round = followed.rounds.length;
    if (round === 1 && (frame.round ?? 0) === 0 && shows(frame, start)) continue;
    if (frame.round === 0 && round === 1) return null;
    if ((frame.round ?? round) !== round || round > MOST_ROUNDS || budget.left < 0)
      return { ...followed, wholly: false };
    const before = followed.rounds[round - 1];
    const box = boundsOf(before);
    const growth = Math.max(Math.abs(frame.bounds.width - box.width), Math.abs(frame.bounds.height - box.height));
    // Each side of the box moves by a cell at most. The right shift leaves the fewest elves stuck.
    if (frame.positions.length !== before.length || growth > 2) return null;
    const searches = shiftsNear(frame, box, 1)
      .map(({ x, y }) => frame.positions.map((value, at) => value + (at % 2 === 0 ? x : y)))
      .map((after) => new SequenceSearch({ before, after, round, inPlace }, budget))
      .sort((a, b) => a.fewestStuck - b.fewestStuck);
    const moves = countMoves(before, searches[0].transition.after);
    const hopeful = searches.slice(0, 3).filter(({ fewestStuck }) => fewestStuck <= HOPELESS * moves + 4);
    const { fewestStuck, transition } = hopeful.find((search) => search.improve().fewestStuck === 0) ?? searches[0];
    if (fewestStuck > TOLERANCE * moves) return budget.left < 0 ? { ...followed, wholly: false } : null;
    followed.wholly &&= fewestStuck === 0;
    followed.rounds.push(transition.after);
  }
  return followed;
}

function countMoves(before: Int32Array, after: Int32Array): number {
  const cells = CellMap.of(before);
  return after.filter((x, at) => at % 2 === 0 && !cells.get(x, after[at + 1])).length;
}
