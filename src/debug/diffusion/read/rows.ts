// Finds the rows of a picture in one line. A row is the longest run of cells, and what stands around it is its margin:
//
//    [INFO]  -2 | . . # . # |  3 elves
//                 ─────────

import { type CellRun, CellScanner } from "../../../text/cells.js";

/** The symbols that a picture is drawn with. A symbol may be several characters long. */
export interface Cells {
  elves: string[];
  ground: string[];
}

export interface PictureRow {
  /** The index of each cell's symbol: first come those for an elf, and then those for ground. */
  cells: Uint8Array;
  elves: number;
  /** The letters in its margin, and the number before it. */
  label: string;
  number: number | undefined;
  /** Its margin, less spaces, brackets, bars, quotes and commas. */
  margin: string;
}

/** A line with cells outside its row, such as `..#.@.#`. */
export const SPOILT = "spoilt";

/** How much of a margin is looked at. */
const MARGIN = 200;
const NUMBER = /-?\d+(?:[.:,-]\d+)*/g;
/** What may part rows that share a line, as in `[..#, #.., .#.]` or `..#/#../.#.`. */
const BETWEEN_ROWS = /^[\s,;|/[\](){}"']+(?:[a-z]{3,12}!? ?[[({]+["']?)?$/i;
const LETTER_OR_DIGIT = /^[\p{L}\d]{2}$/u;

export class RowFinder {
  readonly #scanner: CellScanner;
  readonly #cells: Cells;
  readonly #separator: string;
  readonly #hasBlankGround: boolean;

  constructor(cells: Cells, separator: string) {
    this.#scanner = new CellScanner([...cells.elves, ...cells.ground]);
    this.#cells = cells;
    this.#separator = separator;
    this.#hasBlankGround = cells.ground[0].trim() === "";
  }

  runsIn(line: string): CellRun[] {
    return this.#scanner.findRuns(line, this.#separator).filter((run) => !isInWord(line, run));
  }

  /** Most lines hold no row or one. A line that holds several is a whole picture. */
  find(line: string): PictureRow[] | typeof SPOILT {
    const runs = this.runsIn(line);
    // Spaces stand in margins too, so where they are ground, a run with an elf comes first.
    const sizeOf = ({ cells }: CellRun) => cells.length + (this.#hasBlankGround ? line.length * this.#count(cells) : 0);
    const longest = runs.reduce((best, run) => (sizeOf(run) >= sizeOf(best) ? run : best), runs[0]);
    if (!longest) return [];

    const alike = runs.filter(({ cells }) => cells.length > 0.8 * longest.cells.length);
    const isParted = (run: CellRun, at: number) =>
      at === 0 || BETWEEN_ROWS.test(line.slice(alike[at - 1].end, run.start));
    const rows = (longest.cells.length > 1 || alike.length > 2) && alike.every(isParted) ? alike : [longest];
    const [before, after] = [
      line.slice(0, rows[0].start).slice(-MARGIN),
      line.slice(rows[rows.length - 1].end).slice(0, MARGIN),
    ];
    const margin = `${before} ${after}`.replace(NUMBER, "");
    const label = margin.replace(/\P{L}/gu, "");

    // Beside words, a cell or two are punctuation.
    const others = this.#scanner.findRuns(margin, this.#separator).filter(({ cells }) => this.#isVisible(cells));
    if (others.some(({ cells }) => !/\p{L}{3}/u.test(margin) || cells.length > 3)) {
      const covered = runs.reduce((sum, { start, end }) => sum + end - start, 0);
      return covered > line.length / 3 ? SPOILT : [];
    }
    const number = /(-?\d+)\D*$/.exec(before)?.[1];
    return rows.map(({ cells }) => ({
      cells,
      elves: this.#count(cells),
      label,
      margin: (before + after).replace(/[\s[\](){}|"',]/g, ""),
      number: number === undefined ? undefined : Number(number),
    }));
  }

  #isVisible(cells: Uint8Array): boolean {
    return !/^[\s,;|]/.test(this.#cells.ground[0]) || this.#count(cells) > 0;
  }

  #count(cells: Uint8Array): number {
    const kinds = this.#cells.elves.length;
    let elves = 0;
    for (let x = 0; x < cells.length; x++) elves += Number(cells[x] < kinds);
    return elves;
  }
}

/** As the `j` in `2+0j` is, or the `10` in `310`. A row number may touch a longer row. */
function isInWord(line: string, { start, end, cells }: CellRun): boolean {
  const touches = (at: number) => LETTER_OR_DIGIT.test(line.slice(Math.max(0, at - 1), at + 1));
  return cells.length <= 3 && (touches(start) || touches(end));
}
