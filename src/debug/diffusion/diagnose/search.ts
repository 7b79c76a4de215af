// Finds the hypotheses that stand up to every run of a program.

import type { Hypothesis, Verdict } from "./hypothesis.js";
import { mostRounds, quickRounds } from "./limits.js";
import type { Trial } from "./trial.js";

/** Evidence against a hypothesis that is as good as a refutation. */
const HOPELESS_BITS = -16;
/** Once a hypothesis beats chance by `CLEAR_BITS`, those that are `RIVAL_BITS` rarer could put it in no doubt. */
const CLEAR_BITS = 16;
const RIVAL_BITS = 8;

/** A hypothesis that no run refutes. It `reproduces` if it was seen to give some wrong output. */
export interface Survivor extends Verdict {
  hypothesis: Hypothesis;
}

export function search(hypotheses: Hypothesis[], trials: Trial[]): Survivor[] {
  const replayable = hypotheses.filter(({ anySequence }) => !anySequence);
  let survivors = sift(replayable, trials, quickRounds);
  // Where some hypotheses show the wrong frames, the others need not be played on in the hope of showing them later.
  const showing = survivors.filter(({ hypothesis }) =>
    trials.every((trial) => trial.frames.shownBy(hypothesis, quickRounds(trial.elves))),
  );
  if (showing.length > 0) survivors = showing;
  // A replay that shows the frames says more than a sequence that is made to fit them.
  const hasFrames = trials.some(({ evidence }) => evidence.frames.length > 0);
  const unordered = hasFrames && showing.length > 0 ? [] : hypotheses.filter(({ anySequence }) => anySequence);
  const inAnySequence = sift(unordered, trials, quickRounds);
  if (hasFrames && inAnySequence.some(({ reproduces }) => reproduces)) return inAnySequence;
  const playedOn = survivors.flatMap((survivor) =>
    survivor.partly ? (test(survivor.hypothesis, trials, mostRounds) ?? []) : survivor,
  );
  return [...playedOn, ...inAnySequence];
}

function sift(hypotheses: Hypothesis[], trials: Trial[], lastRound: (elves: number) => number): Survivor[] {
  const survivors: Survivor[] = [];
  let mostCost = Infinity;
  for (const hypothesis of hypotheses) {
    const survivor = hypothesis.cost <= mostCost && test(hypothesis, trials, lastRound);
    if (!survivor) continue;
    survivors.push(survivor);
    const isClear = survivor.reproduces && !survivor.partly && survivor.bits - hypothesis.cost >= CLEAR_BITS;
    if (isClear) mostCost = Math.min(mostCost, hypothesis.cost + RIVAL_BITS);
  }
  return survivors;
}

function test(hypothesis: Hypothesis, trials: Trial[], lastRound: (elves: number) => number): Survivor | null {
  const survivor = { hypothesis, bits: 0, reproduces: false, partly: false };
  for (const trial of trials) {
    const { bits, reproduces, partly } = trial.test(hypothesis, lastRound(trial.elves));
    survivor.bits += bits;
    survivor.reproduces ||= reproduces && trial.isWrong;
    survivor.partly ||= partly;
    if (survivor.bits < HOPELESS_BITS) return null;
  }
  return survivor;
}
