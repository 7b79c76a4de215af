import type { Race } from "./race.js";

const WIDTHS = [27, 20, 10, 10, 10, 9];

export const TABLE_HEADING = toLine(["Workload", "Contestant", "First call", "Warm", "Best", "Ratio"]);

/** A line for each contestant. The ratio is its warm time over the first contestant's. */
export function formatRace({ task, name, agreed, timings }: Race): string {
  const lines = timings.map((timing, index) =>
    toLine([
      index === 0 ? `${task} ${name}` : "",
      timing.name,
      ...[timing.firstMs, timing.warmMs, timing.bestMs].map(formatTime),
      `${threeDigits(timing.warmMs / timings[0].warmMs)}×`,
    ]),
  );
  return lines.join("") + (agreed ? "" : "  THE RESULTS DIFFER\n");
}

export function formatTime(ms: number): string {
  if (ms >= 1000) return `${threeDigits(ms / 1000)} s`;
  return ms >= 0.1 ? `${threeDigits(ms)} ms` : `${threeDigits(ms * 1000)} µs`;
}

function threeDigits(value: number): string {
  return value >= 99.95 ? value.toFixed(0) : value.toPrecision(3);
}

function toLine(cells: string[]): string {
  return `${cells.map((cell, index) => (index < 2 ? cell.padEnd(WIDTHS[index]) : cell.padStart(WIDTHS[index]))).join(" ")}\n`;
}
