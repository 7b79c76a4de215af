// Judges each move of a game by what its player could have known.

import { checkOptions, show } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import type { Point } from "../core/geometry.js";
import { Game, progressOf } from "./game.js";
import { type Analysis, Analyst, decideCertain } from "./solver/analyse.js";
import { MINE, SAFE, type VisibleBoard } from "./solver/cells.js";
import { chooseSolverEngine } from "./solver/engines/choose.js";
import { type Hint, hintFor } from "./solver/hint.js";
import type { Knowledge } from "./solver/knowledge.js";

export interface ReviewedMove extends Point {
  action: "reveal" | "chord";
  /** The exact chance, before the move, that it would hit a mine. */
  risk: number;
  /** A guess is needless if some cell was certainly safe, and forced if none was. */
  verdict: "safe" | "forced-guess" | "needless-guess" | "certain-mine";
  /** Unless the move was safe: the hint just before it. For a forced guess, its `guess` is the solver's own choice. */
  hint?: Hint;
  /** Likewise: what the player saw, as `Game.toString` gives it. */
  position?: string;
}

export interface Review {
  /** One for each reveal or chord that changed something and was not undone. */
  moves: ReviewedMove[];
  /** The fewest reveals that clear the board, and how many of those the player has done the work of. */
  threeBV: number;
  solvedThreeBV: number;
  /** The moves made, with each flag that was put on or taken off. */
  moveCount: number;
  /** `solvedThreeBV / moveCount`, or 0 before any move. Chords can raise it above 1. */
  efficiency: number;
  /** How many moves were taken back. */
  undoCount: number;
}

/**
 * Judges each move of a game, whether it is over or not.
 * @param game It is left as it is.
 * @param options The engine.
 */
export function review(game: Game, options: EngineOptions = {}): Review {
  if (!(game instanceof Game)) throw new TypeError(`game must be a Game, not ${show(game)}.`);
  const engine = chooseSolverEngine(checkOptions(options).engine);
  const { width, height, mineCount: mines, undoCount } = game;
  const played = progressOf(game);
  const replay = played.blank();

  /** What the last count proved. A cell that was safe then stays safe, and needs no new count. */
  let known: Knowledge | undefined;
  function judge(cells: number[]): Pick<ReviewedMove, "risk" | "verdict" | "hint" | "position"> {
    const isSafe = (at: number) => known?.state[known.cellOf(at)] === SAFE;
    if ((replay.status === "ready" && (game.start || !played.isBoardGiven)) || cells.every(isSafe))
      return { risk: 0, verdict: "safe" };
    const visible: VisibleBoard = { width, height, mines, cells: replay.shownCells() };
    known = engine.readClues(visible);
    const risk = riskOf(new Analyst(engine), known, cells);
    if (risk === 0) return { risk, verdict: "safe" };
    const hint = hintFor(new Analyst(engine), visible);
    const verdict = risk === 1 ? "certain-mine" : hint.guess ? "forced-guess" : "needless-guess";
    return { risk, verdict, hint, position: replay.toString() };
  }

  const moves: ReviewedMove[] = [];
  for (const { action, x, y } of played.moves()) {
    if (action === "reveal" || action === "chord")
      moves.push({ action, x, y, ...judge(replay.cellsOpenedBy(action, x, y)) });
    replay.play(action, x, y);
  }
  const moveCount = played.moves().length;
  const solvedThreeBV = played.solvedThreeBV();
  const threeBV = played.difficulty()?.threeBV ?? 0;
  return { moves, threeBV, solvedThreeBV, moveCount, efficiency: solvedThreeBV / (moveCount || 1), undoCount };
}

/** The chance of a mine on any of some places in reading order. It leaves `known` with all that is certain. */
function riskOf(analyst: Analyst, known: Knowledge, places: number[]): number {
  const before = analyst.analyse(known, "chances") as Analysis;
  decideCertain(known, before);
  const cells = places.map((at) => known.cellOf(at));
  if (cells.some((cell) => known.state[cell] === MINE)) return 1;

  // All are safe if the first is, and then the second is, and so on.
  const { length } = known.history;
  let analysis = before;
  let risk = 0;
  for (const [index, cell] of cells.entries()) {
    if (known.state[cell] === SAFE) continue;
    const chance =
      known.state[cell] === MINE ? 1 : (analysis.chances[analysis.cells.indexOf(cell)] ?? analysis.farChance);
    risk = chance === 1 ? 1 : risk + (1 - risk) * chance;
    if (risk === 1 || index === cells.length - 1) break;
    known.decide(cell, SAFE);
    analysis = analyst.withBudget().analyse(known, "chances") as Analysis;
  }
  known.undo(length);
  return risk;
}
