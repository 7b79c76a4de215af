// The catalogue of the kata's mistakes, and their trial against one run of a program.

import { around, drawRows } from "../../../core/geometry.js";
import type { Catalogue, Trial } from "../../judge/search/catalogue.js";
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

export const minesMistakes: Catalogue<MinesEvidence, MinesRule> = {
  mistakes: () => (all ??= [...neighbourMistakes(), ...edgeMistakes(), ...fieldMistakes()]),
  trial: trialOf,
  evident: ({ faults }) => faults,
};

/** Wrong cells with the same count and the same mines around them are evidence only once. `seen` collects them. */
function trialOf({ kata, fields, wrong }: MinesEvidence): Trial<MinesRule> {
  const stored = store(kata.boards).slice(0, fields.length);
  const comparing = (change: Partial<MinesRule>) => {
    const rule = { ...RIGHT, ...change };
    const read: StoredField[] = [];
    const fieldAt = (index: number) => (read[index] ??= rule.read(stored[index]));
    const differs = (index: number, x: number, y: number) =>
      printCell(rule, kata.symbols, fieldAt(index), x, y) !== cellAt(fields[index].rows, x, y);
    return { fieldAt, differs };
  };
  return {
    showsWork: wrong.length > 0,
    gives(change) {
      const { fieldAt, differs } = comparing(change);
      // Most mistakes fail at the first wrong cell.
      const isRefuted =
        wrong.some(({ field, x, y }) => differs(field, x, y)) ||
        stored.some((_, index) => someCell(fieldAt(index), fields[index].rows, (x, y) => differs(index, x, y)));
      return !isRefuted;
    },
  };
}
