// Works out what a program's elves did in its first wrong round, from where they are missing and extra.

import { type Point, showPoint, toPoints } from "../../core/geometry.js";
import { CellMap } from "../explain/cell-map.js";
import { AROUND } from "../explain/directions.js";
import { type Move, proposals, targetOf } from "../explain/explain.js";

/** An elf that is not where the round should take it. */
export interface Stray extends Point {
  /** The mask of its neighbours as the round starts. */
  neighbours: number;
  /** What it should have proposed, and where it should be. */
  proposal: Move | undefined;
  due: Point;
  /** The extra elves within a step of it: where it may have gone. */
  options: Point[];
  /** The one of them that it was paired with, if any was left. */
  went: Point | undefined;
}

/** Staying is the likeliest, and a diagonal step the least likely. */
const STEPS = [{ x: 0, y: 0 }, ...AROUND].sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
/** An elf may take the cell of another that has a second option, and so on, but only this far. */
const LONGEST_CHAIN = 8;

/** `before` is the elves as `round` starts. */
export function findStrays(before: Int32Array, round: number, missing: Point[], extra: Point[]): Stray[] {
  const occupied = CellMap.of(before);
  const moves = new Map(proposals(before, round).map((move) => [showPoint(move), move]));
  const isMissing = new Set(missing.map(showPoint));
  const extras = new Map(extra.map((cell) => [showPoint(cell), cell]));
  const strays = toPoints(before).flatMap((elf): Stray[] => {
    const proposal = moves.get(showPoint(elf));
    const due = proposal?.moves ? targetOf(proposal) : elf;
    if (!isMissing.has(showPoint(due))) return [];
    const options = STEPS.flatMap(({ x, y }) => extras.get(showPoint({ x: elf.x + x, y: elf.y + y })) ?? []);
    return [{ ...elf, neighbours: occupied.neighbours(elf.x, elf.y), proposal, due, options, went: undefined }];
  });

  const takenBy = new Map<Point, Stray>();
  const place = (stray: Stray, tried: Point[]): boolean => {
    const makesWay = (cell: Point) => {
      const holder = takenBy.get(cell);
      return holder && tried.length < LONGEST_CHAIN && !tried.includes(cell) && place(holder, [...tried, cell]);
    };
    const cell = stray.options.find((option) => !takenBy.has(option)) ?? stray.options.find(makesWay);
    if (cell) takenBy.set(cell, Object.assign(stray, { went: cell }));
    return cell !== undefined;
  };
  const mayHaveStayed = ({ x, y, options: [first] }: Stray) => Number(first?.x === x && first.y === y);
  for (const stray of [...strays].sort((a, b) => mayHaveStayed(b) - mayHaveStayed(a))) place(stray, []);
  return strays;
}
