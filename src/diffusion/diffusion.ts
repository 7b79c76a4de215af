import binary from "kernels/diffusion";
import { checkInteger } from "../core/arguments.js";
import type { Engine, EngineOptions } from "../core/engine.js";
import type { Bounds } from "../core/geometry.js";
import type { GridInput } from "../text/bytes.js";
import { chooseEngine } from "../wasm/choose-engine.js";
import { type Bitmap, countElves, toPositions, toText } from "./bitmap.js";
import type { Grid } from "./engines/grid.js";
import { TsGrid } from "./engines/ts.js";
import { WasmGrid } from "./engines/wasm.js";
import { checkBoxSize, checkMaxRounds, MAX_BOX_CELLS } from "./limits.js";
import { parsePositions, parseText } from "./parse.js";

const PART_1_ROUNDS = 10;

interface SettleOptions {
  /** The last round to play. The default is 1,000,000, and `Infinity` is allowed. */
  maxRounds?: number | undefined;
}

/**
 * Part 1 is the empty ground in the elves' bounding box after 10 rounds. Part 2 is the first round in
 * which no elf moves, or null if that comes after `maxRounds`.
 */
export function solveDiffusion(
  input: GridInput,
  options: SettleOptions & EngineOptions = {},
): { part1: number; part2: number | null } {
  const maxRounds = checkMaxRounds(options.maxRounds);
  const elves = Diffusion.from(input, options);
  return playBothParts(elves, maxRounds, () => elves.settle({ maxRounds }));
}

/** `settle` plays on from part 1, until the elves settle or reach round `maxRounds`. */
export function playBothParts(
  elves: Diffusion,
  maxRounds: number,
  settle: () => void,
): { part1: number; part2: number | null } {
  const part1 = elves.step(PART_1_ROUNDS).emptyGround;
  settle();
  const { settledAt } = elves;
  return { part1, part2: settledAt !== null && settledAt <= maxRounds ? settledAt : null };
}

/** Elves on an endless plane, played round by round. x grows east and y grows south. */
export class Diffusion {
  readonly #engine: Engine;
  readonly #count: number;
  #round = 0;
  #settledAt: number | null = null;
  /** The elves as of round `#bitmapRound`. The grid, once there is one, has them as of now. */
  #bitmap: Bitmap;
  #bitmapRound = 0;
  #grid: Grid | undefined;

  private constructor(engine: Engine, bitmap: Bitmap, count = countElves(bitmap)) {
    this.#engine = engine;
    this.#bitmap = bitmap;
    this.#count = count;
  }

  /** Reads a grid of `#` and `.`. The first cell of its first row is (0, 0). */
  static from(input: GridInput, options: EngineOptions = {}): Diffusion {
    return new Diffusion(chooseEngine(options.engine, binary), parseText(input).bitmap).#loaded();
  }

  /** Takes x0, y0, x1, y1, …: 32-bit integers, with no cell given twice. */
  static fromPositions(xy: ArrayLike<number>, options: EngineOptions = {}): Diffusion {
    return new Diffusion(chooseEngine(options.engine, binary), parsePositions(xy)).#loaded();
  }

  get engine(): Engine {
    return this.#engine;
  }

  /** The rounds played. */
  get round(): number {
    return this.#round;
  }

  /** Part 2, once that round has been played. */
  get settledAt(): number | null {
    return this.#settledAt;
  }

  /** The number of elves. */
  get count(): number {
    return this.#count;
  }

  /** The smallest box that holds every elf. */
  get bounds(): Bounds {
    return { ...this.#read().bounds };
  }

  /** The cells in `bounds` that hold no elf. */
  get emptyGround(): number {
    const { width, height } = this.#read().bounds;
    return width * height - this.#count;
  }

  /** Plays some rounds. Once the elves have settled, only the round number advances. */
  step(rounds = 1): this {
    const last = this.#round + checkInteger("rounds", rounds, 0, Number.MAX_SAFE_INTEGER - this.#round);
    this.#playUntil(last);
    this.#round = last;
    return this;
  }

  /** Plays until nobody moves and returns that round, or stops at round `maxRounds` and returns null. */
  settle(options: SettleOptions = {}): number | null {
    this.#playUntil(checkMaxRounds(options.maxRounds));
    return this.#settledAt;
  }

  /** x0, y0, x1, y1, … in reading order. */
  positions(): Int32Array {
    return toPositions(this.#read(), this.#count);
  }

  clone(): Diffusion {
    const copy = new Diffusion(this.#engine, this.#read(), this.#count);
    copy.#round = this.#round;
    copy.#bitmapRound = this.#round;
    copy.#settledAt = this.#settledAt;
    return copy;
  }

  /** The bounding box in `#` and `.`, its rows joined by "\n". */
  toString(): string {
    return toText(this.#read());
  }

  /** Loads at once, so that a grid too large for memory fails where it is given. A clone waits for its first round. */
  #loaded(): this {
    if (this.#count > 0) this.#load();
    return this;
  }

  #load(): Grid {
    this.#grid ??= this.#engine === "wasm" ? new WasmGrid(this.#bitmap) : new TsGrid(this.#bitmap);
    return this.#grid;
  }

  #read(): Bitmap {
    if (this.#grid && this.#bitmapRound !== this.#round) {
      this.#bitmap = this.#grid.read();
      this.#bitmapRound = this.#round;
      if (this.#settledAt !== null) this.#grid = undefined;
    }
    return this.#bitmap;
  }

  #playUntil(last: number): void {
    if (this.#count === 0 && this.#round === 0 && last > 0) {
      this.#round = 1;
      this.#settledAt = 1;
    }
    while (this.#round < last && this.#settledAt === null) {
      let safe = this.#bitmapRound + safeRounds(this.#bitmap.bounds) - this.#round;
      if (safe <= 0) safe = safeRounds(this.#read().bounds);
      const grid = this.#load();
      const first = this.#round % 4;
      this.#round += safe > 0 ? grid.play(first, Math.min(safe, last - this.#round)) : this.#tryRound(grid, first);
      if (grid.settled) this.#settledAt = this.#round;
    }
  }

  /** Plays a round that might take the box past its limit, and keeps it only if it does not. */
  #tryRound(grid: Grid, first: number): number {
    this.#grid = undefined;
    const played = grid.play(first, 1);
    const bitmap = grid.read();
    checkBoxSize(bitmap.bounds.width, bitmap.bounds.height);
    this.#grid = grid;
    this.#bitmap = bitmap;
    this.#bitmapRound += played;
    return played;
  }
}

/** The rounds for which a box is sure to stay within the limit: each adds at most a cell on every side. */
function safeRounds({ width, height }: Bounds): number {
  const growth = (Math.sqrt((width - height) ** 2 + 4 * MAX_BOX_CELLS) - width - height) / 2;
  const rounds = Math.floor(growth / 2);
  // The square root may have been rounded up.
  return (width + 2 * rounds) * (height + 2 * rounds) > MAX_BOX_CELLS ? rounds - 1 : rounds;
}
