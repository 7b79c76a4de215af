// Works out a day 23 program's mistake from its output. It treats the program as the right one but for a
// slip, tries every slip against all the runs, and weighs those that are left:
//
//   families/     lists the slips. Most change a parameter of the rule, which replay/ can play.
//   hypothesis    is a whole program with a slip, or with several from stacks
//   trial         tests one against a run, through its predictions and frames. search does that for all.
//   chance        says how much a run tells, in bits. A slip's rarity is its cost in bits, and the difference its odds.

import { type Mistake, weigh } from "../../judge/search/certainty.js";
import type { Evidence } from "../evidence.js";
import { allSlips } from "../mistakes/families.js";
import { type Hypothesis, RIGHT, withSlip } from "./hypothesis.js";
import { LEAST_BUDGET } from "./limits.js";
import { type Survivor, search } from "./search.js";
import type { Slip } from "./slip.js";
import { stacks } from "./stacks.js";
import { Trial } from "./trial.js";

/** A slip that costs more bits than this is tried only if the evidence could make it a fair guess. */
const ALWAYS_TRIED = 11;
/** Stacks of slips are tried unless a single one beats chance by this much. */
const ENOUGH_BITS = 3;

export interface Diagnosis {
  /** The causes that fit, best first. Empty if every run is right. */
  mistakes: Mistake[];
  /** The ids of the mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
  /** The hypotheses behind `mistakes`, best first, and the wrong runs: what `nextInput` needs. */
  rivals: Survivor[];
  wrongRuns: Evidence[];
}

/** `runs` are all of one program. Right ones help too, by refuting. */
export function diagnose(runs: readonly Evidence[], slips: Slip[] = allSlips()): Diagnosis {
  const budget = { left: 0 };
  // Small wrong runs refute the most hypotheses for the least work.
  const trials = distinct(runs)
    .map((run) => new Trial(run, budget))
    .sort((a, b) => Number(b.isWrong) - Number(a.isWrong) || a.elves - b.elves);
  const wrongRuns = trials.filter(({ isWrong }) => isWrong).map(({ evidence }) => evidence);
  if (wrongRuns.length === 0) return { mistakes: [], cutShort: [], rivals: [], wrongRuns };

  const shares = trials.reduce((sum, { share }) => sum + share, 0);
  budget.left = Math.max(LEAST_BUDGET, shares);

  const evidence = trials.reduce((sum, { bits }) => sum + bits, 0);
  const singles = slips
    .map((slip) => withSlip(RIGHT, slip))
    .filter(({ cost }) => cost <= Math.max(ALWAYS_TRIED, evidence))
    .sort((a, b) => turnOf(a) - turnOf(b));
  const survivors = search(singles, trials);
  const oddsOf = ({ bits, hypothesis }: Survivor) => bits - hypothesis.cost;
  const fitting = (some: Survivor[]) =>
    some.filter(({ reproduces }) => reproduces).sort((a, b) => oddsOf(b) - oddsOf(a));
  let rivals = fitting(survivors);
  if (!rivals.some((rival) => oddsOf(rival) >= ENOUGH_BITS)) {
    rivals = fitting([...rivals, ...search(stacks(singles, trials), trials)]).filter(isSmallest);
  }

  const fits = rivals.map((rival) => ({
    ids: [...new Set(rival.hypothesis.slips.map(({ id }) => id))],
    advice: adviceFor(rival.hypothesis.slips),
    bits: oddsOf(rival),
    partly: rival.partly,
  }));
  const untested = survivors.filter(({ reproduces, hypothesis }) => !reproduces && !hypothesis.anySequence);
  const cutShort = [...new Set(untested.map(({ hypothesis }) => hypothesis.slips[0].id))];
  return { mistakes: weigh(fits), cutShort, rivals, wrongRuns };
}

/** The likeliest go first, in case the budget runs out. One with a key takes about 2 ** 3 times as long to refute. */
function turnOf({ cost, rule2 }: Hypothesis): number {
  return cost + (rule2.key ? 3 : 0);
}

/** Slips of one kind end in the same fix, which is given once. */
function adviceFor(slips: Slip[]): string {
  const sentences = slips.flatMap(({ advice }) => advice.split(/(?<=\.) /));
  return sentences.filter((sentence, at) => sentences.lastIndexOf(sentence) === at).join(" ");
}

/** A second run of the same input is no more evidence. */
function distinct(runs: readonly Evidence[]): Evidence[] {
  if (runs.length === 1) return [...runs];
  const nameOf = ({ puzzle, part1, part2, frames }: Evidence) =>
    String([puzzle.rectangle.width, puzzle.rectangle.height, part1, part2, frames.length, puzzle.start.positions()]);
  return [...new Map(runs.map((run) => [nameOf(run), run])).values()];
}

/** Whether a stack needs all of its slips. */
function isSmallest({ hypothesis: { slips } }: Survivor, _index: number, all: Survivor[]): boolean {
  return !all.some(
    ({ hypothesis: other }) => other.slips.length < slips.length && other.slips.every((slip) => slips.includes(slip)),
  );
}
