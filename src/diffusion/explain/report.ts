import { checkOptions } from "../../core/arguments.js";
import { compassName, DIRECTIONS, REACH } from "../../core/directions.js";
import { around, drawRows, showPoint } from "../../core/geometry.js";
import type { Explanation } from "./explain.js";

/**
 * An explanation as plain text.
 * @param explanation What `explain` returned.
 */
export function formatExplanation(explanation: Explanation): string {
  if (!Array.isArray(checkOptions(explanation, "explanation").surroundings)) {
    throw new TypeError("explanation must be a result of explain().");
  }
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
    return `  ${compassName(DIRECTIONS[direction]).padEnd(5)}  ${blockers.length > 0 ? `blocked by ${blockers.map(showPoint).join(", ")}` : free}`;
  });
  if (!proposal) return [...tries, "", "Every direction is blocked, so it proposes nothing and stays."];
  const result = rival ? `So does its rival at ${showPoint(rival)}, and both stay.` : "No other elf does, so it moves.";
  return [
    ...tries,
    "",
    `It proposes ${showPoint(proposal.target)}, to the ${compassName(DIRECTIONS[proposal.direction])}.`,
    result,
  ];
}
