// Most hints are easy: a clue is complete, because other clues need all their hidden neighbours. Since each of those
// stands alone, the search for the fewest of them needs only masks.

import { lowestBit } from "../../../core/bits.js";
import { CLUE } from "../cells.js";
import type { Deducer, Deduction } from "./deduction.js";

/** The first complete clue that takes the fewest deductions, after those. Undefined if no clue is complete. */
export function findEasy(deducer: Deducer): Deduction[] | undefined {
  const { hidden, unknown, need } = deducer;
  const complete = deducer.clues.filter((clue) => need[clue] === 0);
  for (let room = 0; complete.length > 0; room++) {
    for (const clue of complete) {
      const found = fill(deducer, clue, hidden[clue] ^ unknown[clue], room);
      if (found) return found;
    }
  }
  return undefined;
}

/** At most `room` deductions that find a mask of mines around a clue, and then the clue's own. */
function fill(deducer: Deducer, clue: number, mines: number, room: number): Deduction[] | undefined {
  if (mines === 0) return [deducer.byOne(clue) as Deduction];
  const { state, unknown, around } = deducer;
  for (let side = 0; side < 8 && room > 0; side++) {
    const other = clue + around[lowestBit(mines)] + around[side];
    if (state[other] !== CLUE || unknown[other] !== 0) continue;
    const rest = fill(deducer, clue, mines & ~deducer.maskTouching(clue, other), room - 1);
    if (rest) return [deducer.byFilling(other) as Deduction, ...rest];
  }
  return undefined;
}
