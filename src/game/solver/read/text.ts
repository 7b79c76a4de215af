// Reads a position from text, through the shared reader.

import { InputError } from "../../../core/errors.js";
import { readGrid, type TextGrid } from "../../../text/grid.js";
import { nameCharacter } from "../../../text/input-errors.js";
import { PositionError, type ReadCells } from "./errors.js";
import { CELL_ADVICE, charactersOf } from "./symbols.js";

/** The first line of a .mine file. */
const MINE_FILE_HEADER = /^\ufeff?[ \t]*(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)[ \t,;]*$/im;
/** Some programs end such a file with the chance of winning. */
const ODDS = /(?<=[\r\n])[ \t]*[01]\.\d+[\s,;]*$/;
/** A number such as 10 or -1 among separated cells. */
const CODE = /(?<=[ \t,;[])(?:-\d|1\d)\b|^(?:-\d|1\d)(?=[ \t,;])/gm;
const EMOJI = /\p{Extended_Pictographic}/u;
const BETWEEN_CELLS = /[\s,;|"'`[\](){}]+/;
/** An error is put down to at most this many unknown characters, from this much of the text. */
const MOST_UNKNOWN = 4;
const SEARCHED_LENGTH = 2 ** 16;

interface SpeltGrid {
  grid: TextGrid;
  /** The symbol for each index in the grid. */
  spelling: string[];
}

export function readText(whole: string, symbols: Map<string, number>): ReadCells {
  const text = MINE_FILE_HEADER.test(whole) && !symbols.has(".") ? whole.replace(ODDS, "") : whole;
  // Where "x" is a cell, a line such as 8x8x10 is a header only if that many cells follow.
  const marked = symbols.has("x") ? text.replace(MINE_FILE_HEADER, (header) => header.replace(/x/gi, "×")) : text;
  refuseRowsOfEmoji(marked, [...symbols.keys()]);
  const read = attempt(() => readWithHeader(marked, symbols));
  if (!(read instanceof InputError)) return read;
  const asRow = marked === text ? read : attempt(() => readWithHeader(text, symbols));
  if (!(asRow instanceof InputError)) return asRow;
  throw findUnknownCharacter(marked.replace(MINE_FILE_HEADER, ""), [...symbols.keys()]) ?? read;
}

function readWithHeader(text: string, symbols: Map<string, number>): ReadCells {
  const { grid, spelling } = readSymbols(text, [...symbols.keys()]);
  const { width, height, header, errorAt, errorAtHeader } = grid;
  if (grid.cells.length === 0) throw new InputError(`The text holds no position. ${CELL_ADVICE}`, 1, 1);
  const [statedWidth = width, statedHeight = height, stated] = header?.slice(1).map(Number) ?? [];
  if (statedWidth !== width || statedHeight !== height) {
    throw errorAtHeader(`the header says ${statedWidth}×${statedHeight} cells, but ${width}×${height} follow.`);
  }
  const values = spelling.map((symbol) => symbols.get(symbol) as number);
  return { width, height, cells: grid.cells.map((index) => values[index]), stated, errorAt, errorAtHeader };
}

function readSymbols(text: string, symbols: string[]): SpeltGrid {
  // The reader is quickest if all symbols are of length 1, and needs the longer ones first.
  const spelling = symbols.filter(({ length }, at) => length === 1 || text.includes(symbols[at]));
  spelling.sort((a, b) => b.length - a.length);
  return { grid: readGrid(text, { symbols: spelling, advice: CELL_ADVICE }, MINE_FILE_HEADER), spelling };
}

/**
 * With unknown characters for cells, the reader cannot tell rows from titles or find their separator, and may blame
 * either. So this reads again with the commonest of them as cells. Undefined if the rows are sound.
 */
function findUnknownCharacter(text: string, symbols: string[]): InputError | undefined {
  const unknown = unknownSymbols(text, symbols);
  const errors: InputError[] = [];
  for (const space of [[], [" "]]) {
    for (let count = 0; count <= Math.min(unknown.length, MOST_UNKNOWN); count++) {
      const read = attempt(() => readSymbols(text, [...symbols, ...unknown.slice(0, count), ...space]));
      if (read instanceof InputError) {
        if (space.length === 0) errors.push(read);
        continue;
      }
      return firstUnknownCell(read, symbols);
    }
  }
  // Something else is wrong as well. Keep the first error if it names an unknown character, or else the furthest.
  const named = unknown.find((character) => errors[0].message.includes(`${unexpected(character)}. ${CELL_ADVICE}`));
  if (named) return new PositionError(errors[0], [], named);
  return errors.sort((a, b) => b.line - a.line || b.column - a.column)[0];
}

function firstUnknownCell({ grid, spelling }: SpeltGrid, symbols: string[]): PositionError | undefined {
  const at = grid.cells.findIndex((index) => !symbols.includes(spelling[index]));
  if (at < 0) return undefined;
  const character = spelling[grid.cells[at]];
  const problem = `${unexpected(character)}. ${CELL_ADVICE}`;
  return new PositionError(grid.errorAt(at % grid.width, Math.floor(at / grid.width), problem), [], character);
}

/** The reader may take a first row of unknown emoji for a title. It is a row if it fits the grid as one. */
function refuseRowsOfEmoji(text: string, symbols: string[]): void {
  if (!EMOJI.test(text)) return;
  const emoji = unknownSymbols(text, symbols).filter((symbol) => EMOJI.test(symbol));
  const read = emoji.length > 0 && attempt(() => readSymbols(text, [...symbols, ...emoji.slice(0, MOST_UNKNOWN)]));
  const error = read && !(read instanceof InputError) && firstUnknownCell(read, symbols);
  if (error) throw error;
}

/** The commonest first. */
function unknownSymbols(whole: string, symbols: string[]): string[] {
  const text = whole.slice(0, SEARCHED_LENGTH);
  const counts = new Map<string, number>();
  for (const symbol of [...(text.match(CODE) ?? []), ...text.split(BETWEEN_CELLS).flatMap(charactersOf)]) {
    if (!symbols.includes(symbol)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([symbol]) => symbol);
}

function unexpected(character: string): string {
  const isInvisible = /^[\p{C}\p{M}]/u.test(character);
  return `unexpected character ${isInvisible ? nameCharacter(character, 0) : JSON.stringify(character)}`;
}

function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
