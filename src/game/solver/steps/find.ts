// Finds the easiest deductions that lead to a safe cell. The first safe cell ends a hint, so every deduction before
// the last finds only mines.

import { countBits } from "../../../core/bits.js";
import type { Level } from "../../options.js";
import { type Analysis, type Analyst, decideCertain } from "../analyse.js";
import { MINE, SAFE, UNKNOWN, type VisibleBoard } from "../cells.js";
import type { Knowledge } from "../knowledge.js";
import { Deducer, type Deduction, restsOnTotal, sizeOf, traceBack } from "./deduction.js";
import { Supposer } from "./suppose.js";
import { byTotal } from "./total.js";

/** How deep the cases of an argument may nest. */
const MOST_DEPTH = 2;
/** The fewest steps are searched for if the last rests on no more mines than this, and within this many tries. */
const MOST_NEEDS = 16;
const MOST_TRIES = 2 ** 14;

/** `certain` has decided every cell that can be, and one of them is safe. */
export function findDeductions(
  analyst: Analyst,
  visible: VisibleBoard,
  certain: Knowledge,
): { level: Level; deductions: Deduction[] } {
  const finder = new Finder(visible);
  for (const level of ["easy", "medium"] as const) {
    const endings = finder.advance(level === "medium");
    if (endings.length > 0) return { level, deductions: finder.fewestSteps(endings, level === "medium") };
  }
  // The total is used only if the clues alone free no cell.
  const byClues = analyst.engine.readClues(visible);
  decideCertain(byClues, analyst.withBudget().analyse(byClues, "certainties from clues alone") as Analysis);
  const usesTotal = !finder.deducer.unknownCells().some((cell) => byClues.state[cell] === SAFE);
  const endings = finder.argue(usesTotal ? certain : byClues, usesTotal);
  return { level: "hard", deductions: finder.fewestSteps(endings, true) };
}

/** An ending is a deduction that proves a cell safe. */
class Finder {
  readonly deducer: Deducer;
  /** The deductions that have found mines so far, in order, but for those of one clue. */
  readonly #made: Deduction[] = [];

  constructor(visible: VisibleBoard) {
    this.deducer = new Deducer(visible);
  }

  /** Returns the endings of one clue or, after finding every mine that pairs of clues can, of one or two. */
  advance(usesPairs: boolean): Deduction[] {
    const { deducer } = this;
    const clues = deducer.unfinishedClues();
    // A mine can change what a pair proves only by lying next to one of its clues.
    for (let changed = usesPairs ? clues : []; changed.length > 0; ) {
      const { length } = deducer.history;
      for (const clue of changed) for (const pair of deducer.byTwo(clue)) this.#record(pair);
      changed = deducer.cluesTouchedSince(length);
    }
    const endings: Deduction[] = [];
    const consider = (deduction: Deduction | undefined) => deduction?.safe.length && endings.push(deduction);
    for (const clue of clues) consider(deducer.byOne(clue));
    for (const clue of usesPairs ? clues : []) deducer.byTwo(clue).forEach(consider);
    if (endings.length > 0 || deducer.minesLeft > 0) return endings;
    return [this.#withAllMines(byTotal(deducer, [], MINE, deducer.unknownCells()) as Deduction)];
  }

  /** The endings of the simplest kind of argument that has any. `goal` has decided the cells that can be proved. */
  argue(goal: Knowledge, usesTotal: boolean): Deduction[] {
    const { deducer } = this;
    const supposer = new Supposer(deducer);
    for (let depth = usesTotal ? -1 : 0; depth <= MOST_DEPTH; depth++) {
      const unknown = deducer.unknownCells();
      const clues = deducer.regions().flat();
      supposer.total = usesTotal ? { clues, unknown } : undefined;
      const prove = (content: typeof SAFE | typeof MINE) => {
        const opposite = content === SAFE ? MINE : SAFE;
        const found =
          depth < 0
            ? [byTotal(deducer, clues, opposite, unknown)]
            : this.#oneOfEachKind(unknown.filter((cell) => goal.state[cell] === content)).map((cell) =>
                supposer.refute(cell, opposite, depth),
              );
        return found
          .flatMap((one) => (one && one.safe.length + one.mines.length > 0 ? this.#withAllMines(one) : []))
          .sort((a, b) => sizeOf(a) - sizeOf(b));
      };
      const endings = prove(SAFE);
      if (endings.length > 0) return endings;

      const { length } = this.#made;
      for (const deduction of prove(MINE)) this.#record(deduction);
      if (this.#made.length === length) continue;
      const easier = this.advance(true);
      if (easier.length > 0) return easier;
      depth = usesTotal ? -2 : -1;
    }
    return [this.#byCount(goal, usesTotal)];
  }

  /** One of the endings, after the fewest deductions that find the mines it needs. An earlier ending wins a tie. */
  fewestSteps(endings: Deduction[], usesPairs: boolean): Deduction[] {
    const sources = new Map<number, Deduction[]>();
    const done: Deduction[] = [];
    let tries = MOST_TRIES;

    /** Whether `room` more deductions can find all that the `waiting` ones need. The last of those comes first. */
    const complete = (waiting: Deduction[], room: number): boolean => {
      const next = waiting.at(-1);
      if (!next) return true;
      const missing = next.needs.find((mine) => !done.some(({ mines }) => mines.includes(mine)));
      if (missing === undefined) {
        done.push(next);
        return complete(waiting.slice(0, -1), room) || !done.pop();
      }
      if (room === 0 || tries-- <= 0) return false;
      const found = sources.get(missing) ?? this.#sourcesOf(missing, usesPairs);
      sources.set(missing, found);
      return found.some((source) => !waiting.includes(source) && complete([...waiting, source], room - 1));
    };

    const small = endings.filter(({ needs }) => needs.length <= MOST_NEEDS);
    for (let room = 0; small.length > 0 && tries > 0; room++) {
      if (small.some((ending) => complete([ending], room))) return done;
    }
    const { chain, needs } = traceBack(this.#made, endings[0]);
    return this.#fillings(needs).concat(chain);
  }

  /** Deductions of one clue that find all of `mines`. Each is the one that finds most of those that are left. */
  #fillings(mines: Set<number>): Deduction[] {
    const { deducer } = this;
    const fillings = [];
    for (const mine of mines) {
      let best: Deduction | undefined;
      let most = 0;
      for (const clue of deducer.cluesAround(mine)) {
        const filling = countBits(deducer.hidden[clue]) > most ? deducer.byFilling(clue) : undefined;
        const count = filling?.mines.reduce((sum, other) => sum + Number(mines.has(other)), 0) ?? 0;
        if (count > most) [best, most] = [filling, count];
      }
      fillings.push(best as Deduction);
      for (const found of (best as Deduction).mines) mines.delete(found);
    }
    return fillings;
  }

  /** Keeps a deduction that finds a new mine, and no safe cell. */
  #record(deduction: Deduction): void {
    const isUnknown = (cell: number) => this.deducer.state[cell] === UNKNOWN;
    if (deduction.safe.length > 0 || !deduction.mines.some(isUnknown)) return;
    this.deducer.apply(deduction);
    this.#made.push(deduction);
  }

  /** Every deduction that finds a mine that is known by now. */
  #sourcesOf(mine: number, usesPairs: boolean): Deduction[] {
    const { deducer } = this;
    const clues = deducer.cluesAround(mine);
    const found = clues.flatMap((clue) => deducer.byFilling(clue) ?? []);
    if (usesPairs) found.push(...clues.flatMap((clue) => deducer.byTwo(clue)), ...this.#hard());
    return found.filter(({ safe, mines }) => safe.length === 0 && mines.includes(mine));
  }

  #hard(): Deduction[] {
    return this.#made.filter(({ argument }) => argument.kind !== "clues");
  }

  /** The mines that are left can be told only once all the others have been found. */
  #withAllMines(deduction: Deduction): Deduction {
    return restsOnTotal(deduction) ? { ...deduction, needs: this.deducer.decidedSince(0, MINE) } : deduction;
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

  #byCount(goal: Knowledge, usesTotal: boolean): Deduction {
    const { deducer } = this;
    const isSafe = (cell: number) => goal.state[cell] === SAFE;
    const cellsOf = (clues: number[]) => [...new Set(clues.flatMap((clue) => deducer.unknownAround(clue)))];
    const regions = deducer.regions().sort((a, b) => a.length - b.length);
    const clues = usesTotal ? regions.flat() : (regions.find((region) => cellsOf(region).some(isSafe)) as number[]);
    const isClue = new Set(clues);
    return {
      argument: { kind: "count", usesTotal },
      clues,
      needs: deducer
        .decidedSince(0, MINE)
        .filter((mine) => usesTotal || deducer.cluesAround(mine).some((clue) => isClue.has(clue))),
      safe: (usesTotal ? deducer.unknownCells() : cellsOf(clues)).filter(isSafe),
      mines: [],
    };
  }
}
