// What the stray elves that did one thing have in common.

import { AROUND, compassName, DIRECTIONS } from "../../../diffusion/explain/directions.js";
import type { Stray } from "./strays.js";

export const VANISHED = "vanished";

/** The trait that most of them share, as the end of a sentence. `deed` is as "stayed" or "stepped east". */
export function commonTrait(deed: string, strays: Stray[]): { words: string; count: number } {
  return traitsFor(deed)
    .map(([words, holds]) => ({ words, count: strays.filter(holds).length }))
    .sort((a, b) => b.count - a.count)[0];
}

type Trait = [words: string, holds: (stray: Stray) => boolean];

/** The most telling come first. */
function traitsFor(deed: string): Trait[] {
  const directions = Object.values(DIRECTIONS);
  const way = directions.find((direction) => deed === `stepped ${compassName(direction)}`);
  const cells = AROUND.map((cell, bit) => ({ name: compassName(cell), mask: 1 << bit }));
  const lone: Trait = ["had no neighbour", ({ neighbours }) => neighbours === 0];
  const lost: Trait = ["had lost a collision", ({ proposal }) => deed === VANISHED && proposal?.moves === false];
  const blocked: Trait = ["had no free direction", ({ neighbours, proposal }) => neighbours !== 0 && !proposal];
  const due = directions.map(
    (direction): Trait => [
      `should have proposed ${compassName(direction)}`,
      ({ proposal }) => proposal?.direction === direction.name,
    ],
  );
  const taken = cells
    .filter(({ mask }) => way && way.looks & mask)
    .map(
      ({ name, mask }): Trait => [`did so although ${name} was taken`, ({ neighbours }) => (neighbours & mask) !== 0],
    );
  const only = cells.map(
    ({ name, mask }): Trait => [`had only one neighbour, to the ${name}`, ({ neighbours }) => neighbours === mask],
  );
  const diagonal: Trait = [
    "had only diagonal neighbours",
    ({ neighbours }) => neighbours !== 0 && AROUND.every(({ x, y }, bit) => x * y || !((neighbours >> bit) & 1)),
  ];
  return [...taken, lone, lost, blocked, ...(deed === "stayed" ? [...only, diagonal] : []), ...due];
}
