// Tests hypotheses against one run of a program.

import { boundsOf } from "../../core/geometry.js";
import type { Evidence } from "../evidence.js";
import { followInAnySequence } from "./any-sequence.js";
import { frameBits, part1Bits, part2Bits, RIGHT_FRAMES_BITS } from "./chance.js";
import { FrameTrial } from "./frame-trial.js";
import { type Hypothesis, inHashSequence, RIGHT } from "./hypothesis.js";
import { budgetFor } from "./limits.js";
import { Predictions } from "./predictions.js";
import type { Budget } from "./replay/replay.js";
import { PUZZLE } from "./replay/rule.js";
import { emptyGround } from "./slip.js";

/** No mistake in counting lowers part 2 by more than this. */
const MOST_ROUNDS_UNCOUNTED = 10;
/** Answers are tested against this many hash sequences, for inputs with few enough elves that some will recur. */
const SEQUENCES = 24;
const MOST_ELVES_SAMPLED = 30;

/** Few people print part 2's first rounds and not part 1's. */
const PART_2_DUMP_BITS = 5;

/** How a hypothesis stands up to a run. */
export interface Verdict {
  /** The evidence for it, which is -Infinity if it is refuted. */
  bits: number;
  /** Whether it was seen to give the run's output. */
  reproduces: boolean;
  /** Whether some of the output could not be tested. */
  partly: boolean;
}

const REFUTED: Verdict = { bits: -Infinity, reproduces: false, partly: false };
const UNTESTED: Verdict = { bits: 0, reproduces: false, partly: true };

export class Trial {
  readonly evidence: Evidence;
  readonly predictions: Predictions;
  readonly frames: FrameTrial;
  readonly elves: number;
  readonly isWrong: boolean;
  /** The evidence for a hypothesis that reproduces the run. A right run can only refute. */
  readonly bits: number = 0;
  readonly #budget: Budget;
  readonly #inAnySequence = new Map<Hypothesis, Verdict>();

  constructor(evidence: Evidence, budget: Budget) {
    const { puzzle, part1, part2, frames } = evidence;
    this.evidence = evidence;
    this.elves = puzzle.start.count;
    this.predictions = new Predictions(puzzle, budget);
    this.#budget = budget;
    this.frames = new FrameTrial(frames, this.predictions);
    this.isWrong = this.test(RIGHT, Infinity) === REFUTED;
    if (!this.isWrong) return;
    if (part1 !== undefined) this.bits += part1Bits(part1, this.predictions);
    if (part2 !== undefined) this.bits += part2Bits(part2, this.predictions);
    if (frames.length === 0) return;
    this.bits += this.frames.shownBy(RIGHT, Infinity) ? RIGHT_FRAMES_BITS : frameBits(frames, this.predictions);
  }

  /** What this run adds to the budget. */
  get share(): number {
    return budgetFor(this.elves, this.evidence.part2 === undefined ? 0 : this.predictions.settledAt);
  }

  /** Replays no further than round `last`. */
  test(hypothesis: Hypothesis, last: number): Verdict {
    if (hypothesis.anySequence) {
      const verdict = this.#inAnySequence.get(hypothesis) ?? this.#testInAnySequence(hypothesis);
      this.#inAnySequence.set(hypothesis, verdict);
      return verdict;
    }
    const frames = this.frames.shownBy(hypothesis, last);
    const part1 = frames !== false && this.givesPart1(hypothesis);
    const part2 = part1 !== false && this.#givesPart2(hypothesis, last);
    if (part2 === false) return REFUTED;
    if (!frames || !part1 || !part2) return UNTESTED;
    const printsPart2 = this.frames.shownBy({ rule1: hypothesis.rule1, rule2: hypothesis.rule1 }, last) === false;
    return { bits: this.bits - (printsPart2 ? PART_2_DUMP_BITS : 0), reproduces: true, partly: false };
  }

  givesPart1(hypothesis: Hypothesis): boolean | undefined {
    const { part1 } = this.evidence;
    if (part1 === undefined) return true;
    const answers = this.predictions.part1(hypothesis);
    return answers.length > 0 ? answers.includes(part1) : undefined;
  }

  #givesPart2(hypothesis: Hypothesis, last: number): boolean | undefined {
    const { part2 } = this.evidence;
    if (part2 === undefined) return true;
    const { endless, settledAt } = this.predictions;
    const needed = part2 === Infinity ? endless : part2 + MOST_ROUNDS_UNCOUNTED;
    // A replay that must stop short can only refute, by settling. Hardly any does so in half the right time.
    const stopsShort = last < needed && hypothesis.rule2 !== PUZZLE;
    if (stopsShort && last < settledAt / 2) return undefined;
    const answer = this.predictions.part2(hypothesis, stopsShort ? Math.min(last, endless) : needed);
    return answer === undefined || (answer === Infinity && stopsShort) ? undefined : answer === part2;
  }

  #testInAnySequence(hypothesis: Hypothesis): Verdict {
    const { puzzle, part1, part2, frames } = this.evidence;
    if (frames.length === 0) return this.#sampleSequences(hypothesis);
    const inPlace = hypothesis.rule2.collision === "in-place";
    const found = followInAnySequence(puzzle.start.positions(), frames, inPlace, this.#budget);
    if (!found) return REFUTED;
    const { rounds, wholly } = found;
    if (rounds.length === 1) return UNTESTED;
    const counting = {
      input: puzzle.rectangle,
      elves: (round: number) => rounds[round],
      box: (round: number) => boundsOf(rounds[round]),
    };
    if (part1 !== undefined && rounds.length > 10 && emptyGround(counting) !== part1) return REFUTED;
    const followed = rounds
      .slice(1)
      .map((positions, at) => ({ line: 0, round: at + 1, positions, bounds: boundsOf(positions) }));
    // Half of the bits go to saying what the sequence was.
    const bits = frameBits(followed, this.predictions) / 2;
    const partly = part2 !== undefined || (part1 !== undefined && rounds.length <= 10) || !wholly;
    return { bits, reproduces: bits > 0 || !this.isWrong, partly };
  }

  /** The evidence is how much more often random sequences give these answers than chance does. */
  #sampleSequences(hypothesis: Hypothesis): Verdict {
    const { puzzle, part1, part2 } = this.evidence;
    if (puzzle.start.count > MOST_ELVES_SAMPLED || this.#budget.left < 0) return UNTESTED;
    const outputs = Array.from({ length: SEQUENCES }, (_, seed) =>
      this.predictions.answers(inHashSequence(hypothesis, seed), this.evidence),
    );
    const timesSeen = (output: string) => outputs.filter((other) => other === output).length;
    const hits = timesSeen(String([part1, part2]));
    if (hits > 0) return { bits: this.bits + Math.log2(hits / SEQUENCES), reproduces: true, partly: false };
    // The outputs that were seen once tell how likely it is that there are more (Good and Turing's estimate).
    const unseen = outputs.filter((output) => timesSeen(output) === 1).length + (new Set(outputs).size - 0.98) / 2;
    return { ...UNTESTED, bits: Math.min(0, Math.log2(unseen / SEQUENCES)) };
  }
}
