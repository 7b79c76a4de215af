import { LimitError } from "../core/errors.js";

/** What a result may hold in JavaScript arrays. They live on a heap that ends the process when it is full. */
export const MOST = { cells: 2 ** 25, rows: 2 ** 24, fields: 2 ** 22 };

export function checkListed(count: number, items: keyof typeof MOST): void {
  if (count <= MOST[items]) return;
  throw new LimitError(`The result would list more than the limit of 2^${Math.log2(MOST[items])} ${items}.`);
}
