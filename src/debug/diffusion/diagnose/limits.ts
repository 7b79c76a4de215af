// How far the replays of a diagnosis may go. Work is counted in elf-rounds.

/** The work that a search may still do, in units of one elf's round under a simple rule. */
export interface Budget {
  left: number;
}

/** Most hypotheses fall within a few rounds, so all get this much before any gets more. */
const QUICK = { work: 16_000, rounds: 12 };
/** Some mistakes never settle, so a replay stops at either of these. */
const MOST = { work: 6_000_000, rounds: 5000 };
/** A round costs this many elves more than it has. */
const OVERHEAD = 10;

/**
 * A search may replay this many times the rounds that the right program plays, which covers the common slips. On a
 * real input that takes a little longer than one run of a plain solution.
 */
const RUNS = 33;
export const LEAST_BUDGET = 50_000_000;
/** A search for a hash set's sequence comes last, so it has a budget of its own. */
export const SEQUENCE_BUDGET = 12_000_000;

export function quickRounds(elves: number): number {
  return Math.max(QUICK.rounds, Math.floor(QUICK.work / (elves + OVERHEAD)));
}

export function mostRounds(elves: number): number {
  return Math.max(QUICK.rounds, Math.min(MOST.rounds, Math.floor(MOST.work / elves)));
}

/** For one input, on which the right program plays so many rounds. */
export function budgetFor(elves: number, rounds: number): number {
  return RUNS * elves * Math.max(QUICK.rounds, Math.min(rounds, mostRounds(elves)));
}
