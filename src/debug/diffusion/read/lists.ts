// Reads frames that are written as numbers: as lists of where the elves stand, or of how they moved.

import type { Diffusion } from "../../../diffusion/diffusion.js";
import { isBlank } from "../../../text/lines.js";
import { joinItems } from "../../../text/lists.js";
import { firstFrameLength, TWO_FRAMES } from "./cuts.js";
import type { Block, Notation } from "./frames.js";
import type { Heading } from "./headings.js";
import { type DumpLine, dumpLines, sampleOf } from "./lines.js";
import { areMoves, moveReaders } from "./moves.js";
import { distinct, guessJoints, mayHoldPair, readPairs, respellNumbers } from "./pairs.js";

/** The ways in which the dump's lists might be written, likeliest first. */
export function listNotations(dump: string | Uint8Array, start: Diffusion): Notation[] {
  const { width, height } = start.bounds;
  const lines = () => dumpLines(dump, joinItems, respellNumbers);
  const sample = sampleOf(lines(), mayHoldPair, width * height);
  return guessJoints(sample.lines.map(({ text }) => text)).flatMap((joint): Notation[] => [
    { name: "a list of coordinates", sample, lines, read: (all) => readLists(all, joint, start.count) },
    ...moveReaders(sample.lines, joint, start).map((read) => ({ name: "a list of moves", sample, lines, read })),
  ]);
}

interface ListLine {
  at: DumpLine;
  xy: number[];
}

/**
 * The input's `count` tells where a list starts and ends. Its first pairs may stand `above` it, after a label, and a
 * first or last line that is unlike the next may hold the corners of the box.
 */
function pairsOf(lines: readonly ListLine[], above: number[], count: number): number[] {
  const xy = lines.flatMap((line) => line.xy);
  const surplus = xy.length - 2 * count;
  if (surplus === -above.length) return above.concat(xy);
  const isAside = (line: number, next: number) =>
    surplus <= 4 && lines.at(line)?.xy.length === surplus && lines.at(next)?.xy.length !== surplus;
  if (isAside(0, 1)) return xy.slice(surplus);
  return isAside(-1, -2) ? xy.slice(0, -surplus) : xy;
}

/** A list goes on while a bracket is open, or while its lines start with the same words and brackets. */
function* readLists(lines: Iterable<DumpLine>, joint: string, count: number): Generator<Block | Heading> {
  const list: ListLine[] = [];
  let elves = 0;
  let depth = 0;
  let isShortened = false;
  /** Those of this list, and of the last frame. */
  let words = "";
  let frameWords: string | undefined;
  /** A few pairs on the line above this list. */
  let above: number[] = [];
  /** The blank lines since its last line, and between its first two. */
  let skipped = 0;
  let spacing = 0;

  function* take(length = list.length): Generator<Block> {
    if (length === 0) return;
    const taken = list.splice(0, length);
    const xy = pairsOf(taken, above, count);
    const [{ at }] = taken;
    for (const line of taken) elves -= line.xy.length / 2;
    above = [];
    const isCut = (isShortened || depth > 0) && list.length === 0 && xy.length < 2 * count;
    isShortened = false;
    // A few pairs are something else, such as the corners of the box.
    const isLikeFrame = words === frameWords && (xy.length > 4 || count < 5);
    if (xy.length / 2 <= count / 2 && !isLikeFrame && !isCut) {
      above = xy;
      return;
    }
    frameWords = words;
    const positions = distinct(xy);
    const isUnclear = list.length > 0 && positions.length !== 2 * count;
    const problem = isCut
      ? `this list is cut short: it has ${xy.length / 2} of the ${count} elves.`
      : "it is not clear where this round's list ends. Put each round under its own heading.";
    yield { at, positions, endIsGuessed: list.length > 0, doubt: isCut || isUnclear ? { at, problem } : undefined };
  }

  for (const at of lines) {
    const { text, heading } = at;
    const isSpacing = elves < count && skipped < (list.length === 1 ? 1 : spacing);
    if (isSpacing && !heading && isBlank(text)) {
      skipped++;
      continue;
    }
    if (list.length === 1) spacing = skipped;
    skipped = 0;

    const { xy: pairs, lead } = readPairs(text, joint);
    const isMove = depth === 0 && count > 2 && pairs.length === 4 && areMoves(pairs);
    const xy = isMove ? [] : pairs;
    const leadWords = lead.replace(/[^\p{L}[({]/gu, "");
    const isHeading = heading && (heading.isSure ? !at.repeatsHeading : xy.length + depth === 0);
    if (isHeading || (depth === 0 && (xy.length === 0 || leadWords !== words))) {
      yield* take();
      depth = 0;
    }
    if (isHeading) yield heading;
    if (xy.length === 0) above = [];

    if (list.length === 0) words = leadWords;
    if (xy.length > 0) list.push({ at, xy });
    elves += xy.length / 2;
    isShortened ||= list.length > 0 && text.includes("...");

    const wasOpen = depth > 0;
    depth = Math.max(0, depth + text.replace(/[^[({]/g, "").length - text.replace(/[^\])}]/g, "").length);
    if (depth === 0 && (wasOpen ? elves > count / 2 : xy.length > 2 && xy.length > count)) yield* take();
    else if (elves >= TWO_FRAMES * count && list.length > 1) {
      const counts = list.map((line) => line.xy.length / 2);
      yield* take(firstFrameLength(counts, count));
    }
  }
  yield* take();
}
