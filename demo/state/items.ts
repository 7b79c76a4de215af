// Small values as JSON, for this tab (sessionStorage) or for all (localStorage). A browser may refuse either.

import { attempt } from "../work/problem.js";

export type Area = "sessionStorage" | "localStorage";

const PREFIX = "moorefield.v3.";

export const itemsIn = (area: Area): Record<string, string> => attempt(() => ({ ...globalThis[area] })).value ?? {};

export function readItem(area: Area, name: string): unknown {
  return attempt(() => JSON.parse(globalThis[area].getItem(PREFIX + name) ?? "")).value;
}

/** Returns whether the browser took it. */
export function writeItem(area: Area, name: string, value: unknown): boolean {
  return !attempt(() => globalThis[area].setItem(PREFIX + name, JSON.stringify(value))).problem;
}
