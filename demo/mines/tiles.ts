import type { Cell } from "moorefield/game";
import type { Point } from "../../src/core/geometry.js";

/** A board as the page draws it. A cell is its count, from 0 to 8, or one of the codes below. */
export interface Tiles {
  width: number;
  height: number;
  cells: Uint8Array;
}

export const CODES = { hidden: 9, flag: 10, mine: 11, exploded: 12, "wrong-flag": 13 } as const;

/** What is drawn over the tiles. */
export interface Overlay {
  /** Each cell's probability of a mine. */
  chances?: Float64Array | undefined;
  /** Cells to outline, by the name of their colour. */
  marks?: Record<string, Point[]> | undefined;
}

export function toTiles(width: number, height: number, cellAt: (x: number, y: number) => Cell): Tiles {
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cellAt(x, y);
      cells[y * width + x] = typeof cell === "number" ? cell : CODES[cell];
    }
  }
  return { width, height, cells };
}

/** Only a certainty is shown as 0 or 100. */
export function toPercent(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.max(1, Math.min(99, Math.round(100 * chance)));
}
