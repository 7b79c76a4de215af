// The style that lists where the elves stand.

import { boundsOf } from "../../../../core/geometry.js";
import { isBlank } from "../../../../text/lines.js";
import { type Shape, shapeOf } from "../../shape.js";
import type { Heading } from "../headings.js";
import type { DumpLine } from "../lines.js";
import { areMoves } from "./moves.js";
import { pairAfter, pairPatterns, pairsIn, sizeOf } from "./pairs.js";
import { type PrintedFrame, type Style, TWO_FRAMES } from "./style.js";

/** Pairs that span more cells than this, and far more than the input does, are no elves. */
const MOST_CELLS = 2 ** 22;

/** The pairs within this many characters tell what kind of line it is. */
const LINE_START = 400;

/** What follows a pair that is a key, as in `(3, 4): false`. */
const VALUE = /^\W{0,2} ?(?::|=>?)/;

export const coordinateLists: Style = (sample, input) =>
  pairPatterns(sample).map((pattern) => ({
    name: "a list of coordinates",
    read: (lines) => readLists(lines, pattern, input),
  }));

interface List {
  start: number;
  /** The letters and opening brackets before its first pair. */
  label: string;
  /** The characters of one pair. */
  pairSize: number;
  /** Its open brackets. */
  depth: number;
  /** Whether it has a "...", whether the number of elves had to tell where it ends, and whether its pairs are keys. */
  isShortened: boolean;
  isCut: boolean;
  hasValues: boolean;
  /** Whether no other number or word goes with each pair. */
  isBare: boolean;
}

/** A list goes on while a bracket is open, or while its lines have the same label and about as many pairs. */
function* readLists(lines: Iterable<DumpLine>, pattern: RegExp, input: Shape): Generator<PrintedFrame | Heading> {
  const { count } = input;
  const xy = new Int32Array(4 * count + 8);
  const newList = (start: number, label: string): List => ({
    start,
    label,
    pairSize: 0,
    depth: 0,
    isShortened: false,
    isCut: false,
    hasValues: false,
    isBare: true,
  });
  let list = newList(0, "");
  let length = 0;
  /** A few pairs on the line above. They are the list's first if it lacks them, but two are the box's corners. */
  let above: number[] = [];
  let frameLabel: string | undefined;
  let lastPairs = 0;
  /** Whether the line above was blank, and whether one stood between the first two lines of this list. */
  let isAfterBlank = false;
  let isSpaced = false;

  function* take(taken = length): Generator<PrintedFrame> {
    let pairs = xy.subarray(0, taken);
    const lacks = taken > 0 ? 2 * count - taken : 0;
    const isStart = above.length === 2 || (above.length === lacks && lacks !== 4);
    if (lacks > 0 && isStart) pairs = Int32Array.from([...above, ...pairs]);
    list.isCut ||= taken < length || (above.length === 2 && lacks <= 0);
    const isShort = pairs.length < 2 * count && (list.isShortened || list.depth > 0);
    const isFrame = pairs.length > count || isShort || list.isCut || (list.label === frameLabel && taken > 4);
    above = isFrame || taken > 100 ? [] : [...pairs];
    if (taken > 0 && isFrame) {
      frameLabel = list.label;
      yield toFrame(pairs, list, isShort, input);
    }
    xy.copyWithin(0, taken, length);
    length -= taken;
  }

  for (const { text, heading, repeatsHeading, start } of lines) {
    const mayGoOn: boolean = !isAfterBlank && (isSpaced || length === 2 * lastPairs);
    if (length === 2 * lastPairs) isSpaced = isAfterBlank;
    isAfterBlank = !heading && isBlank(text);
    if (isAfterBlank && mayGoOn) continue;
    const first = pairsIn(text.slice(0, LINE_START), pattern);
    const isMove =
      list.depth === 0 && count > 2 && first.length === 2 && areMoves(first) && /->|<-|=>|[a-z]{2}/.test(text);
    const pairs = isMove ? 0 : first.length;
    const prefix = first.length > 0 ? text.slice(0, first[0][2]) : "";
    const label = prefix === list.label ? prefix : prefix.replace(/[^\p{L}[({]/gu, "");
    const isHeading = heading && (heading.isSure ? !repeatsHeading : pairs + list.depth === 0);
    const isUnlike = label !== list.label || pairs >= 2 * lastPairs || (pairs === 1 && lastPairs === 2 && length === 4);
    if (isHeading || (list.depth === 0 && (pairs === 0 || isUnlike))) {
      yield* take();
      list = newList(start, label);
    }
    if (isHeading) yield heading;
    if (pairs === 0) above = [];
    if (length === 0) list = { ...list, start, label };

    let added = 0;
    for (let pair = pairs > 0 ? first[0] : undefined; pair; ) {
      if (length >= 2 * TWO_FRAMES * count && length > 2) yield* take(2 * count);
      xy[length++] = pair[0];
      xy[length++] = pair[1];
      added++;
      pair = text.length <= LINE_START ? first[added] : pairAfter(text, pattern, pair[3]);
    }
    const wasOpen = list.depth > 0;
    list.depth = Math.max(0, list.depth + depthOf(text));
    if (length <= 8 || length === 2 * added) {
      const afterPair = pairs === 0 ? "" : text.slice(first[0][3], first[1]?.[2] ?? LINE_START);
      if (pairs > 0) list.pairSize = sizeOf(first[0]);
      list.hasValues ||= VALUE.test(afterPair);
      list.isBare &&= pairs === 1 ? !/\w/.test(label + afterPair) : !/\b\d/.test(`${prefix} ${afterPair}`);
    }
    list.isShortened ||= length > 0 && text.includes("...");
    if (list.depth === 0 && (wasOpen ? length > count : added > 1 && 2 * added > count && added >= count * 0.75)) {
      yield* take();
      list = newList(start, label);
    }
    lastPairs = pairs;
  }
  yield* take();
}

/** How many more brackets a line opens than it closes. */
function depthOf(line: string): number {
  let depth = 0;
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === "(" || character === "[" || character === "{") depth++;
    else if (character === ")" || character === "]" || character === "}") depth--;
  }
  return depth;
}

function toFrame(
  xy: Int32Array,
  { start, pairSize, isCut, hasValues, isBare }: List,
  isShort: boolean,
  input: Shape,
): PrintedFrame {
  const bounds = boundsOf(xy);
  const isTooWide = bounds.width * bounds.height > MOST_CELLS + 16 * input.bounds.width * input.bounds.height;
  const shape = isTooWide ? shapeOf([]) : shapeOf(xy, bounds);
  const problem =
    (isTooWide && `these pairs span ${bounds.width}×${bounds.height} cells, so they are no round of this input.`) ||
    (isShort && `this list is cut short: it has ${xy.length / 2} of the ${input.count} elves.`) ||
    (hasValues &&
      shape.count > input.count &&
      `this list has ${shape.count} cells for ${input.count} elves, so some may be ground.`) ||
    (isCut && shape.count !== input.count && "it is not clear where this round's list ends.");
  return {
    start,
    size: (pairSize * xy.length) / 2,
    shape,
    isBare,
    isCutByCount: isCut,
    doubt: problem ? { start, problem } : undefined,
  };
}
