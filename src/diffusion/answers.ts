export const PART_1_ROUNDS = 10;
const REPORT_MS = 50;

export interface Answers {
  /** The empty ground in the elves' bounding box after 10 rounds. */
  part1: number;
  /** The first round in which no elf moves, or null if that comes after `maxRounds`. */
  part2: number | null;
}

export interface Progress {
  /** The rounds played so far. */
  round: number;
  /** The number of elves. */
  count: number;
}

export type OnProgress = (progress: Progress) => void;

/** A `Diffusion`, or the `Elves` behind one. */
interface Player extends Readonly<Progress> {
  readonly settledAt: number | null;
  readonly emptyGround: number;
  settle(options: { maxRounds: number }): unknown;
}

export function playBothParts(elves: Player, maxRounds: number, onProgress?: OnProgress): Answers {
  elves.settle({ maxRounds: PART_1_ROUNDS });
  const part1 = elves.emptyGround;
  playWithProgress(elves, maxRounds, onProgress);
  const { settledAt } = elves;
  return { part1, part2: settledAt !== null && settledAt <= maxRounds ? settledAt : null };
}

/** Plays until settled or round `last`. Timers cannot fire in a call, so it plays in stretches of growing length. */
export function playWithProgress(elves: Player, last: number, onProgress?: OnProgress): void {
  let stretch = onProgress ? 8 : last;
  let reportedAt = 0;
  while (elves.settledAt === null && elves.round < last) {
    const start = Date.now();
    if (start - reportedAt >= REPORT_MS) {
      onProgress?.({ round: elves.round, count: elves.count });
      reportedAt = start;
    }
    elves.settle({ maxRounds: Math.min(last, elves.round + stretch) });
    if (Date.now() - start < REPORT_MS / 2) stretch *= 2;
  }
}
