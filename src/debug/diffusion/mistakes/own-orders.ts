// An order for each elf, however it turns.

import { BLOCKED, LOST, MOVED, type Order, rotate } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

const SHARE_ORDER = "Keep one order for all, and rotate it every round.";
const CROWDED = BLOCKED | LOST | MOVED;

const OCCASIONS: [when: string, after: number][] = [
  ["it moves", MOVED],
  ["it proposes a step", LOST | MOVED],
  ["it has a neighbour", CROWDED],
  ["it loses a collision", LOST],
];

type OwnTurn = [does: string, turn: (order: Order, place: number) => Order];

const OWN_TURNS: OwnTurn[] = [
  ["rotates it", (order) => rotate(order, 1)],
  ["rotates it backwards", (order) => rotate(order, -1)],
];

const TURNS_BY_CHOICE: OwnTurn[] = [
  ["goes on from the direction after the one that it chose", (order, place) => rotate(order, place + 1)],
  ["goes on from the direction that it chose", rotate],
  ["puts the direction that it chose last", (order, at) => [...order.slice(0, at), ...order.slice(at + 1), order[at]]],
];

export function ownOrders(): DiffusionMistake[] {
  return OCCASIONS.flatMap(([when, after]) =>
    (after & BLOCKED ? OWN_TURNS : [...OWN_TURNS, ...TURNS_BY_CHOICE]).map(([does, turn]) => {
      const change = { ownOrder: { after, turn } };
      if (after === CROWDED && turn === OWN_TURNS[0][1]) {
        const advice = `Each elf rotates its own order, and only when it has a neighbour. ${SHARE_ORDER}`;
        return { id: "own-order", advice, isCommon: true, change };
      }
      const advice = `Each elf keeps its own order, and ${does} when ${when}. ${SHARE_ORDER}`;
      return { id: "order-per-elf", advice, change };
    }),
  );
}
