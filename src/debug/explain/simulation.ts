// The puzzle, played elf by elf as it is told. The fast engines are tested against this, explanations
// are read from it, and a known mistake is replayed by giving it other rules.

import type { Point } from "../../core/geometry.js";
import { CellMap } from "./cell-map.js";
import { type Direction, orderIn } from "./directions.js";

export interface Elf extends Point {
  /** The rounds so far in which it had a neighbour. */
  crowdedRounds: number;
  /** What it proposed in the last round, how many had proposed that cell before it, and whether it moved. */
  proposal: Direction | null;
  earlierClaims: number;
  moved: boolean;
}

export interface Rules {
  /** The directions that an elf tries in a round, counting rounds from 1. */
  order(round: number, elf: Elf): readonly Direction[];
  /** Whether an elf may propose a cell at all. By default it may. */
  canEnter: ((x: number, y: number) => boolean) | null;
  /** Whether an elf moves, given how many claimed its target and how many of those came before it. */
  wins(claims: number, earlierClaims: number, x: number, y: number): boolean;
  loneElvesRest: boolean;
  /** Whether all elves propose before any moves. */
  simultaneous: boolean;
  /** Whether elves take turns in reading order as they stand now, not as they stood at first. */
  scansGrid: boolean;
}

const PUZZLE: Rules = {
  order: orderIn,
  canEnter: null,
  wins: (claims) => claims === 1,
  loneElvesRest: true,
  simultaneous: true,
  scansGrid: false,
};

export class Simulation {
  round: number;
  settledAt: number | null = null;
  readonly elves: Elf[] = [];
  readonly #rules: Rules;
  readonly #occupied: CellMap;
  /** How many elves propose each cell. */
  readonly #claims = new CellMap();

  /** `xy` is x0, y0, x1, y1, … after `round` rounds. */
  constructor(xy: ArrayLike<number>, round = 0, rules: Partial<Rules> = {}) {
    this.round = round;
    this.#rules = { ...PUZZLE, ...rules };
    this.#occupied = CellMap.of(xy);
    for (let at = 0; at < xy.length; at += 2) {
      this.elves.push({ x: xy[at], y: xy[at + 1], crowdedRounds: 0, proposal: null, earlierClaims: 0, moved: false });
    }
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
    const { scansGrid, simultaneous } = this.#rules;
    this.round++;
    if (scansGrid) this.#sortElves();
    const proposers: Elf[] = [];
    for (const elf of this.elves) {
      elf.moved = false;
      elf.proposal = this.#choose(elf);
      if (!elf.proposal) continue;
      const x = elf.x + elf.proposal.x;
      const y = elf.y + elf.proposal.y;
      elf.earlierClaims = this.#claims.get(x, y);
      this.#claims.set(x, y, elf.earlierClaims + 1);
      proposers.push(elf);
      if (!simultaneous) this.#resolve(elf);
    }
    if (simultaneous) for (const elf of proposers) this.#resolve(elf);
    if (!proposers.some(({ moved }) => moved)) this.settledAt ??= this.round;
  }

  #choose(elf: Elf): Direction | null {
    const { order, canEnter, loneElvesRest } = this.#rules;
    const neighbours = this.#occupied.neighbours(elf.x, elf.y);
    if (neighbours === 0 && loneElvesRest) return null;
    const directions = order(this.round, elf);
    if (neighbours !== 0) elf.crowdedRounds++;
    for (let index = 0; index < directions.length; index++) {
      const direction = directions[index];
      if (neighbours & direction.looks) continue;
      if (!canEnter || canEnter(elf.x + direction.x, elf.y + direction.y)) return direction;
    }
    return null;
  }

  #resolve(elf: Elf): void {
    const x = elf.x + (elf.proposal?.x ?? 0);
    const y = elf.y + (elf.proposal?.y ?? 0);
    const claims = this.#claims.get(x, y);
    // The last claimant tidies up for the next round.
    if (elf.earlierClaims === claims - 1) this.#claims.set(x, y, 0);
    elf.moved = this.#rules.wins(claims, elf.earlierClaims, x, y);
    if (!elf.moved) return;
    this.#occupied.set(elf.x, elf.y, 0);
    this.#occupied.set(x, y, 1);
    elf.x = x;
    elf.y = y;
  }

  /** Into reading order, row by row: much faster than one sort of them all. */
  #sortElves(): void {
    const top = this.elves.reduce((least, { y }) => Math.min(least, y), this.elves[0]?.y ?? 0);
    const rows: Elf[][] = [];
    for (const elf of this.elves) {
      rows[elf.y - top] ??= [];
      const row = rows[elf.y - top];
      let at = row.length;
      for (; at > 0 && row[at - 1].x > elf.x; at--) row[at] = row[at - 1];
      row[at] = elf;
    }
    let next = 0;
    for (const row of rows) for (const elf of row ?? []) this.elves[next++] = elf;
  }
}
