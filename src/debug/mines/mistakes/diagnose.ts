// Searches the families of kata mistakes for those that print what a person's program printed.

import { around, drawRows } from "../../../core/geometry.js";
import { type Fit, type Mistake, weigh } from "../../judge/search/certainty.js";
import { cellAt, type Kata, type MinesEvidence, someCell } from "../compare.js";
import { edgeMistakes } from "./edges.js";
import { fieldMistakes } from "./fields.js";
import { findFormatFaults } from "./format.js";
import { neighbourMistakes } from "./neighbours.js";
import { type Held, hold, isInside, type MinesMistake, type MinesRule, printCell, RIGHT } from "./rule.js";

/** The evidence in one wrong cell that a rule predicts. It is low, since other mistakes spoil the same cells. */
const BITS_PER_CELL = 2.5;
/** Two mistakes are tried together only if each is this common. */
const MOST_COST_IN_PAIR = 9;

export interface MinesDiagnosis {
  /** The cause of the wrong cells, or the guesses at it, and each fault of format. Best first. */
  mistakes: Mistake[];
  /** The rules that fit, best first. Empty once the cause is proven. */
  rivals: MinesRule[];
}

export function diagnoseMines(evidence: readonly MinesEvidence[]): MinesDiagnosis {
  // Most rules fail at the first wrong cell that they are tried on.
  const runs = evidence.map((run) => ({ ...run, held: hold(run.kata.boards) }));
  runs.sort((a, b) => b.wrong.length - a.wrong.length);
  const fits = runs[0]?.wrong.length > 0 ? search(runs) : [];
  const causes = weigh(fits);
  const [sure, guesses] = [false, true].map((is) => causes.filter(({ certainty }) => (certainty === "guess") === is));
  return {
    mistakes: [...sure, ...findFormatFaults(evidence), ...guesses],
    rivals: causes[0]?.certainty === "proven" ? [] : fits.sort((a, b) => b.bits - a.bits).map(({ rule }) => rule),
  };
}

/** What a program with this rule prints for each field's cells. */
export function predict(rule: MinesRule, { boards, symbols }: Kata): string {
  const fields = hold(boards).map(rule.read);
  return String(
    fields.map((field) => drawRows({ ...field, x: 0, y: 0 }, (x, y) => printCell(rule, symbols, field, x, y))),
  );
}

interface Run extends MinesEvidence {
  held: Held[];
}

function search(runs: Run[]): (Fit & { rule: MinesRule })[] {
  const bits = BITS_PER_CELL * countSituations(runs);
  const attempt = (...mistakes: MinesMistake[]) => {
    const rule: MinesRule = Object.assign({ ...RIGHT }, ...mistakes.map(({ change }) => change));
    if (!runs.every((run) => reproduces(rule, run))) return [];
    const ids = mistakes.map(({ id }) => id);
    const advice = mistakes.map(({ advice }) => advice).join(" ");
    return [{ ids, advice, rule, bits: mistakes.reduce((left, { cost }) => left - cost, bits) }];
  };

  const all = [...neighbourMistakes(), ...edgeMistakes(), ...fieldMistakes()];
  const singles = all.flatMap((mistake) => attempt(mistake));
  if (singles.length > 0) return singles;
  const common = all.filter(({ cost }) => cost <= MOST_COST_IN_PAIR);
  const areApart = (a: MinesMistake, b: MinesMistake) => Object.keys(a.change).every((key) => !(key in b.change));
  return common.flatMap((a, index) => common.slice(0, index).flatMap((b) => (areApart(a, b) ? attempt(b, a) : [])));
}

function reproduces(rule: MinesRule, { kata, held, fields, wrong }: Run): boolean {
  const differs = (field: Held, index: number, x: number, y: number) =>
    printCell(rule, kata.symbols, field, x, y) !== cellAt(fields[index].rows, x, y);
  if (wrong.some(({ field, x, y }) => differs(rule.read(held[field]), field, x, y))) return false;
  return held
    .slice(0, fields.length)
    .map(rule.read)
    .every((field, index) => !someCell(field, fields[index].rows, (x, y) => differs(field, index, x, y)));
}

/** The wrong cells, where those with the same mines around them count once: they tell the same thing. */
function countSituations(runs: Run[]): number {
  const situations = runs.flatMap(({ wrong, held, fields }) =>
    wrong.map((cell) => {
      const field = held[cell.field];
      const near = drawRows(around(cell, 2), (x, y) => (field.has(x, y) ? "*" : isInside(field, x, y) ? "." : " "));
      return cellAt(fields[cell.field].rows, cell.x, cell.y) + near;
    }),
  );
  return new Set(situations).size;
}
