import { DEFAULT_MAX_ROUNDS } from "../../diffusion/limits.js";
import type { Diffusion } from "../../index.js";
import { type Rules, Simulation } from "../explain/simulation.js";

/** Some mistakes never settle, so a replay stops after this many elf-rounds, or this many rounds. */
const MAX_REPLAY_WORK = 6_000_000;
const MAX_REPLAY_ROUNDS = 5000;

interface Player {
  readonly round: number;
  readonly settledAt: number | null;
  step(): unknown;
  positions(): Int32Array;
}

/** The elves at any round, under the puzzle's rules or mistaken ones. Going back starts again. */
export class Run {
  /** Whether a question went unanswered because the replay had used up its rounds. */
  cutShort = false;
  readonly #start: () => Player;
  readonly #lastRound: number;
  #player: Player | undefined;

  constructor(start: Diffusion, rules?: Partial<Rules>) {
    this.#start = rules ? () => new Simulation(start.positions(), 0, rules) : () => start.clone();
    this.#lastRound = rules
      ? Math.min(MAX_REPLAY_ROUNDS, Math.floor(MAX_REPLAY_WORK / start.count))
      : DEFAULT_MAX_ROUNDS;
  }

  /** Undefined if the round is out of reach. */
  after(round: number): Int32Array | undefined {
    if (this.#player && this.#player.round > round) this.#player = undefined;
    return this.#playUntil(round)?.positions();
  }

  /** The first round in which nobody moves, if it comes by round `last`. */
  settledBy(last: number): number | null {
    const settledAt = this.#playUntil(last)?.settledAt ?? null;
    return settledAt !== null && settledAt <= last ? settledAt : null;
  }

  /** A program stops at the first round with no move, so this does too. */
  #playUntil(round: number): Player | undefined {
    if (this.#lastRound > 0) {
      this.#player ??= this.#start();
      const player = this.#player;
      while (player.settledAt === null && player.round < Math.min(round, this.#lastRound)) player.step();
      if (player.settledAt !== null || player.round >= round) return player;
    }
    this.cutShort = true;
    return undefined;
  }
}
