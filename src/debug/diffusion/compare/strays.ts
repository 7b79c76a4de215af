// Works out what a program's elves did in its first wrong round, from where they are missing and extra.

import { type Point, showPoint, toPoints } from "../../../core/geometry.js";
import { CellMap } from "../../../diffusion/explain/cell-map.js";
import { AROUND } from "../../../diffusion/explain/directions.js";
import { type Move, proposals, targetOf } from "../../../diffusion/explain/explain.js";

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

const STEPS = [{ x: 0, y: 0 }, ...AROUND];
/** An elf may take the cell of another that has a second option, and so on, but only this far. */
const LONGEST_CHAIN = 8;

/** The elves that have a say in who comes to some cells: a rival stands a step away, and looks a step further. */
export function elvesNear(xy: Int32Array, cells: Point[]): Int32Array {
  const near = new CellMap();
  for (const { x, y } of cells) {
    for (let dy = -4; dy <= 4; dy++) for (let dx = -4; dx <= 4; dx++) near.set(x + dx, y + dy, 1);
  }
  const found: number[] = [];
  for (let at = 0; at < xy.length; at += 2) if (near.get(xy[at], xy[at + 1])) found.push(xy[at], xy[at + 1]);
  return Int32Array.from(found);
}

/** `everyone` is the elves as `round` starts. */
export function findStrays(everyone: Int32Array, round: number, missing: Point[], extra: Point[]): Stray[] {
  const before = elvesNear(everyone, missing);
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
  pair(strays);
  return strays;
}

/** Frames do not say which elf is which, so as many as can are taken to have stayed, and then to have stepped straight. */
function pair(strays: Stray[]): void {
  const takenBy = new Map<Point, Stray>();
  const place = (stray: Stray, distance: number, tried: Point[]): boolean => {
    const options = stray.options.filter(({ x, y }) => Math.abs(x - stray.x) + Math.abs(y - stray.y) <= distance);
    const makesWay = (cell: Point) => {
      const holder = takenBy.get(cell);
      return holder && tried.length < LONGEST_CHAIN && !tried.includes(cell) && place(holder, 1, [...tried, cell]);
    };
    const cell = options.find((option) => !takenBy.has(option)) ?? options.find(makesWay);
    if (cell) takenBy.set(cell, Object.assign(stray, { went: cell }));
    return cell !== undefined;
  };
  for (const distance of [0, 1, 2]) for (const stray of strays) if (!stray.went) place(stray, distance, []);
}
