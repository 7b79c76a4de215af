import { LimitError } from "../core/errors.js";

/** V8 is slow to make a longer array, and at four times this length it ends the process. */
const MAX_ARRAY_LENGTH = 2 ** 25;

/** For a result that a call gives in JavaScript arrays. */
export function checkArrayLength(length: number, items: "cells" | "rows"): void {
  if (length > MAX_ARRAY_LENGTH) throw new LimitError(`The result would have more than the limit of 2^25 ${items}.`);
}
