// Reads one line of a dump. A row is what lies from its first cell to its last, and the rest is its margin:
//
//    -2 | . . # . # |        ['.', '#', '.'],        ["..#", "#.."]        3 {(0, -1), (2, 5)}

import { show } from "../../../core/arguments.js";
import { plainText } from "../../../text/source.js";

export interface Glyphs {
  /** What the program draws for an elf. The default is "#". */
  elf?: string | undefined;
  /** What it draws for empty ground. The default is ".". */
  ground?: string | undefined;
}

export function checkGlyphs({ elf = "#", ground = "." }: Glyphs): { elf: string; ground: string } {
  for (const [name, glyph] of Object.entries({ elf, ground })) {
    if (typeof glyph !== "string") throw new TypeError(`${name} must be a string, not ${show(glyph)}.`);
    if (!/^.+$/.test(glyph)) throw new RangeError(`${name} must be one or more characters, with no line end.`);
  }
  if (elf === ground) throw new RangeError(`elf and ground must differ, but both are ${show(elf)}.`);
  return { elf, ground };
}

/** Makes a function that takes the colours out of a line, and one that writes its glyphs as `#` and `.`. */
export function translators(glyphs: Glyphs): [toPlain: (line: string) => string, toCells: (line: string) => string] {
  const { elf, ground } = checkGlyphs(glyphs);
  const kept = [...elf, ...ground];
  const longestFirst = [elf, ground, "#", "."].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map((it) => it.replace(/[^\w\s]/g, "\\$&")).join("|"), "g");
  const toCell = (glyph: string) => (glyph === elf ? "#" : glyph === ground ? "." : "?");
  return [
    (line) => plainText(line, kept),
    (line) => (elf === "#" && ground === "." ? line : line.replace(pattern, toCell)),
  ];
}

/** The rows that a line holds, in `#` and `.`. There are several only if they are listed. */
export function readRows(line: string): string[] {
  const [start, end] = [line.search(/[#.]/), Math.max(line.lastIndexOf("#"), line.lastIndexOf(".")) + 1];
  const inner = line.slice(start, end);
  // As in "### Round 3" and "After round #3".
  if (start < 0 || (!inner.includes(".") && /\p{L}/u.test(line) && /\w/.test(line.slice(end)))) return [];
  if (!/[^#.]/.test(inner)) return [inner];

  const gaps = inner.split(/[#.]/).slice(1, -1);
  const [betweenCells, betweenRows, third] = new Set(gaps);
  const isListed =
    betweenRows === undefined || (/["'\]]/.test(betweenRows) && betweenRows.length > betweenCells.length);
  if (third !== undefined || !isListed || /[^\s,;|"'[\]()]/.test(betweenCells + (betweenRows ?? ""))) return [];
  const rows = (betweenRows ? inner.split(betweenRows) : [inner]).map((row) => row.replace(/[^#.]/g, ""));
  return rows.every(({ length }) => length === rows[0].length) ? rows : [];
}

const PAIR = /[[({'"] *(-?\d+)(?:, *| +)(-?\d+) *[\])}'"]/g;

/** x0, y0, x1, y1, …, if the line has brackets that hold pairs and nothing else, and no pair outside them. */
export function readPairs(line: string): number[] | undefined {
  if (!/^.*[[({] *\n[\n,; ]*[\])}].*$/.test(line.replace(PAIR, "\n"))) return undefined;
  const xy: number[] = [];
  // An unsigned 4294967295 is -1.
  for (const pair of line.matchAll(PAIR)) xy.push(Number(pair[1]) | 0, Number(pair[2]) | 0);
  return xy;
}
