import { checkInteger, checkOptions } from "../../core/arguments.js";
import { around, drawRows, type Point, showPoint, toPoints, within } from "../../core/geometry.js";
import { checkPositions } from "../parse.js";
import { CellMap } from "./cell-map.js";
import { AROUND, choose, DIRECTIONS, type DirectionName, orderIn, REACH } from "./directions.js";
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
 * What some elves propose in a round. Those that propose nothing are left out.
 * @param xy The elves as the round starts: x0, y0, x1, y1, …, 32-bit integers with no cell given twice.
 * @param round The round, counting from 1.
 */
export function proposals(xy: ArrayLike<number>, round: number): Move[] {
  const elves = toCellMap(xy);
  checkInteger("round", round, 1);
  const claims = new CellMap();
  const proposed = toPoints(xy).flatMap(({ x, y }) => {
    const step = choose(elves.neighbours(x, y), round);
    if (!step) return [];
    claims.set(x + step.x, y + step.y, claims.get(x + step.x, y + step.y) + 1);
    return { x, y, step };
  });
  return proposed.map(({ x, y, step }) => ({
    x,
    y,
    direction: step.name,
    moves: claims.get(x + step.x, y + step.y) === 1,
  }));
}

function checkCoordinate(name: string, value: unknown): number {
  return checkInteger(name, value, -(2 ** 31), 2 ** 31 - 1);
}

function toCellMap(xy: ArrayLike<number>): CellMap {
  checkPositions(xy);
  const cells = new CellMap();
  for (let at = 0; at < xy.length; at += 2) {
    const [x, y] = [xy[at], xy[at + 1]];
    if (cells.get(x, y)) throw new RangeError(`xy gives the cell ${showPoint({ x, y })} twice.`);
    cells.set(x, y, 1);
  }
  return cells;
}

/**
 * Why an elf does what it does in a round.
 * @param source A puzzle input, or elves that have not yet played the round.
 * @param options The `round`, counting from 1, and the `x` and `y` at which the elf stands as it starts.
 */
export function explain(source: DiffusionSource, options: Point & { round: number }): Explanation {
  const { round, x, y } = checkOptions(options);
  const elves = elvesAfter(source);
  if (checkInteger("round", round, 1) <= elves.round) {
    throw new RangeError(
      `round must be ${elves.round + 1} or later, not ${round}: source has already played round ${elves.round}.`,
    );
  }
  const at = { x: checkCoordinate("x", x), y: checkCoordinate("y", y) };
  const view = around(at, REACH);
  const everyone = elves.step(round - 1 - elves.round).positions();
  const nearby = within(everyone, view);
  const occupied = CellMap.of(nearby);
  const surroundings = drawRows(view, (cellX, cellY) => (occupied.get(cellX, cellY) ? "#" : "."));

  const neighbours = occupied.neighbours(x, y);
  const directions = orderIn(round).map(({ name, looks }) => {
    const offsets = AROUND.filter((_, bit) => neighbours & looks & (1 << bit));
    return { direction: name, blockers: offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y })) };
  });
  const stays = { round, at, surroundings, directions, proposal: null, rival: null };
  if (!occupied.get(x, y)) return { ...stays, outcome: "no-elf" };
  if (neighbours === 0) return { ...stays, outcome: "isolated" };

  const all = proposals(nearby, round);
  const own = all.find((move) => move.x === x && move.y === y);
  if (!own) return { ...stays, outcome: "blocked" };
  const proposal = { direction: own.direction, target: targetOf(own) };
  const rival = all.find((move) => move !== own && showPoint(targetOf(move)) === showPoint(proposal.target));
  if (!rival) return { ...stays, proposal, outcome: "moves" };
  return { ...stays, proposal, rival: { x: rival.x, y: rival.y }, outcome: "collides" };
}

export function targetOf({ x, y, direction }: Move): Point {
  return { x: x + DIRECTIONS[direction].x, y: y + DIRECTIONS[direction].y };
}
