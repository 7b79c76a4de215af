import { checkInteger } from "../core/arguments.js";
import { LimitError } from "../core/errors.js";

export const MAX_BOX_CELLS = 2 ** 30;
export const DEFAULT_MAX_ROUNDS = 1_000_000;

export function checkBoxSize(width: number, height: number): void {
  if (width * height > MAX_BOX_CELLS) {
    throw new LimitError(`The elves' bounding box would be ${width}×${height}, past the limit of 2^30 cells.`);
  }
}

export function checkMaxRounds(maxRounds: number = DEFAULT_MAX_ROUNDS): number {
  return maxRounds === Number.POSITIVE_INFINITY ? maxRounds : checkInteger("maxRounds", maxRounds);
}
