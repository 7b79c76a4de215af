// Checks a person's kata program: read → compare → search. report.ts words the result.

import { checkOptions } from "../../core/arguments.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { type GridInput, toText } from "../../text/bytes.js";
import type { Mistake } from "../judge/search/catalogue.js";
import { search } from "../judge/search/search.js";
import { compareMines, conclude, type MinesComparison } from "./compare.js";
import { readKata, rightOutput } from "./kata.js";
import { minesMistakes } from "./mistakes/index.js";

export interface MinesCheck extends MinesComparison {
  /** The cause of the wrong cells, or the guesses at it, and the first fault of format. Best first. */
  mistakes: Mistake[];
}

/**
 * Checks what a Minesweeper kata program printed, and looks for the mistake behind any difference. Throws an
 * `InputError` if the output for a bare board was seen to be neither right nor wrong.
 *
 * @param board The program's input: a board, or a multi-field file.
 * @param output What the program printed for it.
 * @param options The board's characters, as for `annotate`.
 */
export function checkMines(board: GridInput, output: GridInput, options: AnnotateOptions = {}): MinesCheck {
  const input = toText(board, "board");
  // Rows in an array have no line ends to be judged.
  let text = toText(output, "output").replace(/^\ufeff/, "") + (Array.isArray(output) ? "\n" : "");
  // If the input has Windows' line ends too, they are the system's and not the program's.
  if (input.includes("\r")) text = text.replace(/\r\n?/g, "\n");

  // Where a space is the empty cell, a space for zero is the custom.
  const empty = checkOptions(options).empty ?? (input.includes(" ") && !input.includes(".") ? " " : ".");
  const hasBlanks = empty === " " && !/0|Field/.test(text);
  const symbols = { ...options, zero: options.zero ?? (hasBlanks ? " " : undefined) };
  const expected = rightOutput(input, symbols);
  // Most right outputs need no reading.
  if (text === expected || text.replaceAll(" ", "") === expected) return { ...conclude(), mistakes: [] };

  const { comparison, evidence, faults, question } = compareMines(readKata(input, symbols, expected), text);
  if (question) throw question;
  const causes = comparison.wrongCells > 0 ? search(minesMistakes, [evidence]).mistakes : [];
  const isProven = causes[0]?.certainty === "proven";
  return { ...comparison, mistakes: isProven ? [...causes, ...faults] : [...faults, ...causes] };
}
