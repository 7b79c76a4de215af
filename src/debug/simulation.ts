// The puzzle, played elf by elf as it is told. The fast engines are tested against this, explanations
// are read from it, and a known mistake is replayed by giving it other rules.

import { CellMap } from "./cell-map.js";

export type Direction = "N" | "S" | "W" | "E";

export interface Point {
  x: number;
  y: number;
}

export interface Elf extends Point {
  /** The rounds so far in which it had a neighbour. */
  crowdedRounds: number;
}

export interface Rules {
  /** The directions that an elf tries in a round, counting rounds from 1. */
  order(round: number, elf: Elf): readonly Direction[];
  /** The offsets that must be free for a step. */
  looksAt(direction: Direction): readonly Point[];
  /** Whether an elf may propose a cell at all. */
  canEnter(x: number, y: number): boolean;
  /** Whether an elf moves, given how many claimed its target and how many of those came before it. */
  wins(target: Point, claims: number, earlierClaims: number): boolean;
  loneElvesRest: boolean;
  /** Whether all elves propose before any moves. */
  simultaneous: boolean;
  /** Whether elves take turns in reading order as they stand now, not as they stood at first. */
  scansGrid: boolean;
}

export const STEP: Record<Direction, Point> = {
  N: { x: 0, y: -1 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
  E: { x: 1, y: 0 },
};

const SIDE: Record<Direction, Point[]> = {
  N: [-1, 0, 1].map((x) => ({ x, y: -1 })),
  S: [-1, 0, 1].map((x) => ({ x, y: 1 })),
  W: [-1, 0, 1].map((y) => ({ x: -1, y })),
  E: [-1, 0, 1].map((y) => ({ x: 1, y })),
};

const AROUND = [...SIDE.N, STEP.W, STEP.E, ...SIDE.S];

/** The order for each round, given that of round 1. */
export function rotating(...first: Direction[]): (round: number) => Direction[] {
  const orders = first.map((_, turns) => [...first.slice(turns), ...first.slice(0, turns)]);
  return (round) => orders[(((round - 1) % 4) + 4) % 4];
}

export const orderIn = rotating("N", "S", "W", "E");

const PUZZLE: Rules = {
  order: orderIn,
  looksAt: (direction) => SIDE[direction],
  canEnter: () => true,
  wins: (_target, claims) => claims === 1,
  loneElvesRest: true,
  simultaneous: true,
  scansGrid: false,
};

export interface Proposal {
  elf: Elf;
  direction: Direction;
  target: Point;
  moves: boolean;
}

export class Simulation {
  round: number;
  settledAt: number | null = null;
  readonly #elves: Elf[] = [];
  readonly #rules: Rules;
  readonly #occupied: CellMap;
  readonly #claims = new CellMap();

  /** `xy` is x0, y0, x1, y1, … after `round` rounds. */
  constructor(xy: ArrayLike<number>, round = 0, rules: Partial<Rules> = {}) {
    this.round = round;
    this.#rules = { ...PUZZLE, ...rules };
    this.#occupied = CellMap.of(xy);
    for (let at = 0; at < xy.length; at += 2) this.#elves.push({ x: xy[at], y: xy[at + 1], crowdedRounds: 0 });
  }

  /** x0, y0, x1, y1, …, not in reading order. */
  positions(): Int32Array {
    const xy = new Int32Array(2 * this.#elves.length);
    this.#elves.forEach(({ x, y }, index) => {
      xy[2 * index] = x;
      xy[2 * index + 1] = y;
    });
    return xy;
  }

  hasNeighbour(elf: Point): boolean {
    return AROUND.some(({ x, y }) => this.#occupied.get(elf.x + x, elf.y + y) !== 0);
  }

  /** The elves that keep `elf` from stepping in a direction. */
  blockers(elf: Point, direction: Direction): Point[] {
    const cells = this.#rules.looksAt(direction).map(({ x, y }) => ({ x: elf.x + x, y: elf.y + y }));
    return cells.filter(({ x, y }) => this.#occupied.get(x, y) !== 0);
  }

  /** Plays a round, and returns what was proposed in it. A proposal's elf stands where the round left it. */
  step(): Proposal[] {
    this.round++;
    if (this.#rules.scansGrid) this.#elves.sort((a, b) => a.y - b.y || a.x - b.x);
    const groups = this.#rules.simultaneous ? [this.#elves] : this.#elves.map((elf) => [elf]);
    const proposals: Proposal[] = [];
    for (const group of groups) {
      for (const proposal of this.#playTogether(group)) proposals.push(proposal);
    }
    if (!proposals.some(({ moves }) => moves)) this.settledAt ??= this.round;
    return proposals;
  }

  #playTogether(elves: Elf[]): Proposal[] {
    const proposals: Proposal[] = [];
    for (const elf of elves) {
      const direction = this.#choose(elf);
      if (!direction) continue;
      const target = { x: elf.x + STEP[direction].x, y: elf.y + STEP[direction].y };
      proposals.push({ elf, direction, target, moves: false });
    }

    const claims = this.#claims;
    const earlierClaims = proposals.map(({ target: { x, y } }) => {
      claims.set(x, y, claims.get(x, y) + 1);
      return claims.get(x, y) - 1;
    });
    proposals.forEach((proposal, index) => {
      const { target } = proposal;
      proposal.moves = this.#rules.wins(target, claims.get(target.x, target.y), earlierClaims[index]);
    });

    for (const { elf, target, moves } of proposals) {
      claims.set(target.x, target.y, 0);
      if (!moves) continue;
      this.#occupied.set(elf.x, elf.y, 0);
      this.#occupied.set(target.x, target.y, 1);
      elf.x = target.x;
      elf.y = target.y;
    }
    return proposals;
  }

  #choose(elf: Elf): Direction | undefined {
    const { order, looksAt, canEnter, loneElvesRest } = this.#rules;
    const isCrowded = this.hasNeighbour(elf);
    if (!isCrowded && loneElvesRest) return undefined;
    const isFree = ({ x, y }: Point) => this.#occupied.get(elf.x + x, elf.y + y) === 0;
    const choice = order(this.round, elf).find(
      (direction) => looksAt(direction).every(isFree) && canEnter(elf.x + STEP[direction].x, elf.y + STEP[direction].y),
    );
    if (isCrowded) elf.crowdedRounds++;
    return choice;
  }
}
