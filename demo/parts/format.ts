import { formatTime } from "../../src/core/format.js";

export const formatCount = new Intl.NumberFormat("en").format;
export const formatCompact = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** For one call, with no more digits than the browser's clock gave. Firefox's ticks once a millisecond. */
export function formatCallTime(ms: number): string {
  if (ms === 0) return "< 1 ms";
  return Number.isInteger(ms) && ms < 1000 ? `${ms} ms` : formatTime(ms);
}
