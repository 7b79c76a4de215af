// Reads lists of moves, such as `{0, 4} -> {-1, 4}`, by making them on the input's elves.

import { toPoints } from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import type { Block, Doubt, Notation } from "./frames.js";
import type { Heading } from "./headings.js";
import type { DumpLine } from "./lines.js";
import { readPairs } from "./pairs.js";
import { TURNS, turned } from "./turns.js";

/** Even a wrong move is no longer than this. Two pairs that are further apart are something else. */
const LONGEST_MOVE = 2;

/** The bracket of a list or a dictionary, and then that of its first pair. */
const NEW_LIST = /^\D*[[{] ?[[({"']/;
/** As in "4,-1 <- 4,0" or "moves to 4,-1 from 4,0". */
const TARGET_FIRST = /\d\W{1,4}(?:<-|←|from\b)\D{0,16}\d+\D{1,12}\d+\W*$/;

interface Move {
  at: DumpLine;
  from: Cell;
  to: Cell;
}

type Cell = `${number},${number}`;

/** A reader for each way of laying the input under the first moves, so that all of them start from an elf. */
export function moveReaders(sample: readonly DumpLine[], joint: string, start: Diffusion): Notation["read"][] {
  let first: Move[] | undefined;
  for (const item of roundsOfMoves(sample, joint, start.count)) {
    if (Array.isArray(item)) first = item;
    if (first) break;
  }
  if (!first) return [];
  const origins = [...new Set(first.map(({ from }) => from))].map(coordinatesOf);
  // Other numbers may look like moves, but not like one move each for a fair share of the elves.
  if (origins.length < Math.max(first.length / 2, Math.min(4, start.count / 8))) return [];
  return TURNS.flatMap((turn) => layUnder(origins, turned(start.positions(), turn))).flatMap((elves) =>
    [false, true].map((areProposals) => (lines) => play(roundsOfMoves(lines, joint, start.count), elves, areProposals)),
  );
}

/** Whether a line's pairs, taken two at a time, are each a step. */
export function areMoves(xy: readonly number[]): boolean {
  return xy.length % 4 === 0 && xy.every((value, index) => Math.abs(value - xy[index ^ 2]) <= LONGEST_MOVE);
}

/** The program may count from 1, or leave a margin. Of the shifts that fit, these are the two shortest. */
function layUnder(origins: number[][], positions: Int32Array): Cell[][] {
  const elves = toPoints(positions);
  const taken = new Set(elves.map(({ x, y }) => cellAt(x, y)));
  const [[firstX, firstY]] = origins;
  return elves
    .map(({ x, y }) => ({ x: firstX - x, y: firstY - y }))
    .filter((shift) => origins.every(([x, y]) => taken.has(cellAt(x - shift.x, y - shift.y))))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .slice(0, 2)
    .map((shift) => elves.map(({ x, y }) => cellAt(x + shift.x, y + shift.y)));
}

/** Once there are headings, only they end a round. Until then, so does a new list, a line without a pair, or the last elf. */
function* roundsOfMoves(lines: Iterable<DumpLine>, joint: string, count: number): Generator<Move[] | Heading> {
  let moves: Move[] = [];
  const origins = new Set<Cell>();
  let round: number | undefined;
  for (const at of lines) {
    const { text, heading } = at;
    const { xy } = readPairs(text, joint);
    const isNewRound = heading?.isSure && heading.round !== round;
    const isBreak = round === undefined && (xy.length === 0 || NEW_LIST.test(text) || origins.size === count);
    if (moves.length > 0 && (isNewRound || isBreak || moves.length > 2 * count)) {
      yield moves;
      moves = [];
      origins.clear();
    }
    if (heading && moves.length === 0 && (heading.isSure ? isNewRound : xy.length === 0)) yield heading;
    if (heading?.isSure && heading.kind !== "start") round = heading.round;

    if (!areMoves(xy)) continue;
    const isBackwards = TARGET_FIRST.test(text);
    for (let index = 0; index < xy.length; index += 4) {
      const ends = [cellAt(xy[index], xy[index + 1]), cellAt(xy[index + 2], xy[index + 3])];
      const [from, to] = isBackwards ? ends.reverse() : ends;
      moves.push({ at, from, to });
      origins.add(from);
    }
  }
  if (moves.length > 0) yield moves;
}

/** If the moves are only proposals, those to the same cell are not made. */
function* play(rounds: Iterable<Move[] | Heading>, start: Cell[], areProposals: boolean): Generator<Block | Heading> {
  let elves = new Set(start);
  for (const moves of rounds) {
    if (!Array.isArray(moves)) {
      yield moves;
      continue;
    }
    // A move may be printed twice, once as a proposal.
    const targets = new Map(moves.map(({ from, to }) => [from, to]));
    const claims = new Map<Cell, number>();
    for (const to of targets.values()) claims.set(to, (claims.get(to) ?? 0) + 1);
    const stray = moves.find(({ from }) => !elves.has(from));
    const doubt: Doubt | undefined = stray && {
      at: stray.at,
      problem: "no elf stands where this move starts, after the moves above it. Is each round under its own heading?",
    };
    elves = new Set(
      Array.from(elves, (from) => {
        const to = targets.get(from) ?? from;
        return areProposals && claims.get(to) !== 1 ? from : to;
      }),
    );
    yield { at: moves[0].at, positions: new Int32Array([...elves].flatMap(coordinatesOf)), doubt };
  }
}

function cellAt(x: number, y: number): Cell {
  return `${x},${y}`;
}

function coordinatesOf(cell: Cell): number[] {
  return cell.split(",").map(Number);
}
