// The solver's own engine can start each round with any direction, so it plays most mistakes in the order, and many
// times faster than a replay. An order such as N, S, E, W is the right one on a mirrored grid.

import type { Bounds } from "../../../core/geometry.js";
import { diffusionEngine } from "../../../diffusion/diffusion.js";
import { gridsOf } from "../../../diffusion/elves.js";
import type { Budget } from "../../judge/search/catalogue.js";
import { shapeOf } from "../shape.js";
import { orderOf, rotate } from "./order.js";
import { differsOnlyIn, type Rule } from "./rule.js";

/** Each with the factors for x and y that make it the right order. */
const MIRRORED_ORDERS = Object.entries({ NSWE: [1, 1], NSEW: [-1, 1], SNWE: [1, -1], SNEW: [-1, -1] });
/** How many times less work a round is than in a replay. */
const SPEED = 40;

/** The first round with no move, or Infinity if that comes after `last`. Undefined if the engine cannot tell. */
export function settleOnEngine(start: Int32Array, input: Bounds, rule: Rule, last: number, budget: Budget) {
  const work = 2000 + start.length + last * (20 + start.length / 2 / SPEED);
  if (work > budget.left || !differsOnlyIn(rule, ["reads", "order", "turned"])) return undefined;
  for (const [letters, factors] of MIRRORED_ORDERS) {
    const rotations = [0, 1, 2, 3].map((turns) => rotate(orderOf(letters), turns));
    if (!rotations.includes(rule.order)) continue;
    const firsts = Array.from({ length: last }, (_, played) => rotations.indexOf(rule.turned(rule.order, played)));
    const shape = shapeOf((rule.reads?.(start, input) ?? start).map((value, at) => value * factors[at % 2]));
    if (firsts.includes(-1) || shape.count === 0) return undefined;
    budget.left -= work;
    const grid = gridsOf(diffusionEngine({}))(shape);
    const played = firsts.findIndex((first) => grid.play(first, 1) > 0 && grid.settled);
    return played < 0 ? Infinity : played + 1;
  }
  return undefined;
}
