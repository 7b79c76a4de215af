// Elves as they are played on any engine's grid, within the limit on their box. `Diffusion` is its public face.

import type { Engine } from "../core/engine.js";
import type { Bounds } from "../core/geometry.js";
import { type GridInput, toBytes } from "../text/bytes.js";
import { type Bitmap, countElves } from "./bitmap.js";
import type { Grid } from "./engines/grid.js";
import { TsGrid } from "./engines/ts.js";
import { WasmGrid } from "./engines/wasm.js";
import { readCleanText } from "./engines/wasm-text.js";
import { checkBoxSize, MAX_BOX_CELLS } from "./limits.js";
import { parseText } from "./parse.js";

export type MakeGrid = (bitmap: Bitmap) => Grid;

export function gridsOf(engine: Engine): MakeGrid {
  return (bitmap) => (engine === "wasm" ? new WasmGrid(bitmap) : new TsGrid(bitmap));
}

export function readElves(input: GridInput, engine: Engine, makeGrid = gridsOf(engine)): Elves {
  const bytes = toBytes(input);
  const clean = engine === "wasm" ? readCleanText(bytes) : undefined;
  return new Elves(makeGrid, clean?.bitmap ?? parseText(bytes).bitmap, clean?.count).load();
}

export class Elves {
  readonly count: number;
  round = 0;
  settledAt: number | null = null;
  readonly #makeGrid: MakeGrid;
  /** The elves as of round `#bitmapRound`. The grid, once there is one, has them as of now. */
  #bitmap: Bitmap;
  #bitmapRound = 0;
  #grid: Grid | undefined;

  constructor(makeGrid: MakeGrid, bitmap: Bitmap, count = countElves(bitmap)) {
    this.#makeGrid = makeGrid;
    this.#bitmap = bitmap;
    this.count = count;
  }

  /** Makes the grid now, so that one too large for memory fails where it is given. Otherwise the first round does. */
  load(): this {
    if (this.count > 0) this.#grid ??= this.#makeGrid(this.#bitmap);
    return this;
  }

  read(): Bitmap {
    if (this.#grid && this.#bitmapRound !== this.round) {
      this.#bitmap = this.#grid.read();
      this.#bitmapRound = this.round;
      if (this.settledAt !== null) this.#grid = undefined;
    }
    return this.#bitmap;
  }

  get emptyGround(): number {
    const { width, height } = this.read().bounds;
    return width * height - this.count;
  }

  clone(): Elves {
    const copy = new Elves(this.#makeGrid, this.read(), this.count);
    copy.round = this.round;
    copy.#bitmapRound = this.round;
    copy.settledAt = this.settledAt;
    return copy;
  }

  /** Stops at round `maxRounds`, or at the first round in which nobody moves. */
  settle({ maxRounds: last }: { maxRounds: number }): void {
    while (this.round < last && this.settledAt === null) {
      let safe = this.#bitmapRound + safeRounds(this.#bitmap.bounds) - this.round;
      if (safe <= 0) safe = safeRounds(this.read().bounds);
      const grid = this.load().#grid;
      const first = this.round % 4;
      if (!grid) this.round++;
      else this.round += safe > 0 ? grid.play(first, Math.min(safe, last - this.round)) : this.#tryRound(grid, first);
      if (!grid || grid.settled) this.settledAt = this.round;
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
