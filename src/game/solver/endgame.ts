// When few boards fit, tries every way to play on, and finds the move that wins on most of them.

import { seededRandom } from "../../core/random.js";
import { MINE, SAFE, UNKNOWN } from "./cells.js";
import type { Knowledge } from "./knowledge.js";

/** What a cell shows on a board where it is a mine. Otherwise it shows its mines among the unknown cells. */
const EXPLODES = 9;

export interface Endgame {
  cell: number;
  wins: number;
  boards: number;
}

class OverBudget extends Error {}

/** Undefined if it takes more than `budget` steps, each a look at one cell of one board. */
export function solveEndgame(knowledge: Knowledge, budget: number): Endgame | undefined {
  const { length } = knowledge.steps;
  try {
    return new Search(knowledge, budget).solve();
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    knowledge.undo(length);
    return undefined;
  }
}

class Search {
  readonly #cells: number[];
  /** For each cell, what it shows on each board. */
  readonly #shows: number[][];
  /** A random number for each board. Their sum stands for a set of boards. */
  readonly #tags: number[] = [];
  readonly #solved = new Map<number, number>();
  #budget: number;
  #bestMove = 0;

  constructor(knowledge: Knowledge, budget: number) {
    this.#budget = budget;
    this.#cells = knowledge.unknownCells();
    this.#shows = this.#cells.map(() => []);
    this.#listBoards(knowledge, 0, seededRandom(1));
  }

  solve(): Endgame {
    const boards = [...this.#tags.keys()];
    const wins = this.#wins(boards, [...this.#cells.keys()], true);
    return { cell: this.#cells[this.#bestMove], wins, boards: boards.length };
  }

  #spend(steps: number): void {
    this.#budget -= steps;
    if (this.#budget < 0) throw new OverBudget();
  }

  #listBoards(knowledge: Knowledge, first: number, random: () => number): void {
    const cells = this.#cells;
    const { length } = knowledge.steps;
    // Each turn of the loop lists the boards whose next mine is on that cell.
    let fits = true;
    for (let index = first; index < cells.length && fits; index++) {
      if (knowledge.state[cells[index]] !== UNKNOWN) continue;
      this.#spend(64);
      const before = knowledge.steps.length;
      knowledge.decide(cells[index], MINE);
      if (this.#fits(knowledge)) this.#listBoards(knowledge, index + 1, random);
      knowledge.undo(before);
      knowledge.decide(cells[index], SAFE);
      fits = this.#fits(knowledge);
    }
    if (fits) {
      this.#spend(4 * cells.length);
      this.#tags.push(Math.floor(random() * 2 ** 20) * 2 ** 18 + Math.floor(random() * 2 ** 18));
      cells.forEach((cell, index) => {
        this.#shows[index].push(knowledge.state[cell] === MINE ? EXPLODES : -knowledge.need[cell]);
      });
    }
    knowledge.undo(length);
  }

  #fits(knowledge: Knowledge): boolean {
    return knowledge.settle() && knowledge.minesLeft >= 0 && knowledge.minesLeft <= knowledge.unknownCount;
  }

  /** On how many of these boards the best play wins. Only `moves` can still tell any of them apart. */
  #wins(boards: number[], moves: number[], isFirst = false): number {
    if (boards.length === 1) return 1;
    let tag = 0;
    for (const board of boards) tag += this.#tags[board];
    const solved = this.#solved.get(tag);
    if (solved !== undefined) return solved;

    this.#spend(boards.length * moves.length + 64);
    const useful: number[] = [];
    const ranked: number[] = [];
    for (const move of moves) {
      const shows = this.#shows[move];
      let seen = 0;
      let safe = 0;
      for (const board of boards) {
        seen |= 1 << shows[board];
        safe += (shows[board] - EXPLODES) >>> 31;
      }
      seen &= ~(1 << EXPLODES);
      // A cell that can show only one number teaches nothing, so it is never worth a risk while another does.
      if ((seen & (seen - 1)) === 0) {
        if (isFirst && ranked.length === 0 && seen !== 0) this.#bestMove = move;
        continue;
      }
      useful.push(move);
      ranked.push(safe * 1024 + (1023 - move));
    }
    ranked.sort((a, b) => b - a);

    let best = ranked.length === 0 ? 1 : 0;
    for (const rank of ranked) {
      const safe = rank >> 10;
      const move = 1023 - (rank & 1023);
      if (safe <= best) break;
      const wins = this.#winsAfter(move, boards, useful, safe, best);
      if (wins > best && isFirst) this.#bestMove = move;
      best = Math.max(best, wins);
      // A safe move costs nothing, so no other is better.
      if (safe === boards.length) break;
    }
    this.#solved.set(tag, best);
    return best;
  }

  /** Stops as soon as the move cannot do better than `best`. */
  #winsAfter(move: number, boards: number[], moves: number[], safe: number, best: number): number {
    this.#spend(4 * boards.length + 64);
    const shows = this.#shows[move];
    const outcomes: number[][] = [[], [], [], [], [], [], [], [], [], []];
    for (const board of boards) outcomes[shows[board]].push(board);
    let wins = safe;
    for (let shown = 0; shown < EXPLODES && wins > best; shown++) {
      if (outcomes[shown].length > 1) wins -= outcomes[shown].length - this.#wins(outcomes[shown], moves);
    }
    return wins;
  }
}
