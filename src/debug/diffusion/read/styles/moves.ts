// The style that lists moves, such as `{0, 4} -> {-1, 4}`. It is read by making them on the input's elves.

import { toPoints } from "../../../../core/geometry.js";
import { positionsOf, shapeOf } from "../../shape.js";
import { FEW_ELVES } from "../footing/resemblance.js";
import type { Heading } from "../headings.js";
import type { DumpLine } from "../lines.js";
import { TURNS, turned } from "../turns.js";
import { pairPatterns, pairsIn, sizeOf } from "./pairs.js";
import type { PrintedFrame, Style } from "./style.js";

/** Even a wrong move is no longer than this. Two pairs that are further apart are something else. */
const LONGEST_MOVE = 2;

/** The bracket of a list or a dictionary, and then that of its first pair. */
const NEW_LIST = /^\D*[[{] ?[[({"']/;
/** An arrow, a colon or a word between two numbers. */
const MARKED = /\d\W*(?:[<>←→:]|[a-z]{2})\D*\d/i;
/** As in "4,-1 <- 4,0" or "moves to 4,-1 from 4,0". */
const TARGET_FIRST = /\d\W{1,4}(?:<-|←|from\b)\D{0,16}\d+\D{1,12}\d+\W*$/;
/** A proposed cell and the elves that want it, as in `(2, 3): [(2, 2), (2, 4)]`. */
const CLAIMS = /\([-+\dj, ]{2,24}\): ?\[[^\]]{3,120}\]/g;

type CellKey = `${number},${number}`;

interface PrintedMove {
  start: number;
  size: number;
  from: CellKey;
  to: CellKey;
}

interface PrintedRound {
  start: number;
  moves: PrintedMove[];
}

/** The printed coordinates may be turned, so each turn of the input is tried. The moves may be only proposals. */
export const moveLists: Style = function* (sample, input) {
  // Any pairs of a few elves lie close together, so something must mark them as moves.
  const lines = input.count > FEW_ELVES ? sample : sample.filter((text) => MARKED.test(text));
  for (const pattern of pairPatterns(sample).filter((it) => lines.some((text) => movesIn(text, 0, it).length > 0))) {
    for (const turn of TURNS) {
      for (const areProposals of [false, true]) {
        const elves = () => turned(positionsOf(input), turn.swaps ? { ...turn, x: turn.y, y: turn.x } : turn);
        yield {
          name: "a list of moves",
          turn,
          read: (lines) => play(roundsOf(lines, pattern, input.count), elves, areProposals),
        };
      }
    }
  }
};

/** Whether pairs, taken two at a time, are each a step. */
export function areMoves(pairs: readonly number[][]): boolean {
  const isNear = (a: number[], b: number[]) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) <= LONGEST_MOVE;
  return pairs.length % 2 === 0 && pairs.every((pair, at) => isNear(pair, pairs[at ^ 1]));
}

function movesIn(line: string, start: number, pattern: RegExp): PrintedMove[] {
  const claimed = line.match(CLAIMS)?.flatMap((claim) => {
    const [to, ...elves] = pairsIn(claim, pattern);
    return elves.flatMap((from) => [from, to]);
  });
  const pairs = claimed ?? pairsIn(line, pattern);
  if (!areMoves(pairs)) return [];
  const cells = pairs.map(([x, y]): CellKey => `${x},${y}`);
  const size = pairs.length > 0 ? 2 * sizeOf(pairs[0]) : 0;
  if (TARGET_FIRST.test(line)) cells.reverse();
  return cells.flatMap((from, at) => (at % 2 === 0 ? { start, size, from, to: cells[at + 1] } : []));
}

/** Once there are headings, only they end a round. Until then, so does a new list, a line without a pair, or the last elf. */
function* roundsOf(lines: Iterable<DumpLine>, pattern: RegExp, count: number): Generator<PrintedRound | Heading> {
  let moves: PrintedMove[] = [];
  let round: number | undefined;
  let hasMoved = false;
  for (const { text, heading, start } of lines) {
    const hasPair = text.search(pattern) >= 0;
    const isNewRound = heading?.isSure && heading.round !== round;
    const isComplete = moves.length === count && new Set(moves.map(({ from }) => from)).size === count;
    const isBreak = round === undefined && (!hasPair || NEW_LIST.test(text) || isComplete);
    // The heading of the next round shows that nobody moved in this one.
    const isStill = round !== undefined && heading?.isSure && heading.round === round + 1 && hasMoved;
    if (isStill || (moves.length > 0 && (isNewRound || isBreak || moves.length > 2 * count))) {
      hasMoved = true;
      yield { start: moves[0]?.start ?? start, moves };
      moves = [];
    }
    if (heading && moves.length === 0 && (heading.isSure ? isNewRound : !hasPair)) yield heading;
    if (heading?.isSure && heading.kind !== "start") round = heading.round;
    for (const move of movesIn(text, start, pattern)) moves.push(move);
  }
  if (moves.length > 0) yield { start: moves[0].start, moves };
}

/** If the moves are only proposals, those to the same cell are not made. */
function* play(
  rounds: Iterable<PrintedRound | Heading>,
  input: () => Int32Array,
  areProposals: boolean,
): Generator<PrintedFrame | Heading> {
  let elves: Set<CellKey> | undefined;
  for (const item of rounds) {
    if (!("moves" in item)) {
      yield item;
      continue;
    }
    const { start, moves } = item;
    // A move may be printed twice, once as a proposal.
    const targets = new Map(moves.map(({ from, to }) => [from, to]));
    const before: Set<CellKey> | undefined = elves ?? placeInput(input(), [...targets.keys()].map(coordinatesOf));
    // Other numbers may look like moves, but not like one move each for most of those that make them.
    if (!before || (!elves && targets.size < moves.length / 2)) return;
    const claims = new Map<CellKey, number>();
    for (const to of targets.values()) claims.set(to, (claims.get(to) ?? 0) + 1);
    elves = new Set(
      Array.from(before, (from) => {
        const to = targets.get(from) ?? from;
        return areProposals && claims.get(to) !== 1 ? from : to;
      }),
    );
    const stray = moves.find(({ from }) => !before.has(from));
    const problem =
      "no elf stands where this move starts, after the moves above it. Is each round under its own heading?";
    const shape = shapeOf([...elves].flatMap(coordinatesOf));
    yield {
      start,
      size: moves.reduce((sum, { size }) => sum + size, 0),
      shape,
      doubt: stray && { start: stray.start, problem },
    };
  }
}

/** The program may count from 1, or leave a margin. This takes the shortest shift that puts an elf at every origin. */
function placeInput(positions: Int32Array, origins: number[][]): Set<CellKey> | undefined {
  const elves = toPoints(positions);
  // Other numbers may fall on elves by chance, as there are as many shifts to try as elves.
  if (origins.length < Math.min(2 * Math.log2(elves.length), elves.length / 4)) return undefined;
  const taken = new Set(elves.map(({ x, y }) => `${x},${y}`));
  const shift = elves
    .map(({ x, y }) => ({ x: origins[0][0] - x, y: origins[0][1] - y }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .find((tried) => origins.every(([x, y]) => taken.has(`${x - tried.x},${y - tried.y}`)));
  return shift && new Set(elves.map(({ x, y }): CellKey => `${x + shift.x},${y + shift.y}`));
}

function coordinatesOf(cell: CellKey): number[] {
  return cell.split(",").map(Number);
}
