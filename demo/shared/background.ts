import { type Remote, wrap } from "comlink";

/** A worker whose work can be dropped at any moment, even in the middle of a synchronous solve. */
export class Background<Api> {
  readonly #spawn: () => Worker;
  #running: { worker: Worker; api: Remote<Api> } | undefined;
  /** For each call under way, what ends it. */
  readonly #abandon = new Set<(error?: Error) => void>();

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** Undefined if the work was cancelled. */
  call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result | undefined> {
    this.#running ??= this.#start();
    const { api } = this.#running;
    return new Promise((resolve, reject) => {
      const abandon = (error?: Error) => (error ? reject(error) : resolve(undefined));
      this.#abandon.add(abandon);
      work(api)
        .finally(() => this.#abandon.delete(abandon))
        .then(resolve, reject);
    });
  }

  /** An idle worker is kept, with its warm code. */
  cancel(error?: Error): void {
    if (this.#abandon.size === 0) return;
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const abandon of this.#abandon) abandon(error);
    this.#abandon.clear();
  }

  #start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.#spawn();
    worker.addEventListener("error", () => this.cancel(new Error("The background worker failed. Reload the page.")));
    return { worker, api: wrap<Api>(worker) };
  }
}
