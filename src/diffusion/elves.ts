// All the elves on the plane, played in groups that are far apart. `Diffusion` is its public face.

import type { Engine } from "../core/engine.js";
import { LimitError } from "../core/errors.js";
import { type Bounds, boundsOf, NO_BOUNDS, union } from "../core/geometry.js";
import { checkTextLength } from "../core/limits.js";
import { type GridInput, toBytes } from "../text/bytes.js";
import { type Bitmap, countElves, toBitmap, toPositions, toText } from "./bitmap.js";
import { TsGrid } from "./engines/ts.js";
import { WasmGrid } from "./engines/wasm.js";
import { readCleanText } from "./engines/wasm-text.js";
import type { Group } from "./groups/group.js";
import { GridGroup, type MakeGrid } from "./groups/on-grid.js";
import { ThinGroup } from "./groups/one-by-one.js";
import { isDense, regroup, safeRounds } from "./groups/regroup.js";
import { parseText } from "./parse.js";
import { joinPositions, mergePositions } from "./positions.js";

export function gridsOf(engine: Engine): MakeGrid {
  return (bitmap) => (engine === "wasm" ? new WasmGrid(bitmap) : new TsGrid(bitmap));
}

/** `makeWhole` makes the first grid, if all the elves start on one. */
export function readElves(input: GridInput, engine: Engine, makeWhole = gridsOf(engine)): Elves {
  const makeGrid = gridsOf(engine);
  const bytes = toBytes(input);
  const clean = engine === "wasm" ? readCleanText(bytes) : undefined;
  const bitmap = clean?.bitmap ?? parseText(bytes).elves;
  if (bitmap instanceof Float64Array) return placeElves(bitmap, makeGrid, 0);
  const count = clean?.count ?? countElves(bitmap);
  if (count === 0 || !isDense(bitmap.bounds, count)) {
    return placeElves(toPositions(bitmap, count, Float64Array), makeGrid, 0);
  }
  return new Elves(makeGrid, [new GridGroup(makeWhole, bitmap, count, 0)], count, 0);
}

/** Elves that stand at x0, y0, x1, y1, … after `round` rounds. */
export function placeElves(xy: Float64Array, makeGrid: MakeGrid, round: number): Elves {
  const count = xy.length / 2;
  const box = boundsOf(xy);
  if (count === 0) return new Elves(makeGrid, [], count, round);
  const group = isDense(box, count)
    ? new GridGroup(makeGrid, toBitmap(xy, box), count, round)
    : new ThinGroup(xy, round);
  return new Elves(makeGrid, [group], count, round);
}

export class Elves {
  readonly count: number;
  round: number;
  settledAt: number | null = null;
  readonly #makeGrid: MakeGrid;
  #groups: Group[];
  /** The round after which the groups must be sorted again. */
  #safeUntil: number;

  constructor(makeGrid: MakeGrid, groups: Group[], count: number, round: number) {
    this.#makeGrid = makeGrid;
    this.#groups = groups;
    this.count = count;
    this.round = round;
    // Elves that start thin may hold crowds, which the first round finds.
    this.#safeUntil = groups[0] instanceof ThinGroup ? round : round + safeRounds(groups);
  }

  /** Stops at round `maxRounds`, or at the first round in which nobody moves. */
  settle({ maxRounds }: { maxRounds: number }): void {
    while (this.round < maxRounds && this.settledAt === null) {
      if (this.round === this.#safeUntil) {
        this.#groups = regroup(this.#now(), this.#makeGrid, this.round);
        this.#safeUntil = this.round + safeRounds(this.#groups);
      }
      const last = Math.min(maxRounds, this.#safeUntil);
      try {
        for (const group of this.#groups) group.playTo(last);
      } finally {
        for (const group of this.#groups) this.round = Math.max(this.round, group.round);
      }
      if (this.count === 0) this.round++;
      if (this.#groups.every(({ isSettled }) => isSettled)) this.settledAt = this.round;
    }
  }

  /** The groups, all at the same round. One lags only if it was refused memory after another had played on. */
  #now(): Group[] {
    for (const group of this.#groups) group.playTo(this.round);
    return this.#groups;
  }

  get bounds(): Bounds {
    return this.#now().reduce((box, group) => union(box, group.bounds()), NO_BOUNDS);
  }

  get emptyGround(): number {
    const { width, height } = this.bounds;
    if (!Number.isSafeInteger(width * height)) {
      throw new LimitError(`The elves' box is ${width}×${height}, past the limit of 2^53 cells that can be counted.`);
    }
    return width * height - this.count;
  }

  positions(): Int32Array {
    const { x, y, width, height } = this.bounds;
    if (Math.min(x, y) < -(2 ** 31) || Math.max(x + width, y + height) > 2 ** 31) {
      throw new LimitError("An elf has walked past the limit of 32-bit coordinates.");
    }
    return mergePositions(this.#groups.map((group) => group.positions()));
  }

  toString(): string {
    const box = this.bounds;
    checkTextLength((box.width + 1) * box.height - 1);
    return toText(this.#toBitmap(box));
  }

  #toBitmap(box: Bounds): Bitmap {
    const [first] = this.#groups;
    if (this.#groups.length === 1 && first instanceof GridGroup) return first.read();
    return toBitmap(joinPositions(this.#groups.map((group) => group.points())), box);
  }

  clone(): Elves {
    const groups = this.#now().map((group) => group.clone());
    const copy = new Elves(this.#makeGrid, groups, this.count, this.round);
    copy.#safeUntil = this.#safeUntil;
    copy.settledAt = this.settledAt;
    return copy;
  }
}
