// The one file that tells Node's worker threads from Web Workers. It asks for Node's modules at run time, so that
// a bundler for the web has nothing to resolve.

/// <reference types="node" />

import type { Report, WorkOrder } from "./messages.js";

export interface Thread {
  post(order: WorkOrder, transfer?: ArrayBuffer[]): void;
  /** Whether the thread keeps a Node process alive. */
  holdProcess(isHeld: boolean): void;
  stop(): void;
}

function nodeThreads() {
  return globalThis.process?.getBuiltinModule?.("node:worker_threads");
}

export function availableCores(): number {
  const os = globalThis.process?.getBuiltinModule?.("node:os");
  return os?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** A browser shares memory between threads only on a page that is cross-origin isolated. */
export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer === "function" && (nodeThreads() !== undefined || globalThis.crossOriginIsolated);
}

interface Listeners {
  onReport(report: Report): void;
  /** Also called after `stop`. */
  onDeath(error: Error): void;
}

/** Runs a script on a new thread. An Electron renderer has Node's module, but can start only the web's workers. */
export function startThread(source: string, listeners: Listeners): Thread {
  let refusal: unknown = new Error("This platform has no workers");
  for (const start of [startNodeThread, startWebThread]) {
    try {
      const thread = start(source, listeners);
      if (thread) return thread;
    } catch (error) {
      refusal = error;
    }
  }
  throw cannotStart(refusal as Error);
}

function cannotStart(cause: Error): Error {
  const permit = globalThis.document
    ? "A page's Content Security Policy must allow worker-src blob:, and Trusted Types need a default policy for that URL"
    : "Under Node's --permission, add --allow-worker";
  const instead = 'Or use solveDiffusion from "moorefield", which needs no worker';
  return new Error(`No worker can start: ${cause.message.replace(/\.$/, "")}. ${permit}. ${instead}.`, { cause });
}

function startNodeThread(source: string, { onReport, onDeath }: Listeners): Thread | undefined {
  const node = nodeThreads();
  if (!node) return undefined;
  const worker = new node.Worker(source, { eval: true });
  worker.on("message", onReport);
  for (const event of ["error", "exit"]) worker.on(event, (cause) => onDeath(died(cause)));
  return {
    post: (order, transfer) => worker.postMessage(order, transfer),
    holdProcess: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

function startWebThread(source: string, { onReport, onDeath }: Listeners): Thread | undefined {
  if (typeof Worker !== "function") return undefined;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
  worker.onmessage = ({ data }) => onReport(data);
  worker.onmessageerror = () => onDeath(died(new Error("Its message could not be read.")));
  worker.onerror = (event) => {
    event.preventDefault();
    // Only a script that ran can give a message.
    onDeath(event.message ? died(new Error(event.message)) : cannotStart(new Error("The browser refused its script")));
  };
  return {
    post: (order, transfer = []) => worker.postMessage(order, transfer),
    holdProcess() {},
    stop() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

function died(cause: unknown): Error {
  return new Error("A worker died.", { cause });
}

/** The worker's side. Returns the function that reports to the thread that started it. */
export function takeOrders(onOrder: (order: WorkOrder) => void): (report: Report) => void {
  const port = nodeThreads()?.parentPort;
  if (port) {
    port.on("message", onOrder);
    return (report) => port.postMessage(report);
  }
  self.onmessage = ({ data }) => onOrder(data);
  return (report) => self.postMessage(report);
}
