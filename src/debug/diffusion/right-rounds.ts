// The rounds that the puzzle's rules give, played by the kernels.

import { Diffusion } from "../../diffusion/diffusion.js";
import type { Rounds } from "./align.js";
import { positionsOf, type Shape, shapeOf } from "./shape.js";

export class RightRounds implements Rounds {
  readonly start: Shape;
  last = Number.POSITIVE_INFINITY;
  readonly #kept: Shape[];
  readonly #elves: Diffusion;

  constructor(start: Shape) {
    this.start = start;
    this.#kept = [start];
    this.#elves = Diffusion.fromPositions(positionsOf(start));
  }

  after(round: number): Shape {
    while (this.#elves.round < Math.min(round, this.last)) {
      this.#kept.push(shapeOf(this.#elves.step().positions()));
      this.last = this.#elves.settledAt ?? this.last;
    }
    return this.#kept[Math.min(round, this.last)];
  }
}
