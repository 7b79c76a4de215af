// Ground that ends, at any distance from the input and on any of its sides.

import { COMMON } from "../../judge/search/catalogue.js";
import { wrapInto } from "../replay/ground.js";
import type { Key, Rule, Wall } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

const GROW = "The ground is endless: keep a set of positions, or grow the grid.";
/** The elves of a real input spread about 55 cells. */
const WIDEST_MARGIN = 64;
const NO_WALL = 2 ** 28;

const WALLED_SIDES: [letters: string, where: string, rarity: number][] = [
  ["NSWE", "", 1],
  ["NW", " to the north or west", 3],
  ["SE", " to the south or east", 12],
  ["NS", " to the north or south", 60],
  ["WE", " to the west or east", 60],
  ["N", " to the north", 40],
  ["S", " to the south", 40],
  ["W", " to the west", 40],
  ["E", " to the east", 40],
];

export function walls(): DiffusionMistake[] {
  return Array.from({ length: WIDEST_MARGIN + 1 }, (_, margin) => wallsAt(margin)).flat();
}

function wallsAt(margin: number): DiffusionMistake[] {
  // People choose round margins.
  const oneIn = margin === 0 ? COMMON : margin % 10 === 0 ? 500 : 2000;
  const cells = (count: number) => `${count} ${count === 1 ? "cell" : "cells"}`;
  const leave = `${margin === 0 ? "leave" : `go more than ${cells(margin)} beyond`} the input's rectangle`;
  const mistakes: DiffusionMistake[] = [];
  const add = (id: string, does: string, rarity: number, change: Partial<Rule>) =>
    mistakes.push({ id, advice: `${does}. ${GROW}`, oneIn: oneIn * rarity, change });

  const wall = (letters: string, effect: Wall["effect"]) => ({
    margins: [..."NSWE"].map((letter) => (letters.includes(letter) ? margin : NO_WALL)),
    effect,
  });

  for (const [letters, where, rarity] of WALLED_SIDES) {
    const id = margin === 0 && letters === "NSWE" ? "grid-cannot-grow" : "grid-too-small";
    const negative = margin === 0 && letters === "NW" ? ", where x or y would be negative" : "";
    const does = `Elves cannot ${leave}${where}${negative}`;
    add(id, does, rarity, { wall: wall(letters, "blocks") });
    add(id, does, margin === 0 ? rarity : 3 * rarity, { wall: wall(letters, "stops") });
    if (letters.length === 1) continue;
    add(id, does, 8 * rarity, { wall: wall(letters, "crowds") });
    add("elves-fall-off", `Elves that ${leave}${where} vanish`, 6 * rarity, { wall: wall(letters, "removes") });
    add("grid-too-small", `Elves that ${leave}${where} never move again`, 12 * rarity, {
      wall: wall(letters, "freezes"),
    });
  }

  const flat: Key = (x, y, { width }) => y * (width + 2 * margin) + x;
  const wrapped: Key = (x, y, input) =>
    flat(wrapInto(x, 0, input.width + 2 * margin), wrapInto(y, 0, input.height + 2 * margin), input);
  const comeBack = "come back on the other side";
  add("grid-wraps", `Elves that ${leave} ${comeBack}, as with a negative index`, 8, {
    wall: wall("NSWE", "wraps"),
    key: wrapped,
  });
  add("grid-wraps", `Elves that ${leave} see those on the other side, because the index wraps`, 16, { key: wrapped });
  add("grid-wraps", `Elves that ${leave} to the west or east ${comeBack}, a row up or down, as with y * width + x`, 8, {
    wall: wall("WE", "spills"),
    key: flat,
  });
  return mistakes;
}
