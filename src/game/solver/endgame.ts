// When few boards fit, tries every way to play on, and finds the move that wins on most of them.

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

/** A cell to open, as what it shows on each board. */
type Reveal = number[];

/**
 * There is no `cell` if no move wins on more than one board. If the analyst's budget runs out, this throws, and leaves
 * decisions in the knowledge for the caller to undo.
 */
export function solveEndgame(analyst: Analyst, knowledge: Knowledge) {
  const { state, need } = knowledge;
  const cells = knowledge.cellsThatAre(UNKNOWN);
  const all = cells.map((): Reveal => []);
  /** Different orders of moves often leave the same boards, which are then solved only once. */
  const solved = new Map<string, number>();
  listBoards(0);
  const { move, wins } = bestMove([...all[0].keys()], all);
  return { cell: move && cells[all.indexOf(move)], wins, boards: all[0].length };

  /** Decides the cells from `first` on in every way that fits, and notes what each shows. */
  function listBoards(first: number): void {
    if (!knowledge.settle() || knowledge.minesLeft < 0 || knowledge.minesLeft > knowledge.unknownCount) return;
    if (knowledge.unknownCount === 0) {
      analyst.spend(4 * LOOK_COST * cells.length);
      for (let at = 0; at < cells.length; at++) all[at].push(state[cells[at]] === MINE ? EXPLODES : -need[cells[at]]);
      return;
    }
    analyst.spend(BRANCH_COST);
    let next = first;
    while (state[cells[next]] !== UNKNOWN) next++;
    const { length } = knowledge.history;
    for (const what of [MINE, SAFE] as const) {
      knowledge.decide(cells[next], what);
      listBoards(next + 1);
      knowledge.undo(length);
    }
  }

  /** On how many of these boards the best play wins, and its first move. There is none if it wins on just one. */
  function bestMove(boards: number[], moves: Reveal[]): { move: Reveal | undefined; wins: number } {
    const choices: { move: Reveal; safe: number }[] = [];
    for (const move of moves) {
      analyst.spend(LOOK_COST * boards.length);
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
        return { move, wins: winsAfter(move, boards, left, 0) };
      }
      choices.push({ move, safe });
    }

    choices.sort((a, b) => b.safe - a.safe);
    const useful = choices.map(({ move }) => move);
    let best: ReturnType<typeof bestMove> = { move: undefined, wins: 1 };
    for (const { move, safe } of choices) {
      if (safe <= best.wins) break;
      const wins = winsAfter(move, boards, useful, best.wins);
      if (wins > best.wins) best = { move, wins };
    }
    return best;
  }

  /** Stops as soon as the move cannot do better than `toBeat`. */
  function winsAfter(move: Reveal, boards: number[], moves: Reveal[], toBeat: number): number {
    analyst.spend(4 * LOOK_COST * boards.length + BRANCH_COST);
    const outcomes: number[][] = [[], [], [], [], [], [], [], [], [], []];
    for (const board of boards) outcomes[move[board]].push(board);
    let wins = boards.length - outcomes[EXPLODES].length;
    for (let shown = 0; shown < EXPLODES && wins > toBeat; shown++) {
      if (outcomes[shown].length > 1) wins -= outcomes[shown].length - winsOn(outcomes[shown], moves);
    }
    return wins;
  }

  function winsOn(boards: number[], moves: Reveal[]): number {
    if (boards.length < FEWEST_REMEMBERED) return bestMove(boards, moves).wins;
    const key = String.fromCharCode(...boards);
    const wins = solved.get(key) ?? bestMove(boards, moves).wins;
    solved.set(key, wins);
    return wins;
  }
}
