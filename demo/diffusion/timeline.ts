import type { Diffusion } from "moorefield";

const MAX_CHECKPOINTS = 32;
const MAX_CHECKPOINT_BYTES = 64 * 2 ** 20;
/** The rounds that are played between looks at the clock. */
const STRIDE = 16;

/** The elves at any round. Going back replays from a checkpoint; when there are too many, half are dropped. */
export class Timeline {
  /** Checkpoint i is at round i × spacing. */
  #checkpoints: Diffusion[];
  #spacing = 32;
  #elves: Diffusion;

  constructor(start: Diffusion) {
    this.#checkpoints = [start.clone()];
    this.#elves = start;
  }

  get checkpointCount(): number {
    return this.#checkpoints.length;
  }

  /** The result is the timeline's own: read it, but do not step it. */
  at(round: number): Diffusion {
    const elves = this.#startFor(round);
    while (elves.settledAt === null && this.#checkpoints.length * this.#spacing <= round) {
      this.#keep(elves.step(this.#checkpoints.length * this.#spacing - elves.round).clone());
    }
    return elves.step(round - elves.round);
  }

  /** As `at`, but it stops short after about `ms`. Another call goes on from there. */
  approach(round: number, ms: number): Diffusion {
    const end = performance.now() + ms;
    let elves = this.#startFor(round);
    do elves = this.at(elves.settledAt === null ? Math.min(round, elves.round + STRIDE) : round);
    while (elves.round < round && performance.now() < end);
    return elves;
  }

  /** The latest elves at hand that are not past `round`. */
  #startFor(round: number): Diffusion {
    const nearest = this.#checkpoints[Math.min(Math.floor(round / this.#spacing), this.#checkpoints.length - 1)];
    if (this.#elves.round > round || this.#elves.round < nearest.round) this.#elves = nearest.clone();
    return this.#elves;
  }

  #keep(checkpoint: Diffusion): void {
    this.#checkpoints.push(checkpoint);
    const { length } = this.#checkpoints;
    const { width, height } = checkpoint.bounds;
    if (length <= MAX_CHECKPOINTS && (length * width * height) / 8 <= MAX_CHECKPOINT_BYTES) return;
    this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }
}
