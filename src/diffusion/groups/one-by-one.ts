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
  #awake: number[] = [];
  readonly #isAwake: Uint8Array;

  constructor(xy: Float64Array, round: number) {
    this.round = round;
    this.#elves = PointSet.of(xy);
    this.#isAwake = allocate(Uint8Array, this.#elves.size);
    for (let elf = 0; elf < this.#elves.size; elf++) this.#wake(elf);
  }

  playTo(last: number): void {
    while (this.round < last && !this.isSettled) this.isSettled = !this.#playRound(++this.round);
  }

  /** Returns whether any elf moved. */
  #playRound(round: number): boolean {
    const elves = this.#elves;
    const { xy } = elves;
    const awake = this.#awake;
    this.#awake = [];
    const moves: { elf: number; step: Direction }[] = [];
    for (const elf of awake) {
      const neighbours = neighboursOf(elves, xy[2 * elf], xy[2 * elf + 1]);
      if (neighbours === 0) this.#isAwake[elf] = 0;
      else this.#awake.push(elf);
      const step = choose(neighbours, round);
      if (step && !hasRival(elves, xy[2 * elf], xy[2 * elf + 1], step, round)) moves.push({ elf, step });
    }
    for (const { elf, step } of moves) {
      const x = xy[2 * elf] + step.x;
      const y = xy[2 * elf + 1] + step.y;
      elves.move(elf, x, y);
      // Its new neighbours are on the three cells ahead.
      for (let side = -1; side <= 1; side++) {
        this.#wake(elves.indexOf(x + (step.x || side), y + (step.y || side)));
      }
    }
    return moves.length > 0;
  }

  #wake(elf: number): void {
    if (elf < 0 || this.#isAwake[elf]) return;
    this.#isAwake[elf] = 1;
    this.#awake.push(elf);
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
    const copy = new ThinGroup(this.points(), this.round);
    copy.isSettled = this.isSettled;
    return copy;
  }
}
