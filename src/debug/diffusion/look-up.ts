// Looks pictures up among the rounds of a run: the right one, or the replay of a mistake.

import type { Bounds } from "../../core/geometry.js";
import type { Diffusion } from "../../diffusion/diffusion.js";
import { DEFAULT_MAX_ROUNDS } from "../../diffusion/limits.js";
import { type Picture, pictureOf } from "./picture.js";

/**
 * Elves spread out, so a run whose box has outgrown a picture by more cells than this is not played on in search of
 * it. A side of the box can step back only in every fourth round, and only if no elf on it stays.
 */
export const MOST_SHRINKING = 8;

/** The elves after some round. A `Diffusion` is one. */
export interface Elves {
  bounds: Bounds;
  positions(): ArrayLike<number>;
}

/** Round 0, round 1, and so on, until the elves have settled. */
export function* rightRun(start: Diffusion): Generator<Elves> {
  const elves = start.clone();
  do yield elves;
  while (elves.round < DEFAULT_MAX_ROUNDS && elves.step().settledAt === null);
}

/**
 * The round that each picture shows, up to the first picture that shows none. They may come in any order, and the run
 * is played once. Where several rounds look alike, the one that follows the picture before is preferred.
 */
export function lookUp(pictures: readonly Picture[], run: Iterable<Elves>): number[] {
  const sizeOf = ({ width, height }: Bounds) => `${width} ${height}`;
  const sizes = new Set(pictures.map(({ bounds }) => sizeOf(bounds)));
  const rounds = run[Symbol.iterator]();
  /** By round, for those that have the size of some picture. */
  const keys: (string | undefined)[] = [];
  const firstRounds = new Map<string, number>();
  let box: Bounds = { x: 0, y: 0, width: 0, height: 0 };

  function play(): boolean {
    const { done, value: elves } = rounds.next();
    if (done) return false;
    box = elves.bounds;
    const key = sizes.has(sizeOf(box)) ? pictureOf(elves.positions()).key : undefined;
    if (key && !firstRounds.has(key)) firstRounds.set(key, keys.length);
    keys.push(key);
    return true;
  }

  const found: number[] = [];
  for (const { key, bounds } of pictures) {
    const next = (found.at(-1) ?? -1) + 1;
    if (keys.length === next) play();
    const hasOutgrown = () => Math.max(box.width - bounds.width, box.height - bounds.height) > MOST_SHRINKING;
    while (!firstRounds.has(key) && !hasOutgrown() && play());
    // Once a run has ended, every later round is like its last.
    const round = keys[Math.min(next, keys.length - 1)] === key ? next : firstRounds.get(key);
    if (round === undefined) break;
    found.push(round);
  }
  return found;
}
