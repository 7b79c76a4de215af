// The catalogue of the kata's mistakes, and their trial against one run of a program.

import type { Catalogue, Trial } from "../../judge/search/catalogue.js";
import type { MinesEvidence } from "../compare.js";
import { cellsOf } from "../read/lines.js";
import { edgeMistakes } from "./edges.js";
import { fieldMistakes } from "./fields.js";
import { neighbourMistakes } from "./neighbours.js";
import { type MinesMistake, type MinesRule, printCell, RIGHT, store } from "./rule.js";

let all: MinesMistake[] | undefined;

export const minesMistakes: Catalogue<MinesEvidence, MinesRule> = {
  mistakes: () => (all ??= [...neighbourMistakes(), ...edgeMistakes(), ...fieldMistakes()]),
  trial,
};

function trial({ kata, fields, firstWrongCell: first }: MinesEvidence): Trial<MinesRule> {
  const stored = store(kata.boards);
  const printed = fields.map((rows) => rows?.map(cellsOf));
  /** A cell that refuted one mistake is likely to refute the next, and so is tried first. */
  const telling = first ? [{ field: (first.field ?? 1) - 1, x: first.x, y: first.y }] : [];
  const gives = (change: Partial<MinesRule>) => {
    const rule = { ...RIGHT, ...change };
    const differs = (field: number, x: number, y: number, read = rule.read(stored[field])) =>
      printed[field] && printCell(rule, kata.symbols, read, x, y) !== (printed[field][y]?.[x] ?? " ");
    if (telling.some(({ field, x, y }) => differs(field, x, y))) return false;
    return printed.every((rows, field) => {
      const read = rule.read(stored[field]);
      for (let y = 0; rows && y < Math.max(read.height, rows.length); y++) {
        for (let x = 0; x < Math.max(read.width, rows[y]?.length ?? 0); x++) {
          if (!differs(field, x, y, read)) continue;
          telling.push({ field, x, y });
          return false;
        }
      }
      return true;
    });
  };
  return { gives, showsWork: first !== null };
}
