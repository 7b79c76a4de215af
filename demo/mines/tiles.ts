import { computed, type ReadonlySignal } from "@preact/signals";
import type { Cell, ParsedPosition, Point } from "moorefield/game";
import type { Outcome } from "../work/problem.js";
import type { Supposed } from "./chain.js";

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
  /** The mines that a hint's earlier steps have found. */
  found?: Point[] | undefined;
  /** What a supposition would lead to. */
  chain?: Supposed[] | undefined;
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

export function tilesOf({ width, height, cells }: ParsedPosition): Tiles {
  return toTiles(width, height, (x, y) => cells[y * width + x]);
}

/** For tiles that are open, hidden or flagged. */
export function toPositionText({ width, height, cells }: Tiles): string {
  const rowAt = (y: number) => Array.from(cells.subarray(y * width, (y + 1) * width), (code) => "012345678?F"[code]);
  return Array.from({ length: height }, (_, y) => `${rowAt(y).join("")}\n`).join("");
}

/** A board's last chances stay while its next are worked out, so that the heat map does not blink at each move. */
export function holdChances(
  outcome: () => Outcome<Float64Array>,
  board: () => string,
): ReadonlySignal<Overlay["chances"]> {
  let last: { board: string; chances: Overlay["chances"] } | undefined;
  return computed(() => {
    const { value, isBusy } = outcome();
    if (!isBusy || last?.board !== board()) last = { board: board(), chances: value };
    return last.chances;
  });
}

/** Only a certainty is shown as 0 or 100. */
export function toPercent(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.max(1, Math.min(99, Math.round(100 * chance)));
}
