// Looks for a sequence in which the elves, acting one by one, get from one frame to the next.
//
// An attempt lets each elf act, in order of rank, as soon as that would take it to a cell of the next frame.
// One that acts too soon can leave another stuck. So the elves around each stuck one get new ranks, which
// they keep unless more are then stuck there.

import { around, type Bounds, boundsOf, contains, grow, type Point, toPoints, union } from "../../../core/geometry.js";
import { seededRandom } from "../../../core/random.js";
import { AROUND, choose, REACH } from "../../../diffusion/explain/directions.js";
import type { Budget } from "../../judge/search/catalogue.js";
import { Ground, neighboursIn } from "./ground.js";

/** The search ends when this many tries in a row have left no fewer stuck: fewer tries for a large crowd. */
const PATIENCE = { tries: 120, elves: 500 };
/** How often an elf whose cell is taken in the next frame too is supposed to be the one that stands there. */
const STAYS = 0.9;

interface Elf extends Point {
  cell: number;
  rank: number;
  /** Whether it takes its turn at the first moment at which it would stay. That disturbs nobody. */
  stays: boolean;
  hasActed: boolean;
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
  #stuck: Elf[];
  readonly #budget: Budget;
  readonly #elves: Elf[];
  readonly #ground: Ground;
  /** By cell: the elf that starts there, and 1 if one must end there. */
  readonly #elfAt: (Elf | undefined)[];
  readonly #isDue: Uint8Array;
  readonly #random = seededRandom(1);

  /** Makes the first attempt. */
  constructor(transition: Transition, budget: Budget) {
    const { before, after } = transition;
    const ground = new Ground(grow(union(boundsOf(before), boundsOf(after)), REACH));
    this.transition = transition;
    this.#budget = budget;
    this.#ground = ground;
    this.#isDue = new Uint8Array(ground.taken.length);
    for (const cell of ground.cells(after)) this.#isDue[cell] = 1;
    this.#elves = toPoints(before).map(({ x, y }) => ({
      x,
      y,
      cell: ground.cell(x, y),
      rank: 0,
      stays: false,
      hasActed: false,
    }));
    this.#elfAt = new Array(ground.taken.length);
    for (const elf of this.#elves) {
      this.#elfAt[elf.cell] = elf;
      this.#shuffle(elf);
    }
    this.#stuck = this.#attempt();
  }

  improve(): this {
    const patience = PATIENCE.tries * Math.min(1, PATIENCE.elves / this.#elves.length) ** 2;
    for (let waited = 0; this.fewestStuck > 0 && waited < patience && this.#budget.left > 0; waited++) {
      const fewest = this.fewestStuck;
      this.#tryNewRanks();
      if (this.fewestStuck < fewest) waited = -1;
    }
    return this;
  }

  #shuffle(elf: Elf): void {
    elf.rank = this.#random();
    elf.stays = this.#isDue[elf.cell] === 1 && this.#random() < STAYS;
  }

  #tryNewRanks(): void {
    const old = this.#stuck;
    // A patch's new ranks are judged by those stuck in its surroundings, so patches are kept apart.
    const patches: { surroundings: Bounds; saved: [Elf, number, boolean][] }[] = [];
    const first = Math.floor(this.#random() * old.length);
    for (const centre of [...old.slice(first), ...old.slice(0, first)]) {
      const reach = 1 + Math.floor(REACH * this.#random());
      if (patches.some(({ surroundings }) => contains(grow(surroundings, reach), centre.x, centre.y))) continue;
      const elves = this.#elvesIn(around(centre, reach));
      patches.push({ surroundings: around(centre, reach + 3), saved: elves.map((elf) => [elf, elf.rank, elf.stays]) });
      for (const elf of elves) this.#shuffle(elf);
    }
    this.#stuck = this.#attempt();
    const count = (stuck: Elf[], box: Bounds) => stuck.filter(({ x, y }) => contains(box, x, y)).length;
    const worse = patches.filter(({ surroundings }) => count(this.#stuck, surroundings) > count(old, surroundings));
    for (const [elf, rank, stays] of worse.flatMap(({ saved }) => saved)) Object.assign(elf, { rank, stays });
    if (worse.length > 0) this.#stuck = worse.length === patches.length ? old : this.#attempt();
  }

  #elvesIn({ x, y, width, height }: Bounds): Elf[] {
    const cells = Array.from({ length: width * height }, (_, at) =>
      this.#ground.cell(x + (at % width), y + Math.floor(at / width)),
    );
    return cells.flatMap((cell) => this.#elfAt[cell] ?? []);
  }

  /** Returns the elves that are left stuck. */
  #attempt(): Elf[] {
    const { round, inPlace } = this.transition;
    const ground = this.#ground;
    const { taken, claims, view, row } = ground;
    const offsets = AROUND.map((step) => ground.offset(step));
    this.#budget.left -= 10 * this.#elves.length + taken.length / 200;
    taken.fill(0);
    claims.fill(0);
    for (const elf of this.#elves) {
      taken[elf.cell] = 1;
      elf.hasActed = false;
    }

    const endOf = ({ cell }: Elf): number => {
      const step = choose(neighboursIn(view, row, cell), round);
      return step && !claims[cell + ground.offset(step)] ? cell + ground.offset(step) : cell;
    };
    const mayStay = (elf: Elf | undefined): void => {
      if (elf?.stays && !elf.hasActed) elf.hasActed = endOf(elf) === elf.cell;
    };
    const acts = (elf: Elf): boolean => {
      if (elf.hasActed) return true;
      const end = endOf(elf);
      if (!this.#isDue[end]) return false;
      elf.hasActed = true;
      if (end === elf.cell) return true;
      claims[end] = 1;
      if (inPlace) {
        taken[elf.cell] = 0;
        taken[end] = 1;
      }
      for (const offset of offsets) mayStay(this.#elfAt[end + offset]);
      for (const offset of offsets) mayStay(this.#elfAt[elf.cell + offset]);
      return true;
    };
    this.#elves.forEach(mayStay);
    let stuck = this.#elves.filter(({ hasActed }) => !hasActed).sort((a, b) => a.rank - b.rank);
    for (let count = Infinity; stuck.length < count; ) {
      count = stuck.length;
      stuck = stuck.filter((elf) => !acts(elf));
    }
    this.fewestStuck = Math.min(this.fewestStuck, stuck.length);
    return stuck;
  }
}
