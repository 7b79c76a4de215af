import { choose, type Direction } from "../../core/directions.js";
import { type Bounds, boundsOf } from "../../core/geometry.js";
import { allocate } from "../../core/limits.js";
import { PointSet } from "../point-set.js";
import { sortPositions } from "../positions.js";
import { hasRival, neighboursOf } from "../rule.js";
import type { Group } from "./group.js";

/** Elves too thinly spread to be worth a grid. They are played one by one, and only those that may have a neighbour. */
export class ThinGroup implements Group {
  round: number;
  isSettled = false;
  readonly #elves: PointSet;
  /** Until a round has been played, all are. */
  #awake: number[] | undefined;
  #isAsleep: Uint8Array | undefined;

  constructor(xy: Float64Array, round: number) {
    this.round = round;
    this.#elves = new PointSet(xy);
  }

  playTo(last: number): void {
    while (this.round < last && !this.isSettled) this.isSettled = !this.#playRound(++this.round);
  }

  /** Returns whether any elf moved. */
  #playRound(round: number): boolean {
    const elves = this.#elves;
    const { xy } = elves;
    this.#isAsleep ??= allocate(Uint8Array, elves.size);
    const isAsleep = this.#isAsleep;
    const awake: number[] = [];
    const moves: { elf: number; step: Direction }[] = [];
    for (let turn = 0; turn < (this.#awake?.length ?? elves.size); turn++) {
      const elf = this.#awake ? this.#awake[turn] : turn;
      const neighbours = neighboursOf(elves, xy[2 * elf], xy[2 * elf + 1]);
      if (neighbours === 0) isAsleep[elf] = 1;
      else awake.push(elf);
      const step = choose(neighbours, round);
      if (step && !hasRival(elves, xy[2 * elf], xy[2 * elf + 1], step, round)) moves.push({ elf, step });
    }
    for (const { elf, step } of moves) {
      const x = xy[2 * elf] + step.x;
      const y = xy[2 * elf + 1] + step.y;
      elves.move(elf, x, y);
      // Its new neighbours are on the three cells ahead.
      for (let side = -1; side <= 1; side++) {
        const met = elves.indexOf(x + (step.x || side), y + (step.y || side));
        if (met < 0 || !isAsleep[met]) continue;
        isAsleep[met] = 0;
        awake.push(met);
      }
    }
    this.#awake = awake;
    return moves.length > 0;
  }

  bounds(): Bounds {
    return boundsOf(this.points());
  }

  positions(): Int32Array {
    return sortPositions(new Int32Array(this.points()));
  }

  points(): Float64Array {
    return this.#elves.xy;
  }

  clone(): ThinGroup {
    const copy = new ThinGroup(this.points().slice(), this.round);
    copy.isSettled = this.isSettled;
    return copy;
  }
}
