// Finds the numbers or letters that a program prints above a board's columns. They could pass for clues, or a title.

import { isEmpty, linesOf } from "../../../text/lines.js";
import { isProse } from "../../../text/prose.js";
import { HIDDEN, type VisibleBoard } from "../cells.js";
import type { Symbols } from "./symbols.js";

/** The corner, which may have a name, and then labels that start as "0 1", "1 2" or "a b" do. */
const LABELS = /^((?:([^\d\s,;|]{1,3})(?=[ \t,;|]+\w[ \t,;|]))?[ \t,;|]*)((?:0\W*1|1\W*2|a\W*b)[\w \t,;|]*)$/i;
/** What may stand above them besides words: a fence, a rule, or a header's figures. */
const ABOVE = /^\s*(?:```|[-+=_~]{3}|\d+ ?[x×] ?\d+)/;
const RULE = /^[ \t+|:┼]*[-=_][-=_ +|:┼]*$/;

export interface Labels {
  columns: number;
  /** Where their line starts in the text. */
  start: number;
  /** The text with their line left empty, and any rule below it. */
  rest: string;
}

export function findLabels(text: string, symbols: Symbols): Labels | undefined {
  const lines = linesOf(text);
  for (const line of lines) {
    const [, corner, name, labels = ""] = LABELS.exec(line.text.slice(0, 2 ** 16)) ?? [];
    const columns = labels && !symbols.has(name) ? countLabels(labels.toLowerCase()) : 0;
    if (columns === 0) {
      if (isEmpty(line.text) || ABOVE.test(line.text) || isProse(line.text, [...symbols.keys()])) continue;
      break;
    }
    let first = lines.next().value;
    const isRuled = first !== undefined && RULE.test(first.text);
    if (isRuled) first = lines.next().value;
    if (!first) break;
    // Clues may count up among blank hidden cells, but not in a whole row that leaves only a corner for the rows' labels.
    const isWhole = symbols.get(" ") !== HIDDEN || !/ |\W\W|\W$/.test(labels);
    if (!/[9a]/i.test(labels) && !(isWhole && labelsRows(corner, first.text, lines.next().value?.text ?? ""))) break;
    return {
      columns,
      start: line.start,
      rest: text.slice(0, line.start) + (isRuled ? "\n\n" : "\n") + text.slice(first.start),
    };
  }
  return undefined;
}

/** For a position that no board fits: a sentence to add if its first row or column counts up, and otherwise "". */
export function doubtLabels({ width, height, cells }: VisibleBoard): string {
  function countsUp(step: number, count: number): boolean {
    let at = 1;
    while (at < count && cells[at * step] === cells[0] + at) at++;
    return at === count && count > 2 && cells[0] <= 1;
  }
  const line = countsUp(1, width) ? "row" : countsUp(width, height) ? "column" : undefined;
  return line ? ` The first ${line} counts up. If those numbers are labels, remove them.` : "";
}

/** 0 unless they count up. Numbers may show only their last digit, and then may touch. */
function countLabels(text: string): number {
  const words = text.match(/\w+/g) ?? [];
  const labels = words.length === 1 ? [...words[0]] : words;
  const first = Number.parseInt(labels[0] ?? "", 36);
  const isRight = (label: string, x: number) =>
    first === 10 ? label === (10 + x).toString(36) : Number(label) % 10 === (first + x) % 10;
  return labels.every(isRight) ? labels.length : 0;
}

/** Whether the first two rows start with labels, in order, below the corner. */
function labelsRows(corner: string, first: string, second: string): boolean {
  const [above, below] = [first, second].map((row) => /^[ \t|]*(\d+|[ab]\b)/i.exec(row));
  if (!above || !below || (corner.length < above[0].length && !/[\t,;]/.test(corner))) return false;
  return Math.abs(Number(above[1]) - Number(below[1])) === 1 || /ab/i.test(above[1] + below[1]);
}
