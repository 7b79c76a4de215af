import { checkInteger, checkOptions } from "../../core/arguments.js";
import { AROUND, choose, DIRECTIONS, type DirectionName, orderIn, REACH } from "../../core/directions.js";
import { around, drawRows, type Point, within } from "../../core/geometry.js";
import { Diffusion } from "../diffusion.js";
import { PointSet } from "../point-set.js";
import { checkCoordinate, checkPositions } from "../positions.js";
import { hasRival, neighboursOf } from "../rule.js";
import { type DiffusionSource, elvesAfter } from "./source.js";

export interface Explanation {
  round: number;
  at: Point;
  /** "no-elf": the cell is ground. "blocked": the elf has neighbours on every side. */
  outcome: "no-elf" | "isolated" | "blocked" | "collides" | "moves";
  /** The 7×7 cells around `at` as the round starts, in `#` and `.`. */
  surroundings: string[];
  /** All four, in the round's order, each with the elves that block it. */
  directions: { direction: DirectionName; blockers: Point[] }[];
  proposal: { direction: DirectionName; target: Point } | null;
  /** The other elf that proposes the same cell. */
  rival: Point | null;
}

export interface Move extends Point {
  direction: DirectionName;
  /** False if a rival proposes the same cell. */
  moves: boolean;
}

/**
 * What the elves propose in a round. Those that propose nothing are left out.
 * @param source A `Diffusion`, which is left as it is, or x0, y0, x1, y1, … as the round starts: 32-bit integers with
 * no cell given twice.
 * @param round The round, counting from 1. For a `Diffusion`, the default is its next.
 */
export function proposals(source: Diffusion, round?: number): Move[];
export function proposals(xy: ArrayLike<number>, round: number): Move[];
export function proposals(source: Diffusion | ArrayLike<number>, given?: number): Move[] {
  const isDiffusion = source instanceof Diffusion;
  const round = checkInteger("round", isDiffusion && given === undefined ? source.round + 1 : given, 1);
  const xy = isDiffusion ? new Float64Array(positionsBefore(source, round)) : checkPositions(source);
  const elves = new PointSet(xy);
  const moves: Move[] = [];
  for (let at = 0; at < xy.length; at += 2) {
    const x = xy[at];
    const y = xy[at + 1];
    const step = choose(neighboursOf(elves, x, y), round);
    if (step) moves.push({ x, y, direction: step.name, moves: !hasRival(elves, x, y, step, round) });
  }
  return moves;
}

function positionsBefore(source: DiffusionSource, round: number): Int32Array {
  const elves = elvesAfter(source);
  if (checkInteger("round", round, 1) <= elves.round) {
    throw new RangeError(
      `round must be ${elves.round + 1} or later, not ${round}: source has already played round ${elves.round}.`,
    );
  }
  return elves.step(round - 1 - elves.round).positions();
}

/**
 * Why an elf does what it does in a round.
 * @param source A puzzle input, or elves that have not yet played the round.
 * @param options The `round`, counting from 1, and the `x` and `y` at which the elf stands as it starts.
 */
export function explain(source: DiffusionSource, options: Point & { round: number }): Explanation {
  const { round, x, y } = checkOptions(options);
  const at = { x: checkCoordinate("x", x), y: checkCoordinate("y", y) };
  const view = around(at, REACH);
  const elves = PointSet.of(within(positionsBefore(source, round), view));
  const surroundings = drawRows(view, (cellX, cellY) => (elves.indexOf(cellX, cellY) >= 0 ? "#" : "."));

  const neighbours = neighboursOf(elves, x, y);
  const directions = orderIn(round).map(({ name, looks }) => {
    const offsets = AROUND.filter((_, bit) => neighbours & looks & (1 << bit));
    return { direction: name, blockers: offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y })) };
  });
  const stays = { round, at, surroundings, directions, proposal: null, rival: null };
  if (elves.indexOf(x, y) < 0) return { ...stays, outcome: "no-elf" };
  const step = choose(neighbours, round);
  if (!step) return { ...stays, outcome: neighbours === 0 ? "isolated" : "blocked" };
  const proposal = { direction: step.name, target: { x: x + step.x, y: y + step.y } };
  if (!hasRival(elves, x, y, step, round)) return { ...stays, proposal, outcome: "moves" };
  return { ...stays, proposal, rival: { x: x + 2 * step.x, y: y + 2 * step.y }, outcome: "collides" };
}

export function targetOf({ x, y, direction }: Move): Point {
  return { x: x + DIRECTIONS[direction].x, y: y + DIRECTIONS[direction].y };
}
