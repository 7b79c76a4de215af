import { formatTime } from "../../src/core/format.js";

export const formatCount = new Intl.NumberFormat("en").format;
export const formatCompact = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** For one call, which may be over before a browser's clock has ticked. Firefox's ticks once a millisecond. */
export function formatCallTime(ms: number): string {
  return ms === 0 ? "< 1 ms" : formatTime(ms);
}
