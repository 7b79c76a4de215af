// Chooses a guess when no cell is safe.

import { countBits } from "../../core/bits.js";
import { type Point, showPoint } from "../../core/geometry.js";
import { type Analysis, type Analyst, withinBudget } from "./analyse.js";
import type { Sight } from "./cells.js";
import { CLUE, MINE, SAFE, UNKNOWN } from "./cells.js";
import { solveEndgame } from "./endgame.js";
import type { Knowledge } from "./knowledge.js";
import { percent } from "./words.js";

const ENDGAME_BOARDS = 1000;
const ENDGAME_CELLS = 200;
const ENDGAME_BUDGET = 2 ** 23;
const LOOK_AHEAD_BUDGET = 2 ** 27;
const PROGRESS_BONUS = 0.052;
const SECOND_SHARE = 0.2;
/** Scores this close are a tie, whatever the last digits of a runtime's logarithms. */
const TIE = 1e-9;

interface Guess {
  guess: Point;
  reason: string;
}

/** For a game that has yet to lay its mines. Away from the edges, the first region is larger. */
export function firstMove({ width, height }: Sight): Guess {
  const [x, y] = [width, height].map((size) => Math.min(size < 16 ? 2 : 3, (size - 1) >> 1));
  return { guess: { x, y }, reason: `The first reveal never hits a mine. ${showPoint({ x, y })} is a good start.` };
}

/** `knowledge` has all its certain mines decided, and `analysis` is of that. */
export function chooseGuess(analyst: Analyst, knowledge: Knowledge, analysis: Analysis): Guess {
  const risks = new Map(analysis.cells.map((cell, at) => [cell, analysis.chances[at]]));
  const riskOf = (cell: number) => risks.get(cell) ?? analysis.farChance;
  function guess(cell: number, why: string): Guess {
    const point = knowledge.pointOf(cell);
    const safety = percent(1 - riskOf(cell));
    return { guess: point, reason: `No cell is certainly safe. ${showPoint(point)} is ${safety} safe, ${why}.` };
  }

  if (analysis.logBoards < Math.log(ENDGAME_BOARDS + 0.5) && knowledge.unknownCount <= ENDGAME_CELLS) {
    const endgame = solveEndgame(knowledge, ENDGAME_BUDGET);
    if (endgame) {
      const { cell, wins, boards } = endgame;
      return guess(
        cell,
        `and no move wins more often: with the best play, on ${wins} of the ${boards} boards that fit`,
      );
    }
  }

  const pair = findForcedPair(knowledge, [...risks.keys()]);
  if (pair) {
    const other = showPoint(knowledge.pointOf(pair[1]));
    return guess(pair[0], `and no number can ever tell it from ${other}. Guessing now shows its number sooner`);
  }

  const candidates = [...risks.keys(), ...farCandidates(knowledge, risks)].sort(
    (a, b) => riskOf(a) - riskOf(b) || a - b,
  );
  const looker = analyst.withBudget(LOOK_AHEAD_BUDGET);
  let best = { cell: candidates[0], score: 0, progress: 0 };
  const { length } = knowledge.steps;
  withinBudget(() => {
    for (const cell of candidates) {
      const safety = 1 - riskOf(cell);
      if (safety * (1 + PROGRESS_BONUS * safety) <= best.score) break;
      const { score, progress } = lookAhead(looker, knowledge, analysis, cell, safety, best.score);
      if (score > best.score + TIE) best = { cell, score, progress };
    }
  }, undefined);
  knowledge.undo(length);
  if (best.score === 0) return guess(best.cell, "and no cell is safer");
  const outlook = best.progress > 0 ? `: its chance of freeing another cell is ${percent(best.progress)}` : "";
  return guess(best.cell, `and looks best two moves ahead${outlook}`);
}

function farCandidates(knowledge: Knowledge, near: Map<number, number>): number[] {
  const kinds = new Set<number>();
  return knowledge.unknownCells().filter((cell) => {
    if (near.has(cell)) return false;
    if (knowledge.unknownAround(cell).some((other) => near.has(other))) return true;
    const kind = countBits(knowledge.unknown[cell]);
    return !kinds.has(kind) && kinds.add(kind);
  });
}

function findForcedPair(knowledge: Knowledge, cells: number[]): [number, number] | undefined {
  const { state, around, need, stride, width, height } = knowledge;
  const isBlind = (cell: number) => {
    const { x, y } = knowledge.pointOf(cell);
    return state[cell] === MINE || x < 0 || y < 0 || x >= width || y >= height;
  };
  for (const cell of cells) {
    for (const [along, across] of [
      [1, stride],
      [stride, 1],
    ]) {
      const other = cell + along;
      if (state[other] !== UNKNOWN) continue;
      const ends = [cell - along, other + along].flatMap((end) => [end - across, end, end + across]);
      if (ends.every(isBlind) && around.some((step) => state[cell + step] === CLUE && need[cell + step] === 1))
        return [cell, other];
    }
  }
  return undefined;
}

function lookAhead(
  analyst: Analyst,
  knowledge: Knowledge,
  before: Analysis,
  cell: number,
  safety: number,
  toBeat: number,
) {
  const { length } = knowledge.steps;
  const fewest = -knowledge.need[cell];
  const most = fewest + countBits(knowledge.unknown[cell]);
  let left = safety;
  let survival = 0;
  let progress = 0;
  for (let number = fewest; number <= most && left > TIE; number++) {
    if ((survival + left) * (1 + PROGRESS_BONUS * (progress + left)) <= toBeat) return { score: 0, progress };
    knowledge.decide(cell, SAFE);
    knowledge.need[cell] += number;
    knowledge.addClue(cell);
    const after = analyst.analyse(knowledge, "chances");
    if (after) {
      const share = Math.exp(after.logBoards - before.logBoards);
      left -= share;
      let safe = knowledge.decidedSince(length + 1, SAFE).length;
      let first = 1;
      let second = 1;
      const note = (chance: number, cells: number) => {
        if (chance === 0) safe += cells;
        for (let n = 0; n < Math.min(cells, 2); n++) {
          second = Math.min(second, Math.max(first, chance));
          first = Math.min(first, chance);
        }
      };
      for (const chance of after.chances) note(chance, 1);
      note(after.farChance, after.farCount);
      if (share > safety - TIE) survival = TIE * 10 * safety;
      else {
        if (safe > 0) progress += share;
        survival += share * (safe > 0 ? 1 : 1 - first - SECOND_SHARE * (second - first));
      }
    }
    knowledge.undo(length);
    knowledge.need[cell] -= number;
  }
  return { score: survival * (1 + PROGRESS_BONUS * progress), progress };
}
