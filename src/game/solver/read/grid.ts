// Reads a position's rows through the shared reader. With unknown characters for cells, that cannot tell rows from
// titles or find their separator, and may blame either. So this reads again with them as cells, to name the first.

import { InputError } from "../../../core/errors.js";
import { findRows } from "../../../text/find-rows.js";
import { attempt, unexpected } from "../../../text/input-errors.js";
import { Reader } from "../../../text/reader.js";
import { PositionError, type ReadCells } from "./errors.js";
import { CELL_ADVICE, charactersOf, NAME_THE_OPTIONS, type Symbols } from "./symbols.js";

/** A number such as 10 or -1 among separated cells. */
const CODE = /(?<=[ \t,;[])(?:-\d|1\d)\b|^(?:-\d|1\d)(?=[ \t,;])/gm;
const EMOJI = /\p{Extended_Pictographic}/u;
const BETWEEN_CELLS = /[\s,;|"'`[\](){}]+/;
const BLANK_CELL = `a cell is blank. To say what that stands for, give ${NAME_THE_OPTIONS} as a space.`;
/** An error is put down to at most this many unknown characters, from this much of the text. */
const MOST_UNKNOWN = 4;
const SEARCHED_LENGTH = 2 ** 16;

export type TextGrid = ReadCells & { cellsTouch: boolean };

export function readGrid(text: string, symbols: Symbols, isNumbered: boolean): TextGrid {
  const readWith = (others: string[]) => attempt(() => readRows(text, symbols, others, isNumbered));
  const read = readWith([]);
  const isRead = !(read instanceof InputError);
  // The reader may take a first row of unknown emoji for a title. It is a row if it fits the grid as one.
  if (isRead && !EMOJI.test(text)) return read;
  const unknown = unknownSymbols(text, symbols).filter((symbol) => !isRead || EMOJI.test(symbol));
  const errors: InputError[] = [];
  for (const space of isRead || symbols.has(" ") ? [[]] : [[], [" "]]) {
    for (let count = 1 - space.length; count <= Math.min(unknown.length, MOST_UNKNOWN); count++) {
      const again = readWith([...unknown.slice(0, count), ...space]);
      if (again instanceof PositionError) throw again;
      if (again instanceof InputError && space.length === 0) errors.push(again);
    }
  }
  if (isRead) return read;
  // Something else is wrong as well. Keep the first error if it names an unknown character, or else the furthest.
  const { fault, message } = read;
  const isNamed = fault?.code === "character" && unknown.includes(fault.character) && message.includes(CELL_ADVICE);
  throw isNamed
    ? new PositionError(read, [])
    : [read, ...errors].sort((a, b) => b.line - a.line || b.column - a.column)[0];
}

/** `others` are taken for cells too, and the first of them in a grid that is otherwise sound is a `PositionError`. */
function readRows(text: string, symbols: Symbols, others: string[], isNumbered: boolean): TextGrid {
  // The reader is quickest if all symbols are of length 1, and needs the longer ones first.
  const spelling = [...symbols.keys(), ...others].filter((symbol) => symbol.length === 1 || text.includes(symbol));
  spelling.sort((a, b) => b.length - a.length);
  const blank = spelling.includes(" ") ? spelling.indexOf(" ") : undefined;
  const reader = new Reader(text, { symbols: spelling, advice: CELL_ADVICE, blank, isNumbered });
  const rows = findRows(reader, "equal");
  const { width, height, cells } = rows;
  const errorAt: TextGrid["errorAt"] = (x, y, ...rest) => reader.errorAt(rows.spanOf(x, y)[0], ...rest);
  const values = spelling.map((symbol) => symbols.get(symbol) ?? -1);
  for (let at = 0; at < cells.length; at++) {
    const value = values[cells[at]];
    if (value < 0)
      throw new PositionError(errorAt(at % width, Math.floor(at / width), ...unexpectedCell(spelling[cells[at]])), []);
    cells[at] = value;
  }
  const errorAtHeader = (problem: string) => reader.errorAt(rows.first?.start ?? 0, problem);
  return { width, height, cells, stated: undefined, cellsTouch: rows.gap === "", errorAt, errorAtHeader };
}

export function unexpectedCell(character: string): ReturnType<typeof unexpected> {
  const [problem, fault] = unexpected(character, CELL_ADVICE);
  return [character === " " ? BLANK_CELL : problem, fault];
}

/** Emoji first, and then the commonest. */
function unknownSymbols(whole: string, known: Symbols): string[] {
  const text = whole.slice(0, SEARCHED_LENGTH);
  const counts = new Map<string, number>();
  for (const symbol of [...(text.match(CODE) ?? []), ...text.split(BETWEEN_CELLS).flatMap(charactersOf)]) {
    if (!known.has(symbol)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  return [...counts].sort(([a, ofA], [b, ofB]) => +EMOJI.test(b) - +EMOJI.test(a) || ofB - ofA).map(([one]) => one);
}
