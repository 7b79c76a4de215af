import type { Bounds } from "../../core/geometry.js";

/** Some elves, played as if there were no others. */
export interface Group {
  /** The last round played. It stops at the first in which none of these elves moves. */
  readonly round: number;
  readonly isSettled: boolean;
  /** Stops at round `last`, or when they settle. */
  playTo(last: number): void;
  bounds(): Bounds;
  /** In reading order. The bounds must fit in 32 bits. */
  positions(): Int32Array;
  /** In any order, and at any distance. */
  points(): Float64Array;
  clone(): Group;
}
