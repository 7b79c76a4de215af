// Plays the puzzle under any rule. A diagnosis plays a thousand rules, so this keeps to typed arrays.

import { type Bounds, boundsOf, contains, union } from "../../../core/geometry.js";
import { encloses, Ground, grow, wrapInto } from "./ground.js";
import { directionAt, pickTable, rotate } from "./order.js";
import { BLOCKED, FAR_CELL, LONE, LOST, MOVED, OWN_CELL, type Rule } from "./rule.js";

/** The ground is checked this often. No rule steps or looks more than two cells away. */
const ROUNDS_A_CHECK = 4;
const ROOM = 2 * ROUNDS_A_CHECK + 2;

/** The work that a search may still do, in units of one elf's round. */
export interface Budget {
  left: number;
}

export class Replay {
  round = 0;
  /** The first round in which nobody moved. Under a mistaken rule they may move again. */
  settledAt: number | null = null;
  #count = 0;
  readonly #rule: Rule;
  readonly #input: Bounds;
  readonly #budget: Budget;
  readonly #inside: Bounds | undefined;
  #ground: Ground | undefined;
  // By elf: its position, own order and sleep, and what it picked, aimed at and met with in the last round.
  readonly #xy: Int32Array;
  readonly #orders: Uint8Array;
  readonly #asleep: Uint8Array;
  readonly #places: Int8Array;
  readonly #targets: Int32Array;
  readonly #outcomes: Uint8Array;
  /** The elves that propose a step in this round. */
  readonly #proposers: Int32Array;

  /** `xy` is the input's elves in reading order, and `input` its rectangle. */
  constructor(xy: Int32Array, input: Bounds, rule: Rule, budget: Budget) {
    const { reads } = rule;
    this.#rule = rule;
    this.#input = input;
    this.#budget = budget;
    this.#inside = rule.wall?.inside(input);
    this.#xy = reads ? xy.filter((_, at) => reads(xy[at & ~1], xy[at | 1], input)) : xy.slice();
    this.#count = this.#xy.length / 2;
    this.#orders = new Uint8Array(this.#count).fill(rule.order);
    this.#asleep = new Uint8Array(this.#count);
    this.#places = new Int8Array(this.#count);
    this.#targets = new Int32Array(2 * this.#count);
    this.#outcomes = new Uint8Array(this.#count);
    this.#proposers = new Int32Array(this.#count);
  }

  /** x0, y0, x1, y1, …, until the next round. */
  get positions(): Int32Array {
    return this.#xy.subarray(0, 2 * this.#count);
  }

  /** Plays a round, or returns false if the budget is spent. */
  step(): boolean {
    const { collision, ownOrder, vanishes, sleeps, merges, wall, key } = this.#rule;
    this.#budget.left -= (this.#count + 30) * (collision === "in-place" ? 4 : key || ownOrder ? 1.5 : 1);
    const ground = this.round % ROUNDS_A_CHECK === 0 ? this.#makeRoom() : this.#ground;
    if (!ground || this.#budget.left < 0) return false;
    this.#mark(ground, 1);
    const proposers = this.#proposers.subarray(0, this.#propose(ground));
    this.#mark(ground, 0);
    this.round++;
    if (!this.#move(ground, proposers)) this.settledAt ??= this.round;
    if (ownOrder || vanishes || sleeps || merges || wall?.effect === "removes") this.#updateElves(ground);
    return true;
  }

  #makeRoom(): Ground | undefined {
    const elves = boundsOf(this.positions);
    const needed = grow(this.#inside && this.#rule.wall?.effect === "wraps" ? union(elves, this.#inside) : elves, ROOM);
    if (this.#ground && encloses(this.#ground.box, needed)) return this.#ground;
    const { key } = this.#rule;
    const box = grow(needed, ROUNDS_A_CHECK * 2 + (this.round >> 3));
    this.#budget.left -= box.width * box.height * (key ? 5 : 1 / 8);
    this.#ground = this.#budget.left < 0 ? undefined : new Ground(box, key && ((x, y) => key(x, y, this.#input)));
    return this.#ground;
  }

  #mark(ground: Ground, value: number): void {
    const xy = this.#xy;
    for (let at = 0, end = 2 * this.#count; at < end; at += 2) ground.taken[ground.slot(xy[at], xy[at + 1])] = value;
  }

  /** Fills in the proposers and their targets, and returns how many there are. */
  #propose(ground: Ground): number {
    const { N, S, W, E, neighbours, far, ownOrder, order, turns, places, collision, wall } = this.#rule;
    const [xy, targets, outcomes, count] = [this.#xy, this.#targets, this.#outcomes, this.#count];
    const steps = [N.step, S.step, W.step, E.step];
    const picks = pickTable(places);
    const shared = rotate(order, turns(this.round));
    const inside = wall?.effect === "blocks" ? this.#inside : undefined;
    const sequence = collision === "in-place" ? this.#inSequence(Array.from({ length: count }, (_, elf) => elf)) : null;
    let proposers = 0;
    for (let turn = 0; turn < count; turn++) {
      const elf = sequence ? sequence[turn] : turn;
      const x = xy[2 * elf];
      const y = xy[2 * elf + 1];
      let seen = ground.neighbours(x, y) | OWN_CELL;
      if (far) seen |= FAR_CELL * ground.taken[ground.slot(x + far.x, y + far.y)];
      outcomes[elf] = LONE;
      if (!(seen & neighbours) || this.#asleep[elf]) continue;

      let free = +!(seen & N.looks) | (+!(seen & S.looks) << 1) | (+!(seen & W.looks) << 2) | (+!(seen & E.looks) << 3);
      if (inside) {
        for (let way = 0; way < 4; way++)
          if (!contains(inside, x + steps[way].x, y + steps[way].y)) free &= ~(1 << way);
      }
      const own = ownOrder ? this.#orders[elf] : shared;
      const place = picks[16 * own + free];
      outcomes[elf] = BLOCKED;
      if (place < 0) continue;

      const step = steps[directionAt(own, place)];
      const target = ground.slot(x + step.x, y + step.y);
      this.#places[elf] = place;
      targets[2 * elf] = x + step.x;
      targets[2 * elf + 1] = y + step.y;
      this.#proposers[proposers++] = elf;
      ground.claims[target]++;
      if (!sequence) continue;
      ground.taken[ground.slot(x, y)] = 0;
      ground.taken[target] = 1;
    }
    return proposers;
  }

  /** Settles the claims, and returns whether anyone moved. */
  #move(ground: Ground, proposers: Int32Array): boolean {
    const { collision, wall } = this.#rule;
    const [xy, targets, outcomes, inside] = [this.#xy, this.#targets, this.#outcomes, this.#inside];
    const slotOf = (elf: number) => ground.slot(targets[2 * elf], targets[2 * elf + 1]);
    const losers: number[] = [];
    for (const elf of proposers) {
      const loses = ground.claims[slotOf(elf)] > 1 && collision !== "all" && collision !== "in-place";
      outcomes[elf] = loses ? LOST : MOVED;
      if (loses && collision === "first") losers.push(elf);
    }
    for (const elf of this.#inSequence(losers)) {
      if (ground.claims[slotOf(elf)] > 0) outcomes[elf] = MOVED;
      ground.claims[slotOf(elf)] = 0;
    }

    let moved = false;
    for (const elf of proposers) {
      const slot = slotOf(elf);
      ground.claims[slot] = 0;
      ground.taken[slot] = 0;
      if (outcomes[elf] === LOST) continue;
      let x = targets[2 * elf];
      let y = targets[2 * elf + 1];
      if (inside && !contains(inside, x, y)) {
        if (wall?.effect === "stops") continue;
        if (wall?.effect === "wraps")
          [x, y] = [wrapInto(x, inside.x, inside.width), wrapInto(y, inside.y, inside.height)];
      }
      xy[2 * elf] = x;
      xy[2 * elf + 1] = y;
      moved = true;
    }
    return moved;
  }

  #inSequence(elves: number[]): number[] {
    const ranks = elves.map((elf) => this.#rule.rank(this.#xy[2 * elf], this.#xy[2 * elf + 1], elf));
    return elves
      .map((_, at) => at)
      .sort((a, b) => ranks[a] - ranks[b])
      .map((at) => elves[at]);
  }

  /** Turns the elves' own orders, puts some to sleep, and drops those that vanish or merge. */
  #updateElves(ground: Ground): void {
    const { ownOrder, vanishes, sleeps, merges } = this.#rule;
    const [xy, orders, inside] = [this.#xy, this.#orders, this.#inside];
    let kept = 0;
    for (let elf = 0; elf < this.#count; elf++) {
      const x = xy[2 * elf];
      const y = xy[2 * elf + 1];
      const outcome = this.#outcomes[elf];
      if (outcome & vanishes || (inside && !contains(inside, x, y))) continue;
      if (merges && ground.taken[ground.slot(x, y)]++ > 0) continue;
      xy[2 * kept] = x;
      xy[2 * kept + 1] = y;
      orders[kept] =
        ownOrder && outcome & ownOrder.after ? ownOrder.change(orders[elf], this.#places[elf]) : orders[elf];
      this.#asleep[kept++] = this.#asleep[elf] | (outcome & sleeps);
    }
    this.#count = kept;
    if (merges) this.#mark(ground, 0);
  }
}
