// The one file that tells Node's worker threads from Web Workers. It asks for Node's modules at run time, so that
// a bundler for the web has nothing to resolve.

/// <reference types="node" />

import type { Order, Report } from "./messages.js";

export interface Thread {
  post(order: Order, transfer?: ArrayBuffer[]): void;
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

/** Runs a script on a new thread. `onDeath` is also called after `stop`. */
export function startThread(
  source: string,
  onReport: (report: Report) => void,
  onDeath: (cause: unknown) => void,
): Thread {
  const node = nodeThreads();
  if (node) {
    const worker = new node.Worker(source, { eval: true });
    worker.on("message", onReport).on("error", onDeath).on("exit", onDeath);
    return {
      post: (order, transfer) => worker.postMessage(order, transfer),
      holdProcess: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  }
  if (typeof Worker !== "function") throw new Error('There are no workers here. Use solveDiffusion from "moorefield".');
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => onReport(data);
  worker.onmessageerror = onDeath;
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(new Error(event.message || "The page's Content Security Policy may need worker-src blob:."));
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

/** The worker's side. Returns the function that reports to the thread that started it. */
export function takeOrders(onOrder: (order: Order) => void): (report: Report) => void {
  const port = nodeThreads()?.parentPort;
  if (port) {
    port.on("message", onOrder);
    return (report) => port.postMessage(report);
  }
  self.onmessage = ({ data }) => onOrder(data);
  return (report) => self.postMessage(report);
}
