// Where to cut the plane into slabs. Work is counted in the rows of strips that a round sweeps.
// Cores differ in speed, so a slab's share of the work follows the speed at which its thread has lately played.

/** A slab's core must hold the rows that its neighbours copy, and be worth them. */
const FEWEST_ROWS = 32;
/** The weight of the latest measure of a speed. One interruption of a thread should not move the cuts far. */
const NEWS = 0.25;

/** The work in each row of the plane, from row `top` on, as running totals. */
export class Work {
  readonly #top: number;
  readonly #totals: Float64Array;
  /** What a round costs each slab for having neighbours: meeting them, and playing copies of their rows. */
  readonly #overhead: number;

  /** `changes` holds, for each row, how many more strips are awake than in the row above. */
  constructor(top: number, changes: Int32Array, strips: number) {
    this.#top = top;
    this.#totals = new Float64Array(changes.length);
    this.#overhead = 150 + 8 * strips;
    for (let row = 1, awake = 0; row < changes.length; row++) {
      awake += changes[row - 1];
      this.#totals[row] = this.#totals[row - 1] + awake;
    }
  }

  /**
   * The rows, from `first` to before `end`, at which slabs would start that all take the same time. The first slab's
   * is left out. `speeds` has a number for each thread.
   */
  cuts(speeds: number[], first: number, end: number): number[] {
    const total = this.#before(Number.POSITIVE_INFINITY);
    const shares = speeds.slice(0, Math.floor(total / this.#overhead));
    const cuts: number[] = [];
    const workPerShare = total / sum(shares);
    let due = shares[0];
    for (let row = first + FEWEST_ROWS; row <= end - FEWEST_ROWS && cuts.length < shares.length - 1; row++) {
      if (this.#before(row) < due * workPerShare) continue;
      cuts.push(row);
      due += shares[cuts.length];
      row += FEWEST_ROWS - 1;
    }
    return cuts;
  }

  /** Each slab's work in a round. */
  bySlab(cuts: number[]): number[] {
    const marks = [0, ...cuts.map((row) => this.#before(row)), this.#before(Number.POSITIVE_INFINITY)];
    return marks.slice(1).map((mark, slab) => mark - marks[slab] + (cuts.length > 0 ? this.#overhead : 0));
  }

  /** The time of the slowest slab, which every round has to wait for, in work at a speed of 1. */
  load(cuts: number[], speeds: number[]): number {
    return Math.max(...this.bySlab(cuts).map((work, slab) => work / speeds[slab]));
  }

  #before(row: number): number {
    return this.#totals[Math.max(0, Math.min(row - this.#top, this.#totals.length - 1))];
  }
}

/** Moves the first speeds towards what the slabs' work and times now show. Those average 1. */
export function updateSpeeds(speeds: number[], works: number[], times: number[]): void {
  // A browser's clock may be too coarse to tell.
  if (times.includes(0)) return;
  const measured = works.map((work, slab) => work / times[slab]);
  const mean = sum(measured) / measured.length;
  if (mean > 0) for (const [slab, speed] of measured.entries()) speeds[slab] += NEWS * (speed / mean - speeds[slab]);
}

function sum(numbers: number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
