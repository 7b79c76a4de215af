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
  let opened = 0;
  // Spans to open, three numbers each: where the row starts, and the span's first and last cell.
  const spans = [start - (start % width), start, start];
  for (let size = 3; size > 0; ) {
    size -= 3;
    const rowStart = spans[size];
    const rowEnd = rowStart + width - 1;
    const spanEnd = spans[size + 2];
    for (let at = spans[size + 1]; at <= spanEnd; at++) {
      if (cells[at] !== 0) {
        opened += openNumber(cells, at);
        continue;
      }
      let first = at;
      cells[at] = OPEN;
      while (first > rowStart && cells[first - 1] === 0) cells[--first] = OPEN;
      while (at < rowEnd && cells[at + 1] === 0) cells[++at] = OPEN;
      opened += at - first + 1;
      if (first > rowStart) opened += openNumber(cells, --first);
      if (at < rowEnd) opened += openNumber(cells, ++at);
      for (let by = -width; by <= width; by += 2 * width) {
        if (rowStart + by < 0 || rowStart + by >= cells.length) continue;
        spans[size++] = rowStart + by;
        spans[size++] = first + by;
        spans[size++] = at + by;
      }
    }
  }
  return opened;
}

/** 1 if the cell was hidden. It has no branch, which a random board would keep mispredicting. */
function openNumber(cells: Uint8Array, at: number): number {
  const wasHidden = (cells[at] - OPEN) >>> 31;
  cells[at] |= wasHidden * OPEN;
  return wasHidden;
}
