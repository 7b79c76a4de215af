// Finds the rows of a grid in what a program printed. An input may have only the margins that margins.ts knows, since
// anything else there could be a spoilt cell. In a program's output, a row is the longest run of cells in its line:
//
//    [INFO]  -2 | . . # . # |  3 elves
//                 ─────────

import { type CellRun, CellScanner } from "./cells.js";
import { ROW_NUMBER } from "./margins.js";
import { SEPARATORS } from "./reader.js";

export interface PrintedRow {
  /** The index of each cell's symbol. */
  cells: Uint8Array;
  /** How many characters those take up. */
  size: number;
  /** Its margins, the letters in those, and the number before it. */
  before: string;
  after: string;
  label: string;
  number: number | undefined;
}

/** A line with cells outside its row, such as `..#.@.#`. */
export const SPOILT = "spoilt";

/** How much of a margin is looked at, and how many lines tell how the rows are written. */
const MOST = { margin: 200, lines: 80 };
const NUMBER_OR_TIME = /-?\d+(?:[.:,-]\d+)*/g;
/** A row's number, on the left or the right, where it could be mistaken for cells. */
const ROW_NUMBERS = [ROW_NUMBER, /\s(-?\d+)$/];
/** What may part rows that share a line, as in `[..#, #.., .#.]` or `..#/#../.#.`. */
const BETWEEN_ROWS = /^[\s,;|/[\](){}"']+(?:[a-z]{3,12}!? ?[[({]+["']?)?$/i;
const LETTER_OR_DIGIT = /^[\p{L}\d]{2}$/u;
/** A symbol that also stands in margins. */
const FAINT = /^[\s,;|]/;

/** The ways to find rows of these symbols in some lines. Those whose separator gives the longest rows come first. */
export function rowFinders(symbols: readonly string[], all: readonly string[]): RowFinder[] {
  const lines = all.filter((_, at) => at % Math.ceil(all.length / MOST.lines) === 0);
  const isNumbered = (numbers: RegExp) => lines.filter((line) => numbers.test(line)).length > lines.length / 2;
  const numberings = /[-\d]/.test(symbols.join("")) ? ROW_NUMBERS.filter(isNumbered) : [];
  return ["", " ", ...SEPARATORS]
    .filter((separator) => separator === "" || (!symbols.includes(separator) && lines.join("").includes(separator)))
    .map((separator) => {
      const finder = new RowFinder(symbols, separator);
      const size = lines.flatMap((line) => finder.runsIn(line)).reduce((sum, { cells }) => sum + cells.length ** 2, 0);
      return { finders: [finder, ...numberings.map((numbers) => new RowFinder(symbols, separator, numbers))], size };
    })
    .sort((a, b) => b.size - a.size)
    .flatMap(({ finders }) => finders);
}

export class RowFinder {
  readonly symbols: readonly string[];
  readonly separator: string;
  readonly #scanner: CellScanner;
  readonly #numbers: RegExp | undefined;
  /** By symbol: 1 unless it also stands in margins. */
  readonly #isBold: number[];
  readonly #hasSpaces: boolean;

  /** With `numbers`, a line is a row only if it has one. */
  constructor(symbols: readonly string[], separator: string, numbers?: RegExp) {
    this.symbols = symbols;
    this.separator = separator;
    this.#scanner = new CellScanner(symbols);
    this.#numbers = numbers;
    this.#isBold = symbols.map((symbol) => Number(!FAINT.test(symbol)));
    this.#hasSpaces = symbols.some((symbol) => symbol.trim() === "");
  }

  runsIn(line: string): CellRun[] {
    return this.#scanner.findRuns(line, this.separator).filter((run) => !isInWord(line, run));
  }

  /** Most lines hold no row or one. A line that holds several is a whole grid. */
  find(whole: string): PrintedRow[] | typeof SPOILT {
    const numbered = this.#numbers?.exec(whole);
    if (numbered === null) return [];
    const line = this.#numbers ? whole.replace(this.#numbers, "") : whole;
    const runs = this.runsIn(line);
    // Spaces stand in margins too, so where they are cells, a run with other cells comes first.
    const sizeOf = (run: CellRun) => run.cells.length + (this.#hasSpaces ? line.length * this.#countBold(run) : 0);
    const longest = runs.reduce((best, run) => (sizeOf(run) >= sizeOf(best) ? run : best), runs[0]);
    if (!longest) return [];

    const alike = runs.filter(({ cells }) => cells.length > 0.8 * longest.cells.length);
    const isParted = (run: CellRun, at: number) =>
      at === 0 || BETWEEN_ROWS.test(line.slice(alike[at - 1].end, run.start));
    const mayBeRows = longest.cells.length > 1 || alike.length > 2 || /[[("']/.test(line.charAt(longest.start - 1));
    const rows = mayBeRows && alike.every(isParted) ? alike : [longest];
    const before = line.slice(0, rows[0].start).slice(-MOST.margin);
    const after = line.slice(rows[rows.length - 1].end).slice(0, MOST.margin);
    const words = `${before} ${after}`.replace(NUMBER_OR_TIME, "");

    // Beside words, a cell or two are punctuation.
    const others = this.#scanner.findRuns(words, this.separator).filter((run) => this.#countBold(run) > 0);
    if (others.some(({ cells }) => !/\p{L}{3}/u.test(words) || cells.length > 3)) {
      const covered = runs.reduce((sum, { start, end }) => sum + end - start, 0);
      return covered > line.length / 3 ? SPOILT : [];
    }
    const digits = (numbered ?? /(-?\d+)\D*$/.exec(before))?.[1];
    const number = digits === undefined ? undefined : Number(digits);
    const label = words.replace(/\P{L}/gu, "");
    const [left, right] = numbered?.index ? ["", numbered[0]] : [numbered?.[0] ?? "", ""];
    const margins = { before: left + before, after: after + right, label, number };
    return rows.map(({ cells, start, end }) => ({ cells, size: end - start, ...margins }));
  }

  #countBold({ cells }: CellRun): number {
    let count = 0;
    for (let x = 0; x < cells.length; x++) count += this.#isBold[cells[x]];
    return count;
  }
}

/** As the `j` in `2+0j` is, or the `10` in `310`. A row number may touch a longer row. */
function isInWord(line: string, { start, end, cells }: CellRun): boolean {
  const touches = (at: number) => LETTER_OR_DIGIT.test(line.slice(Math.max(0, at - 1), at + 1));
  return cells.length <= 3 && (touches(start) || touches(end));
}
