export const HIDDEN = 0;
export const OPEN = 1;
export const FLAGGED = 2;

/**
 * Opens a hidden cell that is no mine and, from every zero, the hidden cells round it. Returns how many.
 * It works a run of zeros at a time, from a list, so no board can overflow the call stack.
 */
export function flood(counts: Uint8Array, states: Uint8Array, width: number, start: number): number {
  if (counts[start] !== 0) {
    states[start] = OPEN;
    return 1;
  }
  let opened = 0;
  const seeds = [start];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (states[seed] !== HIDDEN) continue;
    const rowStart = seed - (seed % width);
    const rowEnd = rowStart + width - 1;
    let first = seed;
    let last = seed;
    while (first > rowStart && (counts[first - 1] | states[first - 1]) === 0) first--;
    while (last < rowEnd && (counts[last + 1] | states[last + 1]) === 0) last++;
    states.fill(OPEN, first, last + 1);
    opened += last - first + 1;

    const from = Math.max(first - 1, rowStart);
    const to = Math.min(last + 1, rowEnd);
    opened += openBorder(counts, states, from, from, seeds) + openBorder(counts, states, to, to, seeds);
    if (rowStart > 0) opened += openBorder(counts, states, from - width, to - width, seeds);
    if (rowEnd + 1 < counts.length) opened += openBorder(counts, states, from + width, to + width, seeds);
  }
  return opened;
}

/** Opens the hidden numbers from `first` to `last`, and notes the start of each run of hidden zeros. */
function openBorder(counts: Uint8Array, states: Uint8Array, first: number, last: number, seeds: number[]): number {
  let opened = 0;
  let inRun = false;
  for (let cell = first; cell <= last; cell++) {
    const isHiddenZero = (counts[cell] | states[cell]) === 0;
    if (isHiddenZero && !inRun) seeds.push(cell);
    inRun = isHiddenZero;
    if (!isHiddenZero && states[cell] === HIDDEN) {
      states[cell] = OPEN;
      opened++;
    }
  }
  return opened;
}
