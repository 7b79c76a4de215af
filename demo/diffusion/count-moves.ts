import { Diffusion } from "moorefield";
import { missingFrom } from "../../src/core/geometry.js";

/** Rounds are sampled, so that no more elves than this are looked at in all. */
const MAX_ELVES = 50_000_000;

export type MoveCounts = [rounds: number[], moves: number[]];

/** How many elves move in each of a spread of rounds, from the first to `lastRound`. */
export function countMoves(text: string, lastRound: number): MoveCounts {
  const elves = Diffusion.from(text);
  const points = Math.max(20, Math.min(2500, MAX_ELVES / elves.count));
  const every = Math.ceil(lastRound / points);
  const rounds = Array.from({ length: Math.ceil((lastRound - 1) / every) + 1 }, (_, index) =>
    Math.min(lastRound, 1 + index * every),
  );
  const moversIn = (round: number) =>
    missingFrom(elves.step(round - 1 - elves.round).positions(), elves.step().positions());
  return [rounds, rounds.map((round) => countOnes(moversIn(round)))];
}

export function countOnes(flags: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < flags.length; at++) count += flags[at];
  return count;
}
