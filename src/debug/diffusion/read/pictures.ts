// Gathers the rows of pictures into frames. Rows may be double-spaced, and frames may have nothing between them.

import { allocate } from "../../../core/limits.js";
import { crop } from "../../../diffusion/bitmap.js";
import { SEPARATORS } from "../../../text/reader.js";
import { type Shape, shapeOf } from "../shape.js";
import type { Heading } from "./headings.js";
import type { DumpLine } from "./lines.js";
import { FEW_ELVES } from "./resemblance.js";
import { type Cells, type PictureRow, RowFinder, SPOILT } from "./rows.js";
import { commonest, type PrintedFrame, type Reading, TWO_FRAMES } from "./style.js";

/** How a dump's pictures are laid out. */
interface Picture extends Cells {
  finder: RowFinder;
  /** The row numbers, if they could be mistaken for cells. */
  numbers: RegExp | undefined;
  /** A line of elves alone, such as `########`, that stands between frames. */
  rule: string | undefined;
  /** The blank lines or rules between two rows. */
  spacing: number;
}

interface PlacedRow extends PictureRow {
  start: number;
  /** The blank lines or rules above it, beyond the picture's spacing. */
  gap: number;
}

/** The numbers of the columns. */
const RULER = /^(?=[-\d\s]*$).*1\s{0,8}2\s{0,8}3/;
const DOTTED_RULER = /^\s*0\.{4}5[.\d]*$/;
const ROW_NUMBERS = [/^\s*\[?-?\d+(?:\]?:? |:|\t|(?=\|))/, /\s-?\d+$/];
const TRIED_LINES = 80;

/** The readings of pictures that are drawn with some symbols. There are none unless the sample has such rows. */
export function* pictureReadings(cells: Cells, sample: readonly string[], input: Shape): Generator<Reading> {
  const symbols = [...cells.elves, ...cells.ground];
  if (input.count > FEW_ELVES && !sample.some((line) => line.includes(cells.ground[0]))) return;
  const withElves = sample.filter((line) => cells.elves.some((elf) => line.includes(elf)));
  const lines = withElves.filter((_, at) => at % Math.ceil(withElves.length / TRIED_LINES) === 0);
  const [{ finder, rows }] = ["", " ", ...SEPARATORS]
    .filter((separator) => separator === "" || (!symbols.includes(separator) && lines.join("").includes(separator)))
    .map((separator) => {
      const finder = new RowFinder(cells, separator);
      const rows = lines.flatMap((line) => finder.runsIn(line));
      return { finder, rows, size: rows.reduce((sum, { cells }) => sum + cells.length ** 2, 0) };
    })
    .sort((a, b) => b.size - a.size);
  if (!rows.some((row) => row.cells.length >= Math.min(sideOf(input) / 2, 20))) return;

  const shown = cells.elves.slice(0, 4).map((symbol) => JSON.stringify(symbol));
  const name = isPlain(cells)
    ? undefined
    : `a picture with ${shown.join(", ")}${cells.elves[4] ? " and others" : ""} for an elf`;
  const isNumbered = (numbers: RegExp) => lines.filter((line) => numbers.test(line)).length > lines.length / 2;
  const hasGaps = sample.some((line) => /^[\s+|=-]*$/.test(line));
  const solid = withElves.filter((line) => line.replaceAll(cells.elves[0], "") === "");
  for (const numbers of [undefined, ...ROW_NUMBERS.filter((it) => /[-\d]/.test(symbols.join("")) && isNumbered(it))]) {
    for (const rule of [undefined, ...commonest(solid).slice(0, 3)]) {
      for (const spacing of hasGaps ? [0, 1] : [0]) {
        yield { name, read: (all) => readPictures(all, { ...cells, finder, numbers, rule, spacing }, input) };
      }
    }
  }
}

function isPlain({ elves, ground }: Cells): boolean {
  return `${elves}${ground}` === "#.";
}

function sideOf({ bounds }: Shape): number {
  return Math.min(bounds.width, bounds.height);
}

function* readPictures(lines: Iterable<DumpLine>, picture: Picture, input: Shape): Generator<PrintedFrame | Heading> {
  const rows: PlacedRow[] = [];
  let elves = 0;
  let skipped = 0;
  let spoilt: number[] = [];
  let round = 0;

  /** Yields the frames among the rows so far. Unless they are all there, it waits for a second frame to end the first. */
  function* take(isComplete: boolean): Generator<PrintedFrame> {
    while (isComplete ? rows.length + spoilt.length > 0 : elves >= TWO_FRAMES * input.count && rows.length > 1) {
      const { length, isCutByCount } = findEnd(rows, elves, picture, input);
      const taken = rows.splice(0, length);
      const frame = toFrame(taken, spoilt, picture, input);
      for (const row of taken) elves -= row.elves;
      spoilt = [];
      if (frame) yield { ...frame, isCutByCount };
    }
  }

  for (const { text, heading, repeatsHeading, start } of lines) {
    // Where cells are digits, "10" is still a heading if the last one was "9".
    const isNumber = heading && (heading.isSure ? text.trim() === "" : text.trim() === String(round + 1));
    const isRuler = RULER.test(text) || (!picture.elves.includes("5") && DOTTED_RULER.test(text));
    const isTitle = heading && /^(#+) ?\d+ ?\1$/.test(text);
    const found =
      isNumber || isTitle || text === picture.rule || isRuler ? [] : rowsIn(text, rows.at(-1), picture, input);
    const isHeading = heading && (found.length === 0 || (heading.isSure && !repeatsHeading));
    const isText = found.length === 0 && (text === picture.rule || /[\p{L}\d]/u.test(text));
    const standsApart = found !== SPOILT && (found.length > 1 || (found.length > 0 && !goesOn(found[0], rows)));
    if (isHeading || isText || standsApart) yield* take(true);
    if (isHeading) {
      round = heading.round;
      yield heading;
    }
    if (found === SPOILT) spoilt.push(start);
    else {
      for (const row of found) {
        rows.push({ ...row, start, gap: found.length > 1 ? 0 : Math.max(0, skipped - picture.spacing) });
        elves += row.elves;
      }
      if (found.length > 0) yield* take(found.length > 1);
    }
    skipped = found.length === 0 ? skipped + 1 : 0;
  }
  yield* take(true);
}

/** Beside words, a run of cells is a row only if it is long and has ground in it, or has the label of the row above. */
function rowsIn(
  line: string,
  above: PictureRow | undefined,
  picture: Picture,
  input: Shape,
): PictureRow[] | typeof SPOILT {
  if (picture.numbers?.test(line) === false) return [];
  const found = picture.finder.find(picture.numbers ? line.replace(picture.numbers, "") : line);
  if (found === SPOILT || found.length !== 1) return found;
  const [{ label, cells, elves }] = found;
  const isLong = cells.length >= Math.max(2, Math.min(4, sideOf(input)), sideOf(input) - 2);
  const isMixed = picture.ground[0].trim() === "" ? elves > 0 : elves < cells.length || sideOf(input) < 4;
  return label === "" || label === above?.label || (isLong && isMixed) ? found : [];
}

/** Rows of one frame have the same label, but for one that only the first has, as in `grid: ..#`. */
function goesOn({ label }: PictureRow, rows: PlacedRow[]): boolean {
  const above = rows.at(-1);
  return !above || label === above.label || (label === "" && rows.length === 1);
}

/** Whether each row stops at its last elf. An empty line may then be a row. */
function areTrimmed(rows: PictureRow[], { elves: kinds }: Cells): boolean {
  return rows.every(({ cells, elves }) => (elves === 0 ? cells.length <= 1 : cells[cells.length - 1] < kinds.length));
}

/** How many rows the first frame has. A blank line ends it. Where none stands, the input's number of elves must tell. */
function findEnd(rows: PlacedRow[], elves: number, picture: Picture, { count, bounds }: Shape) {
  const blank = rows.findIndex(({ gap }, at) => at > 0 && gap > 0);
  const isTrimmed = areTrimmed(rows, picture);
  if (blank > 0 && !isTrimmed) return { length: blank, isCutByCount: false };
  if (elves < TWO_FRAMES * count) return { length: rows.length, isCutByCount: false };

  const step = (at: number) => Number(rows[at].number) - Number(rows[at - 1].number);
  const ends = [];
  for (let length = 1, sum = 0; length <= rows.length; length++) {
    const [above, next] = [rows[length - 1], rows.at(length)];
    sum += above.elves;
    const error = Math.abs(sum - count);
    const isResized = !isTrimmed && next?.cells.length !== above.cells.length;
    const isRenumbered = next && Math.abs(step(1)) === 1 && step(length) !== step(1);
    const isFar =
      error <= count / 4 && above.elves > 0 && rows.slice(length).findIndex((row) => row.elves > 0) > bounds.height;
    const isMarked = next && error <= count / 4 && (isResized || isRenumbered || isFar);
    const isSpaced = next && error <= count / 4 && (next.gap > 0 || next.elves === 0);
    ends.push({ length, error, rank: [isMarked, error === 0, isSpaced, true].findIndex(Boolean) });
  }
  const [{ length, rank }] = ends.sort((a, b) => a.rank - b.rank || a.error - b.error);
  return { length, isCutByCount: rank > 0 };
}

/** Undefined for a line or two that only look like rows, such as `...` or `Part 1: 110`. */
function toFrame(rows: PlacedRow[], spoilt: number[], picture: Picture, input: Shape): PrintedFrame | undefined {
  const count = rows.reduce((sum, { elves }) => sum + elves, 0);
  const lines = rows.length + spoilt.length;
  const isText = rows.length === 1 && rows[0].label !== "" && count !== input.count;
  if (isText || (count === 0 ? lines < Math.max(3, sideOf(input)) : lines === 1 && count <= input.count / 2)) return;

  const start = rows[0]?.start ?? spoilt[0];
  const problem = `this picture has ${count} elves, and the input has ${input.count}.`;
  if (count > 4 * input.count) return { start, shape: shapeOf([]), doubt: { start, problem } };

  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const height = rows.reduce((sum, { gap }, at) => sum + 1 + (at > 0 ? gap : 0), 0);
  const stride = Math.ceil(width / 32);
  const words = allocate(Int32Array, stride * height);
  const kinds = picture.elves.length;
  /** The cells of ground that have another symbol than the usual one, and so might hide an elf. */
  let marks = 0;
  for (let at = 0, y = 0; at < rows.length; y += 1 + (rows[++at]?.gap ?? 0)) {
    const { cells } = rows[at];
    for (let x = 0; x < cells.length; x++) {
      words[y * stride + (x >>> 5)] |= Number(cells[x] < kinds) << x;
      marks += Number(cells[x] > kinds);
    }
  }
  const shape = { ...crop(words, stride, 0, 0), count };
  const window = { x: 0, y: 0, width, height };

  // One line may be anything, and so may odd cells: "####", a "0" or "." for an elf, or several symbols for either.
  const hasMany = picture.ground.length > 1 || !picture.elves[0].startsWith(picture.elves[kinds - 1]);
  const isOdd = /^([ -~])\1|^[1-9]/.test(picture.ground[0]) || /^[0.]/.test(picture.elves[0]) || hasMany;
  const isBare = isPlain(picture) || (rows.length > 1 && !isOdd && rows.every(({ margin }) => margin === ""));
  const frame = { start, shape, window, isBare };
  const doubted = (start: number, problem: string) => ({ ...frame, doubt: { start, problem } });
  if (spoilt.length > 0) return doubted(spoilt[0], "this row has a character that is neither an elf nor ground.");
  const odd = rows.find(
    ({ cells, elves }) => elves > 0 && window.width - cells.length > Number(/[,;\t]/.test(picture.ground[0])),
  );
  if (odd && !areTrimmed(rows, picture)) return doubted(odd.start, "this row is shorter than others of its frame.");
  // The first row may follow a title, and the last may end a statement.
  const marksOf = ({ margin }: PictureRow) => margin.replace(/[-\d;]/g, "");
  const unlike = rows.slice(2).find((row) => marksOf(row) !== marksOf(rows[1]));
  if (unlike) return doubted(unlike.start, "this row has other marks beside it than the row above.");
  const mayHideElves = count < input.count && count + marks >= input.count && marks <= input.count;
  return mayHideElves ? doubted(frame.start, "this frame has marks that may stand for elves.") : frame;
}
