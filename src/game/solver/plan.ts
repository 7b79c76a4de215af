// Decides which tables to merge, and gives each clue a lane of the key. assembly/solver/plan.ts has a picture.

import { lowestBit } from "../../core/bits.js";
import { allocate } from "../../core/limits.js";
import { type CountPlan, GROUP, MERGE } from "./engines/engine.js";
import { Frontier, Lists } from "./frontier.js";

export const LANES = 32;

/**
 * Its arrays are used again by each plan, because making them would take longer than counting a played position.
 * Its lists hold a clue and the number of its cells that a table lacks, as clue × 8 + cells.
 */
export class Planner {
  readonly frontier = new Frontier();
  /** For each table: its open clues, and a later table that it is part of, or itself. */
  readonly #open = new Lists();
  readonly #partOf: number[] = [];
  /** For each merge: its two tables, and the clues that both touch. */
  readonly #sides: number[] = [];
  readonly #shared = new Lists();
  readonly #lanes: number[] = [];
  #words = new Int32Array(0);

  /**
   * Closes the frontier's clues in the given order, or else in their own. Undefined if more of them would be open
   * at once than a key has lanes. The plan is valid until the next.
   */
  plan(order?: number[]): CountPlan | undefined {
    const { groupsOfClue, cluesOfGroup } = this.frontier;
    this.#open.clear();
    this.#shared.clear();
    for (let group = 0; group < cluesOfGroup.count; group++) this.#addGroup(group);
    for (let index = 0; index < groupsOfClue.count; index++) {
      const clue = order ? order[index] : index;
      let table = this.#tableOf(groupsOfClue.items[groupsOfClue.starts[clue]]);
      for (let at = groupsOfClue.starts[clue] + 1; at < groupsOfClue.starts[clue + 1]; at++) {
        const other = this.#tableOf(groupsOfClue.items[at]);
        if (other !== table) table = this.#merge(table, other);
      }
      if (this.#open.starts[table + 1] - this.#open.starts[table] > LANES) return undefined;
      // Lanes are given out later, in no order. Filling the array first keeps it free of holes, and so fast.
      this.#lanes[index] = 0;
    }
    // What is left shares no clue. Merging it two by two keeps most of the tables short.
    for (let table = 0, waiting = -1; table < this.#open.count; table++) {
      if (this.#partOf[table] !== table) continue;
      if (waiting >= 0) this.#merge(waiting, table);
      waiting = waiting >= 0 ? -1 : table;
    }
    return this.#write(cluesOfGroup.count);
  }

  #addGroup(group: number): void {
    const { cluesOfGroup, room, size } = this.frontier;
    for (let at = cluesOfGroup.starts[group]; at < cluesOfGroup.starts[group + 1]; at++) {
      const clue = cluesOfGroup.items[at];
      if (room[clue] > size[group]) this.#open.add(clue * 8 + room[clue] - size[group]);
    }
    this.#open.finish();
    this.#partOf[group] = group;
  }

  #tableOf(group: number): number {
    const partOf = this.#partOf;
    let table = group;
    while (partOf[table] !== table) table = partOf[table] = partOf[partOf[table]];
    return table;
  }

  #merge(left: number, right: number): number {
    const open = this.#open;
    const { items, starts, count: merged, end: start } = open;
    for (let at = starts[left]; at < starts[left + 1]; at++) open.add(items[at]);
    for (let at = starts[right]; at < starts[right + 1]; at++) {
      const clue = items[at] >> 3;
      let same = start;
      while (same < open.end && items[same] >> 3 !== clue) same++;
      if (same === open.end) {
        open.add(items[at]);
        continue;
      }
      items[same] -= this.frontier.room[clue] - (items[at] & 7);
      this.#shared.add(items[same]);
      if ((items[same] & 7) === 0) items[same] = items[--open.end];
    }
    open.finish();
    this.#sides[2 * this.#shared.count] = left;
    this.#sides[2 * this.#shared.count + 1] = right;
    this.#shared.finish();
    this.#partOf[left] = this.#partOf[right] = this.#partOf[merged] = merged;
    return merged;
  }

  /** Goes from the last merge to the first, so that a clue gets its lane where it closes, and keeps it in all below. */
  #write(groupCount: number): CountPlan | undefined {
    const { need } = this.frontier;
    const open = this.#open;
    const shared = this.#shared;
    const length = groupCount * GROUP.words + shared.count * MERGE.words;
    if (this.#words.length < length) this.#words = allocate(Int32Array, length);
    const words = this.#words.subarray(0, length).fill(0);

    for (let merge = shared.count - 1; merge >= 0; merge--) {
      const record = groupCount * GROUP.words + merge * MERGE.words;
      words[record + MERGE.left] = this.#sides[2 * merge];
      words[record + MERGE.right] = this.#sides[2 * merge + 1];
      let freeLanes = -1;
      for (let at = open.starts[groupCount + merge]; at < open.starts[groupCount + merge + 1]; at++) {
        freeLanes &= ~(1 << this.#lanes[open.items[at] >> 3]);
      }
      for (let at = shared.starts[merge]; at < shared.starts[merge + 1]; at++) {
        const clue = shared.items[at] >> 3;
        const lacking = shared.items[at] & 7;
        if (lacking === 0) {
          if (freeLanes === 0) return undefined;
          this.#lanes[clue] = lowestBit(freeLanes);
          freeLanes &= freeLanes - 1;
          this.#put(record + MERGE.closing, clue, 0b1111);
        }
        this.#put(record + MERGE.headroom, clue, 7 - need[clue]);
        this.#put(record + MERGE.least, clue, Math.max(0, need[clue] - lacking));
      }
    }
    for (let group = 0; group < groupCount; group++) this.#writeGroup(group);
    return { groups: groupCount, words };
  }

  #writeGroup(group: number): void {
    const { cluesOfGroup, need, room, size } = this.frontier;
    const record = group * GROUP.words;
    let fewest = 0;
    let most = size[group];
    for (let at = cluesOfGroup.starts[group]; at < cluesOfGroup.starts[group + 1]; at++) {
      const clue = cluesOfGroup.items[at];
      const lacking = room[clue] - size[group];
      fewest = Math.max(fewest, need[clue] - lacking);
      most = Math.min(most, need[clue]);
      if (lacking > 0) this.#put(record + GROUP.oneMine, clue, 1);
    }
    this.#words[record + GROUP.cells] = size[group];
    this.#words[record + GROUP.fewest] = fewest;
    this.#words[record + GROUP.most] = most;
  }

  /** Writes into a clue's lane of the key at `key`. */
  #put(key: number, clue: number, value: number): void {
    const lane = this.#lanes[clue];
    this.#words[key + (lane >> 3)] |= value << (4 * (lane & 7));
  }
}
