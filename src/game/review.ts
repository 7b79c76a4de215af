// Judges each move of a game by what its player could have known.

import { checkOptions } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import type { Point } from "../core/geometry.js";
import { Game, progressOf } from "./game.js";
import type { SavedGame } from "./save.js";
import { type Analysis, Analyst, decideCertain } from "./solver/analyse.js";
import { MINE, SAFE, UNKNOWN } from "./solver/cells.js";
import { chooseSolverEngine } from "./solver/engines/choose.js";
import { isInFiftyFifty } from "./solver/fifty-fifty.js";
import { type Hint, hintFor } from "./solver/hint.js";
import type { Knowledge } from "./solver/knowledge.js";

export interface ReviewedMove extends Point {
  /** The method of a `Game` that plays it. */
  action: "reveal" | "chord";
  /** The exact chance, before the move, that it would hit a mine. */
  risk: number;
  /** A guess is needless if some cell was certainly safe, and forced if none was. */
  verdict: "safe" | "forced-guess" | "needless-guess" | "certain-mine";
  /** On a guess in a 50/50 that no number can ever settle. It had to be made some time, whatever its verdict. */
  unavoidable?: true;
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
  /** The moves that changed something, those with flags included. */
  moveCount: number;
  /** `solvedThreeBV / moveCount`, or 0 before any move. Chords can raise it above 1. */
  efficiency: number;
  /** How many moves were taken back. */
  undoCount: number;
}

const SAFE_MOVE = { risk: 0, verdict: "safe" } as const;

/**
 * Judges each move of a game, whether it is over or not.
 * @param source A game, which is left as it is, or a saved one: an object or its JSON text.
 * @param options The engine.
 */
export function review(source: Game | SavedGame | string, options: EngineOptions = {}): Review {
  const game = source instanceof Game ? source : Game.fromJSON(source);
  let analyst = new Analyst(chooseSolverEngine(checkOptions(options).engine));
  const { width, height, mineCount: mines, undoCount } = game;
  const played = progressOf(game);
  const replay = played.blank();
  const visible = () => ({ width, height, mines, cells: replay.shownCells() });
  /** What the player could know. It follows the moves, so that a safe one costs only the cells that it touches. */
  let known: Knowledge | undefined;

  function judge(places: number[]): Omit<ReviewedMove, "action" | "x" | "y"> {
    known ??= analyst.engine.readClues(visible());
    const knowledge = known;
    const cells = places.map((at) => knowledge.cellOf(at));
    const areSafe = () => cells.every((cell) => knowledge.state[cell] === SAFE);
    if (areSafe() || (knowledge.settlePairs() && areSafe())) return SAFE_MOVE;

    analyst = analyst.withBudget();
    const risk = riskOf(analyst, knowledge.dropHistory(), cells);
    if (risk === 0) return SAFE_MOVE;
    const isToss = (cell: number) => knowledge.state[cell] === UNKNOWN && isInFiftyFifty(analyst, knowledge, cell);
    const unavoidable = Math.abs(risk - 0.5) < 1e-9 && cells.some(isToss);
    const hint = hintFor(analyst.withBudget(), visible());
    const verdict = risk === 1 ? "certain-mine" : hint.guess ? "forced-guess" : "needless-guess";
    return { risk, verdict, ...(unavoidable && { unavoidable }), hint, position: replay.toString() };
  }

  const moves: ReviewedMove[] = [];
  const all = played.moves();
  for (const { action, x, y } of all) {
    if (action === "reveal" || action === "chord") {
      const isFree = replay.status === "ready" && (game.start || !played.isBoardGiven);
      moves.push({ action, x, y, ...(isFree ? SAFE_MOVE : judge(replay.cellsOpenedBy(action, x, y))) });
    }
    replay.play(action, x, y);
    if (!known || replay.status !== "playing") continue;
    for (const { x, y } of replay.changed()) {
      const number = replay.cell(x, y);
      if (typeof number === "number") known.open(known.cellAt(x, y), number);
    }
  }
  const moveCount = all.length;
  const solvedThreeBV = played.solvedThreeBV();
  const threeBV = played.difficulty()?.threeBV ?? 0;
  return { moves, threeBV, solvedThreeBV, moveCount, efficiency: solvedThreeBV / (moveCount || 1), undoCount };
}

/** The chance of a mine on any of some cells. It leaves `known` with all that is certain. */
function riskOf(analyst: Analyst, known: Knowledge, cells: number[]): number {
  const before = analyst.analyse(known, "chances") as Analysis;
  decideCertain(known, before);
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
