// What the races showed, in words.

import type { Race, Timing } from "moorefield/bench";
import { formatTime } from "../../src/core/format.js";

const NAMES: Record<string, string> = { ts: "TypeScript" };

export const nameOf = ({ name }: Timing) => NAMES[name] ?? name;

function formatRatio(ratio: number): string {
  return `${ratio.toLocaleString("en", { maximumSignificantDigits: ratio < 100 ? 2 : 3 })}×`;
}

/** `ratio` is a solver's time over the fastest one's. */
export function tellSpeed(ratio: number): string {
  if (ratio === 1) return "fastest";
  return formatRatio(ratio) === "1×" ? "as fast" : `${formatRatio(ratio)} slower`;
}

/** How the first solver fared against the second, or nothing if it ran alone. */
export function compare({ timings: [first, second] }: Race): string | undefined {
  if (!second) return undefined;
  const verb = first.name.endsWith("threads") ? "are" : "is";
  const ratio = second.warmMs / first.warmMs;
  const times = formatRatio(Math.max(ratio, 1 / ratio));
  const words = times === "1×" ? "as fast as" : `${times} ${ratio > 1 ? "as fast as" : "slower than"}`;
  return `${nameOf(first)} ${verb} ${words} ${nameOf(second)}`;
}

/** For a run's first race. In any other, the code has run before. */
export function tellFirstCall({ timings, clockMs }: Race): string {
  const times = timings.map(
    (timing) => `${nameOf(timing)} ${clockMs > timing.firstMs / 20 ? "at most " : ""}${formatTime(timing.firstMs)}`,
  );
  return `The very first call, on code that had not yet run: ${times.join(", ")}.`;
}

/** Why threads were not raced, in a page with these properties. */
export function tellNoThreads(page: { isIsolated: boolean; sharesMemory: boolean; cores: number }): string {
  let need = "WebAssembly SIMD";
  if (!page.isIsolated) need = "a cross-origin isolated page, such as “npm run demo” serves";
  else if (!page.sharesMemory) need = "SharedArrayBuffer, which this browser does not offer";
  else if (page.cores < 2) need = "more than one core";
  return `Threads were not raced: they need ${need}.`;
}

/** A solver that ran alone has agreed with nobody. */
export function tellAgreement(races: Race[]): string {
  if (races.some(({ agreed }) => !agreed)) return "Some answers differed.";
  const compared = races.filter(({ timings }) => timings.length > 1).length;
  if (compared === races.length) return `The answers agreed on all ${compared} workloads.`;
  const agreed = compared > 0 ? `The answers agreed on ${compared} workloads. ` : "";
  return `${agreed}Only one solver ran on ${races.length - compared} workloads, so nothing was compared there.`;
}
