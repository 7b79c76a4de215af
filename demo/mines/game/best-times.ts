// The best time on each kind of board, of the games that were won without help.

import type { Game } from "moorefield/game";
import * as v from "valibot";
import { setting } from "../../state/settings.js";
import { levelOf } from "../levels.js";

/** Seconds, by `nameOf`. */
export const bestTimes = setting("bestTimes", v.record(v.string(), v.pipe(v.number(), v.minValue(0))), {});

/** The kind of board, which is the same if it is turned on its side. Best times are stored under it, so it never changes. */
export function nameOf({ width, height, mineCount: mines, noGuess, level }: Game): string {
  const size =
    levelOf({ width, height, mines })?.name ?? `${Math.max(width, height)}×${Math.min(width, height)} with ${mines}`;
  return [size, noGuess && "no guessing", level].filter(Boolean).join(", ");
}

export function isBest(game: Game, seconds: number): boolean {
  return bestTimes.value[nameOf(game)] === seconds;
}

export function noteTime(game: Game, seconds: number): void {
  const name = nameOf(game);
  bestTimes.update((times) => ({ ...times, [name]: Math.min(seconds, times[name] ?? seconds) }));
}

export const formatSeconds = (seconds: number) => `${seconds.toFixed(2)} s`;
