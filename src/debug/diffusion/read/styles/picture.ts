// Makes a frame of one picture's rows, and doubts it unless they account for every cell.

import { allocate } from "../../../../core/limits.js";
import { crop } from "../../../../diffusion/bitmap.js";
import type { PrintedRow } from "../../../../text/printed.js";
import { type Shape, shapeOf } from "../../shape.js";
import type { Doubt, PrintedFrame } from "./style.js";

/** The symbols that a picture is drawn with. A symbol may be several characters long. */
export interface Cells {
  elves: string[];
  ground: string[];
}

/** Its symbols are numbered with those for an elf first. */
export interface PictureRow extends PrintedRow {
  elves: number;
  /** Where its line starts in the dump. */
  start: number;
  /** The blank lines or rules above it, beyond those that stand between all rows. */
  gap: number;
}

export function isPlain({ elves, ground }: Cells): boolean {
  return `${elves}${ground}` === "#.";
}

export function sideOf({ bounds }: Shape): number {
  return Math.min(bounds.width, bounds.height);
}

/** Whether each row stops at its last elf. An empty line may then be a row. */
export function areTrimmed(rows: PictureRow[], { elves: kinds }: Cells): boolean {
  return rows.every(({ cells, elves }) => (elves === 0 ? cells.length <= 1 : cells[cells.length - 1] < kinds.length));
}

/** `spoilt` are the starts of its lines that could not be read. */
export function toFrame(rows: PictureRow[], spoilt: number[], symbols: Cells, input: Shape): PrintedFrame | undefined {
  const count = rows.reduce((sum, { elves }) => sum + elves, 0);
  if (isText(rows, rows.length + spoilt.length, count, input)) return undefined;
  const start = rows[0]?.start ?? spoilt[0];
  const size = rows.reduce((sum, row) => sum + row.size, 0);
  const unread = (at: number, problem: string) => ({ start, size, shape: shapeOf([]), doubt: { start: at, problem } });
  if (count > 4 * input.count)
    return unread(start, `this picture has ${count} elves, and the input has ${input.count}.`);
  if (spoilt.length > 0) return unread(spoilt[0], "this row has a character that is neither an elf nor ground.");
  const tight = rows.find(({ gap }, y) => y > 0 && gap < 0);
  if (tight) return unread(tight.start, "the rows are not evenly spaced here.");

  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const height = rows.reduce((sum, { gap }, at) => sum + 1 + (at > 0 ? gap : 0), 0);
  const stride = Math.ceil(width / 32);
  const words = allocate(Int32Array, stride * height);
  const kinds = symbols.elves.length;
  for (let at = 0, y = 0; at < rows.length; y += 1 + (rows[++at]?.gap ?? 0)) {
    const { cells } = rows[at];
    for (let x = 0; x < cells.length; x++) words[y * stride + (x >>> 5)] |= Number(cells[x] < kinds) << x;
  }
  const shape = { ...crop(words, stride, 0, 0), count };
  const doubt = findOddRow(rows, width, symbols) ?? findMarks(rows, count - input.count, symbols);
  // A column of elves may be one cell of each wider row, as in "[ ] [#] [ ]".
  const isFull = rows.length === height && rows.every(({ cells }) => cells.length === width);
  const isBare = isPlain(symbols) && isFull && (width > 1 || count < height);
  return { start, size, shape, window: { x: 0, y: 0, width, height }, isBare, doubt };
}

/** Whether a line or two only look like rows, as `...` and `Part 1: 110` may. */
function isText(rows: PictureRow[], lines: number, count: number, input: Shape): boolean {
  if (count === 0) return lines < Math.max(3, sideOf(input));
  const areWorded = rows.length <= 2 && rows.every(({ label, after }) => label !== "" || /\d/.test(after));
  const hasGround = rows.some(({ cells, elves }) => elves < cells.length);
  return areWorded ? count !== input.count || !hasGround : lines === 1 && count <= input.count / 2;
}

function findOddRow(rows: PictureRow[], width: number, symbols: Cells): Doubt | undefined {
  const doubt = (row: PictureRow | undefined, problem: string) => row && { start: row.start, problem };
  // A sheet may leave out the blank cell at a row's end.
  const least = areTrimmed(rows, symbols) ? 0 : width - Number(/[,;\t]/.test(symbols.ground[0]));
  const short = rows.find(({ cells, elves }) => elves > 0 && cells.length < least);
  // Numbers that mostly count the rows must do so all along.
  const breaks = rows.filter(({ number }, y) => y > 0 && !areNeighbours(Number(number), Number(rows[y - 1].number)));
  const areCounted =
    breaks.length < rows.length / 2 && rows.every((it) => it.number !== undefined && it.label.length < 4);
  // The first row may follow a title, and the last may end a statement.
  const marksOf = ({ before, after }: PictureRow) => (before + after).replace(/[-\d\s[\](){}|"',;]/g, "");
  const unlike = rows.slice(2).find((row) => marksOf(row) !== marksOf(rows[1]));
  return (
    doubt(short, "this row is shorter than others of its frame.") ??
    doubt(areCounted ? breaks[0] : undefined, "this row's number does not follow the one above.") ??
    doubt(unlike, "this row has other marks beside it than the row above.")
  );
}

/** Only a number's last digits may be printed, so 0 may stand next to 9 or 99. */
function areNeighbours(a: number, b: number): boolean {
  const step = Math.abs(a - b);
  return step === 1 || (a * b === 0 && (step === 9 || step === 99));
}

/** With several symbols for ground, the rarer ones may cover elves. With several for an elf, they may stand on ground. */
function findMarks(rows: PictureRow[], surplus: number, { elves, ground }: Cells): Doubt | undefined {
  const kinds = surplus > 0 ? elves : ground;
  if (surplus === 0 || kinds.every((symbol) => kinds[0].startsWith(symbol))) return undefined;
  const counts = new Array<number>(elves.length + ground.length).fill(0);
  for (const { cells } of rows) for (const symbol of cells) counts[symbol]++;
  const [, ...rarer] = (surplus > 0 ? counts.slice(0, elves.length) : counts.slice(elves.length)).sort((a, b) => b - a);
  if (rarer.reduce((sum, count) => sum + count) < Math.abs(surplus)) return undefined;
  return { start: rows[0].start, problem: "this frame has marks that may or may not be elves." };
}
