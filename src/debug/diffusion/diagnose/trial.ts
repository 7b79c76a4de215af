// Tests hypotheses against one run of a program.

import type { Evidence } from "../evidence.js";
import { PUZZLE } from "../replay/rule.js";
import { testInAnySequence } from "./any-sequence.js";
import { frameBits, part1Bits, part2Bits, rightFrameBits } from "./chance.js";
import { FrameTrial } from "./frame-trial.js";
import { type Hypothesis, REFUTED, RIGHT, UNTESTED, type Verdict } from "./hypothesis.js";
import { type Budget, budgetFor, mostRounds } from "./limits.js";
import { Predictions } from "./predictions.js";

/** No mistake in counting lowers part 2 by more than this. */
const MOST_ROUNDS_UNCOUNTED = 10;
/** Few people print part 2's first rounds and not part 1's. */
const PART_2_DUMP_BITS = 5;

export class Trial {
  readonly evidence: Evidence;
  readonly predictions: Predictions;
  readonly frames: FrameTrial;
  readonly elves: number;
  readonly isWrong: boolean;
  /** The evidence for a hypothesis that reproduces the run. A right run can only refute. */
  readonly bits: number = 0;
  /** Such a frame refutes nearly every hypothesis, so that few need whole runs. */
  readonly #hasWrongFrame: boolean = false;
  readonly #inAnySequence = new Map<Hypothesis, Verdict>();

  constructor(evidence: Evidence, budget: Budget) {
    const { puzzle, part1, part2, frames } = evidence;
    this.evidence = evidence;
    this.elves = puzzle.start.count;
    this.predictions = new Predictions(puzzle, budget);
    this.frames = new FrameTrial(frames, this.predictions);
    this.isWrong = this.test(RIGHT, Infinity) === REFUTED;
    if (!this.isWrong) return;
    if (part1 !== undefined) this.bits += part1Bits(part1, this.predictions);
    if (part2 !== undefined) this.bits += part2Bits(part2, this.predictions);
    if (frames.length === 0) return;
    this.#hasWrongFrame = !this.frames.shownBy(RIGHT, Infinity);
    this.bits += this.#hasWrongFrame ? frameBits(frames, this.predictions) : rightFrameBits(evidence, this.predictions);
  }

  /** What this run adds to the budget. */
  get share(): number {
    // Not finishing tells too little to be worth many whole runs.
    const needsWholeRuns = Number.isFinite(this.evidence.part2) && !this.#hasWrongFrame;
    return budgetFor(this.elves, needsWholeRuns ? this.predictions.settledAt : 0);
  }

  /** Replays no further than round `last`, unless the hypothesis shows a wrong frame. */
  test(hypothesis: Hypothesis, last: number): Verdict {
    if (hypothesis.anySequence) {
      const verdict = this.#inAnySequence.get(hypothesis) ?? testInAnySequence(hypothesis, this);
      this.#inAnySequence.set(hypothesis, verdict);
      return verdict;
    }
    const frames = this.frames.shownBy(hypothesis, last);
    const part1 = frames !== false && this.givesPart1(hypothesis);
    const part2 =
      part1 !== false && this.#givesPart2(hypothesis, frames && this.#hasWrongFrame ? mostRounds(this.elves) : last);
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
}
