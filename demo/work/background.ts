import { type Remote, wrap } from "comlink";
import { warn } from "../state/messages.js";

const FAILED = "A part of this page failed to load. Check your connection, and reload.";

/** A worker whose work can be dropped at any moment, even in the middle of a synchronous solve. */
export class Background<Api> {
  readonly #Worker: new () => Worker;
  #running: { worker: Worker; api: Remote<Api> } | undefined;
  /** For each call under way, what ends it. */
  readonly #calls = new Set<(error?: Error) => void>();

  constructor(kind: new () => Worker) {
    this.#Worker = kind;
  }

  /** Undefined if the work was cancelled. A worker that fails to load is an error, and the next call tries again. */
  call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.#running ??= this.#start();
      const end = (error?: Error) => (error ? reject(error) : resolve(undefined));
      this.#calls.add(end);
      work(this.#running.api)
        .finally(() => this.#calls.delete(end))
        .then(resolve, reject);
    });
  }

  /** An idle worker is kept, with its warm code. */
  cancel(): void {
    if (this.#calls.size > 0) this.#stop();
  }

  #start(): { worker: Worker; api: Remote<Api> } {
    const worker = new this.#Worker();
    worker.addEventListener("error", () => {
      if (worker !== this.#running?.worker) return;
      warn(FAILED);
      this.#stop(new Error(FAILED));
    });
    return { worker, api: wrap<Api>(worker) };
  }

  #stop(error?: Error): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const end of this.#calls) end(error);
    this.#calls.clear();
  }
}
