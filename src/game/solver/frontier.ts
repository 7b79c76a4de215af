import { countBits, lowestBit } from "../../core/bits.js";
import { allocate } from "../../core/limits.js";
import { CLUE } from "./cells.js";
import type { Knowledge } from "./knowledge.js";

/** Many short lists, end to end in one array that is used again and again. */
export class Lists {
  readonly items: number[] = [];
  /** List `n` runs from `starts[n]` up to `starts[n + 1]`. */
  readonly starts = [0];
  count = 0;
  end = 0;

  clear(): void {
    this.count = this.end = 0;
  }

  /** Adds to the list that is being written. */
  add(item: number): void {
    this.items[this.end++] = item;
  }

  finish(): void {
    this.starts[++this.count] = this.end;
  }

  get(list: number): number[] {
    return this.items.slice(this.starts[list], this.starts[list + 1]);
  }
}

/**
 * The clues that touch an unknown cell, and the unknown cells that touch a clue. Cells that touch the same clues
 * are alike to the count, and form a group. Clues and groups are numbered from 0.
 */
export class Frontier {
  /** For each clue: its mines that are still to find, the cells that they lie in, and the groups of those. */
  readonly need: number[] = [];
  readonly room: number[] = [];
  readonly groupsOfClue = new Lists();
  /** For each group. */
  readonly size: number[] = [];
  readonly cluesOfGroup = new Lists();
  /** Its cells, and the group of each. */
  cells: number[] = [];
  readonly groupOfCell: number[] = [];
  /** For each group, the 5×5 cells around its first clue, with a bit set for each of its clues. */
  readonly #patterns: number[] = [];
  /** By cell: a clue's number, and an unknown cell's group once it has one. */
  #labels = new Int32Array(0);

  /** `clues` are the cells of the knowledge's unfinished clues. */
  read(knowledge: Knowledge, clues: number[]): this {
    const { unknown, need, around, state } = knowledge;
    if (this.#labels.length < state.length) this.#labels = allocate(Int32Array, state.length);
    const labels = this.#labels;
    const { groupsOfClue } = this;
    groupsOfClue.clear();
    this.cluesOfGroup.clear();
    this.cells = [];
    for (let index = 0; index < clues.length; index++) {
      const clue = clues[index];
      labels[clue] = index;
      this.need[index] = need[clue];
      this.room[index] = countBits(unknown[clue]);
      for (let bits = unknown[clue]; bits !== 0; bits &= bits - 1) labels[clue + around[lowestBit(bits)]] = -1;
    }

    for (const clue of clues) {
      const firstNew = this.cluesOfGroup.count;
      const start = groupsOfClue.end;
      for (let bits = unknown[clue]; bits !== 0; bits &= bits - 1) {
        const cell = clue + around[lowestBit(bits)];
        if (labels[cell] < 0) labels[cell] = this.#addCell(knowledge, cell, lowestBit(bits), firstNew);
        let at = start;
        while (at < groupsOfClue.end && groupsOfClue.items[at] !== labels[cell]) at++;
        if (at === groupsOfClue.end) groupsOfClue.add(labels[cell]);
      }
      groupsOfClue.finish();
    }
    return this;
  }

  /** Returns the cell's group. A group's cells are all found from its first clue, of which this is neighbour `side`. */
  #addCell({ state, around }: Knowledge, cell: number, side: number, firstNew: number): number {
    const { cluesOfGroup } = this;
    const { end } = cluesOfGroup;
    let pattern = 0;
    for (let bit = 0; bit < 8; bit++) {
      if (state[cell + around[bit]] !== CLUE) continue;
      pattern |= 1 << (PLACES[side] + PLACES[bit]);
      cluesOfGroup.add(this.#labels[cell + around[bit]]);
    }
    let group = firstNew;
    while (group < cluesOfGroup.count && this.#patterns[group] !== pattern) group++;
    if (group < cluesOfGroup.count) {
      cluesOfGroup.end = end;
      this.size[group]++;
    } else {
      cluesOfGroup.finish();
      this.size[group] = 1;
      this.#patterns[group] = pattern;
    }
    this.groupOfCell[this.cells.length] = group;
    this.cells.push(cell);
    return group;
  }
}

/** Where the eight neighbours lie in rows of five, from the top left one. */
const PLACES = [0, 1, 2, 5, 7, 10, 11, 12];
