// The catalogue of the kata's mistakes, and their trial against one run of a program.

import { around, drawRows } from "../../../core/geometry.js";
import { type Catalogue, merge, REFUTED, type Trial } from "../../judge/search/catalogue.js";
import { cellAt, compareMines, type MinesEvidence, someCell } from "../compare.js";
import type { Kata } from "../kata.js";
import { edgeMistakes } from "./edges.js";
import { fieldMistakes } from "./fields.js";
import { neighbourMistakes } from "./neighbours.js";
import { isInside, type MinesMistake, type MinesRule, printCell, RIGHT, type StoredField, store } from "./rule.js";

/** The evidence in one wrong cell. It is low, since different mistakes spoil the same cells. */
const BITS_PER_CELL = 2.5;
/** So many wrong cells are enough to tell which mistakes come nearest. */
const SAMPLED_CELLS = 30;

let all: MinesMistake[] | undefined;

export const minesMistakes: Catalogue<Kata, MinesEvidence, MinesRule> = {
  mistakes: () => (all ??= [...neighbourMistakes(), ...edgeMistakes(), ...fieldMistakes()]),
  combine: (first, { change }) => merge(first, change),
  trials(runs) {
    const seen = new Set<string>();
    return [...runs].sort((a, b) => b.wrong.length - a.wrong.length).map((run) => trialOf(run, seen));
  },
  rightRun: (kata) => compareMines(kata, kata.expected).evidence,
  evident: ({ faults }) => faults,
};

/** Wrong cells with the same count and the same mines around them are evidence only once. `seen` collects them. */
function trialOf({ kata, fields, wrong }: MinesEvidence, seen: Set<string>): Trial<MinesRule> {
  const stored = store(kata.boards).slice(0, fields.length);
  const seenBefore = seen.size;
  for (const cell of wrong) {
    const field = stored[cell.field];
    const near = drawRows(around(cell, 2), (x, y) => (field.has(x, y) ? "*" : isInside(field, x, y) ? "." : " "));
    seen.add(cellAt(fields[cell.field].rows, cell.x, cell.y) + near);
  }
  // Many mistakes print too little, so a short output is little evidence, however many cells it lacks.
  const printed = fields.flatMap(({ rows }) => rows).reduce((sum, { length }) => sum + length, 0);
  const bits = BITS_PER_CELL * Math.min(seen.size - seenBefore, printed);

  const sample = wrong.filter((_, at) => at % Math.ceil(wrong.length / SAMPLED_CELLS) === 0);
  const comparing = (change: Partial<MinesRule>) => {
    const rule = { ...RIGHT, ...change };
    const read: StoredField[] = [];
    const fieldAt = (index: number) => (read[index] ??= rule.read(stored[index]));
    const differs = (index: number, x: number, y: number) =>
      printCell(rule, kata.symbols, fieldAt(index), x, y) !== cellAt(fields[index].rows, x, y);
    return { fieldAt, differs };
  };
  return {
    isWrong: wrong.length > 0,
    bits,
    test(change) {
      const { fieldAt, differs } = comparing(change);
      // Most mistakes fail at the first wrong cell.
      const isRefuted =
        wrong.some(({ field, x, y }) => differs(field, x, y)) ||
        stored.some((_, index) => someCell(fieldAt(index), fields[index].rows, (x, y) => differs(index, x, y)));
      return isRefuted ? REFUTED : { gives: true, bits, isPartial: false };
    },
    distance(change) {
      const { differs } = comparing(change);
      return sample.filter(({ field, x, y }) => differs(field, x, y)).length / (sample.length + 1);
    },
  };
}
