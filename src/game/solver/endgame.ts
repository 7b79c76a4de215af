// When few boards fit, tries every way to play on, and finds the move that wins on most of them.

import { seededRandom } from "../../core/random.js";
import type { Analyst } from "./analyse.js";
import { MINE, SAFE, UNKNOWN } from "./cells.js";
import type { Knowledge } from "./knowledge.js";

/** What a cell shows on a board where it is a mine. Otherwise it shows its mines among the unknown cells. */
const EXPLODES = 9;
/** In the analyst's steps: the work of looking at one cell of one board, and that of starting a branch. */
const LOOK_COST = 4;
const BRANCH_COST = 256;
/** Fewer boards than this are quicker to solve again than to look up. */
const FEWEST_REMEMBERED = 4;

export interface Endgame {
  /** Undefined if no move wins on more than one board. */
  cell: number | undefined;
  wins: number;
  boards: number;
}

/** A cell to open, as what it shows on each board. */
type Reveal = number[];

/** If the analyst's budget runs out, this throws, and leaves decisions in the knowledge for the caller to undo. */
export function solveEndgame(analyst: Analyst, knowledge: Knowledge): Endgame {
  const cells = knowledge.unknownCells();
  const moves = cells.map((): Reveal => []);
  forEachBoard(analyst, knowledge, cells, 0, () => {
    analyst.spend(4 * LOOK_COST * cells.length);
    cells.forEach((cell, at) => void moves[at].push(knowledge.state[cell] === MINE ? EXPLODES : -knowledge.need[cell]));
  });
  const boards = [...moves[0].keys()];
  const { move, wins } = new EndgameSearch(analyst, boards.length).bestMove(boards, moves);
  return { cell: move && cells[moves.indexOf(move)], wins, boards: boards.length };
}

/** Decides `cells` from `first` on in every way that fits, and calls `visit` while each is in place. */
function forEachBoard(analyst: Analyst, knowledge: Knowledge, cells: number[], first: number, visit: () => void): void {
  if (!knowledge.settle() || knowledge.minesLeft < 0 || knowledge.minesLeft > knowledge.unknownCount) return;
  if (knowledge.unknownCount === 0) return void visit();
  analyst.spend(BRANCH_COST);
  let next = first;
  while (knowledge.state[cells[next]] !== UNKNOWN) next++;
  const { length } = knowledge.history;
  for (const what of [MINE, SAFE] as const) {
    knowledge.decide(cells[next], what);
    forEachBoard(analyst, knowledge, cells, next + 1, visit);
    knowledge.undo(length);
  }
}

class EndgameSearch {
  readonly #analyst: Analyst;
  /** A random number for each board. Their sum stands for a set of boards, and is still exact for 2^13 of them. */
  readonly #tags: number[];
  readonly #winsByTag = new Map<number, number>();

  constructor(analyst: Analyst, boardCount: number) {
    const random = seededRandom(1);
    const bits = (count: number) => Math.floor(random() * 2 ** count);
    this.#analyst = analyst;
    this.#tags = Array.from({ length: boardCount }, () => bits(20) * 2 ** 20 + bits(20));
  }

  /** On how many of these boards the best play wins, and its first move. There is none if it wins on just one. */
  bestMove(boards: number[], moves: Reveal[]): { move: Reveal | undefined; wins: number } {
    const choices: { move: Reveal; safe: number }[] = [];
    for (const move of moves) {
      this.#analyst.spend(LOOK_COST * boards.length);
      let numbersShown = 0;
      let safe = 0;
      for (const board of boards) {
        numbersShown |= 1 << move[board];
        safe += Number(move[board] !== EXPLODES);
      }
      numbersShown &= ~(1 << EXPLODES);
      // A cell that can show only one number teaches nothing, so it is never worth a risk while another does.
      if ((numbersShown & (numbersShown - 1)) === 0) continue;
      // A safe move costs nothing, so no other is better.
      if (safe === boards.length) {
        const left = choices.map(({ move }) => move).concat(moves.slice(moves.indexOf(move) + 1));
        return { move, wins: this.#winsAfter(move, boards, left, 0) };
      }
      choices.push({ move, safe });
    }

    choices.sort((a, b) => b.safe - a.safe);
    const useful = choices.map(({ move }) => move);
    let best: ReturnType<EndgameSearch["bestMove"]> = { move: undefined, wins: 1 };
    for (const { move, safe } of choices) {
      if (safe <= best.wins) break;
      const wins = this.#winsAfter(move, boards, useful, best.wins);
      if (wins > best.wins) best = { move, wins };
    }
    return best;
  }

  /** Stops as soon as the move cannot do better than `toBeat`. */
  #winsAfter(move: Reveal, boards: number[], moves: Reveal[], toBeat: number): number {
    this.#analyst.spend(4 * LOOK_COST * boards.length + BRANCH_COST);
    const outcomes: number[][] = [[], [], [], [], [], [], [], [], [], []];
    for (const board of boards) outcomes[move[board]].push(board);
    let wins = boards.length - outcomes[EXPLODES].length;
    for (let shown = 0; shown < EXPLODES && wins > toBeat; shown++) {
      if (outcomes[shown].length > 1) wins -= outcomes[shown].length - this.#wins(outcomes[shown], moves);
    }
    return wins;
  }

  /** Different orders of moves often leave the same boards, which are then solved only once. */
  #wins(boards: number[], moves: Reveal[]): number {
    if (boards.length < FEWEST_REMEMBERED) return this.bestMove(boards, moves).wins;
    let tag = 0;
    for (const board of boards) tag += this.#tags[board];
    let wins = this.#winsByTag.get(tag);
    if (wins === undefined) {
      wins = this.bestMove(boards, moves).wins;
      this.#winsByTag.set(tag, wins);
    }
    return wins;
  }
}
