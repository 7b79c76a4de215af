// An order for each elf, however it turns.

import { COMMON } from "../../judge/search/catalogue.js";
import { moveToEnd, type Order, rotate } from "../replay/order.js";
import { BLOCKED, LONE, LOST, MOVED } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

const SHARE_ORDER = "Keep one order for all, and rotate it every round.";
const CROWDED = BLOCKED | LOST | MOVED;

/** The first two are the occasions on which an elf has picked a direction. */
const OCCASIONS: [when: string, after: number, rarity: number][] = [
  ["it moves", MOVED, 1],
  ["it proposes a step", LOST | MOVED, 1],
  ["it has a neighbour", CROWDED, 1],
  ["it stays where it is", LONE | BLOCKED | LOST, 10],
  ["it has no neighbour", LONE, 10],
  ["every direction is blocked", BLOCKED, 10],
  ["it loses a collision", LOST, 10],
];

type OwnTurn = [does: string, turn: (order: Order, place: number) => Order, oneIn: number];

const OWN_TURNS: OwnTurn[] = [
  ["rotates it", (order) => rotate(order, 1), 150],
  ["rotates it backwards", (order) => rotate(order, -1), 3000],
  ["rotates it twice", (order) => rotate(order, 2), 5000],
];

const TURNS_BY_CHOICE: OwnTurn[] = [
  ["goes on from the direction after the one that it chose", (order, place) => rotate(order, place + 1), 400],
  ["goes on from the direction that it chose", rotate, 2000],
  ["puts the direction that it chose last", moveToEnd, 400],
];

export function ownOrders(): DiffusionMistake[] {
  return OCCASIONS.flatMap(([when, after, rarity]) =>
    (after & (LONE | BLOCKED) ? OWN_TURNS : [...OWN_TURNS, ...TURNS_BY_CHOICE]).map(([does, turn, oneIn]) => {
      const change = { ownOrder: { after, turn } };
      if (after === CROWDED && turn === OWN_TURNS[0][1]) {
        const advice = `Each elf rotates its own order, and only when it has a neighbour. ${SHARE_ORDER}`;
        return { id: "own-order", advice, oneIn: COMMON, change };
      }
      const advice = `Each elf keeps its own order, and ${does} when ${when}. ${SHARE_ORDER}`;
      return { id: "order-per-elf", advice, oneIn: oneIn * rarity, change };
    }),
  );
}
