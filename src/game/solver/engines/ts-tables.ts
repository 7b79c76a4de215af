// The TypeScript engine's tables and merges: assembly/solver/{table,merge}.ts, with a key in four words.
// It lays out its memory as the kernel does, so that a budget buys the same in both.

import { allocate } from "../../../core/limits.js";
import { BYTE_COST, KEY_WORDS, MERGE } from "./engine.js";

/** The words of a state after its key, and those of a pair. `ways` is an index into `floats`. */
export const STATE = { next: 4, fewest: 5, most: 6, ways: 7, words: 8 } as const;
export const PAIR = { left: 0, right: 1, merged: 2, words: 4 } as const;
const TRY_COST = 8;
const TOP_BITS = 0x88888888 | 0;
const NO_STATE = -1;

export interface Table {
  /** Where its states and pairs start and end in `words`. */
  states: number;
  statesEnd: number;
  pairs: number;
  pairsEnd: number;
  /** Where its counts start in `floats`, and how many there are. As many weights follow. */
  ways: number;
  length: number;
}

/** One buffer, handed out in order and paid for from a budget. */
export class Memory {
  readonly words: Int32Array;
  readonly floats: Float64Array;
  nextFree = 0;
  budget = 0;
  #buckets = 0;
  #unusedBits = 0;

  constructor(bytes: number) {
    this.floats = allocate(Float64Array, bytes / Float64Array.BYTES_PER_ELEMENT);
    this.words = new Int32Array(this.floats.buffer);
  }

  /** Where `count` words start. Check the budget before writing to them. */
  take(count: number): number {
    this.budget -= count * Int32Array.BYTES_PER_ELEMENT * BYTE_COST;
    this.nextFree += count;
    return this.nextFree - count;
  }

  /** `merge` is where the merge starts in `plan`. */
  findPairs(plan: Int32Array, merge: number, left: Table, right: Table, merged: Table): void {
    const { words } = this;
    if (!this.#startBuckets((right.statesEnd - right.states) / STATE.words)) return;
    const closing = merge + MERGE.closing;
    for (let state = right.states; state < right.statesEnd; state += STATE.words) {
      for (let word = 0; word < KEY_WORDS; word++) key[word] = words[state + word] & plan[closing + word];
      this.#addTo(this.#bucketOfKey(), state);
    }

    merged.pairs = this.nextFree;
    for (let state = left.states; state < left.statesEnd && this.budget >= 0; state += STATE.words) {
      for (let word = 0; word < KEY_WORDS; word++) {
        const lanes = plan[closing + word];
        key[word] = (plan[merge + MERGE.least + word] & lanes) - (words[state + word] & lanes);
      }
      for (let partner = words[this.#bucketOfKey()]; partner !== NO_STATE; partner = words[partner + STATE.next]) {
        this.budget -= TRY_COST;
        let fitting = TOP_BITS;
        for (let word = 0; word < KEY_WORDS; word++) {
          const sum = (words[state + word] + words[partner + word]) | 0;
          fitting &=
            ((sum | TOP_BITS) - plan[merge + MERGE.least + word]) & ~(sum + plan[merge + MERGE.headroom + word]);
        }
        if (fitting !== TOP_BITS) continue;
        const pair = this.take(PAIR.words);
        if (this.budget < 0) return;
        words[pair + PAIR.left] = state;
        words[pair + PAIR.right] = partner;
      }
    }
    merged.pairsEnd = this.nextFree;
  }

  findStates(plan: Int32Array, merge: number, merged: Table): void {
    const { words } = this;
    if (this.budget < 0 || !this.#startBuckets((merged.pairsEnd - merged.pairs) / PAIR.words)) return;
    merged.states = this.nextFree;
    for (let pair = merged.pairs; pair < merged.pairsEnd; pair += PAIR.words) {
      const left = words[pair + PAIR.left];
      const right = words[pair + PAIR.right];
      for (let word = 0; word < KEY_WORDS; word++) {
        key[word] = (words[left + word] + words[right + word]) & ~plan[merge + MERGE.closing + word];
      }
      const fewest = words[left + STATE.fewest] + words[right + STATE.fewest];
      const most = words[left + STATE.most] + words[right + STATE.most];
      const bucket = this.#bucketOfKey();
      let state = words[bucket];
      while (state !== NO_STATE && !this.#hasKey(state)) state = words[state + STATE.next];
      if (state === NO_STATE) {
        state = this.take(STATE.words);
        if (this.budget < 0) return;
        for (let word = 0; word < KEY_WORDS; word++) words[state + word] = key[word];
        words[state + STATE.fewest] = fewest;
        words[state + STATE.most] = most;
        this.#addTo(bucket, state);
      } else {
        words[state + STATE.fewest] = Math.min(words[state + STATE.fewest], fewest);
        words[state + STATE.most] = Math.max(words[state + STATE.most], most);
      }
      words[pair + PAIR.merged] = state;
    }
    merged.statesEnd = this.nextFree;
  }

  #startBuckets(entries: number): boolean {
    this.#unusedBits = Math.clz32(entries | 3);
    this.#buckets = this.take(1 << (32 - this.#unusedBits));
    if (this.budget < 0) return false;
    for (let at = this.#buckets; at < this.nextFree; at++) this.words[at] = NO_STATE;
    return true;
  }

  #bucketOfKey(): number {
    const { imul } = Math;
    const hash =
      imul(key[0], 0x9e3779b1) ^ imul(key[1], 0x85ebca6b) ^ imul(key[2], 0xc2b2ae35) ^ imul(key[3], 0x27d4eb2f);
    return this.#buckets + (hash >>> this.#unusedBits);
  }

  #hasKey(state: number): boolean {
    for (let word = 0; word < KEY_WORDS; word++) if (this.words[state + word] !== key[word]) return false;
    return true;
  }

  #addTo(bucket: number, state: number): void {
    this.words[state + STATE.next] = this.words[bucket];
    this.words[bucket] = state;
  }
}

/** The key that is being looked up. */
const key = new Int32Array(KEY_WORDS);
