// How threads share out a batch of slabs. The leader posts a ticket for each slab, and whoever takes a ticket plays
// that slab. Each thread tries its own ticket first, which keeps a slab in one core's cache, and then the others. So
// nobody waits for a thread that has not started yet, or has no core to run on.

import binary, { type Kernels } from "kernels/parallel";
import { LimitError } from "../core/errors.js";
import { MAX_JOB_BYTES } from "../core/limits.js";
import { PAGE_BYTES, Workspace, withMemory } from "../wasm/workspace.js";

export const MAX_SLABS = 256;
const LEAST_MEMORY_BYTES = 2 ** 26;

// The 32-bit words at the start of the shared memory. Those that different threads write are a cache line apart.
const LINE = 16;
/** Counts the batches posted. Busy helpers wait on it. */
const BATCH = 0;
/** The slabs in a batch. Helpers with none of their own wait on it. */
const SLABS = 1;
const FIRST = 2;
const ROUNDS = 3;
const TURN = 4;
/** The slabs still to be finished. The leader waits on it. */
const UNFINISHED = LINE;
/** A line for each slab: its address until a thread takes it, and then what came of it. */
const TICKETS = 2 * LINE;
const MOVED = 1;
const CRAMPED = 2;
/** The time spent on the slab since the leader last asked. */
const MICROSECONDS = 3;
const WORDS = TICKETS + MAX_SLABS * LINE;

/** Waking a sleeping thread takes as long as a small batch, so a thread first looks this many times. */
const SPINS = 4000;

/** A shared memory reserves its largest size at once. A phone may refuse 2 GiB, so this asks for less until it is given. */
export function newSharedMemory(bytes = MAX_JOB_BYTES): WebAssembly.Memory {
  try {
    return withMemory(() => new WebAssembly.Memory({ initial: 1, maximum: bytes / PAGE_BYTES, shared: true }));
  } catch (error) {
    if (error instanceof LimitError && bytes > LEAST_MEMORY_BYTES) return newSharedMemory(bytes / 2);
    throw error;
  }
}

/** One thread's hold on the shared memory. The leader is thread 0. */
export class Batches {
  readonly workspace: Workspace<Kernels>;
  /** The bytes from the workspace's start that are in use here. */
  readonly bytes = 4 * WORDS;
  readonly #words: Int32Array;
  readonly #onExpect: ((slabs: number) => void) | undefined;

  /** `onExpect` learns how many threads would have work. */
  constructor(memory: WebAssembly.Memory, onExpect?: (slabs: number) => void) {
    this.#onExpect = onExpect;
    this.workspace = new Workspace(binary, { memory });
    this.#words = new Int32Array(memory.buffer, this.workspace.start, WORDS);
  }

  /** Says how many slabs the next batches have. With none, every helper sleeps. */
  expect(slabs: number): void {
    Atomics.store(this.#words, SLABS, slabs);
    Atomics.notify(this.#words, SLABS);
    this.#onExpect?.(slabs);
  }

  /** The leader's part: has every slab played. Returns in how many rounds an elf moved, and whether room is short. */
  play(slabs: number[], first: number, rounds: number, turn: number): { moved: number; cramped: boolean } {
    const words = this.#words;
    words[FIRST] = first;
    words[ROUNDS] = rounds;
    words[TURN] = turn;
    Atomics.store(words, UNFINISHED, slabs.length);
    for (let slab = 0; slab < slabs.length; slab++) Atomics.store(words, TICKETS + slab * LINE, slabs[slab]);
    Atomics.add(words, BATCH, 1);
    Atomics.notify(words, BATCH);

    this.#takeTickets(0);
    for (let left = Atomics.load(words, UNFINISHED); left > 0; ) left = this.#awaitChange(UNFINISHED, left);

    let moved = 0;
    let cramped = false;
    for (let ticket = TICKETS; ticket < TICKETS + slabs.length * LINE; ticket += LINE) {
      moved = Math.max(moved, words[ticket + MOVED]);
      cramped ||= words[ticket + CRAMPED] !== 0;
    }
    return { moved, cramped };
  }

  /** The microseconds that a slab has taken since the last call. */
  takeTime(slab: number): number {
    return Atomics.exchange(this.#words, TICKETS + slab * LINE + MICROSECONDS, 0);
  }

  /** A helper's part, for as long as its thread lives. */
  help(thread: number): never {
    const words = this.#words;
    for (let batch = Atomics.load(words, BATCH); ; ) {
      const slabs = Atomics.load(words, SLABS);
      if (thread < slabs) {
        this.#takeTickets(thread);
        batch = this.#awaitChange(BATCH, batch);
      } else Atomics.wait(words, SLABS, slabs);
    }
  }

  #takeTickets(thread: number): void {
    const words = this.#words;
    const { kernels } = this.workspace;
    const slabs = Atomics.load(words, SLABS);
    for (let tried = 0; tried < slabs; tried++) {
      const ticket = TICKETS + ((thread + tried) % slabs) * LINE;
      const address = Atomics.load(words, ticket) && Atomics.exchange(words, ticket, 0);
      if (address === 0) continue;
      // The batch cannot end while this slab is unfinished, so these words are the ticket's own batch's.
      const start = performance.now();
      words[ticket + MOVED] = kernels.playSlab(address, words[FIRST], words[ROUNDS], words[TURN]);
      words[ticket + MICROSECONDS] += Math.round(1000 * (performance.now() - start));
      words[ticket + CRAMPED] = kernels.isSlabCramped();
      if (Atomics.sub(words, UNFINISHED, 1) === 1) Atomics.notify(words, UNFINISHED);
    }
  }

  /** Returns a word's new value. */
  #awaitChange(word: number, old: number): number {
    const words = this.#words;
    for (let spins = 0; spins < SPINS; spins++) {
      const value = Atomics.load(words, word);
      if (value !== old) return value;
    }
    Atomics.wait(words, word, old);
    return Atomics.load(words, word);
  }
}
