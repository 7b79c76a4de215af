// Small positions, and their answers by listing every board.

import fc from "fast-check";
import { seededRandom } from "../../../src/core/random.js";
import { neighbours, plainCounts } from "../../helpers.js";

export const toText = (cells, width) =>
  cells
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("\n");

/** A real board with some free cells shown. `cells` holds numbers and "?". */
export function randomPosition(width, height, density, share, seed) {
  const random = seededRandom(seed);
  const board = Uint8Array.from({ length: width * height }, () => +(random() < density));
  const cells = Array.from(plainCounts(board, width), (count, at) => (!board[at] && random() < share ? count : "?"));
  return { width, board, cells, mines: board.filter(Boolean).length, text: toText(cells, width) };
}

export const hiddenCells = (cells) => [...cells.keys()].filter((at) => cells[at] === "?");
export const openCells = (cells) => [...cells.keys()].filter((at) => cells[at] !== "?");

export const smallPositions = fc
  .tuple(
    fc.constantFrom(1, 3, 4, 5, 6),
    fc.constantFrom(1, 2, 3, 4, 4),
    fc.constantFrom(0.15, 0.3, 0.4),
    fc.constantFrom(0.3, 0.6, 0.8),
    fc.noBias(fc.nat()),
  )
  .map((values) => randomPosition(...values))
  .filter(({ cells }) => hiddenCells(cells).length <= 12);

export const maskOf = (list) => list.reduce((mask, at) => mask | (1 << at), 0);
export const bitsIn = (mask) => (mask === 0 ? 0 : 1 + bitsIn(mask & (mask - 1)));

/** Every placement of mines on hidden cells that meets `clues`, and the total if there is one, as masks of cells. */
export function fittingBoards({ width, cells }, total, clues = openCells(cells)) {
  const hidden = maskOf(hiddenCells(cells));
  const rules = clues.map((at) => [maskOf(neighbours(at, width, cells.length)), cells[at]]);
  if (total !== undefined) rules.push([hidden, total]);
  const boards = [];
  for (let board = hidden; ; board = (board - 1) & hidden) {
    if (rules.every((rule) => bitsIn(board & rule[0]) === rule[1])) boards.push(board);
    if (board === 0) return boards;
  }
}

export const chancesOn = (boards, cells) =>
  cells.map((_, at) => boards.filter((board) => board & (1 << at)).length / boards.length);
export const safeOn = (boards, cells) =>
  hiddenCells(cells).filter((at) => boards.every((board) => !(board & (1 << at))));

export function plainNeedsGuess(board, width, first) {
  const counts = plainCounts(board, width);
  const cells = Array(board.length).fill("?");
  const mines = board.filter(Boolean).length;
  for (let safe = [first]; safe.length > 0; safe = safeOn(fittingBoards({ width, cells }, mines), cells)) {
    for (const at of safe) cells[at] = counts[at];
  }
  return hiddenCells(cells).length > mines;
}
