import { annotateFile } from "../../mines/file.js";
import { type Board, readBoards } from "../../mines/read.js";
import { type AnnotateOptions, chooseSymbols, type Symbols } from "../../mines/symbols.js";
import { decode, encode } from "../../text/bytes.js";

/** The input that a kata program was given. */
export interface Kata {
  boards: Board[];
  symbols: Symbols;
  /** The right output. */
  expected: string;
  /** Whether that has `Field #n:` headings, and so a format that a judge holds a program to. */
  hasHeadings: boolean;
}

export function readKata(input: string, options: AnnotateOptions): Kata {
  const { boards } = readBoards(input, options);
  const expected = decode(annotateFile(encode(input), options));
  return { boards, symbols: chooseSymbols(options), expected, hasHeadings: expected.startsWith("Field #") };
}
