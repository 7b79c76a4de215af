// Plays the puzzle under any rule. A diagnosis plays a thousand rules, so this keeps to typed arrays.

import { type Bounds, boundsOf, union } from "../../../core/geometry.js";
import { clearance, grow, wrapInto } from "./boxes.js";
import { freeTable, NO_NEED, NO_WAY, pickTable, RESTS } from "./choices.js";
import { Ground } from "./ground.js";
import { rotate } from "./order.js";
import { BLOCKED, FAR_CELL, LONE, LOST, MOVED, type Rule } from "./rule.js";

/** No rule steps or looks further than this. */
const REACH = 2;
const LEAST_MARGIN = 12;

/** The work that a search may still do, in units of one elf's round under a simple rule. */
export interface Budget {
  left: number;
}

export class Replay {
  round = 0;
  /** The first round in which nobody moved. Under a mistaken rule they may move again. */
  settledAt: number | null = null;
  readonly #rule: Rule;
  readonly #input: Bounds;
  readonly #budget: Budget;
  readonly #free: Uint8Array;
  readonly #picks: Uint8Array;
  #ground: Ground;
  /** Up to this round, no elf can come near the ground's edge. */
  #safeUntil = 0;
  /** On this ground: what each direction adds to a cell, and the cells beyond the wall. */
  readonly #steps = new Int32Array(4);
  #beyond: Uint8Array | null = null;
  // By elf: its cell, its own order, RESTS if it sleeps, its last pick, and whether that lost to a rival.
  #cells: Int32Array;
  readonly #orders: Uint8Array;
  readonly #asleep: Uint8Array;
  readonly #picked: Uint8Array;
  readonly #lost: Uint8Array;
  /** The elves that propose a step in this round. */
  readonly #proposers: Int32Array;

  /** `start` is the input's elves in reading order, and `input` its rectangle. */
  constructor(start: Int32Array, input: Bounds, rule: Rule, budget: Budget) {
    const { reads } = rule;
    const xy = reads ? start.filter((_, at) => reads(start[at & ~1], start[at | 1], input)) : start;
    const count = xy.length / 2;
    this.#rule = rule;
    this.#input = input;
    this.#budget = budget;
    this.#free = freeTable(rule);
    this.#picks = pickTable(rule);
    this.#ground = this.#groundFor(this.#needed(xy));
    this.#cells = this.#ground.cells(xy);
    this.#orders = new Uint8Array(count).fill(rule.order);
    this.#asleep = new Uint8Array(count);
    this.#picked = new Uint8Array(count);
    this.#lost = new Uint8Array(count);
    this.#proposers = new Int32Array(count + 1);
  }

  /** x0, y0, x1, y1, … */
  positions(): Int32Array {
    return this.#ground.positions(this.#cells);
  }

  /** The positions as of now, for a caller that may never need them. */
  snapshot(): () => Int32Array {
    const [ground, cells] = [this.#ground, this.#cells.slice()];
    return () => ground.positions(cells);
  }

  /** Plays a round, or returns false if the budget is spent. */
  step(): boolean {
    const { collision, ownOrder, vanishes, sleeps, merges, wall, key } = this.#rule;
    const changesElves = ownOrder || vanishes || sleeps || merges || wall?.effect === "removes";
    this.#budget.left -= (this.#cells.length + 30) * (collision === "in-place" ? 6 : key ? 4 : changesElves ? 2 : 1);
    if (this.#budget.left < 0) return false;
    if (this.round >= this.#safeUntil) this.#makeRoom();
    this.#mark(1);
    const proposers = this.#propose();
    this.#mark(0);
    this.round++;
    if (!this.#move(proposers)) this.settledAt ??= this.round;
    if (changesElves) this.#changeElves();
    return true;
  }

  #needed(xy: Int32Array): Bounds {
    const { wall } = this.#rule;
    return wall?.effect === "wraps" ? union(boundsOf(xy), wall.inside(this.#input)) : boundsOf(xy);
  }

  #groundFor(needed: Bounds): Ground {
    const { key, wall, N, S, W, E } = this.#rule;
    const ground = new Ground(
      grow(needed, LEAST_MARGIN + (this.round >> 3)),
      key && ((x, y) => key(x, y, this.#input)),
    );
    this.#budget.left -= 1000 + ground.taken.length / 4;
    this.#steps.set([N, S, W, E].map(({ step }) => ground.offset(step)));
    this.#beyond = wall && ground.outside(wall.inside(this.#input));
    this.#safeUntil = this.round + LEAST_MARGIN / REACH - 1;
    return ground;
  }

  #makeRoom(): void {
    const xy = this.positions();
    const needed = this.#needed(xy);
    const rounds = Math.floor(clearance(this.#ground.box, needed) / REACH) - 1;
    this.#safeUntil = this.round + rounds;
    if (rounds >= (this.round > 10 ? 4 : 1)) return;
    this.#ground = this.#groundFor(needed);
    this.#cells = this.#ground.cells(xy);
  }

  #mark(value: number): void {
    const ground = this.#ground;
    const cells = this.#cells;
    for (let elf = 0; elf < cells.length; elf++) ground.taken[ground.slot(cells[elf])] = value;
  }

  /** Fills in the picks and the proposers, and returns how many of those there are. */
  #propose(): number {
    const { far, ownOrder, order, turns, collision, wall } = this.#rule;
    const ground = this.#ground;
    const cells = this.#cells;
    const steps = this.#steps;
    const beyond = wall?.effect === "blocks" ? this.#beyond : null;
    const farStep = far ? ground.offset(far) : 0;
    const shared = ownOrder ? -1 : rotate(order, turns(this.round));
    const sequence = collision === "in-place" ? this.#inSequence(Array.from(cells.keys())) : null;
    let proposers = 0;
    for (let turn = 0; turn < cells.length; turn++) {
      const elf = sequence ? sequence[turn] : turn;
      const cell = cells[elf];
      const farCell = farStep === 0 ? 0 : FAR_CELL * ground.taken[ground.slot(cell + farStep)];
      let free = this.#free[ground.neighbours(cell) | farCell] | this.#asleep[elf];
      if (beyond)
        for (let direction = 0; direction < 4; direction++) free &= ~(beyond[cell + steps[direction]] << direction);
      const pick = this.#picks[32 * (shared < 0 ? this.#orders[elf] : shared) + free];
      this.#picked[elf] = pick;
      // The list grows by one only for a pick below NO_WAY.
      this.#proposers[proposers] = elf;
      proposers += 1 - (pick >> 4);
      if (!sequence || pick >= NO_WAY) continue;
      ground.taken[ground.slot(cell)] = 0;
      ground.taken[ground.slot(cell + steps[pick & 3])] = 1;
    }
    return proposers;
  }

  /** Settles the claims, and returns whether anyone moved. */
  #move(count: number): boolean {
    const { collision, wall } = this.#rule;
    const ground = this.#ground;
    const { claims, taken } = ground;
    const cells = this.#cells;
    const proposers = this.#proposers;
    const lost = this.#lost;
    const beyond = this.#beyond;
    const targetOf = (elf: number) => cells[elf] + this.#steps[this.#picked[elf] & 3];
    const mostClaims = collision === "all" || collision === "in-place" ? 255 : 1;
    for (let at = 0; at < count; at++) claims[ground.slot(targetOf(proposers[at]))]++;
    for (let at = 0; at < count; at++)
      lost[proposers[at]] = +(claims[ground.slot(targetOf(proposers[at]))] > mostClaims);
    if (collision === "first") {
      for (const elf of this.#inSequence(Array.from(proposers.subarray(0, count).filter((elf) => lost[elf])))) {
        lost[elf] = +(claims[ground.slot(targetOf(elf))] === 0);
        claims[ground.slot(targetOf(elf))] = 0;
      }
    }

    let moved = false;
    for (let at = 0; at < count; at++) {
      const elf = proposers[at];
      const target = targetOf(elf);
      claims[ground.slot(target)] = 0;
      taken[ground.slot(target)] = 0;
      if (lost[elf] || (beyond?.[target] && wall?.effect === "stops")) continue;
      cells[elf] =
        beyond?.[target] && wall?.effect === "wraps" ? this.#wrapped(target, wall.inside(this.#input)) : target;
      moved = true;
    }
    return moved;
  }

  #wrapped(cell: number, { x, y, width, height }: Bounds): number {
    const ground = this.#ground;
    return ground.cell(wrapInto(ground.x(cell), x, width), wrapInto(ground.y(cell), y, height));
  }

  #inSequence(elves: number[]): number[] {
    const ground = this.#ground;
    const ranks = new Float64Array(this.#cells.length);
    for (const elf of elves) ranks[elf] = this.#rule.rank(ground.x(this.#cells[elf]), ground.y(this.#cells[elf]), elf);
    return elves.sort((a, b) => ranks[a] - ranks[b]);
  }

  /** Turns the elves' own orders, puts some to sleep, and drops those that vanish or merge. */
  #changeElves(): void {
    const { ownOrder, vanishes, sleeps, merges } = this.#rule;
    const ground = this.#ground;
    const cells = this.#cells;
    const orders = this.#orders;
    let kept = 0;
    for (let elf = 0; elf < cells.length; elf++) {
      const pick = this.#picked[elf];
      const outcome = pick === NO_NEED ? LONE : pick === NO_WAY ? BLOCKED : this.#lost[elf] ? LOST : MOVED;
      if (outcome & vanishes || this.#beyond?.[cells[elf]]) continue;
      if (merges && ground.taken[ground.slot(cells[elf])]++ > 0) continue;
      cells[kept] = cells[elf];
      orders[kept] = ownOrder && outcome & ownOrder.after ? ownOrder.change(orders[elf], pick >> 2) : orders[elf];
      this.#asleep[kept++] = outcome & sleeps ? RESTS : this.#asleep[elf];
    }
    if (kept < cells.length) this.#cells = cells.subarray(0, kept);
    if (merges) this.#mark(0);
  }
}
