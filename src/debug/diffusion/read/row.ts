// Reads one line of a picture. Its row is the longest run of cells, and whatever stands on either side is margin:
//
//    [INFO]  -2 | . . # . # |  3 elves
//                 ─────────

import { unwrap } from "../../../text/margins.js";
import { anyOf, GAPS, type Glyphs } from "./glyphs.js";

export interface Style extends Glyphs {
  /** The columns that a cell takes, and those that one glyph of an elf does. An emoji takes two. */
  pitch: number;
  elfWidth: number;
  /** Where each row has a number that could be mistaken for cells. */
  numbers: "none" | "left" | "right";
  /** A line of this many elves and no ground is a rule between frames. */
  ruleLength: number;
}

export interface Row {
  /** The x of each elf. */
  elves: number[];
  width: number;
  /** What stands before it. */
  margin: string;
}

interface Found {
  row: Row;
  run: string;
  start: number;
  weight: number;
}

/** A line that looks like a row, but has a glyph in it that is no cell. */
export const SMUDGED = "smudged";

/** The numbers of the columns. */
const RULER = /^(?=[-\d\s]*$).*1\s{0,8}2\s{0,8}3\s{0,8}4/;
export const ALPHANUMERIC = /[\p{L}\d]/u;

export class RowReader {
  readonly #style: Style;
  /** The shorter side of the input's box. No row is much narrower, unless its last cells are left off. */
  readonly #side: number;
  readonly #elves: Set<number | undefined>;
  readonly #ground: Set<number | undefined>;
  readonly #runs: RegExp;
  readonly #onlyCells: RegExp;
  /** A strange glyph between two cells. */
  readonly #smudge: RegExp;
  /** A run that has ground in it, and so is no rule. */
  readonly #mixed: RegExp;
  /** Cells that end a line after a label, or start one before a number. */
  readonly #apart: RegExp;

  constructor(style: Style, side: number) {
    const { elves, ground } = style;
    const cell = anyOf(elves + ground);
    const visible = anyOf((elves + ground).replace(" ", ""));
    const floor = anyOf(ground.replace(" ", ""));
    const stranger = anyOf(elves + ground + GAPS, "^");
    const gap = `${anyOf(GAPS)}{0,4}`;
    this.#style = style;
    this.#side = side;
    this.#elves = new Set([...elves].map((glyph) => glyph.codePointAt(0)));
    this.#ground = new Set([...ground].map((glyph) => glyph.codePointAt(0)));
    this.#runs = new RegExp(`${cell}${anyOf(elves + ground + (ground === " " ? "" : GAPS))}*`, "gu");
    this.#onlyCells = new RegExp(`^${cell}+$`, "u");
    this.#smudge = new RegExp(
      `${floor}${gap}${stranger}{1,2}${gap}${visible}|${visible}${gap}${stranger}{1,2}${gap}${floor}`,
      "u",
    );
    this.#apart = new RegExp(`^${visible}+ -?\\d+$|[:|\\]] ${visible}+$`, "u");
    this.#mixed = new RegExp(
      ground === " " ? `${anyOf(elves)} +${anyOf(elves)}|^ +$` : anyOf(ground.replace(" ", "")),
      "u",
    );
  }

  read(line: string): Row | typeof SMUDGED | undefined {
    if (RULER.test(line)) return undefined;
    const text = withoutNumber(line, this.#style.numbers);
    if (text === undefined) return undefined;
    if (this.#onlyCells.test(text)) return this.#bare(text, this.#scan(text));

    let best: Found | undefined;
    let cells = 0;
    for (const { 0: run, index: start } of text.matchAll(this.#runs)) {
      // Where ground is spaces, it is the place in the line that counts.
      const row = this.#scan(run, this.#style.ground === " " ? start : 0);
      const weight = this.#style.ground === " " ? row.elves.length + run.length / text.length : row.width;
      cells += run.length;
      if (!best || weight > best.weight) best = { row, run, start, weight };
    }
    if (!best) return undefined;

    return this.#withMargins(text, best, cells);
  }

  /** `cells` is the length of all the line's runs. */
  #withMargins(text: string, { row, run, start }: Found, cells: number): Row | typeof SMUDGED | undefined {
    row.margin = text.slice(0, start);
    const margins = row.margin + text.slice(start + run.length);
    const isWordy = ALPHANUMERIC.test(margins);
    if (cells > text.length / 2 && !/[a-z]{3}/i.test(margins) && this.#smudge.test(text)) return SMUDGED;
    if (!isWordy && [...margins].some((glyph) => this.#elves.has(glyph.codePointAt(0)))) return SMUDGED;
    if (!isWordy || (/\d/.test(row.margin) && !/\p{L}/u.test(margins))) return this.#bare(run, row);
    // Beside words, a few cells are punctuation. The rows of a tiny input are no more, but they stand apart at an end.
    if (this.#side < 4 && row.width >= this.#side && row.width > 1 && this.#apart.test(text)) return row;
    return row.width >= Math.max(4, this.#side - 2) && this.#mixed.test(run) ? row : undefined;
  }

  /** With no words beside it, a run is a row, unless it is a rule or a number. */
  #bare(run: string, row: Row): Row | undefined {
    if (row.elves.length === row.width && row.width >= this.#style.ruleLength) return undefined;
    return row.width < this.#side && /^\s*\d+\s*$/.test(run) && this.#style.ground !== " " ? undefined : row;
  }

  #scan(run: string, firstColumn = 0): Row {
    const { pitch, elfWidth } = this.#style;
    const elves: number[] = [];
    let column = firstColumn;
    let nextCell = 0;
    for (let at = 0; at < run.length; at++) {
      const glyph = run.codePointAt(at);
      if (this.#ground.has(glyph)) column++;
      else if (this.#elves.has(glyph)) {
        if (column >= nextCell) {
          elves.push(Math.floor(column / pitch));
          nextCell = column + pitch;
        }
        column += elfWidth;
      }
    }
    return { elves, width: Math.ceil(column / pitch), margin: "" };
  }
}

function withoutNumber(text: string, numbers: Style["numbers"]): string | undefined {
  if (numbers === "none") return text;
  if (numbers === "right") return /^(.*)\s-?\d+$/.exec(text)?.[1];
  const { body, number } = unwrap({ text, start: 0, next: 0 }, { numbers: "any", wrappers: false });
  return number === undefined ? undefined : body;
}
