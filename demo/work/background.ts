import { type Remote, wrap } from "comlink";
import { warn } from "../state/messages.js";

const FAILED = "A part of this page failed to load, so some results are missing. Check your connection, and reload.";

/** A worker whose work can be dropped at any moment, even in the middle of a synchronous solve. */
export class Background<Api> {
  readonly #Worker: new () => Worker;
  #running: { worker: Worker; api: Remote<Api> } | undefined;
  /** For each call under way, what ends it. */
  readonly #abandon = new Set<() => void>();

  constructor(kind: new () => Worker) {
    this.#Worker = kind;
  }

  /** Undefined if the work was cancelled, or if the worker failed, which the person is told. */
  call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.#running ??= this.#start();
      const abandon = () => resolve(undefined);
      this.#abandon.add(abandon);
      work(this.#running.api)
        .finally(() => this.#abandon.delete(abandon))
        .then(resolve, reject);
    });
  }

  /** An idle worker is kept, with its warm code. */
  cancel(): void {
    if (this.#abandon.size === 0) return;
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const abandon of this.#abandon) abandon();
    this.#abandon.clear();
  }

  #start(): { worker: Worker; api: Remote<Api> } {
    const worker = new this.#Worker();
    worker.addEventListener("error", () => {
      if (worker !== this.#running?.worker) return;
      warn(FAILED);
      this.cancel();
    });
    return { worker, api: wrap<Api>(worker) };
  }
}
