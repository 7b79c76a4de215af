// Programs with several mistakes. They are tried only if no single one fits well, since so many match by chance.

import { distance } from "./frames.js";
import { type Hypothesis, RIGHT, withSlip } from "./hypothesis.js";
import { quickRounds } from "./limits.js";
import { COMMON, type Slip } from "./slip.js";
import type { Trial } from "./trial.js";

/** A second mistake in playing is looked for on top of this many first ones. */
const NEAREST = 4;
/** It is no rarer than this, unless both are walls. */
const RAREST_SECOND = 5000;

/** At most two mistakes in playing, and one in counting each part, if the evidence could bear them out. */
export function stacks(singles: Hypothesis[], trials: Trial[]): Hypothesis[] {
  const evidence = trials.reduce((sum, { bits }) => sum + bits, 0);
  const slips = singles.filter(({ anySequence }) => !anySequence).map((single) => single.slips[0]);
  const extend = (bases: Hypothesis[], more: Slip[]) =>
    bases.flatMap((base) => [
      base,
      ...more.filter(({ oneIn }) => base.cost + Math.log2(oneIn) <= evidence).map((slip) => withSlip(base, slip)),
    ]);
  const showsFrames = (hypothesis: Hypothesis) =>
    trials.every((trial) => trial.frames.shownBy(hypothesis, quickRounds(trial.elves)));
  const givesPart1 = (hypothesis: Hypothesis) => trials.every((trial) => trial.givesPart1(hypothesis));

  const playing = singles.filter(
    ({ slips: [{ rule }], anySequence, cost }) => rule && !anySequence && cost + Math.log2(COMMON) <= evidence,
  );
  let bases = [RIGHT, ...playing].filter(showsFrames);
  if (bases.length === 0) {
    // A pair of two near ones is made only from the first of them.
    const firsts = nearest(playing, trials);
    bases = firsts
      .flatMap((first, at) => {
        const paired = firsts.slice(0, at).map((earlier) => earlier.slips[0]);
        return extend(
          [first],
          slips.filter((slip) => combines(first.slips[0], slip) && !paired.includes(slip)),
        );
      })
      .filter(showsFrames);
  }
  const withPart1 = bases.flatMap((base) =>
    extend(
      [base],
      slips.filter(({ part1 }) => part1),
    ).filter(givesPart1),
  );
  return extend(
    withPart1,
    slips.filter(({ part2 }) => part2),
  )
    .filter((stack) => stack.slips.length > 1)
    .sort((a, b) => a.cost - b.cost);
}

/** Whether both change the rule all through, and in different parameters or with walls of one kind. */
function combines(first: Slip, second: Slip): boolean {
  if (!second.rule || first.onlyPart2 || second.onlyPart2) return false;
  if (second.rule.wall && second.rule.wall.effect === first.rule?.wall?.effect) return true;
  return (
    second.oneIn <= RAREST_SECOND &&
    Object.keys(second.rule).every((name) => name === "merges" || !(name in (first.rule ?? {})))
  );
}

/** The hypotheses that come nearest to the first frames. */
function nearest(hypotheses: Hypothesis[], trials: Trial[]): Hypothesis[] {
  const trial = trials.find(({ evidence, isWrong }) => isWrong && evidence.frames.length > 0);
  if (!trial) return [];
  const errorOf = ({ rule2, cost }: Hypothesis) => {
    if (trial.predictions.isSpent) return Infinity;
    const replay = trial.predictions.replay(rule2);
    let round = -1;
    for (const [index, frame] of trial.evidence.frames.entries()) {
      round = frame.round ?? round + 1;
      while (replay.round < round) if (round > 10 || !replay.step()) return Infinity;
      const astray = distance(frame, replay.positions());
      if (astray > 0) return astray + cost / 100 - index * trial.elves;
    }
    return Infinity;
  };
  return hypotheses
    .map((hypothesis) => ({ hypothesis, error: errorOf(hypothesis) }))
    .filter(({ error }) => error < Infinity)
    .sort((a, b) => a.error - b.error)
    .slice(0, NEAREST)
    .map(({ hypothesis }) => hypothesis);
}
