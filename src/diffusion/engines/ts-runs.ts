/** Runs this close are joined: a sweep reads and writes a few words beyond its own. */
const GAP = 8;

/** Runs of consecutive words, in rising order. */
export class Runs {
  /** first0, last0, first1, last1, … up to `length`. */
  readonly ends: number[] = [];
  length = 0;

  /** `first` must not be less than that of the last run added. */
  add(first: number, last: number): void {
    const { ends, length } = this;
    if (length > 0 && first <= ends[length - 1] + GAP) {
      ends[length - 1] = Math.max(ends[length - 1], last);
    } else {
      ends[length] = first;
      ends[length + 1] = last;
      this.length += 2;
    }
  }

  /** Becomes the union of two others, and empties them. */
  takeUnion(a: Runs, b: Runs): void {
    this.length = 0;
    for (let inA = 0, inB = 0; inA < a.length || inB < b.length; ) {
      if (inB === b.length || (inA < a.length && a.ends[inA] < b.ends[inB])) this.add(a.ends[inA++], a.ends[inA++]);
      else this.add(b.ends[inB++], b.ends[inB++]);
    }
    a.length = 0;
    b.length = 0;
  }
}
