// The catalogue of day 23's mistakes. To add one, list it in its family. If no parameter of replay/rule.ts or
// solution.ts can express it, add one there first.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { type Catalogue, merge } from "../../judge/search/catalogue.js";
import type { DiffusionInput, Evidence } from "../evidence.js";
import { shapeOf } from "../shape.js";
import { collisions } from "./collisions.js";
import { counting } from "./counting.js";
import { elves } from "./elves.js";
import { keys } from "./keys.js";
import { looks } from "./looks.js";
import { orders } from "./orders.js";
import { ownOrders } from "./own-orders.js";
import { reading } from "./reading.js";
import type { DiffusionMistake, Solution } from "./solution.js";
import { DiffusionTrial } from "./trial.js";
import { walls } from "./walls.js";

export const FAMILIES = { looks, orders, ownOrders, collisions, elves, walls, keys, reading, counting };

/** The greatest `oneIn` of a mistake that is added to another, unless both are walls. */
const RAREST_SECOND = 5000;

let all: DiffusionMistake[] | undefined;

export const diffusionMistakes: Catalogue<DiffusionInput, Evidence, Solution> = {
  mistakes: () => (all ??= Object.values(FAMILIES).flatMap((family) => family())),

  combine(first, { change: second, oneIn }) {
    if (first.anySequence || second.anySequence) return undefined;
    const [{ wall }, other] = [first, second.wall];
    if (!wall || wall.effect !== other?.effect) return oneIn > RAREST_SECOND ? undefined : merge(first, second);
    // A second wall does not replace the first: each side ends at the nearer one.
    const margins = wall.margins.map((margin, side) => Math.min(margin, other.margins[side]));
    return { ...first, ...second, wall: { ...wall, margins } };
  },

  trials(runs, budget) {
    const nameOf = ({ puzzle: { rectangle, start }, part1, part2, frames }: Evidence) =>
      runs.length > 1 && String([rectangle.width, rectangle.height, part1, part2, frames.length, start.positions()]);
    return [...new Map(runs.map((run) => [nameOf(run), run])).values()]
      .sort((a, b) => a.puzzle.start.count - b.puzzle.start.count)
      .map((run) => new DiffusionTrial(run, budget))
      .sort((a, b) => Number(b.isWrong) - Number(a.isWrong));
  },

  rightRun(puzzle, like) {
    const elves = puzzle.start.clone().step(PART_1_ROUNDS);
    const part1 = like.some((run) => run.part1 !== undefined) ? elves.emptyGround : undefined;
    const frames = [{ round: PART_1_ROUNDS, shape: shapeOf(elves.positions()) }];
    const part2 = like.some((run) => run.part2 !== undefined) ? (elves.settle() ?? Infinity) : undefined;
    return { puzzle, part1, part2, frames: like.some((run) => run.frames.length > 0) ? frames : [] };
  },
};
