// Ground that ends, at any distance from the input and on any of its sides.

import type { Bounds } from "../../../core/geometry.js";
import { wrapInto } from "../replay/boxes.js";
import type { Rule, Wall } from "../replay/rule.js";
import { COMMON, type Slip } from "../slip.js";

const FIX = "The ground is endless: keep a set of positions, or grow the grid.";
/** The elves of a real input spread about 55 cells. */
const WIDEST_MARGIN = 64;
const NO_WALL = 2 ** 28;

/** How far the ground reaches beyond the input: north, south, west and east. */
type Margins = [number, number, number, number];

const SIDES: [letters: string, where: string, rarity: number][] = [
  ["NSWE", "", 1],
  ["NW", " to the north or west", 3],
  ["SE", " to the south or east", 12],
  ["NS", " to the north or south", 40],
  ["WE", " to the west or east", 40],
  ["N", " to the north", 40],
  ["S", " to the south", 40],
  ["W", " to the west", 40],
  ["E", " to the east", 40],
];

export function walls(): Slip[] {
  return Array.from({ length: WIDEST_MARGIN + 1 }, (_, margin) => wallsAt(margin)).flat();
}

function wallsAt(margin: number): Slip[] {
  // People choose round margins.
  const oneIn = margin === 0 ? COMMON : margin % 10 === 0 ? 500 : 2000;
  const cells = (count: number) => `${count} ${count === 1 ? "cell" : "cells"}`;
  const leave = `${margin === 0 ? "leave" : `go more than ${cells(margin)} beyond`} the input's rectangle`;
  const slips: Slip[] = [];
  const add = (id: string, does: string, rarity: number, rule: Partial<Rule>) =>
    slips.push({ id, advice: `${does}. ${FIX}`, oneIn: oneIn * rarity, rule });

  for (const [letters, where, rarity] of SIDES) {
    const margins = [..."NSWE"].map((letter) => (letters.includes(letter) ? margin : NO_WALL)) as Margins;
    const id = margin === 0 && letters === "NSWE" ? "grid-cannot-grow" : "grid-too-small";
    const negative = margin === 0 && letters === "NW" ? ", where x or y would be negative" : "";
    const does = `Elves cannot ${leave}${where}${negative}`;
    add(id, does, rarity, { wall: wall(margins, "blocks") });
    if (rarity > 3) continue;
    add(id, does, margin === 0 ? rarity : 3 * rarity, { wall: wall(margins, "stops") });
    add("elves-fall-off", `Elves that ${leave}${where} vanish`, 6 * rarity, { wall: wall(margins, "removes") });
  }

  // A bound that is one out.
  for (const far of margin === 0 ? [1] : [margin - 1, margin + 1]) {
    const does = `Elves can go only ${cells(margin)} beyond the input's rectangle to the north and west, and ${far} to the south and east`;
    add("grid-too-small", does, 40, { wall: wall([margin, far, margin, far], "blocks") });
  }

  const joined = wall([margin, margin, margin, margin], "wraps");
  const key: Rule["key"] = (x, y, { width, height }) =>
    wrapInto(y, 0, height + 2 * margin) * (width + 2 * margin) + wrapInto(x, 0, width + 2 * margin);
  add("grid-wraps", `Elves that ${leave} come back on the other side, as with a negative index`, 8, {
    wall: joined,
    key,
  });
  add("grid-wraps", `Elves that ${leave} see those on the other side, because the index wraps`, 16, { key });
  return slips;
}

function wall([north, south, west, east]: Margins, effect: Wall["effect"]): Wall {
  const inside = ({ width, height }: Bounds) => ({
    x: -west,
    y: -north,
    width: west + width + east,
    height: north + height + south,
  });
  return { inside, effect };
}
