import type { Bounds } from "../../core/geometry.js";
import { type Bitmap, toPositions } from "../bitmap.js";
import type { Grid } from "../engines/grid.js";
import type { Group } from "./group.js";

export type MakeGrid = (bitmap: Bitmap) => Grid;

/** Elves that stand close enough together for an engine's grid. There is at least one. */
export class GridGroup implements Group {
  round: number;
  isSettled = false;
  readonly count: number;
  readonly #makeGrid: MakeGrid;
  /** The elves as of round `#bitmapRound`. The grid, once there is one, has them as of now. */
  #bitmap: Bitmap;
  #bitmapRound: number;
  #grid: Grid | undefined;

  constructor(makeGrid: MakeGrid, bitmap: Bitmap, count: number, round: number) {
    this.#makeGrid = makeGrid;
    this.#bitmap = bitmap;
    this.count = count;
    this.round = round;
    this.#bitmapRound = round;
  }

  playTo(last: number): void {
    while (this.round < last && !this.isSettled) {
      if (!this.#grid || this.#grid.isCramped) this.#grid = this.#makeGrid(this.read());
      this.round += this.#grid.play(this.round % 4, last - this.round);
      this.isSettled = this.#grid.isSettled;
    }
  }

  read(): Bitmap {
    if (this.#grid && this.#bitmapRound !== this.round) {
      this.#bitmap = this.#grid.read();
      this.#bitmapRound = this.round;
      if (this.isSettled) this.#grid = undefined;
    }
    return this.#bitmap;
  }

  bounds(): Bounds {
    return this.read().bounds;
  }

  positions(): Int32Array {
    return toPositions(this.read(), this.count, Int32Array);
  }

  points(): Float64Array {
    return toPositions(this.read(), this.count, Float64Array);
  }

  clone(): GridGroup {
    const copy = new GridGroup(this.#makeGrid, this.read(), this.count, this.round);
    copy.isSettled = this.isSettled;
    return copy;
  }
}
