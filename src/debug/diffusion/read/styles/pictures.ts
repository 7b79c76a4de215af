// Gathers the rows of pictures into frames. Rows may be double-spaced, and frames may have nothing between them.

import { type PrintedRow, type RowFinder, rowFinders, SPOILT } from "../../../../text/printed.js";
import type { Shape } from "../../shape.js";
import { FEW_ELVES } from "../footing/resemblance.js";
import type { Heading } from "../headings.js";
import type { DumpLine } from "../lines.js";
import { areTrimmed, type Cells, isPlain, type PictureRow, sideOf, toFrame } from "./picture.js";
import { commonest, type PrintedFrame, type Reading, TWO_FRAMES } from "./style.js";

/** How a dump's pictures are laid out. */
interface PictureLayout extends Cells {
  finder: RowFinder;
  /** A line of elves alone, such as `########`, that stands between frames. */
  rule: string | undefined;
  /** The blank lines or rules between two rows. */
  spacing: number;
}

/** The numbers of the columns. */
const RULER = /^(?=[-\d\s]*$).*1\s{0,8}2\s{0,8}3/;
const DOTTED_RULER = /^\s*0\.{4}5[.\d]*$/;

/** The readings of pictures that are drawn with some symbols. There are none unless the sample has such rows. */
export function* pictureReadings(cells: Cells, sample: readonly string[], input: Shape): Generator<Reading> {
  if (input.count > FEW_ELVES && !sample.some((line) => line.includes(cells.ground[0]))) return;
  const lines = sample.filter((line) => cells.elves.some((elf) => line.includes(elf)));
  const finders = rowFinders([...cells.elves, ...cells.ground], lines);
  const least = Math.min(sideOf(input) / 2, 20);
  if (!lines.some((line) => finders[0].runsIn(line).some((run) => run.cells.length >= least))) return;

  const shown = cells.elves.slice(0, 4).map((symbol) => JSON.stringify(symbol));
  const name = isPlain(cells)
    ? undefined
    : `a picture with ${shown.join(", ")}${cells.elves[4] ? " and others" : ""} for an elf`;
  const hasGaps = sample.some((line) => /^[\s+|=-]*$/.test(line));
  const solid = lines.filter((line) => line.replaceAll(cells.elves[0], "") === "");
  for (const finder of finders.filter(({ separator }) => separator === finders[0].separator)) {
    for (const rule of [undefined, ...commonest(solid).slice(0, 3)]) {
      for (const spacing of hasGaps ? [0, 1] : [0]) {
        yield { name, read: (all) => readPictures(all, { ...cells, finder, rule, spacing }, input) };
      }
    }
  }
}

function* readPictures(
  lines: Iterable<DumpLine>,
  layout: PictureLayout,
  input: Shape,
): Generator<PrintedFrame | Heading> {
  const rows: PictureRow[] = [];
  let elves = 0;
  let skipped = 0;
  let spoilt: number[] = [];
  let round: number | undefined;

  /** Yields the frames among the rows so far. Unless they are all there, it waits for a second frame to end the first. */
  function* take(isComplete: boolean): Generator<PrintedFrame> {
    while (isComplete ? rows.length + spoilt.length > 0 : elves >= TWO_FRAMES * input.count && rows.length > 1) {
      const { length, isCutByCount } = findEnd(rows, elves, layout, input);
      const taken = rows.splice(0, length);
      const frame = toFrame(taken, spoilt, layout, input);
      for (const row of taken) elves -= row.elves;
      spoilt = [];
      if (frame) yield { ...frame, isCutByCount };
    }
  }

  for (const line of lines) {
    const { text, heading, repeatsHeading, start } = line;
    const found = isCaption(line, round, layout, input) ? [] : rowsIn(text, rows.at(-1), layout, input);
    const isHeading = heading && (found.length === 0 || (heading.isSure && !repeatsHeading));
    const isText = found.length === 0 && (text === layout.rule || /[\p{L}\d]/u.test(text));
    const standsApart = found !== SPOILT && (found.length > 1 || (found.length > 0 && !goesOn(found[0], rows)));
    if (isHeading || isText || standsApart) yield* take(true);
    if (isHeading) {
      round = heading.round;
      yield heading;
    }
    if (found === SPOILT) spoilt.push(start);
    else {
      for (const row of found) {
        const gap = found.length > 1 ? 0 : skipped - layout.spacing;
        rows.push({ ...row, elves: countElves(row, layout), start, gap });
        elves += rows[rows.length - 1].elves;
      }
      if (found.length > 0) yield* take(found.length > 1);
    }
    skipped = found.length === 0 ? skipped + 1 : 0;
  }
  yield* take(true);
}

/** Whether a line stands between frames, though it may be made of their symbols. `round` is the last heading's. */
function isCaption(
  { text, heading }: DumpLine,
  round: number | undefined,
  { rule, elves }: PictureLayout,
  input: Shape,
): boolean {
  if (text === rule || RULER.test(text) || (!elves.includes("5") && DOTTED_RULER.test(text))) return true;
  if (!heading) return false;
  const number = text.trim();
  if (heading.isSure) return number === "";
  // Where cells are digits, "10" is still a heading if the last one was "9", or if rows are longer.
  return (
    (round === undefined ? /^[01]$/.test(number) : number === String(round + 1)) ||
    (/^\d+$/.test(text) && text.length < sideOf(input) - 1) ||
    /^(#+) ?\d+ ?\1$/.test(text)
  );
}

/** Beside words, a run of cells is a row only if it is long and has ground in it, or has the label of the row above. */
function rowsIn(line: string, above: PrintedRow | undefined, layout: PictureLayout, input: Shape) {
  const found = layout.finder.find(line);
  if (found === SPOILT || found.length !== 1) return found;
  const [{ label, cells }] = found;
  if (label === "" || label === above?.label) return found;
  const elves = countElves(found[0], layout);
  const isLong = cells.length >= Math.max(2, Math.min(4, sideOf(input)), sideOf(input) - 2);
  const isMixed = layout.ground[0].trim() === "" ? elves > 0 : elves < cells.length || sideOf(input) < 4;
  return isLong && isMixed ? found : [];
}

function countElves({ cells }: PrintedRow, { elves: { length } }: Cells): number {
  let elves = 0;
  for (let x = 0; x < cells.length; x++) elves += Number(cells[x] < length);
  return elves;
}

/** Rows of one frame have the same label, but for one that only the first has, as in `grid: ..#`. */
function goesOn({ label }: PrintedRow, rows: PictureRow[]): boolean {
  const above = rows.at(-1);
  return !above || label === above.label || (label === "" && rows.length === 1);
}

/** How many rows the first frame has. A blank line ends it. Where none stands, the input's number of elves must tell. */
function findEnd(rows: PictureRow[], elves: number, cells: Cells, { count, bounds }: Shape) {
  const blank = rows.findIndex(({ gap }, at) => at > 0 && gap > 0);
  const isTrimmed = areTrimmed(rows, cells);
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
