export const RANGE_BYTES: i32 = 8;

/** The numbers from `first` to `last`, both included and neither negative. A view of 8 bytes of memory. */
@unmanaged
export class Range {
  first: i32 = 0;
  last: i32 = 0;

  get isEmpty(): bool {
    return this.last < 0;
  }

  set(first: i32, last: i32): void {
    this.first = first;
    this.last = last;
  }

  clear(): void {
    this.set(i32.MAX_VALUE, -1);
  }

  widen(by: i32): void {
    if (!this.isEmpty) this.set(this.first - by, this.last + by);
  }

  include(first: i32, last: i32): void {
    this.set(min(this.first, first), max(this.last, last));
  }
}
