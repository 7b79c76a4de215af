// The right run, as something to hold frames against.

import type { Diffusion } from "../../../diffusion/diffusion.js";
import { DEFAULT_MAX_ROUNDS } from "../../../diffusion/limits.js";
import { type Shape, shapeOf } from "./shape.js";

/** A run whose box has outgrown a frame's by this much will not come to show it. */
const MOST_SHRINKING = 8;

export class Run {
  readonly start: Diffusion;
  /** Each round is measured once, so frames may ask for them in any order. */
  readonly #shapes = new Map<number, Shape>();
  #elves: Diffusion;
  #lastRound = DEFAULT_MAX_ROUNDS;

  constructor(start: Diffusion) {
    this.start = start;
    this.#elves = start.clone();
  }

  positionsAfter(round: number): Int32Array {
    if (this.#elves.round > round) this.#elves = this.start.clone();
    const settledAt = this.#elves.settle({ maxRounds: Math.min(round, this.#lastRound) });
    this.#lastRound = settledAt ?? this.#lastRound;
    return this.#elves.positions();
  }

  shapeAfter(round: number): Shape {
    const played = Math.min(round, this.#lastRound);
    const shape = this.#shapes.get(played) ?? shapeOf(this.positionsAfter(played));
    this.#shapes.set(played, shape);
    return shape;
  }

  /** The first round from `first` on that has a shape. */
  find(shape: Shape, first: number): number | undefined {
    if (shape.count !== this.start.count) return undefined;
    for (let round = first; ; round++) {
      if (this.shapeAfter(round).hash === shape.hash) return round;
      if (this.#isPast(shape, round)) return undefined;
    }
  }

  /** The first round whose box is most like a shape's, and the cells by which their sides differ in all. */
  nearestBox(shape: Shape): { round: number; error: number } {
    let best = { round: 0, error: Number.POSITIVE_INFINITY };
    for (let round = 0; ; round++) {
      const { width, height } = this.shapeAfter(round);
      const error = Math.abs(width - shape.width) + Math.abs(height - shape.height);
      if (error < best.error) best = { round, error };
      if (error === 0 || this.#isPast(shape, round)) return best;
    }
  }

  #isPast(shape: Shape, round: number): boolean {
    const { width, height } = this.shapeAfter(round);
    return round >= this.#lastRound || Math.max(width - shape.width, height - shape.height) > MOST_SHRINKING;
  }
}
