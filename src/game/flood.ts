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
  if (cells[start] !== 0) return openNumber(cells, start);
  let opened = 0;
  const seeds = [start];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (cells[seed] !== 0) continue;
    const rowStart = seed - (seed % width);
    const rowEnd = rowStart + width - 1;
    let first = seed;
    let last = seed;
    cells[seed] = OPEN;
    while (first > rowStart && cells[first - 1] === 0) cells[--first] = OPEN;
    while (last < rowEnd && cells[last + 1] === 0) cells[++last] = OPEN;
    opened += last - first + 1;

    if (first > rowStart) opened += openNumber(cells, --first);
    if (last < rowEnd) opened += openNumber(cells, ++last);
    if (rowStart > 0) opened += openBorder(cells, first - width, last - width, seeds);
    if (rowEnd + 1 < cells.length) opened += openBorder(cells, first + width, last + width, seeds);
  }
  return opened;
}

/** Opens the hidden numbers from `first` to `last`, and notes the start of each run of hidden zeros. */
function openBorder(cells: Uint8Array, first: number, last: number, seeds: number[]): number {
  let opened = 0;
  for (let at = first; at <= last; at++) {
    if (cells[at] === 0) {
      seeds.push(at);
      while (at < last && cells[at + 1] === 0) at++;
    } else opened += openNumber(cells, at);
  }
  return opened;
}

/** 1 if the cell was hidden. It has no branch, which a random board would keep mispredicting. */
function openNumber(cells: Uint8Array, at: number): number {
  const wasHidden = (cells[at] - OPEN) >>> 31;
  cells[at] |= wasHidden * OPEN;
  return wasHidden;
}
