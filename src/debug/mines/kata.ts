import { countMines } from "../../mines/count.js";
import { annotateFile } from "../../mines/file.js";
import { type Board, readBoards } from "../../mines/read.js";
import { type AnnotateOptions, chooseSymbols, type Symbols } from "../../mines/symbols.js";
import { decode, toBytes } from "../../text/bytes.js";

/** The input that a kata program was given. */
export interface Kata {
  boards: Board[];
  symbols: Symbols;
  /** The right output. */
  expected: string;
  /** Whether that has `Field #n:` headings, and so a format that a judge holds a program to. */
  hasHeadings: boolean;
}

export function rightOutput(input: string, options: AnnotateOptions): string {
  return decode(annotateFile(toBytes(input), options));
}

export function readKata(input: string, options: AnnotateOptions, expected = rightOutput(input, options)): Kata {
  const { boards } = readBoards(input, options);
  return { boards, symbols: chooseSymbols(options), expected, hasHeadings: expected.startsWith("Field #") };
}

/** A board's right rows, with nothing between the cells. */
export function rightRows({ width, height, mines }: Board, { zero, shownMine }: Symbols): string[] {
  const codes = countMines(mines, width);
  for (let at = 0; at < codes.length; at++) codes[at] = mines[at] ? 42 : 48 + codes[at];
  const cells = decode(codes);
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  if (zero === "0" && shownMine === "*") return rows;
  return rows.map((row) => row.replace(/[0*]/g, (cell) => (cell === "0" ? zero : shownMine)));
}
