// Finds the pairs of coordinates in a line. Throughout a dump, the same text divides the two numbers of a pair:
// "," in `(3, 4)`, and ", y:" in `Elf { id: 7, x: 3, y: 4 }`.

import { commonest } from "./style.js";

/** As `-3`, `(-3)`, `3.0` or `+3i32`, but not the digit in a name such as `Vec2`. */
const COORDINATE = String.raw`(?<!\w)\(-\d+\)|(?<!\d)[-+]?(?<![a-zA-Z]{2}|[A-Z]|\d\.)\d+(?:\.0+|[iu](?:8|16|32|64|size))?(?!\.?\d)`;
const COMPLEX = /(?<![\d.])(?:(-?\d+)(?:\.0)? ?(?=[+-]))?((?:[+-] ?)?\d+)(?:\.0)?(?:j|im?)\b/g;
/** The order of the directions, as offsets, which would pass for elves or for moves. */
const DIRECTION_ORDER = /(?:dirs|directions|order)\W{0,3}(?:deque)?[[({][-01, ()[\]{}]{22,200}/i;
/** A pair with a minus that is spelt another way, as in ML, APL or J. It would be read with the wrong sign, or not at all. */
const OTHER_MINUS = /\d[ ,]+[~¯_]\d|(?<!\w)[~¯_]\d+[ ,]+\d/;
/** Too long a text, an arrow, or the value of a key, as in `(0, 0): "#", (1, 0)`. */
const NO_DIVIDER = /.{41}|[-=]>|<-|[)\]}][:=]/;
/** How many of the commonest dividers are tried. The others stand beside other numbers. */
const DIVIDERS = 4;

/** Patterns that match a pair, and capture x and y. */
export function pairPatterns(sample: readonly string[]): RegExp[] {
  if (sample.some((line) => OTHER_MINUS.test(line))) return [];
  const lines = sample.map((line) =>
    line
      .split(new RegExp(COORDINATE))
      .slice(1, -1)
      .map((text) => text.replace(/\s/g, "")),
  );
  const ranks = new Map(commonest(lines.flat()).map((text, rank) => [text, rank]));
  // What has a commoner divider on both sides stands between two pairs, as the "), (" in `(1, 2), (3, 4)` does.
  const isInner = (text: string, at: number, line: string[]) =>
    line[at - 1] !== line[at + 1] || !(Number(ranks.get(line[at + 1])) < Number(ranks.get(text)));
  const dividers = commonest(lines.flatMap((line) => line.filter(isInner))).filter((text) => !NO_DIVIDER.test(text));
  const patterns = dividers.slice(0, DIVIDERS).map((divider) => {
    const spaced = [...divider].map((character) => `${character.replace(/[^\w\u0080-\uffff]/, "\\$&")}\\s*`).join("");
    return new RegExp(`(${COORDINATE})\\s${divider === "" ? "+" : "*"}${spaced}(${COORDINATE})`, "g");
  });
  return sample.some((line) => line.search(COMPLEX) >= 0) ? [COMPLEX, ...patterns] : patterns;
}

/** A pair's x and y, and where it starts and ends in its line. */
export type Pair = [x: number, y: number, start: number, end: number];

/** About as many characters as a pair accounts for, whatever words stand between its numbers. */
export function sizeOf([x, y]: Pair): number {
  return `(${x}, ${y})`.length;
}

/** The first pair from an offset on. */
export function pairAfter(line: string, pattern: RegExp, offset: number): Pair | undefined {
  pattern.lastIndex = offset;
  const match = offset < line.length - 1 && pattern.exec(line);
  return match ? [toInt32(match[1] ?? "0"), toInt32(match[2]), match.index, pattern.lastIndex] : undefined;
}

export function pairsIn(line: string, pattern: RegExp): Pair[] {
  const pairs: Pair[] = [];
  if (line.length > 22 && DIRECTION_ORDER.test(line.slice(0, 300))) return pairs;
  for (let pair = pairAfter(line, pattern, 0); pair; pair = pairAfter(line, pattern, pair[3])) pairs.push(pair);
  return pairs;
}

/** A -1 that was printed as unsigned comes out as -1. */
function toInt32(number: string): number {
  const value = number.length < 10 ? Number(number) : Number.NaN;
  if (!Number.isNaN(value)) return value | 0;
  return Number(BigInt.asIntN(32, BigInt(/-?\d{1,20}/.exec(number.replace(" ", ""))?.[0] ?? 0)));
}
