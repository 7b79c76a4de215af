import { formatTime, threeDigits } from "../core/format.js";
import type { Race } from "./race.js";

const WIDTHS = [30, 20, 10, 10, 10, 9];

export const TABLE_HEADING = toLine(["Workload", "Contestant", "First call", "Warm", "Best", "Ratio"]);

/** What a table's words mean. Its key has those that it shows. */
const MEANINGS = {
  "First call": "a call before any of its code has run in this process, which only the first race can have",
  Warm: "a call's time, from input to result, in the median turn of about 10 ms",
  Best: "the same in the fastest turn",
  Ratio: "the warm time over the first contestant's, so more is slower",
  wasm: "moorefield's WebAssembly engine",
  ts: "its TypeScript engine",
  Set: "day 23 as most people solve it, with a Set of positions",
  played: "a game's position at its first guess",
  scattered: "a position whose numbers are shown at random, which is harder than any in a game",
};

/**
 * A line for each contestant. The ratio is its warm time over the first contestant's.
 * @param isCold Whether no race came before. A native program reports only a warm time.
 */
export function formatRace({ task, name, agreed, timings, clockMs }: Race, isCold = false): string {
  const lines = timings.map((timing, index) =>
    toLine([
      index === 0 ? `${task} ${name}` : "",
      timing.name,
      isCold && !timing.name.startsWith("native")
        ? `${clockMs > timing.firstMs / 20 ? "≤" : ""}${formatTime(timing.firstMs)}`
        : "",
      ...[timing.warmMs, timing.bestMs].map(formatTime),
      `${threeDigits(timing.warmMs / timings[0].warmMs)}×`,
    ]),
  );
  return lines.join("") + (agreed ? "" : "  THE RESULTS DIFFER\n");
}

export function formatKey(races: Race[]): string[] {
  const table = TABLE_HEADING + races.map((race) => formatRace(race)).join("");
  return Object.entries(MEANINGS)
    .filter(([word]) => table.includes(` ${word} `) || table.includes(` ${word}\n`))
    .map(([word, meaning]) => `${word.padEnd(10)}  ${meaning}`);
}

function toLine(cells: string[]): string {
  return `${cells.map((cell, index) => (index < 2 ? cell.padEnd(WIDTHS[index]) : cell.padStart(WIDTHS[index]))).join(" ")}\n`;
}
