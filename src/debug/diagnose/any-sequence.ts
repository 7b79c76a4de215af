// A program that goes through a hash set cannot be replayed. This asks instead whether some sequence of
// the elves leads from each of its frames to the next.

import { boundsOf } from "../../core/geometry.js";
import type { Frame } from "../evidence.js";
import { CellMap } from "../explain/cell-map.js";
import { shiftsNear, shows } from "./frames.js";
import type { Budget } from "./replay/replay.js";
import { SequenceSearch } from "./replay/sequence-search.js";

/**
 * In a dense crowd the search may not find a turn for every elf, even if there is one. It may leave this
 * share of the moves unexplained. Under the wrong mistake it leaves several times as many.
 */
const TOLERANCE = 0.06;
/** A first attempt that leaves this share unexplained is not worth improving. */
const HOPELESS = 0.5;
const MOST_ROUNDS = 10;

export interface Followed {
  /** The elves after each round from 0, for as long as the frames follow each other round by round. */
  rounds: Int32Array[];
  /** Whether a sequence was found for every elf in every frame. */
  wholly: boolean;
}

/** Null if no sequence comes near to explaining one of the rounds. */
export function followInAnySequence(
  start: Int32Array,
  frames: readonly Frame[],
  inPlace: boolean,
  budget: Budget,
): Followed | null {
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
