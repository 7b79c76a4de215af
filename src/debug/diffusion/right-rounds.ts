// The rounds that the puzzle's rules give, played by the kernels.

import { diffusionEngine } from "../../diffusion/diffusion.js";
import { Elves, gridsOf } from "../../diffusion/elves.js";
import { DEFAULT_MAX_ROUNDS } from "../../diffusion/limits.js";
import type { Rounds } from "./align.js";
import type { Shape } from "./shape.js";

/** The latest rounds are kept, up to this many words of bitmap. An earlier one is played again. */
const KEPT_WORDS = 2 ** 21;

export class RightRounds implements Rounds {
  readonly start: Shape;
  last = Number.POSITIVE_INFINITY;
  readonly #startRound: number;
  readonly #kept = new Map<number, Shape>();
  #elves: Elves | undefined;

  /** `start` is the elves after round `startRound`. No earlier round may be asked for. */
  constructor(start: Shape, startRound = 0) {
    this.start = start;
    this.#startRound = startRound;
  }

  after(round: number): Shape {
    const played = Math.min(round, this.last, DEFAULT_MAX_ROUNDS);
    const shape = played <= this.#startRound ? this.start : (this.#kept.get(played) ?? this.#play(played));
    if (played === DEFAULT_MAX_ROUNDS) this.last = played;
    return shape;
  }

  #play(round: number): Shape {
    if (!this.#elves || this.#elves.round > round) {
      this.#elves = new Elves(gridsOf(diffusionEngine({})), this.start, this.start.count);
      this.#elves.round = this.#startRound;
    }
    this.#elves.settle({ maxRounds: round });
    this.last = this.#elves.settledAt ?? this.last;
    const shape = { ...this.#elves.read(), count: this.start.count };
    for (const oldest of this.#kept.keys()) {
      if (this.#kept.size * shape.words.length <= KEPT_WORDS) break;
      this.#kept.delete(oldest);
    }
    this.#kept.set(Math.min(round, this.last), shape);
    return shape;
  }
}
