import { Background } from "../shared/background.js";
import { byId, messageOf, onClick, setText } from "../shared/dom.js";
import type { BenchApi } from "./bench.worker.js";
import { TaskResults } from "./results.js";

export function startBenchmark(): void {
  const worker = new Background<BenchApi>(
    () => new Worker(new URL("./bench.worker.ts", import.meta.url), { type: "module" }),
  );
  const progress = byId("race-progress", HTMLProgressElement);
  const results = new Map<string, TaskResults>();

  /** Returns what to say at the end. */
  async function runRaces(): Promise<string> {
    for (const card of results.values()) card.remove();
    results.clear();
    progress.value = 0;
    const names = await worker.call((api) => api.names());
    if (!names) return "Cancelled.";
    progress.max = names.length;
    let agreed = true;
    for (const [index, name] of names.entries()) {
      setText("race-status", `Racing ${index + 1} of ${names.length}: ${name}`);
      const race = await worker.call((api) => api.race(index));
      if (!race) return "Cancelled.";
      const card = results.get(race.task) ?? new TaskResults(race);
      results.set(race.task, card);
      card.add(race);
      agreed &&= race.agreed;
      progress.value = index + 1;
    }
    const verdict = agreed ? `The answers agreed on all ${names.length} workloads.` : "Some answers differed.";
    return `${verdict} A ratio is a warm time over the first solver’s; its bar is logarithmic.`;
  }

  function setRunning(isRunning: boolean): void {
    const [start, cancel] = [byId("race", HTMLButtonElement), byId("cancel-race", HTMLButtonElement)];
    const hadFocus = document.activeElement === (isRunning ? start : cancel);
    start.disabled = isRunning;
    cancel.disabled = !isRunning;
    if (hadFocus) (isRunning ? cancel : start).focus();
  }

  onClick("cancel-race", () => worker.cancel());
  onClick("race", async () => {
    setRunning(true);
    setText("race-status", await runRaces().catch(messageOf));
    setRunning(false);
  });
}
