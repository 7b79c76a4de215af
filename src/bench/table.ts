import { formatTime, threeDigits } from "../core/format.js";
import type { Race } from "./race.js";

const WIDTHS = [30, 20, 10, 10, 10, 9];

export const TABLE_HEADING = toLine(["Workload", "Contestant", "First call", "Warm", "Best", "Ratio"]);

/** A line for each contestant. The ratio is its warm time over the first contestant's. */
export function formatRace({ task, name, agreed, timings, clockMs }: Race): string {
  const lines = timings.map((timing, index) =>
    toLine([
      index === 0 ? `${task} ${name}` : "",
      timing.name,
      `${clockMs > timing.firstMs / 20 ? "≤" : ""}${formatTime(timing.firstMs)}`,
      ...[timing.warmMs, timing.bestMs].map(formatTime),
      `${threeDigits(timing.warmMs / timings[0].warmMs)}×`,
    ]),
  );
  return lines.join("") + (agreed ? "" : "  THE RESULTS DIFFER\n");
}

function toLine(cells: string[]): string {
  return `${cells.map((cell, index) => (index < 2 ? cell.padEnd(WIDTHS[index]) : cell.padStart(WIDTHS[index]))).join(" ")}\n`;
}
