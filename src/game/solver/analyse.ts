// Counts the boards that fit what is known, and on how many of them each cell is a mine. frontier.ts groups the
// cells, plan.ts orders the work, an engine does it, and far-cells.ts adds the cells that touch no clue.

import binary from "kernels/solver";
import type { Engine } from "../../core/engine.js";
import { LimitError } from "../../core/errors.js";
import { chooseEngine } from "../../wasm/choose-engine.js";
import { MINE, SAFE, UNKNOWN, type VisibleBoard } from "./cells.js";
import { type CountPlan, type SolverEngine, TINY, type Totals } from "./engines/engine.js";
import { tsEngine } from "./engines/ts.js";
import { wasmEngine } from "./engines/wasm.js";
import { weighFarCells } from "./far-cells.js";
import type { Frontier } from "./frontier.js";
import { Knowledge } from "./knowledge.js";
import { carefulOrder } from "./order.js";
import { Planner } from "./plan.js";

/** Work is counted in steps that take about as long as a multiplication. See also `BYTE_COST`. */
const FULL_BUDGET = 2 ** 31;
/** The work of planning and counting a clue of a played position. Finding a careful order takes four times as much. */
export const CLUE_COST = 2 ** 10;
/** A played position fits in these, whatever the order of its clues. */
const QUICK_CLUES = 256;
const QUICK_BUDGET = 2 ** 18;
/** Memory is reserved for a whole budget, so each is tried before the next. */
const BUDGETS = [2 ** 22, 2 ** 26, 2 ** 30];
/** Counts below TINY are rounded up to it. That cannot have changed a total that is this much larger. */
const PRECISE_TOTAL = 1e30 * TINY;
const MOST_RETRIES = 8;
/** Without the total, any number of mines will do, and nothing is known of the far cells. */
const NO_TOTAL = { boards: 1, mines: 1, free: 1, logScale: 0 };

export interface Analysis {
  /** The unknown cells that touch a clue, and each one's chance of a mine. */
  cells: number[];
  chances: number[];
  /** The unknown cells that touch no clue: how many there are, and their chance of a mine. */
  farCount: number;
  farChance: number;
  /** The natural logarithm of the number of boards. */
  logBoards: number;
}

/** What is wanted of an analysis. With "certainties", only the chances of exactly 0 and 1 can be trusted. */
export type Question = "chances" | "certainties" | "certainties from clues alone";

/** A planner keeps the memory of its largest job, so only small boards share one. */
const sharedPlanner = /* @__PURE__ */ new Planner();
const SHARED_CELLS = 2 ** 16;
const ownPlanners = /* @__PURE__ */ new WeakMap<Knowledge, Planner>();

export function analystFor(engine: Engine | undefined): Analyst {
  return new Analyst(chooseEngine(engine, binary) === "wasm" ? wasmEngine : tsEngine, FULL_BUDGET);
}

/** Counts for one call of a public function, all within one budget. */
export class Analyst {
  readonly engine: SolverEngine;
  #budget: number;

  constructor(engine: SolverEngine, budget: number) {
    this.engine = engine;
    this.#budget = budget;
  }

  /** An analyst with a budget of its own. */
  withBudget(budget = FULL_BUDGET): Analyst {
    return new Analyst(this.engine, budget);
  }

  /** Throws a `LimitError` if the budget cannot pay. */
  spend(work: number): void {
    if (work > this.#budget) throw tooHard();
    this.#budget -= work;
  }

  /** Settles what simple rules can, and counts the rest. Undefined if no board fits. */
  analyse(knowledge: Knowledge, question: Question): Analysis | undefined {
    if (!knowledge.settle()) return undefined;
    const planner =
      knowledge.state.length <= SHARED_CELLS ? sharedPlanner : (ownPlanners.get(knowledge) ?? new Planner());
    if (planner !== sharedPlanner) ownPlanners.set(knowledge, planner);
    const { frontier } = planner;
    let clues = knowledge.unfinishedClues();
    this.spend(CLUE_COST * (clues.length + 1));
    const quickPlan = clues.length <= QUICK_CLUES && frontier.read(knowledge, clues) && planner.plan();
    const quick = quickPlan ? this.#follow(quickPlan, QUICK_BUDGET, frontier, knowledge, question) : "over budget";
    if (quick !== "over budget") return quick;

    if (!knowledge.settlePairs()) return undefined;
    clues = knowledge.unfinishedClues();
    this.spend(4 * CLUE_COST * clues.length);
    const order = carefulOrder(frontier.read(knowledge, clues));
    const plan = order && planner.plan(order);
    if (!plan) throw tooHard();
    for (const budget of BUDGETS) {
      this.spend(budget);
      const analysis = this.#follow(plan, budget, frontier, knowledge, question);
      if (analysis !== "over budget") return analysis;
    }
    throw tooHard();
  }

  /** Analyses, and adds to the knowledge all that is certain. */
  decide(knowledge: Knowledge, question: Question = "certainties"): Analysis | undefined {
    const analysis = this.analyse(knowledge, question);
    if (!analysis) return undefined;
    const { cells, chances, farCount, farChance } = analysis;
    if (farCount > 0 && (farChance === 0 || farChance === 1)) {
      const near = new Set(cells);
      for (const cell of knowledge.cellsThatAre(UNKNOWN))
        if (!near.has(cell)) knowledge.decide(cell, farChance ? MINE : SAFE);
    }
    for (let at = 0; at < cells.length; at++) {
      if (chances[at] === 0 || chances[at] === 1) knowledge.decide(cells[at], chances[at] ? MINE : SAFE);
    }
    return analysis;
  }

  /** Knowledge with every clue in use. */
  read(visible: VisibleBoard): Knowledge {
    const knowledge = new Knowledge(visible);
    this.engine.read(knowledge);
    return knowledge;
  }

  /** The same, for a position that some board fits, with every cell decided that can be. */
  certainties(visible: VisibleBoard, question?: Question): Knowledge {
    const knowledge = this.read(visible);
    this.decide(knowledge, question);
    return knowledge;
  }

  /**
   * The engine weights each mine by `odds`, and is most precise for the numbers of mines that those odds make likely.
   * The board's own density nearly always serves. If it does not, this searches for better odds.
   */
  #follow(plan: CountPlan, budget: number, frontier: Frontier, knowledge: Knowledge, question: Question) {
    const { unknownCount, minesLeft } = knowledge;
    const usesTotal = question !== "certainties from clues alone";
    if (usesTotal && (minesLeft < 0 || minesLeft > unknownCount)) return undefined;
    const farCount = unknownCount - frontier.cells.length;
    let odds = usesTotal ? (minesLeft + 1) / (unknownCount - minesLeft + 1) : 1;

    for (let retries = 0, factor = 2 ** 16; retries <= MOST_RETRIES; retries++, factor = Math.sqrt(factor)) {
      if (retries > 0) this.spend(budget);
      const totals = plan.groups === 0 ? noClues() : this.engine.count(plan, odds, budget);
      if (totals === "impossible") return undefined;
      if (totals === "over budget") break;
      if (!usesTotal) totals.weights.fill(1);
      const far = usesTotal ? weighFarCells(totals, farCount, minesLeft, odds) : NO_TOTAL;
      if (far.boards === 0) return undefined;

      const { minesAndFree, leastTotal } = totals.weigh();
      if (question !== "chances" || Math.min(leastTotal, far.boards) >= PRECISE_TOTAL) {
        const { cells, groupOfCell } = frontier;
        return {
          cells,
          chances: cells.map((_, at) =>
            chance(minesAndFree[2 * groupOfCell[at]], minesAndFree[2 * groupOfCell[at] + 1]),
          ),
          farCount,
          farChance: chance(far.mines, far.free),
          logBoards: Math.log(far.boards) + far.logScale + totals.exponent * Math.LN2 - minesLeft * Math.log(odds),
        };
      }
      odds *= peakOf(totals.weights) > peakOf(totals.ways) ? factor : 1 / factor;
    }
    return "over budget";
  }
}

/** The result of some work, or `otherwise` if it goes over its budget. */
export function withinBudget<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError) return otherwise;
    throw error;
  }
}

function tooHard(): LimitError {
  return new LimitError("The position is too hard to solve exactly within the limit of 2^31 steps and 256 MiB.");
}

function noClues(): Totals {
  const weigh = () => ({ minesAndFree: new Float64Array(0), leastTotal: 1 });
  return { ways: Float64Array.of(1), fewest: 0, exponent: 0, weights: Float64Array.of(0), weigh };
}

function peakOf(values: Float64Array): number {
  return values.reduce((peak, value, at) => (value > values[peak] ? at : peak), 0);
}

/** Exactly 0 or 1 only if it is certain, however nearly certain it may be. */
function chance(mines: number, free: number): number {
  if (mines === 0 || free === 0) return mines === 0 ? 0 : 1;
  return Math.min(Math.max(mines / (mines + free), Number.MIN_VALUE), 1 - Number.EPSILON / 2);
}
