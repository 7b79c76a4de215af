import binary from "kernels/diffusion";
import { checkInteger, checkOptions } from "../core/arguments.js";
import type { Engine, EngineOptions } from "../core/engine.js";
import type { Bounds } from "../core/geometry.js";
import { giveState, stateChanged, stateOf } from "../core/state.js";
import type { GridInput } from "../text/bytes.js";
import { chooseEngine } from "../wasm/choose-engine.js";
import { type Answers, playBothParts } from "./answers.js";
import { Elves, gridsOf, placeElves, readElves } from "./elves.js";
import { checkMaxRounds } from "./limits.js";
import { checkPositions } from "./positions.js";

export interface SettleOptions {
  /** The last round to play. The default is 1,000,000, and `Infinity` is allowed. */
  maxRounds?: number | undefined;
}

export interface PositionsOptions extends EngineOptions {
  /** The rounds that the elves have already played, which decides the next order of directions. The default is 0. */
  round?: number | undefined;
}

/** Both answers for a grid of `#` and `.`. */
export function solveDiffusion(input: GridInput, options: SettleOptions & EngineOptions = {}): Answers {
  const engine = diffusionEngine(options);
  const maxRounds = checkMaxRounds(options.maxRounds);
  return playBothParts(readElves(input, engine), maxRounds);
}

export function diffusionEngine(options: EngineOptions): Engine {
  return chooseEngine(checkOptions(options).engine, binary);
}

/** Elves on an endless plane, played round by round. x grows east and y grows south. */
export class Diffusion {
  readonly engine: Engine;

  private constructor(engine: Engine, elves: Elves) {
    if (!(elves instanceof Elves)) throw new TypeError("Use Diffusion.from(input) or Diffusion.fromPositions(xy).");
    this.engine = engine;
    giveState(this, elves);
  }

  /** Reads a grid of `#` and `.`. The first cell of its first row is (0, 0). */
  static from(input: GridInput, options: EngineOptions = {}): Diffusion {
    const engine = diffusionEngine(options);
    return new Diffusion(engine, readElves(input, engine));
  }

  /** Takes x0, y0, x1, y1, …: 32-bit integers, with no cell given twice. */
  static fromPositions(xy: ArrayLike<number>, options: PositionsOptions = {}): Diffusion {
    const engine = diffusionEngine(options);
    const { round = 0 } = options;
    return new Diffusion(engine, placeElves(checkPositions(xy), gridsOf(engine), checkInteger("round", round)));
  }

  /** The rounds played. */
  get round(): number {
    return elvesOf(this).round;
  }

  /** Part 2, once that round has been played. */
  get settledAt(): number | null {
    return elvesOf(this).settledAt;
  }

  /** The number of elves. */
  get count(): number {
    return elvesOf(this).count;
  }

  /** The smallest box that holds every elf. */
  get bounds(): Bounds {
    return { ...elvesOf(this).bounds };
  }

  /** The cells in `bounds` that hold no elf. */
  get emptyGround(): number {
    return elvesOf(this).emptyGround;
  }

  /** Plays some rounds. Once the elves have settled, only the round number advances. */
  step(rounds = 1): this {
    const last = this.round + checkInteger("rounds", rounds, 0, Number.MAX_SAFE_INTEGER - this.round);
    playTo(this, last, last);
    return this;
  }

  /** Plays until nobody moves and returns that round, or stops at round `maxRounds` and returns null. */
  settle(options: SettleOptions = {}): number | null {
    playTo(this, checkMaxRounds(checkOptions(options).maxRounds));
    return this.settledAt;
  }

  /** x0, y0, x1, y1, … in reading order. */
  positions(): Int32Array {
    return elvesOf(this).positions();
  }

  /** An independent copy. */
  clone(): Diffusion {
    return new Diffusion(this.engine, elvesOf(this).clone());
  }

  /** The bounding box in `#` and `.`, its rows joined by "\n". */
  toString(): string {
    return elvesOf(this).toString();
  }
}

const elvesOf = stateOf<Elves>;

/** Elves that have settled stop counting rounds, unless they are to reach `leastRound`. */
function playTo(diffusion: Diffusion, maxRounds: number, leastRound = 0): void {
  const elves = elvesOf(diffusion);
  try {
    elves.settle({ maxRounds });
    elves.round = Math.max(elves.round, leastRound);
  } finally {
    stateChanged(diffusion, elves);
  }
}
