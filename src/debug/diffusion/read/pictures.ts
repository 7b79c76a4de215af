// Finds the pictures in a dump. Rows of one width that follow each other are a block, and a block is one picture
// unless it runs on from one into the next. Every other line, such as a heading, is ignored.

import { boundsOf } from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import { linesOf } from "../../../text/lines.js";
import type { DiffusionInput } from "../evidence.js";
import { type Picture, pictureOf } from "../picture.js";
import { cannotTell } from "../printer.js";
import { type Glyphs, readPairs, readRows, translators } from "./rows.js";

export interface Printed extends Picture {
  /** Where it starts in the dump, counting from 1. */
  line: number;
  /** False if it was cut from rows that run on, where the number of elves did not show its end. */
  hasClearEnd: boolean;
}

interface Row {
  cells: string;
  elves: number;
  line: number;
}

/** Rows, or else one line that holds none. `text` is the first line, with its glyphs as `#` and `.`. */
interface Block {
  rows: Row[];
  line: number;
  text: string;
  pairs: number[] | undefined;
  /** Whether rows of another width follow at once. */
  touchesNext: boolean;
}

const MAX_BOX_CELLS = 2 ** 30;
const WORD = /\p{L}{3}/u;

const countIn = (text: string, glyph: string) => text.length - text.replaceAll(glyph, "").length;
const elvesIn = (rows: Row[]) => rows.reduce((sum, { elves }) => sum + elves, 0);
const isSolid = ({ cells, elves }: Row) => elves === cells.length;

/** Throws a `CannotTell` if a row among others cannot be read. */
export function readPictures(dump: string, { start }: DiffusionInput, glyphs: Glyphs = {}): Printed[] {
  const { count } = start;
  const firstKeys = [start, start.clone().step()].map((elves) => pictureOf(elves.positions()).key);
  const [drawn, listed]: Printed[][] = [[], []];
  let lone: Row | undefined;
  let unread: Block | undefined;
  let above: Row[][] = [];
  /** The block above, if it is no picture, and the picture above that. */
  let between: { block: Block; above: Row[][] } | undefined;

  for (const block of blocksOf(dump, glyphs)) {
    if (block.pairs) listed.push(listOf(block.pairs, block.line));
    if (drawn.length > 0 && block.text.trim()) unread ??= block;
    const runsOn = (first: Row[]) => elvesIn(above.flat()) === count || firstKeys.includes(drawingOf(first).key);
    const pieces = cut(block, count, runsOn).filter((rows) => isPicture(rows, block.text, start));
    if (between && isLostRow(between.block, [...between.above, ...pieces.slice(0, 1)], count)) {
      const { line } = between.block;
      throw cannotTell("row", line, `Line ${line} stands among the rows of a picture, but cannot be read as one.`);
    }
    for (const rows of pieces) {
      const isWhole = elvesIn(rows) === count;
      if (!isWhole && isThin(rows)) lone ??= rows[0];
      drawn.push({ ...drawingOf(rows), line: rows[0].line, hasClearEnd: isWhole || pieces.length === 1 });
    }
    between = pieces.length === 0 ? { block, above } : undefined;
    above = pieces.slice(-1);
  }
  if (lone) throw cannotTell("row", lone.line, `Line ${lone.line} is a row, but does not fit the lines around it.`);
  // A program that draws its rounds lists other things, such as its directions.
  const pictures = drawn.length > 1 ? drawn : [...drawn, ...listed].sort((a, b) => a.line - b.line);
  if (unread && pictures.length === 1 && pictures[0].key === firstKeys[0] && firstKeys[0] !== firstKeys[1]) {
    throw cannotTell(
      "glyphs",
      unread.line,
      `After the initial state, from line ${unread.line} on, there is no picture.`,
    );
  }
  return pictures;
}

function* blocksOf(dump: string, glyphs: Glyphs): Generator<Block> {
  const [toPlain, toCells] = translators(glyphs);
  // Where spaces are ground and no line ends in one, rows have been trimmed, and an empty line is a row too.
  const isTrimmed = glyphs.ground?.trim() === "" && !/ $/m.test(dump);
  let block: Block | undefined;
  let line = 0;
  for (const whole of linesOf(dump.replace(/\r(?:\r?\n)?/g, "\n"))) {
    line++;
    // Clearing the screen starts a line too.
    for (const plain of toPlain(whole.text).split("\n")) {
      const text = toCells(plain);
      const pairs = readPairs(plain);
      const cells = isTrimmed && text === "" ? [""] : pairs ? [] : readRows(text);
      const rows = cells.map((it) => ({ cells: it, elves: countIn(it, "#"), line }));
      const last = block?.rows.at(-1);
      if (last && rows.length === 1 && (isTrimmed || last.cells.length === cells[0].length)) {
        block?.rows.push(rows[0]);
        continue;
      }
      if (block) yield Object.assign(block, { touchesNext: rows.length > 0 });
      block = { rows, line, text, pairs, touchesNext: false };
    }
  }
  if (block) yield block;
  // So that the last line has one below it.
  yield { rows: [], line, text: "", pairs: undefined, touchesNext: false };
}

/** Cuts a block after every `count` elves, if that leaves nothing over or the block is known to run on. */
function cut({ rows, touchesNext }: Block, count: number, runsOn: (first: Row[]) => boolean): Row[][] {
  const isWhole = (piece: Row[]) => elvesIn(piece) === count;
  // Two halves may be one picture whose cells are two characters wide.
  const fits = (pieces: Row[][]) => pieces.every(isWhole) && (pieces.length !== 2 || touchesNext);
  const pieces = cutEvery(rows, count);
  if (fits(pieces)) return pieces;
  // A rule of "#" may happen to be as wide as the picture beside it.
  const others = rows.filter((row) => !isSolid(row));
  const unruled = cutEvery(others, count);
  if (unruled.length > 0 && unruled.every(isWhole) && (fits(unruled) || runsOn(unruled[0]))) return unruled;
  return isWhole(pieces[0]) && runsOn(pieces[0]) ? pieces : [rows];
}

function cutEvery(rows: Row[], count: number): Row[][] {
  const pieces: Row[][] = [];
  let room = 0;
  for (const row of rows) {
    if (row.elves > room || pieces.length === 0) {
      pieces.push([]);
      room = count;
    }
    pieces[pieces.length - 1].push(row);
    room -= row.elves;
  }
  return pieces.filter((piece) => elvesIn(piece) > 0);
}

function isThin(rows: Row[]): boolean {
  return rows.length === 1 || rows.every(({ cells }) => cells.length === 1);
}

/** One row or column may also be a rule, or a stray "#1". It counts only if the input could look like that. */
function isPicture(rows: Row[], firstLine: string, { count, bounds: { width, height } }: Diffusion): boolean {
  if (!isThin(rows)) return true;
  if (rows.every(isSolid)) return elvesIn(rows) === count && Math.max(width, height) === count;
  const spansInput = rows[0].cells.length >= width || rows.length >= height;
  return elvesIn(rows) === count || (spansInput && !WORD.test(firstLine));
}

/**
 * Whether a line that is no picture may be a lost row of those above and below it. It may if it has cells and stands
 * beside one with the wrong number of elves, or if it parts two that could be one.
 */
function isLostRow({ text, rows }: Block, beside: Row[][], count: number): boolean {
  const widths = beside.filter((it) => elvesIn(it) !== count).map((it) => it[0].cells.length);
  if (widths.length === 2 && widths[0] === widths[1] && text.trim() && elvesIn(beside.flat()) <= count) return true;
  const isRule = rows.length > 0 && rows.every(isSolid);
  const cells = countIn(text, "#") + countIn(text, ".");
  return !isRule && widths.some((width) => cells >= (WORD.test(text) ? width : 1));
}

function drawingOf(rows: Row[]): Picture {
  const xy = new Int32Array(2 * elvesIn(rows));
  let at = 0;
  rows.forEach(({ cells }, y) => {
    for (let x = 0; x < cells.length; x++) {
      if (cells[x] !== "#") continue;
      xy[at++] = x;
      xy[at++] = y;
    }
  });
  return pictureOf(xy);
}

function listOf(xy: number[], line: number): Printed {
  const { width, height } = boundsOf(xy);
  if (width * height <= MAX_BOX_CELLS) return { ...pictureOf(xy), line, hasClearEnd: true };
  throw cannotTell("row", line, `The pairs at line ${line} span ${width}×${height} cells, past the limit of 2^30.`);
}
