// Memory and work come out of one budget, so a hard position stops at the same point on every machine.

/** A multiplication costs 1. The caller provides a byte of memory for every 4 of the budget. */
const BYTE_COST = 4;

let left: i64 = 0;
/** Memory is handed out in order and never freed. The next count starts again from the beginning. */
export let nextFree: usize = 0;

export function startBudget(memory: usize, budget: i32): void {
  nextFree = memory;
  left = budget;
}

export function spend(work: i64): void {
  left -= work;
}

/** The address of `bytes` bytes, a multiple of 16. Ask `isOverBudget` before writing to them. */
export function take(bytes: i32): usize {
  spend(<i64>bytes * BYTE_COST);
  nextFree += bytes;
  return nextFree - bytes;
}

export function isOverBudget(): bool {
  return left < 0;
}
