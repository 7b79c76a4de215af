// The puzzle, played elf by elf as it is told. The fast engines are tested against this.

import type { Point } from "../../src/core/geometry.js";
import { CellMap } from "../../src/diffusion/explain/cell-map.js";
import { choose, type Direction } from "../../src/diffusion/explain/directions.js";

export interface Elf extends Point {
  /** What it proposed in the last round, and whether it moved. */
  proposal: Direction | undefined;
  moved: boolean;
}

export class Simulation {
  round: number;
  settledAt: number | null = null;
  readonly elves: Elf[] = [];
  readonly #occupied: CellMap;
  /** How many elves propose each cell. */
  readonly #claims = new CellMap();

  /** `xy` is x0, y0, x1, y1, … after `round` rounds. */
  constructor(xy: ArrayLike<number>, round = 0) {
    this.round = round;
    this.#occupied = CellMap.of(xy);
    for (let at = 0; at < xy.length; at += 2)
      this.elves.push({ x: xy[at], y: xy[at + 1], proposal: undefined, moved: false });
  }

  /** x0, y0, x1, y1, …, not in reading order. */
  positions(): Int32Array {
    const xy = new Int32Array(2 * this.elves.length);
    this.elves.forEach(({ x, y }, index) => {
      xy[2 * index] = x;
      xy[2 * index + 1] = y;
    });
    return xy;
  }

  step(): void {
    const occupied = this.#occupied;
    const claims = this.#claims;
    const wishes: (Point & { elf: Elf })[] = [];
    this.round++;
    for (const elf of this.elves) {
      elf.moved = false;
      elf.proposal = choose(occupied.neighbours(elf.x, elf.y), this.round);
      if (elf.proposal) wishes.push({ elf, x: elf.x + elf.proposal.x, y: elf.y + elf.proposal.y });
    }
    for (const { x, y } of wishes) claims.set(x, y, claims.get(x, y) + 1);
    const granted = wishes.filter(({ x, y }) => claims.get(x, y) === 1);
    for (const { x, y } of wishes) claims.set(x, y, 0);

    for (const { elf, x, y } of granted) {
      occupied.set(elf.x, elf.y, 0);
      occupied.set(x, y, 1);
      elf.x = x;
      elf.y = y;
      elf.moved = true;
    }
    if (granted.length === 0) this.settledAt ??= this.round;
  }
}
