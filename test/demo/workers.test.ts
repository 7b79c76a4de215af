import { signal } from "@preact/signals";
import { expose } from "comlink";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { derive, newWorker } from "../../demo/work/jobs.js";

const workers = vi.hoisted(() => []);

vi.mock("../../demo/work/jobs.worker.js?worker", () => ({
  /** A worker that the test answers for. */
  default: class extends EventTarget {
    asked = [];
    isEnded = false;
    constructor() {
      super();
      workers.push(this);
      const inside = Object.assign(new EventTarget(), {
        postMessage: (data) => this.dispatchEvent(new MessageEvent("message", { data })),
      });
      this.postMessage = (data) => inside.dispatchEvent(new MessageEvent("message", { data }));
      expose({ job: (input) => new Promise((answer) => this.asked.push({ input, answer })) }, inside);
    }
    terminate() {
      this.isEnded = true;
    }
  },
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  workers.length = 0;
  vi.useRealTimers();
});

async function deriveFrom(input) {
  const outcome = derive(() => {
    const given = input.value;
    return (jobs) => jobs.job(given);
  }, 1000);
  outcome.subscribe(() => {});
  await vi.advanceTimersByTimeAsync(0);
  return outcome;
}

test("quick changes keep one worker, which is next given only the latest", async () => {
  const input = signal(0);
  const outcome = await deriveFrom(input);
  for (const next of [1, 2, 3]) {
    input.value = next;
    await vi.advanceTimersByTimeAsync(100);
  }
  const [{ asked }] = workers;
  asked[0].answer("old");
  await vi.advanceTimersByTimeAsync(5000);
  expect(outcome.value).toEqual({ isBusy: true });
  expect(asked.map(({ input }) => input)).toEqual([0, 3]);
  asked[1].answer("new");
  await vi.advanceTimersByTimeAsync(0);
  expect(outcome.value).toEqual({ value: "new" });
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([false]);
});

test("an old job that runs on is ended with its worker", async () => {
  const input = signal(0);
  await deriveFrom(input);
  input.value = 1;
  await vi.advanceTimersByTimeAsync(1001);
  expect(workers.map(({ isEnded, asked }) => [isEnded, asked[0].input])).toEqual([
    [true, 0],
    [false, 1],
  ]);
});

test("a failed load is an error, and a cancel is none", async () => {
  const worker = newWorker();
  const failed = worker.call((jobs) => jobs.job());
  workers[0].dispatchEvent(new Event("error"));
  await expect(failed).rejects.toThrow("failed to load");
  const cancelled = worker.call((jobs) => jobs.job());
  worker.cancel();
  expect(await cancelled).toBeUndefined();
});
