// An elf's decision as two table look-ups, since a branch on it cannot be predicted:
//
//   the cells that it sees ─ freeTable → its free directions ─ pickTable, with its order → its pick

import { directionAt } from "./order.js";
import { OWN_CELL, type Rule } from "./rule.js";

/** Free directions are bits 0 to 3. This one marks an elf that does not want to move. */
export const RESTS = 16;

/** A pick is `4 * place + direction`, or this. */
export const NO_WAY = 16;

/** By mask of the cells that an elf sees, less its own. */
export function freeTable({ N, S, W, E, neighbours, blockedBy }: Rule): Uint8Array {
  const table = new Uint8Array(OWN_CELL);
  const looks = [N.looks, S.looks, W.looks, E.looks];
  for (let mask = 0; mask < OWN_CELL; mask++) {
    const seen = mask | OWN_CELL;
    let free = seen & neighbours ? 0 : RESTS;
    for (let way = 0; way < 4; way++) {
      const blockers = seen & looks[way];
      if (blockedBy === "any" ? blockers === 0 : blockers !== looks[way]) free |= 1 << way;
    }
    table[mask] = free;
  }
  return table;
}

const pickTables = new Map<string, Uint8Array>();

/** By `16 * order + free`. */
export function pickTable(places: string): Uint8Array {
  let table = pickTables.get(places);
  if (table) return table;
  const tried = [...places].map(Number);
  table = new Uint8Array(256 * 16).map((_, at) => {
    const place = tried.find((next) => at & (1 << directionAt(at >> 4, next)));
    return place === undefined ? NO_WAY : 4 * place + directionAt(at >> 4, place);
  });
  pickTables.set(places, table);
  return table;
}
