// One round under any rule: mark, propose, move, and change the elves. A diagnosis plays a hundred million
// elf-rounds, so these loops keep to typed arrays and local names.

import type { Bounds } from "../../../core/geometry.js";
import { NO_WAY, outcomeOf, pickTable, RESTS } from "./choices.js";
import { type Ground, neighboursIn, wrapInto } from "./ground.js";
import { type Order, rotate } from "./order.js";
import { inside, LOST, type Rule, type Wall } from "./rule.js";

/** The work that replays may still do. A unit is about as much as one round of one elf. */
export interface Budget {
  left: number;
}

/** All the state of a replay. */
export interface Play {
  rule: Rule;
  input: Bounds;
  budget: Budget;
  freeTable: Uint8Array;
  /** The shared order, if it rotates within a round. */
  order: Order;

  ground: Ground;
  /** By pick: what it adds to a cell's number. */
  steps: Int32Array;
  /** By cell: 1 if it lies beyond the rule's wall, and the first cell that has the same key. */
  beyond: Uint8Array | null;
  firsts: Int32Array | null;

  /** By elf: its cell, its own order, RESTS if it sleeps, its last pick, 1 if that lost to a rival, and its rank. */
  cells: Int32Array;
  orders: Uint8Array;
  asleep: Uint8Array;
  picks: Uint8Array;
  lost: Uint8Array;
  ranks: Int32Array;
  /** All the elves, as the program last met them. */
  sequence: number[];
  /** The elves that propose a step in this round, and the cells that they propose. */
  proposers: Int32Array;
  targets: Int32Array;
}

/** Marks the cells that the program takes to hold an elf. */
export function mark({ rule, ground, cells, beyond, firsts }: Play): void {
  const { taken, claims } = ground;
  if (rule.collision !== "ever") claims.fill(0);
  if (beyond && rule.wall?.effect === "crowds") taken.set(beyond);
  else taken.fill(0);
  for (let elf = 0; elf < cells.length; elf++) taken[firsts === null ? cells[elf] : firsts[cells[elf]]] = 1;
  if (firsts) for (let cell = 0; cell < taken.length; cell++) taken[cell] = taken[firsts[cell]];
}

/** Fills in the picks and the proposers, and returns how many of those there are. */
export function propose(play: Play, played: number): number {
  const { rule, ground, freeTable, steps, cells, orders, asleep, picks, proposers, targets } = play;
  const { taken, claims, view, row } = ground;
  const { rotatesAfter, collision, wall } = rule;
  const pickFor = pickTable(rule.places(played));
  const barred = collision === "next-free" ? claims : wall?.effect === "blocks" ? play.beyond : null;
  const hasOwnOrder = rule.ownOrder !== null;
  const actsAtOnce = rotatesAfter !== 0 || collision === "in-place" || collision === "next-free";
  if (actsAtOnce && play.sequence.length !== cells.length) play.sequence = Array.from(cells.keys());
  const sequence = actsAtOnce && rule.rank ? sort(play, play.sequence) : null;

  let order = rotatesAfter === 0 ? rule.turned(rule.order, played) : play.order;
  let count = 0;
  for (let turn = 0; turn < cells.length; turn++) {
    const elf = sequence === null ? turn : sequence[turn];
    const cell = cells[elf];
    let free = freeTable[neighboursIn(view, row, cell)] | asleep[elf];
    if (barred !== null) for (let way = 0; way < 4; way++) free &= ~(barred[cell + steps[way]] << way);
    const pick = pickFor[((hasOwnOrder ? orders[elf] : order) << 5) | free];
    const target = cell + steps[pick];
    picks[elf] = pick;
    proposers[count] = elf;
    targets[count] = target;
    // The list grows only for a pick below NO_WAY, which is 16. A branch here could not be predicted.
    count += 1 - (pick >> 4);
    if (!actsAtOnce) continue;

    if (rotatesAfter & outcomeOf(pick)) order = rotate(order, 1);
    if (collision === "next-free") claims[target] = 1;
    if (collision === "in-place") {
      taken[cell] = 0;
      taken[target] = 1;
    }
  }
  play.order = order;
  return count;
}

/** Settles the claims of the first `count` proposers. Returns whether anyone moved. */
export function move(play: Play, count: number): boolean {
  const { rule, ground, steps, firsts, cells, picks, lost, proposers, targets } = play;
  const { claims } = ground;
  const { collision, wall } = rule;
  const beyond = wall?.effect === "removes" || wall?.effect === "freezes" ? null : play.beyond;
  if (collision === "nobody" || collision === "first" || collision === "ever") {
    for (let at = 0; at < count; at++) claims[firsts === null ? targets[at] : firsts[targets[at]]]++;
  }
  const rivals: number[] = [];
  let moved = false;
  for (let at = 0; at < count; at++) {
    const elf = proposers[at];
    let target = targets[at];
    lost[elf] = claims[firsts === null ? target : firsts[target]] > 1 ? 1 : 0;
    if (lost[elf] === 1) {
      rivals.push(elf);
      continue;
    }
    if (beyond !== null && beyond[target] === 1 && wall) target = turnedBack(play, wall, cells[elf], target);
    moved ||= target !== cells[elf];
    cells[elf] = target;
  }
  if (collision !== "first") return moved;

  for (const elf of sort(play, rivals)) {
    const target = cells[elf] + steps[picks[elf]];
    if (claims[target] === 0) continue;
    claims[target] = 0;
    lost[elf] = 0;
    cells[elf] = target;
  }
  return moved || rivals.length > 0;
}

/** Where an elf ends that steps from a cell to a target beyond the wall. */
function turnedBack({ ground, input }: Play, wall: Wall, cell: number, target: number): number {
  if (wall.effect !== "wraps" && wall.effect !== "spills") return cell;
  const box = inside(wall, input);
  const [x, y] = [ground.x(target), ground.y(target)];
  const row = wall.effect === "wraps" ? wrapInto(y, box.y, box.height) : y + Math.floor((x - box.x) / box.width);
  return ground.cell(wrapInto(x, box.x, box.width), row);
}

/** Puts some elves in the sequence in which the program meets them. */
function sort({ rule: { rank }, ground, cells, ranks, budget }: Play, elves: number[]): number[] {
  if (!rank) return elves;
  budget.left -= 5 * elves.length;
  for (const elf of elves) ranks[elf] = rank(ground.x(cells[elf]), ground.y(cells[elf]), elf);
  return elves.sort((a, b) => ranks[a] - ranks[b]);
}

export function changesElves({ ownOrder, vanishes, sleeps, merges, wall }: Rule): boolean {
  return Boolean(ownOrder || vanishes || sleeps || merges) || wall?.effect === "removes" || wall?.effect === "freezes";
}

/** Turns the elves' own orders, puts some to sleep, and drops those that vanish or merge. */
export function changeElves(play: Play): void {
  const { rule, ground, beyond, cells, orders, asleep, picks, lost } = play;
  const { ownOrder, vanishes, sleeps, merges, wall } = rule;
  const taken = merges ? ground.taken.fill(0) : null;
  let kept = 0;
  for (let elf = 0; elf < cells.length; elf++) {
    const pick = picks[elf];
    const outcome = pick < NO_WAY && lost[elf] === 1 ? LOST : outcomeOf(pick);
    const isBeyond = beyond !== null && beyond[cells[elf]] === 1;
    if (outcome & vanishes || (isBeyond && wall?.effect === "removes")) continue;
    if (taken !== null && taken[cells[elf]]++ > 0) continue;
    cells[kept] = cells[elf];
    orders[kept] = ownOrder && outcome & ownOrder.after ? ownOrder.turn(orders[elf], pick >> 2) : orders[elf];
    asleep[kept++] = outcome & sleeps || isBeyond ? RESTS : asleep[elf];
  }
  if (kept < cells.length) play.cells = cells.subarray(0, kept);
}
