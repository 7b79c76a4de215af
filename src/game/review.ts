// Judges each move of a game by what its player could have known.

import { checkOptions, show } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import type { Point } from "../core/geometry.js";
import { type Game, progressOf } from "./game.js";
import type { GameProgress } from "./progress.js";
import type { SavedGame } from "./save.js";
import { type Analysis, type Analyst, analystFor } from "./solver/analyse.js";
import { type Excerpt, HIDDEN, MINE, SAFE, UNKNOWN } from "./solver/cells.js";
import { excerptOf, SMALL_BOARD } from "./solver/excerpt.js";
import { isInFiftyFifty } from "./solver/fifty-fifty.js";
import { type Hint, hintFor } from "./solver/hint.js";
import type { Knowledge } from "./solver/knowledge.js";
import { TIE } from "./solver/look-ahead.js";
import { gameOf } from "./solver/read/position.js";
import { Deducer } from "./solver/steps/deduction.js";
import { shownAt, visibleIn } from "./solver/visible.js";
import { threeBVOf } from "./three-bv.js";

export interface ReviewedMove extends Point {
  /** The method of a `Game` that plays it. */
  action: "reveal" | "chord";
  /** The exact chance, before the move, that it would hit a mine. */
  risk: number;
  /** A guess is forced if no cell was certainly safe. */
  verdict: "safe" | "forced-guess" | "needless-guess" | "certain-mine";
  /** On a guess in a 50/50 that no number can ever settle. It had to be made at some time. */
  unavoidable?: true;
  /** Unless the move was safe: the advice just before it. For a forced guess, its `guess` is the solver's own choice. */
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

const FIELD = { enumerable: true, configurable: true };

/**
 * Judges each move of a game, whether it is over or not.
 * @param game A game, which is left as it is, or a saved one: an object or its JSON text.
 * @param options The engine.
 */
export function review(game: Game | SavedGame | string, options: EngineOptions = {}): Review {
  const found = gameOf(game);
  if (!found) throw new TypeError(`game must be a Game or a saved one, not ${show(game)}.`);
  const analyst = analystFor(checkOptions(options).engine);
  const played = progressOf(found);
  const { width, height } = found;
  const start = played.blank();
  const replay = start.blank();
  const excerpt = excerptOf(played);
  const all = played.moves();
  /** What is as large as the board waits, on a large one, until it is read. */
  function add<Owner extends object, Name extends keyof Owner>(owner: Owner, name: Name, find: () => Owner[Name]) {
    const keep = (value: Owner[Name]) => Object.defineProperty(owner, name, { ...FIELD, writable: true, value })[name];
    if (width * height <= SMALL_BOARD) keep(find());
    else Object.defineProperty(owner, name, { ...FIELD, get: () => keep(find()), set: keep });
  }
  function positionAfter(count: number): string {
    const then = count === replay.now.moveCount ? replay : start.blank();
    for (const { action, x, y } of all.slice(then.now.moveCount, count)) then.play(action, x, y);
    return then.toString();
  }

  let judge: ReturnType<typeof judgeOf> | undefined;
  const moves: ReviewedMove[] = [];
  for (const [count, { action, x, y }] of all.entries()) {
    const isOpening = action === "reveal" || action === "chord";
    if (isOpening && replay.status === "ready" && (found.start || !played.isBoardGiven)) {
      moves.push({ action, x, y, risk: 0, verdict: "safe" });
    } else if (isOpening) {
      judge ??= judgeOf(analyst, replay, excerpt);
      const move = judge.judge(action, x, y);
      if (move.risk > 0) add(move, "position", () => positionAfter(count));
      moves.push(move);
    }
    replay.play(action, x, y);
    if (!judge?.follow()) judge = undefined;
  }
  const moveCount = all.length;
  const solvedThreeBV = played.board ? threeBVOf(played.board, played.cover.words).threeBV : 0;
  const efficiency = solvedThreeBV / (moveCount || 1);
  const result = { moves, threeBV: 0, solvedThreeBV, moveCount, efficiency, undoCount: found.undoCount };
  add(result, "threeBV", () => (start.board ? threeBVOf(start.board).threeBV : 0));
  return result;
}

/** Keeps what the player could know in step with a replay, so that a move costs only the cells that it touches. */
function judgeOf(analyst: Analyst, replay: GameProgress, excerpt: Excerpt | undefined) {
  const visible = visibleIn(replay, excerpt);
  const known = analyst.read(visible);
  /** For hints, from the first move that needs one. */
  let deducer: Deducer | undefined;
  return { follow, judge };

  /** Takes in the replay's last move, unless so much has changed that a new judge is quicker. Returns whether it did. */
  function follow(): boolean {
    const { status, safeCellsLeft, previous } = replay.now;
    const opened = (previous?.safeCellsLeft ?? 0) - safeCellsLeft;
    if (status === "won" || status === "lost" || opened > visible.cells.length / 16) return false;
    for (const point of replay.changed()) {
      const at = known.placeOf(point);
      const shown = shownAt(replay, point.x, point.y);
      if (at >= 0) visible.cells[at] = shown;
      if (shown >= HIDDEN) continue;
      known.open(known.cellOf(at), shown);
      deducer?.open(known.cellOf(at), shown);
    }
    return true;
  }

  function judge(action: ReviewedMove["action"], x: number, y: number): ReviewedMove {
    const centre = known.cellOf(known.placeOf({ x, y }));
    const isHidden = (cell: number) => known.shown(cell) === HIDDEN;
    const cells = action === "reveal" ? [centre] : known.around.map((step) => centre + step).filter(isHidden);
    const isSafe = (cell: number) => known.state[cell] === SAFE;
    const isPlain = cells.every(isSafe) || (known.settlePairs() && cells.every(isSafe));
    const risk = isPlain ? 0 : riskOf(analyst, known.dropHistory(), cells);
    if (risk === 0) return { action, x, y, risk, verdict: "safe" };

    const isToss = (cell: number) => known.state[cell] === UNKNOWN && isInFiftyFifty(analyst, known, cell);
    const unavoidable = Math.abs(risk - 0.5) < TIE && cells.some(isToss);
    deducer ??= new Deducer(analyst, visible);
    const hint = hintFor(deducer.dropHistory(), known);
    const verdict = risk === 1 ? "certain-mine" : hint.guess ? "forced-guess" : "needless-guess";
    return { action, x, y, risk, verdict, ...(unavoidable && { unavoidable }), hint };
  }
}

/** The chance of a mine on any of some cells. It leaves `known` with all that is certain. */
function riskOf(analyst: Analyst, known: Knowledge, cells: number[]): number {
  let analysis = analyst.withBudget().decide(known, "chances") as Analysis;
  if (cells.some((cell) => known.state[cell] === MINE)) return 1;

  // All are safe if the first is, and then the second is, and so on.
  const { length } = known.history;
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
