// A cell is a byte: its count of neighbouring mines, and these flags.
export const COUNT = 0x0f;
export const MINE = 0x10;
export const OPEN = 0x20;
export const FLAGGED = 0x40;

/**
 * Opens a hidden cell that is no mine and, from every zero, the hidden cells round it. Returns how many.
 * It works a run of zeros at a time, from a list, so no board can overflow the call stack.
 */
export function flood(cells: Uint8Array, width: number, start: number): number {
  const spans = new SpanStack();
  let opened = openSpan(cells, width, start - (start % width), start, start, spans);
  while (spans.size > 0) {
    spans.size -= 3;
    const { size, numbers } = spans;
    const rowStart = numbers[size];
    const first = numbers[size + 1];
    const last = numbers[size + 2];
    if (rowStart > 0) opened += openSpan(cells, width, rowStart - width, first - width, last - width, spans);
    if (rowStart + width < cells.length)
      opened += openSpan(cells, width, rowStart + width, first + width, last + width, spans);
  }
  return opened;
}

/** Opens the cells from `from` to `to` of a row, follows their zeros along it, and notes each such run. */
function openSpan(
  cells: Uint8Array,
  width: number,
  rowStart: number,
  from: number,
  to: number,
  spans: SpanStack,
): number {
  const rowEnd = rowStart + width - 1;
  let opened = 0;
  for (let at = from; at <= to; at++) {
    if (cells[at] >= OPEN) continue;
    if (cells[at] !== 0) {
      cells[at] |= OPEN;
      opened++;
      continue;
    }
    let first = at;
    cells[at] = OPEN;
    while (first > rowStart && cells[first - 1] === 0) cells[--first] = OPEN;
    while (at < rowEnd && cells[at + 1] === 0) cells[++at] = OPEN;
    opened += at - first + 1;
    if (first > rowStart) opened += openNumber(cells, --first);
    if (at < rowEnd) opened += openNumber(cells, ++at);
    spans.push(rowStart, first, at);
  }
  return opened;
}

/** Runs whose rows above and below are still to open: each a row's start, a first cell and a last. */
class SpanStack {
  numbers = new Int32Array(15);
  size = 0;

  push(rowStart: number, first: number, last: number): void {
    if (this.size === this.numbers.length) {
      const larger = new Int32Array(4 * this.size);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[this.size++] = rowStart;
    this.numbers[this.size++] = first;
    this.numbers[this.size++] = last;
  }
}

/** 1 if the cell was hidden. It has no branch, which a random board would keep mispredicting. */
function openNumber(cells: Uint8Array, at: number): number {
  const wasHidden = (cells[at] - OPEN) >>> 31;
  cells[at] |= wasHidden * OPEN;
  return wasHidden;
}
