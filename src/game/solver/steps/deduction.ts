// A deduction as data: what it rests on, what it finds, and by which argument.

import { countBits, lowestBit } from "../../../core/bits.js";
import { temporaryBytes } from "../../../text/bytes.js";
import type { Analyst } from "../analyse.js";
import { CLUE, type Content, MINE, SAFE, UNKNOWN, type VisibleBoard } from "../cells.js";
import { Knowledge, sharedMask } from "../knowledge.js";
import type { Step } from "./step.js";

export interface Deduction {
  kind: Step["kind"];
  /** For a pair: `full` and then `met`, as `Deducer.compare` has them. */
  clues: number[];
  /** The hidden cells that earlier deductions must have decided. */
  needs: number[];
  /** What it proves. An earlier deduction may have proved some of it too. */
  safe: number[];
  mines: number[];
  /** If so, it proves nothing, but shows that no board fits what has been supposed. */
  fails?: boolean;
  /** What would follow from `supposed`. Without that, it holds two suppositions about one cell, which both fail. */
  chain?: Deduction[];
  supposed?: { cell: number; isMine: boolean };
  /** For a search, which may do without the total. */
  usesTotal?: boolean;
}

/** Knowledge that can tell what each deduction from one clue or two rests on. */
export class Deducer extends Knowledge {
  readonly analyst: Analyst;
  /** For each cell, the mask of its hidden neighbours, decided or not. */
  readonly hidden: Uint8Array;

  /** It starts with the mines that `byFilling` finds, and lists only the clues that those leave unfinished. */
  constructor(analyst: Analyst, visible: VisibleBoard) {
    super(visible);
    this.analyst = analyst;
    this.hidden = temporaryBytes(this.state.length);
    analyst.engine.read(this, this.hidden);
  }

  /** Leaves it as if it had started with that cell open. */
  override open(cell: number, number: number): void {
    super.open(cell, number);
    for (let bit = 0; bit < 8; bit++) this.hidden[cell - this.around[bit]] ^= 1 << bit;
    for (const clue of [cell, ...this.cluesAround(cell)]) this.fillIfFull(clue);
  }

  /** What a clue proves by itself. */
  byOne(clue: number): Deduction | undefined {
    if (this.unknown[clue] === 0 && this.need[clue] === 0) return undefined;
    if (this.need[clue] <= 0) return this.#compare(undefined, 0, clue, this.hidden[clue]);
    return this.byFilling(clue);
  }

  /** What a clue proves together with each other clue that shares a hidden cell with it. */
  byTwo(clue: number): Deduction[] {
    const { state, hidden, stride } = this;
    const found = [];
    for (let down = -2; down <= 2; down++) {
      for (let right = -2; right <= 2; right++) {
        const other = clue + down * stride + right;
        const shared = hidden[clue] & sharedMask(right, down);
        if (shared === 0 || other === clue || state[other] !== CLUE) continue;
        const own = hidden[clue] ^ shared;
        const others = hidden[other] & ~sharedMask(-right, -down);
        const asFull = this.#compare(clue, own, other, others);
        const asMet = this.#compare(other, others, clue, own);
        if (asFull) found.push(asFull);
        if (asMet) found.push(asMet);
      }
    }
    return found;
  }

  /** The deduction that a clue's hidden neighbours are all mines, if they are. */
  byFilling(clue: number): Deduction | undefined {
    return this.#compare(clue, this.hidden[clue], undefined, 0);
  }

  /** Decides the cells that a deduction proves, and returns it with only those that were unknown. */
  apply(deduction: Deduction): Deduction {
    const isNew = (cell: number) => this.state[cell] === UNKNOWN;
    const safe = deduction.safe.filter(isNew);
    const mines = deduction.mines.filter(isNew);
    for (const cell of safe) this.decide(cell, SAFE);
    for (const cell of mines) this.decide(cell, MINE);
    return { ...deduction, safe, mines };
  }

  /** The mask of a clue's neighbours that touch another, at most two cells away. */
  maskTouching(clue: number, other: number): number {
    const from = this.pointOf(clue);
    const to = this.pointOf(other);
    return sharedMask(to.x - from.x, to.y - from.y);
  }

  cluesAround(cell: number): number[] {
    const clues = [];
    for (const step of this.around) if (this.state[cell + step] === CLUE) clues.push(cell + step);
    return clues;
  }

  /** The clues around the cells that were decided since the history had `length` entries. */
  cluesTouchedSince(length: number): number[] {
    return [...new Set(this.history.slice(length).flatMap((cell) => this.cluesAround(cell)))];
  }

  /** The unfinished clues, in groups that share no unknown cell. Within a group, neighbours are near each other. */
  regions(): number[][] {
    const left = new Set(this.unfinishedClues());
    return Array.from(left, (first) => {
      left.delete(first);
      const region = [first];
      for (const clue of region) {
        for (const cell of this.cellsAround(clue))
          region.push(...this.cluesAround(cell).filter((other) => left.delete(other)));
      }
      return region;
    });
  }

  /**
   * The clue `full` can share no more mines with the clue `met` than `met` needs. If the rest then just fit on the
   * cells that only `full` touches, those are mines, and the cells that only `met` touches are safe. Either clue may
   * be missing, which gives the two rules for one clue. The masks are of the cells that only that clue touches.
   */
  #compare(full: number | undefined, fullMask: number, met: number | undefined, metMask: number) {
    const { unknown, need } = this;
    const room = full === undefined ? 0 : countBits(unknown[full] & fullMask) - need[full];
    const spare = room + (met === undefined ? 0 : need[met]);
    if (spare > 0 || (spare === 0 && (fullMask | metMask) === 0)) return undefined;

    const deduction: Deduction = {
      kind: full === undefined ? "complete" : met === undefined ? "fill" : "pair",
      clues: [],
      needs: [],
      safe: [],
      mines: [],
      fails: spare < 0,
    };
    if (full !== undefined) this.#addCells(deduction, full, fullMask, SAFE);
    if (met !== undefined) this.#addCells(deduction, met, metMask, MINE);
    return deduction;
  }

  /** The deduction needs the cells that are known to hold `needed`, and proves the opposite of the others. */
  #addCells({ clues, needs, safe, mines }: Deduction, clue: number, mask: number, needed: Content): void {
    const proved = needed === SAFE ? mines : safe;
    clues.push(clue);
    for (let bits = mask; bits !== 0; bits &= bits - 1) {
      const cell = clue + this.around[lowestBit(bits)];
      (this.state[cell] === needed ? needs : proved).push(cell);
    }
  }
}

/**
 * Of deductions in the order that they were made, those that `last` rests on, and then `last`. `needs` are the cells
 * that they rest on but do not decide.
 */
export function traceBack(made: Deduction[], last: Deduction): { chain: Deduction[]; needs: Set<number> } {
  const chain = [last];
  const needs = new Set(last.needs);
  for (let at = made.length - 1; at >= 0 && needs.size > 0; at--) {
    const deduction = made[at];
    const { size } = needs;
    for (const cell of deduction.safe) needs.delete(cell);
    for (const cell of deduction.mines) needs.delete(cell);
    if (needs.size === size) continue;
    chain.push(deduction);
    for (const cell of deduction.needs) needs.add(cell);
  }
  return { chain: chain.reverse(), needs };
}

export function restsOnTotal({ kind, usesTotal, chain }: Deduction): boolean {
  return usesTotal ?? chain?.some(restsOnTotal) ?? kind === "total";
}

/** Roughly how much there is to read: one for each sentence, and one for each of its first few clues. */
export function sizeOf({ chain, clues }: Deduction): number {
  return chain ? chain.reduce((size, link) => size + sizeOf(link), 1) : 1 + Math.min(clues.length, 5);
}
