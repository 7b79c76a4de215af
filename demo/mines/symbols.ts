// The package's options for what a person typed in the boxes for symbols. An empty box means the default.

import type { Values } from "../state/kinds.js";

export function boardOptions({ mine, empty, zero }: Pick<Values["count"], "mine" | "empty" | "zero">) {
  return { mine: mine || undefined, empty: empty || undefined, zero: zero || undefined };
}

/** A position that is a list of numbers may have a number, such as -1, for a symbol. */
export function positionOptions({ hidden, zero, flag }: Pick<Values["analyse"], "hidden" | "zero" | "flag">) {
  const read = (typed: string) => (/^(-\d+|\d\d+)$/.test(typed) ? Number(typed) : typed || undefined);
  return { hidden: read(hidden), zero: read(zero), flag: read(flag) };
}
