// Finds the easiest deductions that lead to a safe cell. The first safe cell ends a hint, so every deduction before
// the last finds only mines.

import { LimitError } from "../../../core/errors.js";
import { CLUE_COST } from "../analyse.js";
import { MINE, SAFE, UNKNOWN } from "../cells.js";
import { trimClash } from "../clash.js";
import { Knowledge } from "../knowledge.js";
import { type Deducer, type Deduction, restsOnTotal, sizeOf } from "./deduction.js";
import { findEasy } from "./easy.js";
import { afterFillings, fewestSteps } from "./fewest.js";
import type { Step } from "./step.js";
import { type Budget, refuter } from "./suppose.js";
import { toSteps } from "./tell.js";
import { byTotal } from "./total.js";

/** The kinds of hard argument, the simplest first. */
const ARGUMENTS = ["total", "supposition", "cases"] as const;
/** The looks at a clue that one hint's suppositions may take. */
const MOST_LOOKS = 2 ** 14;
/** The work of leaving out the clues that a count does not need. */
const COUNT_TRIM_BUDGET = 2 ** 24;

/**
 * A hint's steps, for a position that some board fits. There are none if no cell is safe. The deducer is left as it was.
 * `certain` gives all that is certain, and only a hard hint asks for it.
 */
export function findSteps(deducer: Deducer, certain: () => Knowledge): Step[] {
  const { length } = deducer.history;
  const steps = toSteps(deducer, findEasy(deducer) ?? withTally(findHarder(deducer, certain)));
  deducer.undo(length);
  return steps;
}

/** A count rests on every mine that is known. Those that clues find alone are then told as one step. */
function withTally(deductions: Deduction[]): Deduction[] {
  const fillings = deductions.filter(({ kind }) => kind === "fill");
  if (fillings.length < 2 || !deductions.some(restsOnTotal)) return deductions;
  const [clues, mines] = [fillings.map(({ clues }) => clues[0]), fillings.flatMap(({ mines }) => mines)];
  return [{ kind: "tally", clues, needs: [], safe: [], mines }, ...deductions.filter(({ kind }) => kind !== "fill")];
}

/** An ending is a deduction that proves a cell safe. */
function findHarder(deducer: Deducer, certain: () => Knowledge): Deduction[] {
  const { analyst, visible, state } = deducer;
  /** The deductions that have found mines so far, in order, but for those of one clue. */
  const made: Deduction[] = [];
  if (deducer.unknownCount === deducer.minesLeft) return [];
  // This takes as many clues as a count does, and refuses more.
  analyst.withBudget().spend(CLUE_COST * deducer.clues.length);
  if (deducer.minesLeft === 0) return afterFillings(deducer, made, [noMinesLeft(deducer)]);
  const endings = advance() ?? byHardArgument();
  return endings ? (fewestSteps(deducer, endings) ?? afterFillings(deducer, made, endings)) : [];

  /** Finds every mine that pairs of clues can, and returns the endings of one clue or two. */
  function advance(): Deduction[] | undefined {
    const clues = deducer.unfinishedClues();
    // A mine can change what a pair proves only by lying next to one of its clues.
    for (let changed = clues; changed.length > 0; ) {
      const { length } = deducer.history;
      for (const clue of changed) for (const pair of deducer.byTwo(clue)) record(pair);
      changed = deducer.cluesTouchedSince(length);
    }
    const found = [
      ...clues.flatMap((clue) => deducer.byOne(clue) ?? []),
      ...clues.flatMap((clue) => deducer.byTwo(clue)),
    ];
    const endings = found.filter(({ safe }) => safe.length > 0);
    return endings.length > 0 ? endings : deducer.minesLeft === 0 ? [noMinesLeft(deducer)] : undefined;
  }

  /** The endings of the simplest kind of argument that has any. The total is used only if the clues alone free no cell. */
  function byHardArgument(): Deduction[] | undefined {
    const freesCell = (known: Knowledge) => state.some((what, cell) => what === UNKNOWN && known.state[cell] === SAFE);
    if (!freesCell(certain())) return undefined;
    const byClues = analyst.withBudget().certainties(visible, "certainties from clues alone");
    const usesTotal = !freesCell(byClues);
    if (usesTotal) checkCountable(deducer);
    const goal = usesTotal ? certain() : byClues;
    const budget = { looks: MOST_LOOKS };
    for (;;) {
      const found = argue(deducer, goal, usesTotal, budget);
      if (!found) return [byCount(deducer, goal, usesTotal)];
      if (found[0].safe.length > 0) return found;
      // Only one mine at a time, since an argument is told with no more knowledge than it was found with.
      record(found[0]);
      const easier = advance();
      if (easier) return easier;
    }
  }

  /** Keeps a deduction that finds a new mine, and no safe cell. */
  function record(deduction: Deduction): void {
    if (deduction.safe.length > 0 || !deduction.mines.some((cell) => state[cell] === UNKNOWN)) return;
    deducer.apply(deduction);
    made.push(deduction);
  }
}

/** The simplest arguments for a safe cell or else for a mine, shortest first. `goal` has decided what can be proved. */
function argue(deducer: Deducer, goal: Knowledge, usesTotal: boolean, budget: Budget): Deduction[] | undefined {
  const rest = { clues: deducer.regions().flat(), unknown: deducer.cellsThatAre(UNKNOWN) };
  const refute = refuter(deducer, usesTotal ? rest : undefined, budget);
  for (const kind of ARGUMENTS.slice(usesTotal ? 0 : 1)) {
    for (const content of [SAFE, MINE] as const) {
      const opposite = content === SAFE ? MINE : SAFE;
      // Cells that touch the same clues are alike, so one stands for all.
      const seen = new Set<string>();
      const isNew = (cell: number) => seen.size < seen.add(deducer.cluesAround(cell).join()).size;
      const cells = kind === "total" ? [] : rest.unknown.filter((cell) => goal.state[cell] === content && isNew(cell));
      const found = cells.map((cell) => refute(cell, opposite, kind === "cases"));
      if (kind === "total") found.push(byTotal(deducer, rest, opposite));
      const proofs = found.flatMap((one) => (one && one.safe.length + one.mines.length > 0 ? one : []));
      if (proofs.length > 0)
        return proofs.map((one) => withAllMines(deducer, one)).sort((a, b) => sizeOf(a) - sizeOf(b));
    }
  }
  return undefined;
}

function noMinesLeft(deducer: Deducer): Deduction {
  checkCountable(deducer);
  return withAllMines(deducer, { kind: "total", clues: [], needs: [], safe: deducer.cellsThatAre(UNKNOWN), mines: [] });
}

/** The mines that are left can be told only once all the others have been found. */
function withAllMines(deducer: Deducer, deduction: Deduction): Deduction {
  return restsOnTotal(deduction) ? { ...deduction, needs: deducer.cellsThatAre(MINE) } : deduction;
}

/** A hint that counts the mines holds a point for every closed cell. */
function checkCountable({ unknownCount, minesLeft, visible }: Deducer): void {
  if (unknownCount + visible.mines - minesLeft <= 2 ** 22) return;
  throw new LimitError("The hint counts the mines, and would list more closed cells than the limit of 2^22.");
}

/** Where no argument is short enough to tell: one safe cell, and the clues that clash with a mine on it. */
function byCount(deducer: Deducer, goal: Knowledge, usesTotal: boolean): Deduction {
  const { analyst, visible } = deducer;
  const cell = deducer.cellsThatAre(UNKNOWN).find((one) => goal.state[one] === SAFE) as number;
  const mines = deducer.cellsThatAre(MINE);
  const blank = new Knowledge(visible).fill();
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
