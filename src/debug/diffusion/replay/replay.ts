// Plays the puzzle under any rule, one elf at a time.

import { type Bounds, boundsOf, contains, grow, type Point } from "../../../core/geometry.js";
import { BLOCKED, LONE, LOST, MOVED, type Order, OWN_CELL, type Rule, wrapInto } from "./rule.js";
import { maskAround, Tally } from "./tally.js";

/** A replay after some round. The next round overwrites it. */
export interface Played {
  round: number;
  /** The first round in which nobody moved. Under a mistaken rule they may move again. */
  settledAt: number | null;
  /** x0, y0, x1, y1, … Two elves on one cell count as two. */
  xy: Int32Array;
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

/**
 * Rounds 0 to `last`, or as many as the `budget` has work left for. A unit of that is about one round of one elf.
 * `start` is the input's elves in reading order, and `input` its rectangle.
 */
export function* replay(start: Int32Array, input: Bounds, rule: Rule, last: number, budget: { left: number }) {
  if (budget.left < 0) return;
  budget.left -= COST.start + start.length;
  const { neighbours, blockedBy, order, ownOrder, collision, rank, vanishes, sleeps, merges, wall, key } = rule;
  const ways = [rule.N, rule.S, rule.W, rule.E];
  const room = wall?.room(input);
  const isBeyond = (x: number, y: number) => room !== undefined && !contains(room, x, y);
  const keyOf = key && ((x: number, y: number) => key(x, y, input));
  const taken = new Tally(keyOf);
  const claims = new Tally(keyOf ?? (collision === "ever" ? (x, y) => (y << 16) + x : null));
  const played: Played = { round: 0, settledAt: null, xy: rule.reads?.(start, input) ?? start.slice() };
  const elves: Elf[] = [];
  for (let at = 0; at < played.xy.length; at += 2) {
    const x = played.xy[at];
    const y = played.xy[at + 1];
    elves.push({ x, y, order, isAsleep: false, outcome: 0, place: 0, toX: 0, toY: 0 });
  }

  /** The outcome for an elf that has `seen` a neighbour, unless it loses to a rival. */
  function choose(elf: Elf, seen: number, directions: Order, places: readonly number[]): number {
    const { x, y } = elf;
    for (const place of places) {
      const { x: dx, y: dy, looks } = ways[directions[place]];
      if (blockedBy === "any" ? seen & looks : (seen & looks) === looks) continue;
      elf.toX = x + dx;
      elf.toY = y + dy;
      if (wall?.effect === "blocks" && isBeyond(elf.toX, elf.toY)) continue;
      elf.place = place;
      claims.add(elf.toX, elf.toY, 1);
      if (collision === "in-place") {
        taken.add(x, y, -1);
        taken.add(elf.toX, elf.toY, 1);
      }
      return MOVED;
    }
    return BLOCKED;
  }

  /** Returns whether the elf moved. */
  function move(elf: Elf): boolean {
    const rivals = claims.get(elf.toX, elf.toY);
    const goesToOne = collision === "first" || collision === "last";
    if (goesToOne) claims.add(elf.toX, elf.toY, -rivals);
    if (goesToOne ? rivals === 0 : rivals > 1 && (collision === "nobody" || collision === "ever")) elf.outcome = LOST;
    if (elf.outcome === LOST || (wall?.effect === "stops" && isBeyond(elf.toX, elf.toY))) return false;
    const wraps = room && wall?.effect === "wraps";
    elf.x = wraps ? wrapInto(elf.toX, room.x, room.width) : elf.toX;
    elf.y = wraps ? wrapInto(elf.toY, room.y, room.height) : elf.toY;
    return true;
  }

  /** Turns the elves' own orders, puts some to sleep, and drops those that vanish or merge. */
  function carryOver(box: Bounds): void {
    if (merges) taken.clear(box);
    const { xy } = played;
    let kept = 0;
    for (const elf of elves) {
      const { x, y, outcome } = elf;
      const beyond = wall && isBeyond(x, y) ? wall.effect : null;
      if (outcome & vanishes || beyond === "removes" || (merges && taken.get(x, y) > 0)) continue;
      if (merges) taken.add(x, y, 1);
      if (ownOrder && outcome & ownOrder.after) elf.order = ownOrder.turn(elf.order, elf.place);
      if (outcome & sleeps || beyond === "freezes") elf.isAsleep = true;
      xy[2 * kept] = x;
      xy[2 * kept + 1] = y;
      elves[kept++] = elf;
    }
    if (kept < elves.length) played.xy = xy.subarray(0, 2 * kept);
    elves.length = kept;
  }

  function playRound(box: Bounds): void {
    taken.clear(box);
    if (collision !== "ever") claims.clear(box);
    for (const { x, y } of elves) taken.add(x, y, 1);
    if (rank) elves.sort((a, b) => rank(a.x, a.y) - rank(b.x, b.y));
    const [shared, places] = [rule.turned(order, played.round), rule.places(played.round)];
    const proposers: Elf[] = [];
    for (const elf of elves) {
      // Most elves are alone, and take no more work than this.
      const walls = wall?.effect === "crowds" ? maskAround(elf.x, elf.y, isBeyond) : 0;
      const seen = taken.around(elf.x, elf.y) | OWN_CELL | walls;
      elf.outcome =
        elf.isAsleep || !(seen & neighbours) ? LONE : choose(elf, seen, ownOrder ? elf.order : shared, places);
      if (elf.outcome === MOVED) proposers.push(elf);
    }
    const movers = (collision === "last" ? proposers.reverse() : proposers).filter(move);
    played.round++;
    if (movers.length === 0) played.settledAt ??= played.round;
    carryOver(box);
  }

  yield played;
  while (played.round < last) {
    const box = grow(boundsOf(played.xy), 2);
    budget.left -= COST.round + elves.length * (key ? COST.keyedElf : 1) + box.width * box.height * COST.cell;
    if (budget.left < 0) return;
    playRound(box);
    yield played;
  }
}
