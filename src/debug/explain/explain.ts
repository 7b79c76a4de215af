import { checkInteger } from "../../core/arguments.js";
import type { Point } from "../../core/geometry.js";
import { around, contains, drawRows, showPoint } from "../../core/geometry.js";
import { CellMap } from "./cell-map.js";
import { AROUND, DIRECTIONS, type DirectionName, orderIn } from "./directions.js";
import { Simulation } from "./simulation.js";
import { elvesAfter, type Source } from "./source.js";

/** An elf's move depends on no cell further away than this. */
const REACH = 3;

export interface Explanation {
  round: number;
  at: Point;
  /** "no-elf": the cell is ground. "blocked": the elf has neighbours on every side. */
  outcome: "no-elf" | "isolated" | "blocked" | "collides" | "moves";
  /** The 7×7 cells round `at` as the round starts, in `#` and `.`. */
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

/** What the elves at x0, y0, x1, y1, … propose in a round. Those that propose nothing are left out. */
export function proposals(xy: ArrayLike<number>, round: number): Move[] {
  const simulation = new Simulation(xy, checkInteger("round", round, 1) - 1);
  simulation.step();
  return simulation.elves.flatMap(({ proposal, moved }, index) =>
    proposal ? { x: xy[2 * index], y: xy[2 * index + 1], direction: proposal.name, moves: moved } : [],
  );
}

/** Why the elf that stands at (x, y) as `round` starts does what it does. */
export function explain(source: Source, { round, x, y }: Point & { round: number }): Explanation {
  checkInteger("round", round, 1);
  checkInteger("x", x, -(2 ** 31), 2 ** 31 - 1);
  checkInteger("y", y, -(2 ** 31), 2 ** 31 - 1);
  const at = { x, y };
  const view = around(at, REACH);
  const everyone = elvesAfter(source, round - 1).positions();
  const nearby = everyone.filter((_, index) => contains(view, everyone[index & ~1], everyone[index | 1]));
  const occupied = CellMap.of(nearby);
  const surroundings = drawRows(view, (cellX, cellY) => (occupied.get(cellX, cellY) ? "#" : "."));

  const neighbours = occupied.neighbours(x, y);
  const directions = orderIn(round).map(({ name, ahead, diagonals }) => {
    const offsets = AROUND.filter((_, bit) => neighbours & (ahead | diagonals) & (1 << bit));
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

const NAMES: Record<DirectionName, string> = { N: "north", S: "south", W: "west", E: "east" };

/** An explanation as plain text. */
export function formatExplanation(explanation: Explanation): string {
  const { round, at, directions, outcome } = explanation;
  const order = directions.map(({ direction }) => direction).join(", ");
  const subject = outcome === "no-elf" ? "The cell" : "The elf";
  const heading = `${subject} at ${showPoint(at)} as round ${round} starts. The order is ${order}.`;
  return [heading, "", ...drawSurroundings(explanation), "", ...tell(explanation)].join("\n");
}

function drawSurroundings({ at, outcome, surroundings, proposal, rival }: Explanation): string[] {
  const marks = [
    { point: at, symbol: outcome === "no-elf" ? "?" : "@", meaning: outcome === "no-elf" ? "this cell" : "this elf" },
    { point: proposal?.target, symbol: "+", meaning: "its target" },
    { point: rival, symbol: "R", meaning: "its rival" },
  ].filter(({ point }) => point);
  const view = around(at, REACH);
  const rows = drawRows(view, (x, y) => {
    const mark = marks.find(({ point }) => point?.x === x && point.y === y);
    return ` ${mark?.symbol ?? surroundings[y - view.y][x - view.x]}`;
  });
  return rows.map((row, index) => ` ${row}${marks[index] ? `    ${marks[index].symbol} ${marks[index].meaning}` : ""}`);
}

function tell({ outcome, directions, proposal, rival }: Explanation): string[] {
  if (outcome === "no-elf")
    return ["No elf stands there. x grows east and y south, from (0, 0) at the input's first cell."];
  if (outcome === "isolated") return ["It is isolated: none of its eight neighbours is an elf, so it stays."];
  const tries = directions.map(({ direction, blockers }) => {
    const free = direction === proposal?.direction ? "free" : "free, but later in the order";
    return `  ${NAMES[direction].padEnd(5)}  ${blockers.length > 0 ? `blocked by ${blockers.map(showPoint).join(", ")}` : free}`;
  });
  if (!proposal) return [...tries, "", "Every direction is blocked, so it proposes nothing and stays."];
  const result = rival ? `So does its rival at ${showPoint(rival)}, and both stay.` : "No other elf does, so it moves.";
  return [...tries, "", `It proposes ${showPoint(proposal.target)}, to the ${NAMES[proposal.direction]}.`, result];
}
