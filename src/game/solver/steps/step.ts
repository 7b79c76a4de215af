// The steps of a hint, as data with all that their sentences need.

import { countBits, lowestBit } from "../../../core/bits.js";
import type { Point } from "../../../core/geometry.js";
import { HIDDEN, type VisibleBoard } from "../cells.js";
import { type Deducer, type Deduction, restsOnTotal } from "./deduction.js";
import { linkReason, stepReason } from "./reasons.js";

/** An open number, as the steps before have left it. */
export interface Clue extends Point {
  number: number;
  /** The mines that it still needs, and its hidden neighbours that no step has decided. */
  needs: number;
  cells: number;
}

interface Findings {
  /** The numbers that it rests on. These three lists are in reading order. */
  clues: Point[];
  /** The cells that it proves safe. Of a hint's steps, only the last has any. */
  safe: Point[];
  /** The mines that it finds, and that no step before it has. */
  mines: Point[];
  /** The numbers that its sentence names, in that order. A chain's are in its links. */
  numbers: Clue[];
  /** If it uses the total: the mines that are still to find, and the cells that no step has decided. */
  left?: { mines: number; cells: Point[] };
  /** On the last link of a chain, which finds nothing, but shows that no board fits what was supposed. */
  fails?: true;
  /** The step in English, written from its other fields alone. */
  reason: string;
}

/** One deduction, which rests only on its own fields and the steps before it. docs/solver.md describes each kind. */
export type Step = Findings &
  (
    | { kind: "first" | "complete" | "fill" | "tally" | "pair" | "total" | "search" }
    | { kind: "suppose"; supposed: Point & { isMine: boolean }; chain: Step[] }
    | { kind: "cases"; chain: Step[] }
  );

/** Whether each cell is a mine, for those that the steps so far have decided. */
type Told = Map<number, boolean>;

/** The deducer knows more than the steps tell. Every number here comes from the steps, so that a reader can check it. */
export function toSteps(board: Deducer, visible: VisibleBoard, deductions: Deduction[]): Step[] {
  function toStep(deduction: Deduction, told: Told, reasonOf: (step: Step) => string): Step {
    const { kind, clues, supposed, chain, safe } = deduction;
    const mines = kind === "pair" && !deduction.fails ? ownCells(board, clues, told) : untold(deduction.mines, told);
    const named = chain ? [] : kind === "pair" ? clues : board.inOrder(clues);
    const step = {
      kind,
      clues: board.pointsOf(clues),
      safe: board.pointsOf(safe),
      mines: board.pointsOf(mines),
      numbers: named.map((clue) => toClue(board, visible, clue, told)),
      reason: "",
    } as Step;
    if (restsOnTotal(deduction)) step.left = leftBy(board, visible, told);
    if (deduction.fails) step.fails = true;
    if (supposed) {
      const { cell, isMine } = supposed;
      const ifSo = new Map(told).set(cell, isMine);
      const links = chain?.map((link) => toStep(link, ifSo, linkReason));
      Object.assign(step, { supposed: { ...board.pointOf(cell), isMine }, chain: links });
    } else if (chain) Object.assign(step, { chain: chain.map((one) => toStep(one, new Map(told), stepReason)) });
    step.reason = reasonOf(step);
    for (const cell of mines) told.set(cell, true);
    if (reasonOf === linkReason) for (const cell of safe) told.set(cell, false);
    return step;
  }
  const told: Told = new Map();
  return deductions.map((deduction) => toStep(deduction, told, stepReason));
}

function untold(cells: number[], told: Told): number[] {
  return told.size === 0 ? cells : cells.filter((cell) => !told.has(cell));
}

/** A pair's mines are all the cells that only its first clue touches. A sentence that left one out would skip a link. */
function ownCells(board: Deducer, [clue, other]: number[], told: Told): number[] {
  return untold(board.cellsIn(clue, board.hidden[clue] & ~board.maskTouching(clue, other)), told);
}

function toClue(board: Deducer, { cells: shown, width }: VisibleBoard, clue: number, told: Told): Clue {
  const { x, y } = board.pointOf(clue);
  const number = shown[y * width + x];
  let needs = number;
  let cells = countBits(board.hidden[clue]);
  for (let bits = board.hidden[clue]; bits !== 0; bits &= bits - 1) {
    const isMine = told.get(clue + board.around[lowestBit(bits)]);
    if (isMine) needs--;
    if (isMine !== undefined) cells--;
  }
  return { x, y, number, needs, cells };
}

function leftBy(board: Deducer, { width, height, mines, cells: shown }: VisibleBoard, told: Told) {
  const left = { mines, cells: [] as Point[] };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isMine = shown[at++] >= HIDDEN && told.get(board.cellAt(x, y));
      if (isMine) left.mines--;
      else if (isMine === undefined) left.cells.push({ x, y });
    }
  }
  return left;
}
