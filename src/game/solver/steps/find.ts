// Finds the easiest deductions that lead to a safe cell. The first safe cell ends a hint, so every deduction before
// the last finds only mines.

import { LimitError } from "../../../core/errors.js";
import type { Analyst } from "../analyse.js";
import { MINE, SAFE, UNKNOWN, type VisibleBoard } from "../cells.js";
import { trimClash } from "../clash.js";
import { Knowledge } from "../knowledge.js";
import { type Content, Deducer, type Deduction, restsOnTotal, sizeOf, traceBack } from "./deduction.js";
import { findEasy } from "./easy.js";
import type { Step } from "./step.js";
import { Supposer } from "./suppose.js";
import { toSteps } from "./tell.js";
import { byTotal, type Undecided } from "./total.js";

/** The kinds of hard argument, the simplest first. */
const ARGUMENTS = ["total", "supposition", "cases"] as const;
/** The fewest steps are searched for among those that rest on at most this many mines, and within this many tries, plus a few for each ending. */
const MOST_NEEDS = 16;
const MOST_TRIES = 2 ** 13;
/** The work of leaving out the clues that a count does not need. */
const COUNT_TRIM_BUDGET = 2 ** 24;

/** A hint's steps, for a position that some board fits. There are none if no cell is safe. */
export function findSteps(analyst: Analyst, visible: VisibleBoard): Step[] {
  return stepsOf(new Deducer(analyst, visible), () => analyst.certainties(visible) as Knowledge);
}

/** The deducer is left as it was. `certain` gives all that is certain, and only a hard hint asks for it. */
export function stepsOf(deducer: Deducer, certain: () => Knowledge): Step[] {
  const { length } = deducer.history;
  const steps = toSteps(deducer, findEasy(deducer) ?? withTally(findHarder(deducer, certain)));
  deducer.undo(length);
  return steps;
}

function findHarder(deducer: Deducer, certain: () => Knowledge): Deduction[] {
  const { analyst, visible, state } = deducer;
  if (deducer.unknownCount === deducer.minesLeft) return [];
  const finder = new Finder(deducer);
  if (deducer.minesLeft === 0) return finder.afterFillings([noMinesLeft(deducer)]);
  const byPairs = finder.advance();
  if (byPairs.length > 0) return finder.fewestSteps(byPairs);

  const freesCell = (known: Knowledge) => state.some((what, cell) => what === UNKNOWN && known.state[cell] === SAFE);
  if (!freesCell(certain())) return [];
  // The total is used only if the clues alone free no cell.
  const byClues = analyst.withBudget().certainties(visible, "certainties from clues alone") as Knowledge;
  const usesTotal = !freesCell(byClues);
  const goal = usesTotal ? certain() : byClues;
  return finder.fewestSteps(finder.argue(goal, usesTotal) ?? [byCount(deducer, goal, usesTotal)]);
}

/** A count rests on every mine that is known. Those that clues find alone are then told as one step. */
function withTally(deductions: Deduction[]): Deduction[] {
  const fillings = deductions.filter(({ kind }) => kind === "fill");
  if (fillings.length < 2 || !deductions.some(restsOnTotal)) return deductions;
  const [clues, mines] = [fillings.map(({ clues }) => clues[0]), fillings.flatMap(({ mines }) => mines)];
  return [{ kind: "tally", clues, needs: [], safe: [], mines }, ...deductions.filter(({ kind }) => kind !== "fill")];
}

/** An ending is a deduction that proves a cell safe. */
class Finder {
  readonly deducer: Deducer;
  /** The deductions that have found mines so far, in order, but for those of one clue. */
  readonly #made: Deduction[] = [];

  constructor(deducer: Deducer) {
    this.deducer = deducer;
  }

  /** Finds every mine that pairs of clues can, and returns the endings of one clue or two. */
  advance(): Deduction[] {
    const { deducer } = this;
    const clues = deducer.unfinishedClues();
    // A mine can change what a pair proves only by lying next to one of its clues.
    for (let changed = clues; changed.length > 0; ) {
      const { length } = deducer.history;
      for (const clue of changed) for (const pair of deducer.byTwo(clue)) this.#record(pair);
      changed = deducer.cluesTouchedSince(length);
    }
    const found = [
      ...clues.flatMap((clue) => deducer.byOne(clue) ?? []),
      ...clues.flatMap((clue) => deducer.byTwo(clue)),
    ];
    const endings = found.filter(({ safe }) => safe.length > 0);
    return endings.length > 0 || deducer.minesLeft > 0 ? endings : [noMinesLeft(deducer)];
  }

  /** The endings of the simplest kind of argument that has any. `goal` has decided the cells that can be proved. */
  argue(goal: Knowledge, usesTotal: boolean): Deduction[] | undefined {
    const { deducer } = this;
    const supposer = new Supposer(deducer);
    const prove = (content: Content, kind: (typeof ARGUMENTS)[number], rest: Undecided) => {
      const opposite = content === SAFE ? MINE : SAFE;
      const cells = this.#oneOfEachKind(rest.unknown.filter((cell) => goal.state[cell] === content));
      const found =
        kind === "total"
          ? [byTotal(deducer, rest, opposite)]
          : cells.map((cell) => supposer.refute(cell, opposite, kind === "cases"));
      return found
        .flatMap((one) => (one && one.safe.length + one.mines.length > 0 ? withAllMines(deducer, one) : []))
        .sort((a, b) => sizeOf(a) - sizeOf(b));
    };

    const kinds = ARGUMENTS.slice(usesTotal ? 0 : 1);
    for (;;) {
      const rest = { clues: deducer.regions().flat(), unknown: deducer.unknownCells() };
      supposer.rest = usesTotal ? rest : undefined;
      let forMine: Deduction | undefined;
      for (let at = 0; at < kinds.length && !forMine; at++) {
        const endings = prove(SAFE, kinds[at], rest);
        if (endings.length > 0) return endings;
        [forMine] = prove(MINE, kinds[at], rest);
      }
      if (!forMine) return undefined;
      // Only one at a time, since an argument is told with no more knowledge than it was found with.
      this.#record(forMine);
      const easier = this.advance();
      if (easier.length > 0) return easier;
    }
  }

  /**
   * One of the endings, after the fewest deductions that find the mines it needs. An earlier ending wins a tie.
   * Where the search is too large, or a mine needs a hard argument, it keeps the deductions that found them first.
   */
  fewestSteps(endings: Deduction[]): Deduction[] {
    const sources = new Map<number, Deduction[]>();
    const sourcesOf = (mine: number) => {
      if (!sources.has(mine)) sources.set(mine, this.#sourcesOf(mine));
      return sources.get(mine) as Deduction[];
    };
    const done: Deduction[] = [];
    const waiting: Deduction[] = [];
    let tries = MOST_TRIES + 8 * endings.length;

    /** Whether `room` more deductions can find all that the `waiting` ones need. The last of those comes first. */
    function complete(room: number): boolean {
      const next = waiting.at(-1);
      if (!next) return true;
      const missing = next.needs.find((mine) => !done.some(({ mines }) => mines.includes(mine)));
      if (missing === undefined) {
        done.push(waiting.pop() as Deduction);
        if (complete(room)) return true;
        waiting.push(done.pop() as Deduction);
        return false;
      }
      if (room === 0 || tries-- <= 0 || next.needs.some((mine) => sourcesOf(mine).length === 0)) return false;
      return sourcesOf(missing).some((source) => !waiting.includes(source) && completeWith(source, room - 1));
    }
    function completeWith(deduction: Deduction, room: number): boolean {
      waiting.push(deduction);
      return complete(room) || !waiting.pop();
    }

    const small = endings.filter(({ needs }) => needs.length <= MOST_NEEDS);
    for (let room = 0; room <= MOST_NEEDS && tries > 0; room++) {
      if (small.some((ending) => completeWith(ending, room))) return done;
    }
    return this.afterFillings(endings);
  }

  /** The ending that rests on the fewest deductions made so far, after those and the ones of one clue that they need. */
  afterFillings(endings: Deduction[]): Deduction[] {
    const traces = endings.map((ending) => traceBack(this.#made, ending));
    const [{ chain, needs }] = traces.sort((a, b) => a.chain.length - b.chain.length || a.needs.size - b.needs.size);
    return this.#fillings(needs).concat(chain);
  }

  /** Deductions of one clue that find all of `mines`. Each is the one that finds most of those that are left. */
  #fillings(mines: Set<number>): Deduction[] {
    const news = (filling: Deduction) => filling.mines.filter((mine) => mines.has(mine)).length;
    return Array.from(mines, (mine) => {
      const best = this.#fillingsOf(mine).reduce((most, filling) => (news(filling) > news(most) ? filling : most));
      for (const found of best.mines) mines.delete(found);
      return best;
    });
  }

  #fillingsOf(mine: number): Deduction[] {
    return this.deducer.cluesAround(mine).flatMap((clue) => this.deducer.byFilling(clue) ?? []);
  }

  /** Keeps a deduction that finds a new mine, and no safe cell. */
  #record(deduction: Deduction): void {
    const isUnknown = (cell: number) => this.deducer.state[cell] === UNKNOWN;
    if (deduction.safe.length > 0 || !deduction.mines.some(isUnknown)) return;
    this.deducer.apply(deduction);
    this.#made.push(deduction);
  }

  /** Every deduction of one clue, or of two, that finds a mine that is known by now. */
  #sourcesOf(mine: number): Deduction[] {
    const pairs = this.deducer.cluesAround(mine).flatMap((clue) => this.deducer.byTwo(clue));
    return [...this.#fillingsOf(mine), ...pairs].filter(({ safe, mines }) => safe.length === 0 && mines.includes(mine));
  }

  /** Cells that touch the same clues are alike, so one stands for all. */
  #oneOfEachKind(cells: number[]): number[] {
    const kinds = new Map<string, number>();
    for (const cell of cells) {
      const kind = this.deducer.cluesAround(cell).join();
      if (!kinds.has(kind)) kinds.set(kind, cell);
    }
    return [...kinds.values()];
  }
}

function noMinesLeft(deducer: Deducer): Deduction {
  return withAllMines(deducer, { kind: "total", clues: [], needs: [], safe: deducer.unknownCells(), mines: [] });
}

/** The mines that are left can be told only once all the others have been found. */
function withAllMines(deducer: Deducer, deduction: Deduction): Deduction {
  if (!restsOnTotal(deduction)) return deduction;
  const needs = deducer.cellsThatAre(MINE);
  if (needs.length + deducer.unknownCount <= 2 ** 22) return { ...deduction, needs };
  throw new LimitError("The hint counts the mines, and would list more closed cells than the limit of 2^22.");
}

/** Where no argument is short enough to tell: one safe cell, and the clues that clash with a mine on it. */
function byCount(deducer: Deducer, goal: Knowledge, usesTotal: boolean): Deduction {
  const { analyst, visible } = deducer;
  const cell = deducer.unknownCells().find((one) => goal.state[one] === SAFE) as number;
  const mines = deducer.cellsThatAre(MINE);
  const blank = new Knowledge(visible).fill(visible.cells);
  for (const mine of [...mines, cell]) blank.decide(mine, MINE);
  const centre = deducer.pointOf(cell);
  const distance = (clue: number) => Math.hypot(deducer.pointOf(clue).x - centre.x, deducer.pointOf(clue).y - centre.y);
  const [first] = deducer.cluesAround(cell);
  const regions = deducer.regions().filter((region) => usesTotal || region.includes(first));
  const nearest = regions.flat().sort((a, b) => distance(a) - distance(b));
  const question = usesTotal ? "certainties" : "certainties from clues alone";
  const clues = trimClash(analyst.withBudget(COUNT_TRIM_BUDGET), blank, nearest, question);
  const needs = mines.filter((mine) => deducer.cluesAround(mine).some((clue) => clues.includes(clue)));
  return withAllMines(deducer, { kind: "search", usesTotal, clues, needs, safe: [cell], mines: [] });
}
