// Undo and redo, as functions from one history to the next.

import type { Steps } from "./kinds.js";

const MAX_STEPS = 500;
/** In characters. Every change stores the whole history, which must therefore stay quick to write. */
const MAX_PAST_LENGTH = 2 ** 23;

/** The step that leads back to `value` after `change`. */
export function stepBack<Value extends object>(value: Value, change: Partial<Value>): Partial<Value> {
  const changed = Object.entries(change).filter(([name, field]) => field !== value[name as keyof Value]);
  return Object.fromEntries(changed.map(([name]) => [name, value[name as keyof Value]])) as Partial<Value>;
}

/** If the change `joins` the one before it, one undo takes back both. The last step is kept, however long it is. */
export function edited<Value extends object>(steps: Steps<Value>, change: Partial<Value>, joins = false): Steps<Value> {
  const past = steps.past.slice(-MAX_STEPS);
  const last = { ...stepBack(steps.present, change), ...(joins && past.pop()) };
  let length = past.reduce((sum, step) => sum + lengthOf(step), 0);
  while (length > MAX_PAST_LENGTH) length -= lengthOf(past.shift() ?? {});
  return { past: [...past, last], present: { ...steps.present, ...change }, future: [] };
}

export function undone<Value extends object>({ past, present, future }: Steps<Value>): Steps<Value> {
  const step = past[past.length - 1];
  return { past: past.slice(0, -1), present: { ...present, ...step }, future: [...future, stepBack(present, step)] };
}

export const redone = <Value extends object>(steps: Steps<Value>) => reversed(undone(reversed(steps)));

function reversed<Value>({ past, present, future }: Steps<Value>): Steps<Value> {
  return { past: future, present, future: past };
}

function lengthOf(step: object): number {
  return Object.values(step).reduce((sum, field) => sum + (typeof field === "string" ? field.length : 0), 0);
}
