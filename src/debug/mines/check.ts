// Checks a person's kata program in a straight line: read → compare → diagnose. report/ words the result.

import { checkOptions } from "../../core/arguments.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { type GridInput, toText } from "../../text/bytes.js";
import { errorAt } from "../../text/input-errors.js";
import type { Mistake } from "../judge/search/certainty.js";
import { compareMines, type MinesComparison, readKata } from "./compare.js";
import { diagnoseMines } from "./mistakes/diagnose.js";

export interface MinesCheck extends MinesComparison {
  /** The cause of the wrong cells, or the guesses at it, and each fault of format. Best first. */
  mistakes: Mistake[];
}

/**
 * Checks what a Minesweeper kata program printed, and looks for the mistake behind any difference.
 *
 * @param board The program's input: a board, or a multi-field file.
 * @param output What the program printed for it.
 * @param options The board's characters, as for `annotate`.
 */
export function checkMines(board: GridInput, output: GridInput, options: AnnotateOptions = {}): MinesCheck {
  const input = toText(board, "board");
  let text = readOutput(output);
  // If the input has Windows' line ends too, they are the system's and not the program's.
  if (input.includes("\r")) text = text.replace(/\r\n?/g, "\n");

  // Where a space is the empty cell, a space for zero is the custom.
  const hasBlanks = (checkOptions(options).empty ?? (input.includes(".") ? "." : " ")) === " " && !/0|Field/.test(text);
  const kata = readKata(input, { ...options, zero: options.zero ?? (hasBlanks ? " " : undefined) });
  const { comparison, evidence } = compareMines(kata, text);
  return { ...comparison, mistakes: comparison.ok ? [] : diagnoseMines([evidence]).mistakes };
}

/** The output as text. Only one that was saved as UTF-16, as PowerShell does, is an error. */
export function readOutput(output: GridInput): string {
  const text = toText(output, "output").replace(/^\ufeff/, "");
  if (text.startsWith("\ufffd\ufffd")) throw errorAt(text, 0, "this is not text.");
  // Rows in an array have no line ends to be judged.
  return Array.isArray(output) ? `${text}\n` : text;
}
