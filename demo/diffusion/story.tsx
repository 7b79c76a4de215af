// Why an elf does what it does in a round.

import type { Explanation } from "moorefield/debug";
import { type Point, showPoint } from "../../src/core/geometry.js";
import { Grid, Paragraph } from "../parts/report.js";

const NAMES = { N: "north", S: "south", W: "west", E: "east" };

export function Story({ explanation }: { explanation: Explanation }) {
  const { round, at, outcome, directions, proposal } = explanation;
  const looks = outcome !== "no-elf" && outcome !== "isolated";
  return (
    <div class="column report explained">
      <Paragraph text={`The ${outcome === "no-elf" ? "cell" : "elf"} at ${showPoint(at)} as round ${round} starts.`} />
      <div class="side-by-side">
        <Surroundings {...explanation} />
        {looks && (
          <ol class="looks">
            {directions.map(({ direction, blockers }) => {
              const free = direction === proposal?.direction ? "free" : "free, but later";
              const seen = blockers.length > 0 ? `blocked by ${blockers.map(showPoint).join(", ")}` : free;
              return (
                <li key={direction}>
                  <Paragraph text={`${NAMES[direction]}: ${seen}`} />
                </li>
              );
            })}
          </ol>
        )}
      </div>
      <Paragraph text={tellOutcome(explanation)} />
    </div>
  );
}

function Surroundings({ at, outcome, surroundings, proposal, rival }: Explanation) {
  const reach = surroundings.length >> 1;
  const marks: [Point | null | undefined, symbol: string, meaning: string][] = [
    outcome === "no-elf" ? [at, "?", "cell"] : [at, "@", "elf"],
    [proposal?.target, "+", "target"],
    [rival, "R", "rival"],
  ];
  const markAt = (x: number, y: number) =>
    marks.find(([point]) => point?.x === at.x + x - reach && point.y === at.y + y - reach)?.[1];
  return (
    <Grid
      caption={marks.flatMap(([point, symbol, meaning]) => (point ? `${symbol} ${meaning}` : [])).join(", ")}
      rows={surroundings.map((row, y) => Array.from(row, (cell, x) => markAt(x, y) ?? cell).join(""))}
      isMarked={(_, x, y) => markAt(x, y) !== undefined}
    />
  );
}

function tellOutcome({ outcome, proposal, rival }: Explanation): string {
  if (outcome === "no-elf")
    return "No elf stands there. From (0, 0) at the input’s first cell, x runs east and y south.";
  if (outcome === "isolated") return "It has no neighbour, so it stays.";
  if (!proposal) return "No side is free, so it stays.";
  const end = rival ? `So does its rival at ${showPoint(rival)}, and both stay.` : "It has no rival, so it moves.";
  return `It proposes ${showPoint(proposal.target)}, to the ${NAMES[proposal.direction]}. ${end}`;
}
