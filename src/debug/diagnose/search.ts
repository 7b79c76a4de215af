// Finds the hypotheses that stand up to every run of a program.

import type { Hypothesis } from "./hypothesis.js";
import type { Trial, Verdict } from "./trial.js";

/** Most hypotheses fall within a few rounds, so all get this many elf-rounds before any gets more. */
const QUICK_WORK = 16_000;
const QUICK_ROUNDS = 12;
/** Some mistakes never settle, so a replay stops after this many elf-rounds, or this many rounds. */
const MOST_WORK = 6_000_000;
const MOST_ROUNDS = 5000;
/** Evidence against a hypothesis that is as good as a refutation. */
const HOPELESS_BITS = -16;

/** A hypothesis that no run refutes. It `reproduces` if it was seen to give some wrong output. */
export interface Survivor extends Verdict {
  hypothesis: Hypothesis;
}

export const quickRounds = (elves: number): number => Math.max(QUICK_ROUNDS, Math.floor(QUICK_WORK / elves));
export const mostRounds = (elves: number): number =>
  Math.max(QUICK_ROUNDS, Math.min(MOST_ROUNDS, Math.floor(MOST_WORK / elves)));

/** Put the hypotheses that matter most first, in case the budget runs out. */
export function search(hypotheses: Hypothesis[], trials: Trial[]): Survivor[] {
  const replayable = hypotheses.filter(({ anySequence }) => !anySequence);
  let survivors = sift(replayable, trials, quickRounds);
  // Where some hypotheses show the wrong frames, the others need not be played on in the hope of showing them later.
  const showing = survivors.filter(({ hypothesis }) =>
    trials.every((trial) => trial.showsFrames(hypothesis, quickRounds(trial.elves))),
  );
  if (showing.length > 0) survivors = showing;
  const hasFrames = trials.some(({ evidence }) => evidence.frames.length > 0);
  const unordered = hasFrames && showing.length > 0 ? [] : hypotheses.filter(({ anySequence }) => anySequence);
  const inAnySequence = sift(unordered, trials, quickRounds);
  if (hasFrames && inAnySequence.some(({ reproduces }) => reproduces)) return inAnySequence;
  const playedOn = survivors.flatMap((survivor) =>
    survivor.partly ? sift([survivor.hypothesis], trials, mostRounds) : survivor,
  );
  return [...playedOn, ...inAnySequence];
}

function sift(hypotheses: Hypothesis[], trials: Trial[], lastRound: (elves: number) => number): Survivor[] {
  return hypotheses.flatMap((hypothesis) => {
    const survivor = { hypothesis, bits: 0, reproduces: false, partly: false };
    for (const trial of trials) {
      const { bits, reproduces, partly } = trial.test(hypothesis, lastRound(trial.elves));
      survivor.bits += bits;
      survivor.reproduces ||= reproduces && trial.isWrong;
      survivor.partly ||= partly;
      if (survivor.bits < HOPELESS_BITS) return [];
    }
    return survivor;
  });
}
