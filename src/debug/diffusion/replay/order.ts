// An order of the four directions as one number, so that each elf can have its own at no cost.
// Two bits hold each direction's index in "NSWE", and the first direction has the lowest:
//
//   "SWEN" = 0b00_11_10_01
//               N  E  W  S

export type Order = number;

export const LETTERS = "NSWE";

export function orderOf(letters: string): Order {
  return [...letters].reduce((order, letter, place) => order | (LETTERS.indexOf(letter) << (2 * place)), 0);
}

export function directionAt(order: Order, place: number): number {
  return (order >> (2 * place)) & 3;
}

/** Moves the first direction to the end, `turns` times. A negative number turns the other way. */
export function rotate(order: Order, turns: number): Order {
  return ((order | (order << 8)) >> (2 * (turns & 3))) & 255;
}

export function moveToEnd(order: Order, place: number): Order {
  const before = order & ((1 << (2 * place)) - 1);
  const after = (order >> (2 * place + 2)) << (2 * place);
  return before | after | (directionAt(order, place) << 6);
}

/** The order that has at each place what this one has at `places[place]`. */
export function rearrange(order: Order, places: number[]): Order {
  return places.reduce((result, from, place) => result | (directionAt(order, from) << (2 * place)), 0);
}
