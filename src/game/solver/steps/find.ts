// Finds the easiest deductions that lead to a safe cell. The first safe cell ends a hint, so every deduction before
// the last finds only mines.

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
  /** The deductions that have found mines so far, in order, and those mines. */
  readonly #made: Deduction[] = [];
  readonly #mines: number[] = [];

  constructor(visible: VisibleBoard) {
    this.deducer = new Deducer(visible);
  }

  /** Finds every mine that the rule for one clue can, or those for one and two, and returns their endings. */
  advance(usesPairs: boolean): Deduction[] {
    const { deducer } = this;
    const byOne = (clues: number[]) => clues.flatMap((clue) => deducer.byOne(clue) ?? []);
    for (const clue of deducer.clues) this.#record(deducer.byOne(clue));
    const clues = deducer.unfinishedClues();
    // A mine can change what a pair proves only by lying next to one of its clues.
    for (let changed = usesPairs ? clues : []; changed.length > 0; ) {
      const { length } = this.#mines;
      for (const clue of changed) for (const pair of deducer.byTwo(clue)) this.#record(pair);
      changed = [...new Set(this.#mines.slice(length).flatMap((mine) => deducer.cluesAround(mine)))];
    }
    const pairs = usesPairs ? clues.flatMap((clue) => deducer.byTwo(clue)) : [];
    const endings = [...byOne(clues), ...pairs].filter(({ safe }) => safe.length > 0);
    if (endings.length > 0 || deducer.minesLeft > 0) return endings;
    return [this.#withAllMines(byTotal(deducer, [], MINE, deducer.unknownCells()) as Deduction)];
  }

  /** The endings of the simplest kind of argument that has any. `goal` has decided the cells that can be proved. */
  argue(goal: Knowledge, usesTotal: boolean): Deduction[] {
    const { deducer } = this;
    const supposer = new Supposer(deducer);
    for (let depth = usesTotal ? -1 : 0; depth <= MOST_DEPTH; depth++) {
      const unknown = deducer.unknownCells();
      const clues = this.#regions().flat();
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
    return traceBack(this.#made, endings[0]).chain;
  }

  /** Keeps a deduction that finds a new mine, and no safe cell. */
  #record(deduction: Deduction | undefined): void {
    if (!deduction || deduction.safe.length > 0) return;
    const { length } = this.#mines;
    for (const mine of deduction.mines) {
      if (this.deducer.state[mine] !== UNKNOWN) continue;
      this.deducer.decide(mine, MINE);
      this.#mines.push(mine);
    }
    if (this.#mines.length > length) this.#made.push(deduction);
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
    return restsOnTotal(deduction) ? { ...deduction, needs: [...this.#mines] } : deduction;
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

  /** The unfinished clues, in groups that share no unknown cell. */
  #regions(): number[][] {
    const seen = new Set<number>();
    return this.deducer.unfinishedClues().flatMap((clue) => {
      if (seen.has(clue)) return [];
      const region = this.deducer.linkedClues([clue]);
      for (const other of region) seen.add(other);
      return [region];
    });
  }

  #byCount(goal: Knowledge, usesTotal: boolean): Deduction {
    const { deducer } = this;
    const isSafe = (cell: number) => goal.state[cell] === SAFE;
    const cellsOf = (clues: number[]) => [...new Set(clues.flatMap((clue) => deducer.unknownAround(clue)))];
    const regions = this.#regions().sort((a, b) => a.length - b.length);
    const clues = usesTotal ? regions.flat() : (regions.find((region) => cellsOf(region).some(isSafe)) as number[]);
    const isClue = new Set(clues);
    return {
      argument: { kind: "count", usesTotal },
      clues,
      needs: this.#mines.filter((mine) => usesTotal || deducer.cluesAround(mine).some((clue) => isClue.has(clue))),
      safe: (usesTotal ? deducer.unknownCells() : cellsOf(clues)).filter(isSafe),
      mines: [],
    };
  }
}
