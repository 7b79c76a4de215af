import type { Fault, InputError } from "../core/errors.js";
import { type GridInput, toText } from "./bytes.js";
import { findRows } from "./find-rows.js";
import { linesOf, skipForward } from "./lines.js";
import { type Alphabet, Reader } from "./reader.js";

/** A rectangle of cells that can still point at its text. */
export interface TextGrid {
  width: number;
  height: number;
  /** Each cell's index among the alphabet's symbols, in reading order. */
  cells: Uint8Array;
  cellsTouch: boolean;
  header: RegExpExecArray | undefined;
  errorAt(x: number, y: number, problem: string, fault?: Fault): InputError;
  /** Points at the header, or at the first row if there is none. */
  errorAtHeader(problem: string): InputError;
}

/** Reads a grid in any alphabet. `pattern` is tried on each line above the rows, trimmed, to find a header. */
export function readGrid(input: GridInput, alphabet: Alphabet, pattern?: RegExp): TextGrid {
  const reader = new Reader(toText(input), alphabet);
  const rows = findRows(reader, "equal", pattern);
  let header: RegExpExecArray | undefined;
  let headerAt = rows.first?.start ?? 0;
  for (const { text, start } of linesOf(reader.text, 0, headerAt)) {
    const match = pattern?.exec(text.trim());
    if (match) [header, headerAt] = [match, start + skipForward(text, " \t")];
  }
  return {
    width: rows.width,
    height: rows.height,
    cells: rows.cells,
    cellsTouch: rows.gap === "",
    header,
    errorAt: (x, y, problem, fault) => reader.source.errorAt(rows.spanOf(x, y)[0], problem, fault),
    errorAtHeader: (problem) => reader.source.errorAt(headerAt, problem),
  };
}
