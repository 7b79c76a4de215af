// Finds the numbers or letters that a program prints above a board's columns. They could pass for clues, or a title.

import { isEmpty, type Line, lineAt, linesOf } from "../../../text/lines.js";
import { isProse, isRule } from "../../../text/prose.js";
import { HIDDEN, type VisibleBoard } from "../cells.js";
import type { Symbols } from "./symbols.js";

/** The corner, which may have a name, and then labels that start as "0 1", "1 2" or "a b" do. */
const LABELS = /^((?:([^\d\s,;|]{1,3})(?=[ \t,;|]+\w[ \t,;|]))?[ \t,;|]*)((?:0\W*1|1\W*2|a\W*b)[\w \t,;|]*)$/i;
/** What may stand above them besides words: a fence, a rule, or the board's size. */
const ABOVE = /^\s*(?:```|[-+=_~]{3}|\d+ ?[x×] ?\d+)/;

/** Gives their number, where their line starts, and the text with that line and any rule below it left empty. */
export function findLabels(
  text: string,
  symbols: Symbols,
): { columns: number; start: number; rest: string } | undefined {
  for (const { text: line, start, next } of linesOf(text)) {
    const [, corner, name, labels = ""] = LABELS.exec(line.slice(0, 2 ** 16)) ?? [];
    const columns = labels && !symbols.has(name) ? countLabels(labels) : 0;
    if (columns === 0) {
      if (isEmpty(line) || ABOVE.test(line) || isProse(line, [...symbols.keys()])) continue;
      break;
    }
    const first = rowAt(text, next);
    if (!first) break;
    // Clues may count up among blank hidden cells, but not in a whole row that leaves only a corner for the rows' labels.
    const isWhole = symbols.get(" ") !== HIDDEN || !/ |\W\W|\W$/.test(labels);
    if (!/[9a]/i.test(labels) && !(isWhole && labelsRows(corner, first.text, rowAt(text, first.next)?.text ?? "")))
      break;
    return {
      columns,
      start,
      rest: text.slice(0, start) + (first.start > next ? "\n\n" : "\n") + text.slice(first.start),
    };
  }
  return undefined;
}

/** Where the last line starts, if it is indented and counts up, as labels below the columns do. */
export function findLabelsBelow(text: string): number | undefined {
  const start = text.trimEnd().lastIndexOf("\n") + 1;
  const [, corner, , labels] = LABELS.exec(text.slice(start, start + 2 ** 16).trimEnd()) ?? [];
  return start > 0 && corner && countLabels(labels) > 2 ? start : undefined;
}

/** The line at an offset, or the next if that is a rule. */
function rowAt(text: string, start: number): Line | undefined {
  const line = lineAt(text, start);
  return line && isRule(line.text) ? lineAt(text, line.next) : line;
}

/** For a position that no board fits: a sentence to add if its first row or column counts up or down, or else "". */
export function doubtLabels({ width, height, cells }: VisibleBoard): string {
  function counts(step: number, length: number): boolean {
    const change = Math.sign(cells[step] - cells[0]);
    let at = 1;
    while (at < length && cells[at * step] === cells[0] + change * at) at++;
    return at === length && length > 2 && change !== 0 && Math.min(cells[0], cells[(at - 1) * step]) <= 1;
  }
  const line = counts(1, width) ? "row" : counts(width, height) ? "column" : undefined;
  return line ? ` The numbers of the first ${line} run in order. If they are labels, remove them.` : "";
}

/** 0 unless they count up. Numbers may show only their last digit, and then may touch. */
function countLabels(text: string): number {
  const words = text.toLowerCase().match(/\w+/g) ?? [];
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
