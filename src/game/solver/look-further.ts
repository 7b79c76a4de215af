// Looks a third move ahead, to choose among guesses that look about as good after two.
// The numbers here were tried on 30,000 Expert games, and confirmed on others. docs/solver.md has the result.

import { countBits } from "../../core/bits.js";
import type { Analysis, Analyst } from "./analyse.js";
import type { Knowledge } from "./knowledge.js";
import { lookAhead, nextRisk, type RiskAhead } from "./look-ahead.js";

/** How many second moves are tried. */
const SECOND_MOVES = 6;
/** How much the deeper estimate counts, beside that of `nextRisk`. */
const DEEP_WEIGHT = 0.7;
/** Stands in for the safety of a third move where no second one teaches anything. */
const USUAL_SAFETY = 0.85;

/** The risk after a guess, judged by looking ahead from the best second move. */
export function furtherRisk(analyst: Analyst): RiskAhead {
  return (knowledge, after, freed) => {
    const telling = freed.filter((cell) => knowledge.unknown[cell] !== 0);
    if (knowledge.unknownCount === 0 || telling.length > 2) return 0;
    const analysis = analyst.analyse(knowledge, "chances") as Analysis;
    const moves = telling.length > 0 ? telling.map((cell) => ({ cell, safety: 1 })) : safestMoves(knowledge, analysis);
    let deep = 0;
    for (const { cell, safety } of moves.slice(0, SECOND_MOVES)) {
      if (safety <= deep) break;
      const found = lookAhead(analyst, knowledge, analysis, cell, safety, deep / safety);
      if (found) deep = safety * found.outlook;
    }
    // A second free cell is a second chance to learn something before the next guess.
    if (telling.length === 2) deep = 1 - (1 - deep) / 3;
    const shallow = 1 - nextRisk(knowledge, after, freed);
    return 1 - (DEEP_WEIGHT * (deep || shallow * USUAL_SAFETY) + (1 - DEEP_WEIGHT) * shallow);
  };
}

/** The cells that touch a clue, and of the others the one with the fewest unknown neighbours. The safest come first. */
function safestMoves(knowledge: Knowledge, { cells, chances, farChance }: Analysis) {
  const moves = cells.map((cell, at) => ({ cell, safety: 1 - chances[at] }));
  const near = new Set(cells);
  const neighbours = (cell: number) => countBits(knowledge.unknown[cell]);
  const far = knowledge.unknownCells().filter((cell) => !near.has(cell) && neighbours(cell) > 0);
  if (far.length > 0) {
    moves.push({ cell: far.reduce((a, b) => (neighbours(b) < neighbours(a) ? b : a)), safety: 1 - farChance });
  }
  return moves.sort((a, b) => b.safety - a.safety);
}
