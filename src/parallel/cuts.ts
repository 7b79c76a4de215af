// Where to cut the plane into slabs. Work is counted in the rows of strips that a round sweeps.

/** A slab's core must hold the rows that its neighbours copy, and be worth them. */
const FEWEST_ROWS = 32;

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

  /** The rows, from `first` to before `end`, at which slabs of equal work would start. The first slab's is left out. */
  cuts(threads: number, first: number, end: number): number[] {
    const totals = this.#totals;
    const total = totals[totals.length - 1];
    const slabs = Math.min(threads, Math.floor(total / this.#overhead));
    const cuts: number[] = [];
    for (let row = first + FEWEST_ROWS; row <= end - FEWEST_ROWS && cuts.length < slabs - 1; row++) {
      if (this.#before(row) < ((cuts.length + 1) * total) / slabs) continue;
      cuts.push(row);
      row += FEWEST_ROWS - 1;
    }
    return cuts;
  }

  /** The busiest slab's work, which every round has to wait for. */
  load(cuts: number[]): number {
    const marks = [0, ...cuts.map((row) => this.#before(row)), this.#before(Number.POSITIVE_INFINITY)];
    const most = Math.max(...marks.slice(1).map((mark, slab) => mark - marks[slab]));
    return most + (cuts.length > 0 ? this.#overhead : 0);
  }

  #before(row: number): number {
    return this.#totals[Math.max(0, Math.min(row - this.#top, this.#totals.length - 1))];
  }
}
