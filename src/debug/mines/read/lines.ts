// Sorts the lines that a kata program printed into rows and others. docs/mistakes.md states the rule.

import ansiRegex from "ansi-regex";
import type { Symbols } from "../../../mines/symbols.js";

export interface Line {
  /** Counting from 1. */
  number: number;
  /** As printed, without its "\n". */
  printed: string;
  /** Without colour and "\r". */
  text: string;
  /** A "frame" is such as "+---+" or "]". */
  kind: "row" | "blank" | "frame" | "words" | "heading";
  /** Of a row: what follows its label, and the cells in that. */
  body: string;
  cells: string;
}

/** What may stand between and around cells, as in a list or a table. A "\n" may be spelt out. */
export const GAP = /\\n|[\s\p{Cc}\p{Cf}[\](){}'",;|\u2500-\u257f]/gu;
/** Such as "Row 1:" or a prompt. */
const LABEL = /^.*[:>?=]/;
/** Two different letters, since a mine may be printed as one. */
const WORD = /(\p{L})(?!\1)\p{L}/u;
const FRAME = /^[-+=_#~`]*$/;
export const EMPTY_ROW = /\[\]|''|""/;

export function readLines(output: string, { zero, shownMine, empty }: Symbols): Line[] {
  // An empty cell that is a space is no cell of the output.
  const marks = [zero, shownMine, empty.trim()];
  const cellsIn = (body: string) => body.replace(GAP, (gap) => (marks.includes(gap) ? gap : ""));
  const lines = output.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((printed, at): Line => {
    const number = at + 1;
    const usual = zero === " " ? printed : printed.replaceAll(" ", "");
    if (/^[\d*]+$/.test(usual)) return { number, printed, text: printed, kind: "row", body: printed, cells: usual };

    const text = printed.replace(ansiRegex(), "").replace(/\r$/, "");
    const body = text.replace(LABEL, (label) => (marks.some((mark) => label.endsWith(mark || "\n")) ? label : ""));
    const cells = cellsIn(body);
    const others = marks.reduce((rest, mark) => (mark ? rest.replaceAll(mark, "0") : rest), cells);
    const hasCells = !FRAME.test(others) || EMPTY_ROW.test(body);
    const rest = WORD.test(text) ? "words" : text.trim() === "" ? "blank" : "frame";
    const kind = hasCells && !WORD.test(others) ? "row" : rest;
    return { number, printed, text, kind, body, cells };
  });
}

/** Whether words after the last row are a sentence, and not a row that went wrong, as "undefined" may be. */
export function isRemark({ text }: Line): boolean {
  const words = new Set(text.toLowerCase().match(/\p{L}{2,}/gu));
  return (words.size > 1 || /\p{L}[.!?:](?!\S)/u.test(text)) && !/\d:(?!\d)/.test(text);
}

/** A row that can be indexed by column, though a cell such as "💣" takes two places in a string. */
export function cellsOf(row = ""): ArrayLike<string> {
  return /[\ud800-\udfff]/.test(row) ? [...row] : row;
}
