// Plays the puzzle under any rule. This file makes room for the elves and counts the work, and round.ts moves them.

import { type Bounds, boundsOf, contains, grow, union } from "../../../core/geometry.js";
import { freeTable, NO_NEED, NO_WAY } from "./choices.js";
import { Buffers, clearance, Ground } from "./ground.js";
import { type Budget, changeElves, changesElves, mark, move, type Play, propose } from "./round.js";
import { inside, type Rule } from "./rule.js";

const LEAST_MARGIN = 6;

export class Replay {
  round = 0;
  /** The first round in which nobody moved. Under a mistaken rule they may move again. */
  settledAt: number | null = null;
  readonly #play: Play;
  readonly #buffers: Buffers;
  /** Up to this round, no elf can come near the ground's edge. */
  #safeUntil = 0;

  /** `start` is the input's elves in reading order, and `input` its rectangle. */
  constructor(start: Int32Array, input: Bounds, rule: Rule, budget: Budget, buffers = new Buffers()) {
    this.#buffers = buffers;
    const xy = rule.reads?.(start, input) ?? start;
    const count = xy.length / 2;
    const ground = new Ground(grow(needed(xy, rule, input), LEAST_MARGIN), buffers);
    budget.left -= 2000 + 3 * count;
    this.#play = {
      rule,
      input,
      budget,
      freeTable: freeTable(rule),
      order: rule.order,
      ground,
      steps: new Int32Array(NO_NEED + 1),
      beyond: null,
      firsts: null,
      cells: ground.cells(xy, buffers.take("cells", Int32Array, count)),
      orders: buffers.take("orders", Uint8Array, count).fill(rule.order),
      asleep: buffers.take("asleep", Uint8Array, count),
      picks: buffers.take("picks", Uint8Array, count),
      lost: buffers.take("lost", Uint8Array, count),
      ranks: buffers.take("ranks", Int32Array, rule.rank ? count : 0),
      sequence: [],
      proposers: buffers.take("proposers", Int32Array, count + 1),
      targets: buffers.take("targets", Int32Array, count + 1),
    };
    this.#adaptToGround();
  }

  /** x0, y0, x1, y1, … They are overwritten by the next call, or the next round. */
  positions(): Int32Array {
    const { ground, cells, budget } = this.#play;
    budget.left -= 3 * cells.length;
    return ground.positions(cells, this.#buffers.take("positions", Int32Array, 2 * cells.length));
  }

  /** The positions as of now, for a caller that may never need them. */
  snapshot(): () => Int32Array {
    const [ground, cells] = [this.#play.ground, this.#play.cells.slice()];
    let xy: Int32Array | undefined;
    return () => (xy ??= ground.positions(cells, new Int32Array(2 * cells.length)));
  }

  /** Plays a round. False means that the budget is spent, and the replay of no more use. */
  step(): boolean {
    const play = this.#play;
    const { rule, budget, cells, ground } = play;
    const perElf = changesElves(rule) ? 1.6 : 1;
    budget.left -= 100 + cells.length * perElf + ground.taken.length / (rule.key ? 6 : 200);
    if (budget.left < 0) return false;

    if (this.round >= this.#safeUntil) this.#makeRoom();
    mark(play);
    const moved = move(play, propose(play, this.round));
    if (changesElves(rule)) changeElves(play);
    this.round++;
    if (!moved) this.settledAt ??= this.round;
    return budget.left >= 0;
  }

  /** Moves the elves to a new ground if they have come near the edge of this one. */
  #makeRoom(): void {
    const play = this.#play;
    const { rule, input, ground: old } = play;
    const xy = this.positions();
    const box = needed(xy, rule, input);
    const rounds = clearance(old.box, box) - 2;
    this.#safeUntil = this.round + rounds;
    if (rounds > this.round >> 6) return;

    const claims = rule.collision === "ever" ? old.claims.slice() : [];
    const ground = new Ground(grow(box, LEAST_MARGIN + (this.round >> 4)), this.#buffers);
    for (let cell = 0; cell < claims.length; cell++) {
      const [x, y] = [old.x(cell), old.y(cell)];
      if (contains(ground.box, x, y)) ground.claims[ground.cell(x, y)] = claims[cell];
    }
    play.ground = ground;
    ground.cells(xy, play.cells);
    this.#adaptToGround();
  }

  /** Works out what the rule's steps, wall and key come to on a new ground. */
  #adaptToGround(): void {
    const play = this.#play;
    const { rule, input, budget, ground } = play;
    const { key, wall, N, S, W, E } = rule;
    const steps = [N, S, W, E].map(({ step }) => ground.offset(step));
    for (let pick = 0; pick < NO_WAY; pick++) play.steps[pick] = steps[pick & 3];
    budget.left -= key ? 4 * ground.box.width * ground.box.height : ground.taken.length / 20;
    play.beyond = wall && ground.outside(inside(wall, input), this.#buffers);
    play.firsts = key && budget.left >= 0 ? ground.firstsByKey((x, y) => key(x, y, input)) : null;
    this.#safeUntil = this.round + LEAST_MARGIN - 2;
  }
}

/** The elves' box, and wherever a wall can send them. */
function needed(xy: Int32Array, { wall }: Rule, input: Bounds): Bounds {
  const box = boundsOf(xy);
  if (wall?.effect === "wraps") return union(box, inside(wall, input));
  return wall?.effect === "spills" ? union(box, { ...inside(wall, input), y: box.y, height: box.height }) : box;
}
