import { boundsOf, contains, type Point, union } from "../../src/core/geometry.js";
import { MAX_TEXT_BYTES } from "../limits.js";

const [ELF, GROUND, NEWLINE] = new TextEncoder().encode("#.\n");

/**
 * The elves at x0, y0, x1, y1, … as text, with more drawn on `cells`, or rubbed out if the first holds one. The
 * text's first cell is `corner`: (0, 0), unless some elf is north or west of that.
 */
export function toggleCells(xy: Int32Array, cells: Point[]): { text: string; corner: Point } {
  const [first] = cells;
  const erases = xy.some((x, at) => x === first.x && at % 2 === 0 && xy[at + 1] === first.y);
  const drawn = erases ? [] : cells.flatMap(({ x, y }) => [x, y]);
  const box = union(boundsOf(xy), boundsOf([0, 0, ...drawn]));
  const stride = box.width + 1;
  if (stride * box.height > MAX_TEXT_BYTES) throw new Error("That drawing would pass this page’s limit of 16 MiB.");

  const bytes = new Uint8Array(stride * box.height).fill(GROUND);
  const put = (x: number, y: number, symbol: number) => {
    if (contains(box, x, y)) bytes[(y - box.y) * stride + x - box.x] = symbol;
  };
  for (let at = 0; at < xy.length; at += 2) put(xy[at], xy[at + 1], ELF);
  for (const { x, y } of cells) put(x, y, erases ? GROUND : ELF);
  for (let at = box.width; at < bytes.length; at += stride) bytes[at] = NEWLINE;
  return { text: new TextDecoder().decode(bytes), corner: { x: box.x, y: box.y } };
}

/** The cells after `from`, up to `to`. */
export function lineBetween(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (a: number, b: number, index: number) => Math.round(a + ((b - a) * (index + 1)) / length);
  return Array.from({ length }, (_, index) => ({ x: along(from.x, to.x, index), y: along(from.y, to.y, index) }));
}
