// A team: a leader that runs one job at a time, and the helpers that it has asked for.

import source from "worker-source";
import type { Answers, OnProgress } from "../diffusion/answers.js";
import { type Job, type Report, receiveError } from "./messages.js";
import { startThread, type Thread } from "./platform.js";

interface Caller {
  resolve(answers: Answers): void;
  reject(reason: unknown): void;
  onProgress: OnProgress | undefined;
}

export class Team {
  isStopped = false;
  readonly #threads: Thread[] = [];
  #caller: Caller | undefined;

  async run(job: Job, onProgress: OnProgress | undefined): Promise<Answers> {
    const leader = this.#threads[0] ?? this.#start();
    leader.holdProcess(true);
    try {
      return await new Promise((resolve, reject) => {
        this.#caller = { resolve, reject, onProgress };
        leader.post({ kind: "lead", job }, [job.bytes.buffer as ArrayBuffer]);
      });
    } finally {
      this.#caller = undefined;
      leader.holdProcess(false);
    }
  }

  /** Ends every thread wherever it is, and rejects the job under way. */
  stop(reason?: unknown): void {
    this.isStopped = true;
    this.#caller?.reject(reason);
    for (const thread of this.#threads.splice(0)) thread.stop();
  }

  #start(): Thread {
    const onReport = (report: Report) => {
      try {
        if (!this.isStopped) this.#hear(report);
      } catch (error) {
        this.stop(error);
      }
    };
    const thread = startThread(source, { onReport, onDeath: (error) => this.stop(error) });
    thread.holdProcess(false);
    this.#threads.push(thread);
    return thread;
  }

  #hear(report: Report): void {
    if (report.kind === "progress") this.#caller?.onProgress?.(report.progress);
    else if (report.kind === "done") this.#caller?.resolve(report.answers);
    else if (report.kind === "failed") this.stop(receiveError(report.error));
    else {
      for (let thread = this.#threads.length; thread < report.threads; thread++) {
        this.#start().post({ kind: "help", memory: report.memory, thread });
      }
    }
  }
}
