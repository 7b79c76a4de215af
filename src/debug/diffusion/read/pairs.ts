// Finds the pairs of coordinates in a line. The two numbers of a pair have the same text between them throughout a
// dump, which is called their joint: "," in `(3, 4)`, and ",y:" in `Elf { id: 7, x: 3, y: 4 }`.

import { addTo, commonest, type Tally } from "./tally.js";

/** Not the digit in a name such as `Vec2`. */
const NUMBER = /(?<!\d)-?(?<![a-zA-Z]{2}|[A-Z]|\d\.)\d+(?:\.0+)?(?!\.?\d)/g;
const COMPLEX = /(?<![\d.])(?:(-?\d+)(?:\.0)? ?(?=[+-]))?(?:\+ ?|(-) ?)?(\d+)(?:\.0)?(?:j|im?)\b/g;
const MAX_JOINT = 40;
/** How many of the commonest joints are tried. The others stand between pairs, or beside other numbers. */
const JOINTS = 5;

/** A proposed cell and the elves that want it, as in `(2, 3): [(2, 2), (2, 4)]`. */
const CLAIMS = /(\([-\d, ]{3,24}\)): ?\[((?:\([-\d, ]{3,24}\),? ?){1,4})\]/g;

/** Writes complex numbers as pairs and claims as moves, and takes away a number's brackets, plus sign and type. */
export function respellNumbers(line: string): string {
  if (!/\d[jiu]|\(-\d+\)|\+\d|: ?\[\(/.test(line)) return line;
  return line
    .replace(/(?<=\d)[iu](?:8|16|32|64|size)\b/g, "")
    .replace(COMPLEX, (_, real = 0, sign = "", size) => `${real}, ${sign}${size}`)
    .replace(/(?<!\w)\((-\d+)\)/g, "$1")
    .replace(/\+(?=\d)/g, " ")
    .replace(CLAIMS, (_, to, elves: string) => elves.replace(/\(.*?\)/g, (from) => `${from}: ${to}`));
}

export function mayHoldPair(text: string): boolean {
  return /\d\D+\d/.test(text);
}

export function guessJoints(lines: readonly string[]): string[] {
  const tally: Tally = new Map();
  for (const line of lines) for (const { joint } of numbersIn(line)) if (joint !== undefined) addTo(tally, joint);
  return commonest(tally).slice(0, JOINTS);
}

/** A line's pairs as x0, y0, x1, y1, …, and the text before the first. */
export function readPairs(line: string, joint: string): { xy: number[]; lead: string } {
  const xy: number[] = [];
  let lead = "";
  let open: Found | undefined;
  let numbers = 0;
  for (const number of numbersIn(line)) {
    numbers++;
    const closes = open !== undefined && number.joint === joint;
    if (open && closes) {
      if (xy.length === 0) lead = line.slice(0, open.start);
      xy.push(open.value, number.value);
    }
    open = closes ? undefined : number;
  }
  // Beside its pair, an elf may have a few other numbers, and a line may start with a time.
  return { xy: numbers > 2.5 * xy.length + 8 ? [] : xy, lead };
}

interface Found {
  value: number;
  start: number;
  /** What stands between it and the number before, less spaces. */
  joint: string | undefined;
}

function* numbersIn(line: string): Generator<Found> {
  let end: number | undefined;
  for (const { 0: digits, index: start } of line.matchAll(NUMBER)) {
    const joint = end === undefined || start - end > MAX_JOINT ? undefined : line.slice(end, start).replace(/\s/g, "");

    yield {
      value: toInt32(digits),
      start,
      joint,
    };
    end = start + digits.length;
  }
}

/** A -1 that was printed as unsigned comes out as -1. */
function toInt32(digits: string): number {
  return digits.length < 10 ? Number(digits) : Number(BigInt.asIntN(32, BigInt(digits.slice(0, 21).split(".")[0])));
}

/** Positions with no cell twice, as a picture would show them. */
export function distinct(xy: readonly number[]): Int32Array {
  const seen = new Set<string>();
  const kept: number[] = [];
  for (let at = 0; at < xy.length; at += 2) {
    if (seen.size < seen.add(`${xy[at]},${xy[at + 1]}`).size) kept.push(xy[at], xy[at + 1]);
  }
  return new Int32Array(kept);
}
