import { isBytes, show } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import { allocate } from "../core/limits.js";
import { checkBoard } from "./cells.js";
import { minesEngine } from "./engines/choose.js";

interface CountOptions extends EngineOptions {
  /** Where to write the counts, in place of a new array. As long as `mines`, and may be `mines` itself. */
  out?: Uint8Array | undefined;
}

/** For rows of `width` cells, non-zero for a mine, gives every cell's count of neighbouring mines. */
export function countMines(mines: Uint8Array, width: number, options: CountOptions = {}): Uint8Array {
  const engine = minesEngine(options.engine);
  checkBoard(mines, width);
  const { out } = options;
  if (out !== undefined && !isBytes(out)) throw new TypeError(`out must be a Uint8Array, not ${show(out)}.`);
  if (out !== undefined && out.length !== mines.length) {
    throw new RangeError(`out must be as long as mines, but they are ${out.length} and ${mines.length}.`);
  }

  const counts = out ?? allocate(Uint8Array, mines.length);
  if (mines.length > 0) engine.count(out && overlap(mines, out) ? new Uint8Array(mines) : mines, width, counts);
  return counts;
}

function overlap(a: Uint8Array, b: Uint8Array): boolean {
  return a.buffer === b.buffer && Math.abs(a.byteOffset - b.byteOffset) < a.length;
}
