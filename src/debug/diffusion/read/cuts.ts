// Tells where a frame ends if nothing stands between it and the next, from the number of elves in the input.

/** With this many times the input's elves, lines that have nothing between them hold more than one frame. */
export const TWO_FRAMES = 1.75;

/** What the look of a line says of whether it starts a frame. */
export type Seam = "sure" | "maybe" | undefined;

/**
 * How many lines make the first frame, given the elves on each. Where their sum is near the input's `count`, a sure
 * seam comes first, then the exact sum, then a possible seam, and then the nearest sum.
 */
export function firstFrameLength(elves: readonly number[], count: number, seamAt?: (line: number) => Seam): number {
  let best = { length: 1, cost: Number.POSITIVE_INFINITY };
  for (let length = 1, sum = 0; length <= elves.length; length++) {
    sum += elves[length - 1];
    const error = Math.abs(sum - count);
    const seam = error <= count / 4 && length < elves.length ? seamAt?.(length) : undefined;
    const rank = seam === "sure" ? 0 : error === 0 ? 1 : seam === "maybe" ? 2 : 3;
    if (rank * count + error < best.cost) best = { length, cost: rank * count + error };
  }
  return best.length;
}
