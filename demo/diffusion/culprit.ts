import type { Diffusion } from "moorefield";
import { type Explanation, explain } from "moorefield/debug";
import type { Point } from "../../src/core/geometry.js";

const SIDES = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/**
 * The story of the elf that decides whether `cell` is taken after the next round: the one that ends there, leaves it
 * or is turned back from it. Failing that, it is a neighbour that ends where a person's dump is `missing` an elf.
 */
export function explainCell(before: Diffusion, cell: Point, missing: Point[]): Explanation {
  const stories = SIDES.map(([x, y]) => explain(before, { round: before.round + 1, x: cell.x + x, y: cell.y + y }));
  const elves = stories.filter(({ outcome }) => outcome !== "no-elf");
  const endOf = ({ at, outcome, proposal }: Explanation) => (outcome === "moves" ? proposal?.target : at);
  const isAt = (a: Point | undefined, b: Point) => a?.x === b.x && a.y === b.y;
  return (
    elves.find((elf) => isAt(endOf(elf), cell)) ??
    elves.find(({ at, proposal }) => isAt(at, cell) || isAt(proposal?.target, cell)) ??
    elves.find((elf) => missing.some((place) => isAt(endOf(elf), place))) ??
    stories[0]
  );
}
