// Finds the character that a position's text needs an option for. With unknown characters for cells, the reader cannot
// tell rows from titles or find their separator, and may blame either. So this reads again with them as cells.

import { InputError } from "../../../core/errors.js";
import { attempt, unexpected } from "../../../text/input-errors.js";
import { PositionError, type TextGrid } from "./errors.js";
import { CELL_ADVICE, charactersOf, NAME_THE_OPTIONS } from "./symbols.js";

/** A number such as 10 or -1 among separated cells. */
const CODE = /(?<=[ \t,;[])(?:-\d|1\d)\b|^(?:-\d|1\d)(?=[ \t,;])/gm;
const EMOJI = /\p{Extended_Pictographic}/u;
const BETWEEN_CELLS = /[\s,;|"'`[\](){}]+/;
const BLANK_CELL = `a cell is blank. To say what that stands for, give ${NAME_THE_OPTIONS} as a space.`;
/** An error is put down to at most this many unknown characters, from this much of the text. */
const MOST_UNKNOWN = 4;
const SEARCHED_LENGTH = 2 ** 16;

/** Reads the text with other symbols besides the known ones. */
export type ReadWith = (others: string[]) => TextGrid;

/** Undefined if the rows are sound. */
export function findUnknownCharacter(text: string, known: string[], readWith: ReadWith): InputError | undefined {
  const unknown = unknownSymbols(text, known);
  const errors: InputError[] = [];
  for (const space of known.includes(" ") ? [[]] : [[], [" "]]) {
    for (let count = 0; count <= Math.min(unknown.length, MOST_UNKNOWN); count++) {
      const read = attempt(() => readWith([...unknown.slice(0, count), ...space]));
      if (!(read instanceof InputError)) return firstUnknownCell(read, known);
      if (space.length === 0) errors.push(read);
    }
  }
  // Something else is wrong as well. Keep the first error if it names an unknown character, or else the furthest.
  const { fault, message } = errors[0];
  const isNamed = fault?.code === "character" && unknown.includes(fault.character) && message.includes(CELL_ADVICE);
  return isNamed ? new PositionError(errors[0], []) : errors.sort((a, b) => b.line - a.line || b.column - a.column)[0];
}

/** The reader may take a first row of unknown emoji for a title. It is a row if it fits the grid as one. */
export function refuseRowsOfEmoji(text: string, known: string[], readWith: ReadWith): void {
  const emoji = EMOJI.test(text) ? unknownSymbols(text, known).filter((symbol) => EMOJI.test(symbol)) : [];
  const read = emoji.length > 0 && attempt(() => readWith(emoji.slice(0, MOST_UNKNOWN)));
  const error = read && !(read instanceof InputError) && firstUnknownCell(read, known);
  if (error) throw error;
}

function firstUnknownCell({ width, cells, spelling, errorAt }: TextGrid, known: string[]) {
  const isKnown = spelling.map((symbol) => known.includes(symbol));
  const at = cells.findIndex((index) => !isKnown[index]);
  if (at < 0) return undefined;
  return new PositionError(errorAt(at % width, Math.floor(at / width), ...unexpectedCell(spelling[cells[at]])), []);
}

export function unexpectedCell(character: string): ReturnType<typeof unexpected> {
  const [problem, fault] = unexpected(character, CELL_ADVICE);
  return [character === " " ? BLANK_CELL : problem, fault];
}

/** The commonest first. */
function unknownSymbols(whole: string, known: string[]): string[] {
  const text = whole.slice(0, SEARCHED_LENGTH);
  const counts = new Map<string, number>();
  for (const symbol of [...(text.match(CODE) ?? []), ...text.split(BETWEEN_CELLS).flatMap(charactersOf)]) {
    if (!known.includes(symbol)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([symbol]) => symbol);
}
