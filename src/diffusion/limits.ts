import { checkInteger } from "../core/arguments.js";

export const DEFAULT_MAX_ROUNDS = 1_000_000;

export function checkMaxRounds(maxRounds: number = DEFAULT_MAX_ROUNDS): number {
  return maxRounds === Number.POSITIVE_INFINITY ? maxRounds : checkInteger("maxRounds", maxRounds);
}
