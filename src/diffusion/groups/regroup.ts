// Sorts elves into groups that cannot meet for a while, so that the ground between them costs nothing.
//
// The plane is cut into square blocks. Elves in blocks that touch, even at a corner, are in one group, so a whole
// empty block lies between any two groups.

import { AROUND } from "../../core/directions.js";
import { type Bounds, boundsOf, NO_BOUNDS } from "../../core/geometry.js";
import { allocate } from "../../core/limits.js";
import { toBitmap } from "../bitmap.js";
import { PointSet } from "../point-set.js";
import { joinPositions } from "../positions.js";
import type { Group } from "./group.js";
import { GridGroup, type MakeGrid } from "./on-grid.js";
import { ThinGroup } from "./one-by-one.js";

const BLOCK = 128;
/** Two elves come at most two cells closer in a round, and affect each other only from two cells apart. */
const ROUNDS_APART = BLOCK / 2;
/** At about 3 bits a cell, this fits in the 2 GiB that an engine may take. */
const MOST_GRID_CELLS = 2 ** 32;
/** The most cells of grid that an elf is worth. Its grid is kept until it has twice as many. */
const CELLS_PER_ELF = 4096;

/** The cells of a grid for a box. Even the smallest has some room around it. */
function gridCells({ width, height }: Bounds): number {
  return (width + 160) * (height + 32);
}

/** Whether a grid for some elves costs no more than sorting them into groups would. */
export function isDense(box: Bounds, count: number): boolean {
  return gridCells(box) <= Math.min(96 * (count + 1024), MOST_GRID_CELLS);
}

/** The cells of grid that cost as much as playing a block's elves one by one. More elves also take more rounds. */
function cellsWorth(count: number): number {
  return count * Math.min(64 * (count + 2), CELLS_PER_ELF);
}

/** The rounds for which a grid's elves are sure to stay worth it: each adds at most a cell on every side. */
function roundsWorthGrid(group: GridGroup): number {
  const { width, height } = group.bounds();
  const cells = Math.min(2 * CELLS_PER_ELF * group.count, MOST_GRID_CELLS);
  return Math.floor((Math.sqrt((width - height) ** 2 + 4 * cells) - width - height) / 4);
}

/** The rounds that groups may play before they must be sorted again. */
export function safeRounds(groups: Group[]): number {
  const isOneGrid = groups.length === 1 && groups[0] instanceof GridGroup;
  return isOneGrid ? Math.max(ROUNDS_APART, roundsWorthGrid(groups[0] as GridGroup)) : ROUNDS_APART;
}

/** Keeps each grid that is still well filled and far from all other elves, and sorts the rest anew. */
export function regroup(groups: Group[], makeGrid: MakeGrid, round: number): Group[] {
  const blocks = new PointSet();
  const owners: (Group | null)[] = [];
  for (const group of groups.length > 1 ? groups : []) {
    forEachBlock(group, 0, (x, y) => {
      const block = blocks.add(x, y);
      owners[block] = block === owners.length || owners[block] === group ? group : null;
    });
  }
  const kept: Group[] = [];
  const others: Group[] = [];
  for (const group of groups) {
    let stays = group instanceof GridGroup && roundsWorthGrid(group) > 0;
    if (stays) {
      forEachBlock(group, 1, (x, y) => {
        const block = blocks.indexOf(x, y);
        stays &&= block < 0 || owners[block] === group;
      });
    }
    if (stays) kept.push(group);
    else others.push(group);
  }
  if (others.length === 0) return groups;
  const { grids, rest } = toGrids(joinPositions(others.map((group) => group.points())), makeGrid, round);
  // A thin group that stays as it was need not wake its sleepers.
  if (grids.length === 0 && others.every((group) => group instanceof ThinGroup)) return groups;
  return kept.concat(grids, rest.length > 0 ? [new ThinGroup(rest, round)] : []);
}

/** Visits the blocks of a thin group's elves, or those under a grid's box and `margin` more on each side. */
function forEachBlock(group: Group, margin: number, visit: (x: number, y: number) => void): void {
  if (group instanceof GridGroup) {
    const { x: left, y: top, width, height } = group.bounds();
    for (let y = blockOf(top) - margin; y <= blockOf(top + height - 1) + margin; y++) {
      for (let x = blockOf(left) - margin; x <= blockOf(left + width - 1) + margin; x++) visit(x, y);
    }
  } else {
    const xy = group.points();
    for (let at = 0; at < xy.length; at += 2) visit(blockOf(xy[at]), blockOf(xy[at + 1]));
  }
}

function blockOf(coordinate: number): number {
  return Math.floor(coordinate / BLOCK);
}

/** A grid for each cluster of touching blocks that is worth one, and the rest of the elves. */
function toGrids(xy: Float64Array, makeGrid: MakeGrid, round: number): { grids: Group[]; rest: Float64Array } {
  // Each block's elves form a chain, from its `last` through each one's `earlier`.
  const blocks = new PointSet();
  const last: number[] = [];
  const earlier = allocate(Int32Array, xy.length / 2);
  for (let elf = 0; elf < earlier.length; elf++) {
    const block = blocks.add(blockOf(xy[2 * elf]), blockOf(xy[2 * elf + 1]));
    earlier[elf] = block < last.length ? last[block] : -1;
    last[block] = elf;
  }

  // A cluster is added to the rest, and taken off again if it gets a grid.
  const grids: Group[] = [];
  const rest = allocate(Float64Array, xy.length);
  let end = 0;
  for (const cluster of touchingBlocks(blocks)) {
    const start = end;
    let worth = 0;
    for (const block of cluster) {
      const before = end;
      for (let elf = last[block]; elf >= 0; elf = earlier[elf]) {
        rest[end++] = xy[2 * elf];
        rest[end++] = xy[2 * elf + 1];
      }
      worth += cellsWorth((end - before) / 2);
    }
    if (worth < gridCells(NO_BOUNDS)) continue;
    const elves = rest.subarray(start, end);
    const box = boundsOf(elves);
    if (gridCells(box) > Math.min(worth, MOST_GRID_CELLS)) continue;
    grids.push(new GridGroup(makeGrid, toBitmap(elves, box), elves.length / 2, round));
    end = start;
  }
  return { grids, rest: rest.subarray(0, end) };
}

function* touchingBlocks(blocks: PointSet): Generator<number[]> {
  const isFound = allocate(Uint8Array, blocks.size);
  for (let first = 0; first < blocks.size; first++) {
    if (isFound[first]) continue;
    isFound[first] = 1;
    const found = [first];
    for (const block of found) {
      for (const { x, y } of AROUND) {
        const next = blocks.indexOf(blocks.xy[2 * block] + x, blocks.xy[2 * block + 1] + y);
        if (next < 0 || isFound[next]) continue;
        isFound[next] = 1;
        found.push(next);
      }
    }
    yield found;
  }
}
