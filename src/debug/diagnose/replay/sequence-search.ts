// Looks for a sequence in which the elves, acting one by one, get from one frame to the next.
//
// An attempt lets each elf act, in order of rank, as soon as that would take it to a cell of the next frame.
// One that acts too soon can leave another stuck, so those near a stuck elf get new ranks for the next attempt.

import { boundsOf, type Point, toPoints, union } from "../../../core/geometry.js";
import { seededRandom } from "../../../core/random.js";
import { choose } from "../../explain/directions.js";
import { grow } from "./boxes.js";
import { Ground, neighboursIn } from "./ground.js";
import type { Budget } from "./replay.js";

/** The search ends when this many elves' turns in a row have left no fewer stuck. */
const PATIENCE = 16_000;
const LEAST_ATTEMPTS = 6;
/** How far from a stuck elf the ranks may change. */
const REACH = 3;

interface Elf extends Point {
  rank: number;
}

/** One round of a program. `inPlace` elves move at once. Otherwise the first to propose a cell gets it. */
export interface Transition {
  before: Int32Array;
  after: Int32Array;
  round: number;
  inPlace: boolean;
}

export class SequenceSearch {
  readonly transition: Transition;
  /** The fewest elves that an attempt has left stuck. 0 means that a sequence is found. */
  fewestStuck = Infinity;
  #stuck: Elf[] = [];
  readonly #budget: Budget;
  readonly #elves: Elf[];
  readonly #ground: Ground;
  readonly #random = seededRandom(1);

  /** Makes the first attempt. */
  constructor(transition: Transition, budget: Budget) {
    const { before, after } = transition;
    this.transition = transition;
    this.#budget = budget;
    this.#ground = new Ground(grow(union(boundsOf(before), boundsOf(after)), REACH));
    this.#elves = toPoints(before).map(({ x, y }) => ({ x, y, rank: this.#random() }));
    this.#attempt();
  }

  improve(): this {
    const ground = this.#ground;
    const patience = Math.max(LEAST_ATTEMPTS, PATIENCE / this.#elves.length);
    for (let waited = 0; this.fewestStuck > 0 && waited < patience && this.#budget.left > 0; waited++) {
      const near = new Uint8Array(ground.taken.length);
      for (const { x, y } of this.#stuck) {
        const reach = 1 + Math.floor(REACH * this.#random() ** 2);
        for (let row = y - reach; row <= y + reach; row++)
          near.fill(1, ground.cell(x - reach, row), ground.cell(x + reach, row) + 1);
      }
      for (const elf of this.#elves) if (near[ground.cell(elf.x, elf.y)]) elf.rank = this.#random();
      const fewest = this.fewestStuck;
      this.#attempt();
      if (this.fewestStuck < fewest) waited = -1;
    }
    return this;
  }

  #attempt(): void {
    const { after, round, inPlace } = this.transition;
    const ground = this.#ground;
    const { taken, claims } = ground;
    const isDue = new Uint8Array(taken.length);
    this.#budget.left -= 12 * this.#elves.length + taken.length / 8;
    taken.fill(0);
    claims.fill(0);
    for (const { x, y } of this.#elves) taken[ground.cell(x, y)] = 1;
    for (let at = 0; at < after.length; at += 2) isDue[ground.cell(after[at], after[at + 1])] = 1;

    const acts = ({ x, y }: Elf): boolean => {
      const step = choose(neighboursIn(ground.view, ground.row, ground.cell(x, y)), round);
      const from = ground.cell(x, y);
      const target = step ? ground.cell(x + step.x, y + step.y) : from;
      const to = claims[target] ? from : target;
      if (!isDue[to]) return false;
      claims[to] = 1;
      if (inPlace) {
        taken[from] = 0;
        taken[to] = 1;
      }
      return true;
    };
    this.#stuck = this.#elves.sort((a, b) => a.rank - b.rank);
    for (let count = Infinity; this.#stuck.length < count; ) {
      count = this.#stuck.length;
      this.#stuck = this.#stuck.filter((elf) => !acts(elf));
    }
    this.fewestStuck = Math.min(this.fewestStuck, this.#stuck.length);
  }
}
