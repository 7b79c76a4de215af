// Chooses a guess when no cell is safe.

import { countBits } from "../../core/bits.js";
import { showPoint } from "../../core/geometry.js";
import { allocate } from "../../core/limits.js";
import { type Analysis, type Analyst, withinBudget } from "./analyse.js";
import { CLUE, UNKNOWN } from "./cells.js";
import { solveEndgame } from "./endgame.js";
import { type FiftyFifty, findFiftyFifties } from "./fifty-fifty.js";
import type { Knowledge } from "./knowledge.js";
import { lookAhead, TIE } from "./look-ahead.js";
import { percent } from "./words.js";

const ENDGAME_BOARDS = 800;
const ENDGAME_CELLS = 200;
const ENDGAME_BUDGET = 2 ** 24;
const FIFTY_FIFTY_BUDGET = 2 ** 25;
const LOOK_AHEAD_BUDGET = 2 ** 27;
/** How much of a 50/50's cost is credited to a guess that would settle it. */
const FIFTY_FIFTY_CREDIT = 0.9;

interface Choice {
  cell: number;
  /** The rest of the sentence that gives the cell's safety. */
  why: string;
  winChance?: number;
}

/** `knowledge` has all its certain mines decided. */
export function chooseGuess(analyst: Analyst, knowledge: Knowledge) {
  const { state, unknown, history } = knowledge;
  // Each count of the whole position has a full budget, so that a position with probabilities also has a hint.
  const analysis = analyst.withBudget().analyse(knowledge, "chances") as Analysis;
  // No cell beside an unknown one is SAFE, unless it is off the board. There, the risk is 1.
  const risks = allocate(Float64Array, state.length);
  for (let cell = 0; cell < state.length; cell++)
    risks[cell] = state[cell] === UNKNOWN ? analysis.farChance : Number(state[cell] !== CLUE);
  for (const [at, cell] of analysis.cells.entries()) risks[cell] = analysis.chances[at];
  let safest = state.indexOf(UNKNOWN);
  for (let cell = safest; cell < state.length; cell++) {
    if (state[cell] === UNKNOWN && risks[cell] < risks[safest] - TIE) safest = cell;
  }
  const { cell, why, ...exact } = byEndgame() ?? byLookingAhead();
  const guess = knowledge.pointOf(cell);
  const reason = `No cell is certainly safe. ${showPoint(guess)} is ${percent(1 - risks[cell])} safe${why}.`;
  return { guess, risk: risks[cell], ...exact, reason };

  function byEndgame(): Choice | undefined {
    const isSmall = analysis.logBoards < Math.log(ENDGAME_BOARDS + 0.5) && knowledge.unknownCount <= ENDGAME_CELLS;
    const endgame = isSmall && attempt(ENDGAME_BUDGET, (counter) => solveEndgame(counter, knowledge));
    if (!endgame) return undefined;
    const { cell = safest, wins, boards } = endgame;
    const why = `. With the best play it wins on ${wins} of the ${boards} boards that fit, and no move wins more often`;
    return { cell, winChance: wins / boards, why };
  }

  function byLookingAhead(): Choice {
    const fifties =
      attempt(FIFTY_FIFTY_BUDGET, (counter) => findFiftyFifties(counter, knowledge, analysis, risks)) ?? [];
    const forced = fifties.flatMap(({ cells, chance }) => cells.filter((cell) => chance > risks[cell] * (1 - TIE)));
    const best = bestOf(forced.length > 0 ? forced : candidates(fifties), fifties);

    if (forced.length > 0) {
      const why = ". If it is a mine, it is in a 50/50 that no number can ever settle, so it looks best to guess now";
      return { cell: best?.cell ?? forced[0], why };
    }
    if (!best) return { cell: safest, why: ", and no cell is safer" };
    const rank =
      risks[best.cell] < risks[safest] + TIE ? ". No cell is safer, and it" : ". That is not the safest, but it";
    const outlook = best.progress > 0 ? `: its chance of freeing another cell is ${percent(best.progress)}` : "";
    return { cell: best.cell, why: `${rank} looks best two moves ahead${outlook}` };
  }

  /** The cells near a clue or in a 50/50. Of the others, one with each number of unknown neighbours stands for the rest. */
  function candidates(fifties: FiftyFifty[]): number[] {
    const near = analysis.cells.flatMap((cell) => [cell, ...knowledge.cellsAround(cell)]);
    const chosen = new Set([...near, ...fifties.flatMap(({ cells }) => cells)]);
    const others: number[] = [];
    for (let cell = 0; cell < state.length; cell++) {
      const count = countBits(unknown[cell]);
      if (state[cell] === UNKNOWN && others[count] === undefined && !chosen.has(cell)) others[count] = cell;
    }
    return [...chosen, ...Object.values(others)];
  }

  /** The cell with the best product of worth and outlook. Undefined if none could teach anything. */
  function bestOf(cells: number[], fifties: FiftyFifty[]): { cell: number; progress: number } | undefined {
    // A cell's worth is its safety, raised for each 50/50 that would be settled or ruled out if it were safe.
    const worths = new Map(cells.map((cell) => [cell, 1 - risks[cell]]));
    for (const { cells, walls, chance } of fifties) {
      for (const cell of [...cells, ...walls]) {
        const worth = worths.get(cell);
        if (worth) worths.set(cell, Math.min(1, worth / (1 - FIFTY_FIFTY_CREDIT * chance)));
      }
    }
    const ranked = [...worths].sort(([a, worthA], [b, worthB]) => Math.round((worthB - worthA) / TIE) || a - b);

    let best: { cell: number; progress: number } | undefined;
    let bestScore = 0;
    attempt(LOOK_AHEAD_BUDGET, (counter) => {
      for (const [cell, worth] of ranked) {
        if (worth <= bestScore) break;
        const found = lookAhead(counter, knowledge, analysis, cell, 1 - risks[cell], (bestScore + TIE) / worth);
        if (found) [best, bestScore] = [{ cell, progress: found.progress }, worth * found.outlook];
      }
    });
    return best;
  }

  /** Undefined if the work goes over its budget. Either way, the knowledge is left as it was. */
  function attempt<Result>(budget: number, work: (counter: Analyst) => Result): Result | undefined {
    const { length } = history;
    const result = withinBudget(() => work(analyst.withBudget(budget)), undefined);
    knowledge.undo(length);
    return result;
  }
}
