// Plays the puzzle under any rule, one elf at a time.

import { type Bounds, boundsOf, contains, grow, type Point } from "../../../core/geometry.js";
import { freeTable, NO_WAY, pickTable, RESTS } from "./choices.js";
import { type Order, rotate } from "./order.js";
import { BLOCKED, inside, LONE, LOST, MOVED, type Rule, wrapInto } from "./rule.js";
import { ByteTally, KeyedTally, maskAround, type Tally } from "./tally.js";

/** The work that replays may still do. A unit is about as much as one round of one elf. */
export interface Budget {
  left: number;
}

interface Elf extends Point {
  /** It is used only if each elf has an order of its own. */
  order: Order;
  isAsleep: boolean;
  /** What became of it in this round and, if it proposed a step, which: its place in the order, and its target. */
  outcome: number;
  place: number;
  toX: number;
  toY: number;
}

/** In units of work: a start, a round with no elves, an elf whose cells have keys, and a cell of the elves' box. */
const COST = { start: 200, round: 20, keyedElf: 16, cell: 1 / 500 };

export class Replay {
  round = 0;
  /** The first round in which nobody moved. Under a mistaken rule they may move again. */
  settledAt: number | null = null;
  /** x0, y0, x1, y1, … They are overwritten by the next round. Two elves on one cell count as two. */
  xy: Int32Array;
  readonly #rule: Rule;
  /** By direction. */
  readonly #steps: Point[];
  readonly #freeTable: Uint8Array;
  readonly #budget: Budget;
  /** The cells within the rule's wall. */
  readonly #room: Bounds | null;
  readonly #taken: Tally;
  readonly #claims: Tally;
  readonly #elves: Elf[] = [];
  #order: Order;

  /** `start` is the input's elves in reading order, and `input` its rectangle. */
  constructor(start: Int32Array, input: Bounds, rule: Rule, budget: Budget) {
    const { key, order, wall } = rule;
    const tally = () => (key ? new KeyedTally((x, y) => key(x, y, input)) : new ByteTally());
    this.xy = rule.reads?.(start, input) ?? start.slice();
    for (let at = 0; at < this.xy.length; at += 2) {
      this.#elves.push({
        x: this.xy[at],
        y: this.xy[at + 1],
        order,
        isAsleep: false,
        outcome: 0,
        place: 0,
        toX: 0,
        toY: 0,
      });
    }
    this.#rule = rule;
    this.#steps = [rule.N, rule.S, rule.W, rule.E].map(({ step }) => step);
    this.#freeTable = freeTable(rule);
    this.#budget = budget;
    this.#room = wall && inside(wall, input);
    this.#taken = tally();
    this.#claims = rule.collision === "ever" && !key ? new KeyedTally((x, y) => (y << 16) + x) : tally();
    this.#order = order;
    budget.left -= COST.start + start.length;
  }

  /** Plays a round. False means that the budget is spent, and the replay of no more use. */
  step(): boolean {
    const { rank, key, collision, rotatesAfter, order } = this.#rule;
    const box = grow(boundsOf(this.xy), 2);
    this.#budget.left -=
      COST.round + this.#elves.length * (key ? COST.keyedElf : 1) + box.width * box.height * COST.cell;
    if (this.#budget.left < 0) return false;

    this.#taken.clear(box);
    if (collision !== "ever") this.#claims.clear(box);
    for (const { x, y } of this.#elves) this.#taken.add(x, y, 1);
    if (rank) this.#elves.sort((a, b) => rank(a.x, a.y) - rank(b.x, b.y));
    if (!rotatesAfter) this.#order = this.#rule.turned(order, this.round);
    const picks = pickTable(this.#rule.places(this.round));
    const proposers: Elf[] = [];
    for (const elf of this.#elves) {
      elf.outcome = this.#choose(elf, picks);
      if (rotatesAfter & elf.outcome) this.#order = rotate(this.#order, 1);
      if (elf.outcome === MOVED) proposers.push(elf);
    }
    this.round++;
    if (!this.#move(collision === "last" ? proposers.reverse() : proposers)) this.settledAt ??= this.round;
    this.#carryOver(box);
    return true;
  }

  /** Returns the elf's outcome, unless it loses to a rival. */
  #choose(elf: Elf, picks: Uint8Array): number {
    const { ownOrder, collision, wall } = this.#rule;
    const { x, y } = elf;
    const walls = wall?.effect === "crowds" ? maskAround(x, y, this.#isBeyond) : 0;
    let free = this.#freeTable[this.#taken.around(x, y) | walls];
    if (elf.isAsleep || free & RESTS) return LONE;
    for (let way = 0; way < 4 && (wall?.effect === "blocks" || collision === "next-free"); way++) {
      const to = this.#steps[way];
      if (wall ? this.#isBeyond(x + to.x, y + to.y) : this.#claims.get(x + to.x, y + to.y)) free &= ~(1 << way);
    }
    const pick = picks[16 * (ownOrder ? elf.order : this.#order) + free];
    if (pick === NO_WAY) return BLOCKED;

    elf.place = pick >> 2;
    elf.toX = x + this.#steps[pick & 3].x;
    elf.toY = y + this.#steps[pick & 3].y;
    this.#claims.add(elf.toX, elf.toY, 1);
    if (collision === "in-place") {
      this.#taken.add(x, y, -1);
      this.#taken.add(elf.toX, elf.toY, 1);
    }
    return MOVED;
  }

  /** Returns whether anyone moved. */
  #move(proposers: Elf[]): boolean {
    const { collision, wall } = this.#rule;
    let hasMoved = false;
    for (const elf of proposers) {
      const claims = this.#claims.get(elf.toX, elf.toY);
      const goesToOne = collision === "first" || collision === "last";
      if (goesToOne) this.#claims.add(elf.toX, elf.toY, -claims);
      if (goesToOne ? claims === 0 : claims > 1 && (collision === "nobody" || collision === "ever")) elf.outcome = LOST;
      if (elf.outcome === LOST || (wall?.effect === "stops" && this.#isBeyond(elf.toX, elf.toY))) continue;
      elf.x = elf.toX;
      elf.y = elf.toY;
      hasMoved = true;
      if (!this.#room || (wall?.effect !== "wraps" && wall?.effect !== "spills")) continue;
      const { x, y, width, height } = this.#room;
      elf.y = wall.effect === "wraps" ? wrapInto(elf.y, y, height) : (elf.y + Math.floor((elf.x - x) / width)) | 0;
      elf.x = wrapInto(elf.x, x, width);
    }
    return hasMoved;
  }

  /** Turns the elves' own orders, puts some to sleep, and drops those that vanish or merge. */
  #carryOver(box: Bounds): void {
    const { ownOrder, vanishes, sleeps, merges, wall } = this.#rule;
    if (merges) this.#taken.clear(box);
    let kept = 0;
    for (const elf of this.#elves) {
      const { x, y, outcome } = elf;
      const beyond = wall && this.#isBeyond(x, y) ? wall.effect : null;
      if (outcome & vanishes || beyond === "removes" || (merges && this.#taken.get(x, y) > 0)) continue;
      if (merges) this.#taken.add(x, y, 1);
      if (ownOrder && outcome & ownOrder.after) elf.order = ownOrder.turn(elf.order, elf.place);
      if (outcome & sleeps || beyond === "freezes") elf.isAsleep = true;
      this.xy[2 * kept] = x;
      this.xy[2 * kept + 1] = y;
      this.#elves[kept++] = elf;
    }
    if (kept === this.#elves.length) return;
    this.#elves.length = kept;
    this.xy = this.xy.subarray(0, 2 * kept);
  }

  readonly #isBeyond = (x: number, y: number) => this.#room !== null && !contains(this.#room, x, y);
}
