import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { Background } from "./background.js";
import type { Jobs } from "./jobs.worker.js";
import JobsWorker from "./jobs.worker.js?worker";
import { type Outcome, toProblem } from "./problem.js";

/** Each kind of job has a worker of its own, so that none waits for or cancels another. */
export function newWorker(): Background<Jobs> {
  return new Background(JobsWorker);
}

type Job<Value> = (jobs: Remote<Jobs>, showSoFar: (value: Value) => void) => Promise<Value>;

/**
 * A value that a worker works out from the state. `plan` reads the state and returns the job, if there is one.
 * When anything that it read changes, the outcome is busy at once and the old job's result is dropped. So a result is
 * never seen beside an input that it does not belong to.
 * @param patienceMs How long an old job may run on. Only ending its worker stops it, and a new worker starts cold.
 */
export function derive<Value>(plan: () => Job<Value> | undefined, patienceMs = 250): ReadonlySignal<Outcome<Value>> {
  const worker = newWorker();
  let running: Promise<unknown> | undefined;
  let wanted: unknown;

  async function run(job: Job<Value> | undefined, outcome: Signal<Outcome<Value>>): Promise<void> {
    wanted = outcome;
    const timer = setTimeout(() => worker.cancel(), patienceMs);
    await running;
    clearTimeout(timer);
    if (!job || wanted !== outcome) return;
    running = worker
      .call((jobs) => job(jobs, (value) => (outcome.value = { value, isBusy: true })))
      .then(
        (value) => (outcome.value = { value }),
        (error) => (outcome.value = { problem: toProblem(error) }),
      );
  }

  const latest = computed(() => {
    const job = plan();
    const outcome = signal<Outcome<Value>>({ isBusy: job !== undefined });
    run(job, outcome);
    return outcome;
  });
  return computed(() => latest.value.value);
}
