import { Game, hint, noGuessBoard, probabilities } from "../game/index.js";
import { countMines } from "../mines/count.js";
import { onBothEngines } from "./engines.js";
import type { Workload } from "./race.js";
import { soup } from "./soup.js";

export const EXPERT = { width: 30, height: 16, mines: 99 };

/** A seeded position as text, with its total of mines. */
export interface TextPosition {
  text: string;
  mines: number;
}

export function solverWorkloads(): Workload[] {
  const contestants = () => onBothEngines((engine) => noGuessBoard({ ...EXPERT, x: 3, y: 3, seed: 1, engine }));
  return [
    positionWorkload("30×16 played", 30 * 16, () => playedPosition(1)),
    positionWorkload("30×16 scattered", 30 * 16, () => scatteredPosition(30, 16, 1)),
    positionWorkload("50×50 scattered", 50 * 50, () => scatteredPosition(50, 50, 1)),
    { task: "noGuessBoard", name: "30×16", cells: 30 * 16, contestants },
  ];
}

function positionWorkload(name: string, cells: number, position: () => TextPosition): Workload {
  const contestants = () => {
    const { text, mines } = position();
    return onBothEngines((engine) => probabilities(text, { mines, engine }));
  };
  return { task: "probabilities", name, cells, contestants };
}

/** Follows the hints until it must guess, or the game is won. */
export function playSafely(game: Game): Game {
  for (let { safe } = hint(game); safe.length > 0; { safe } = hint(game)) {
    for (const { x, y } of safe) game.reveal(x, y);
  }
  return game;
}

/** An Expert game at its first guess. */
export function playedPosition(seed: number): TextPosition {
  return { text: String(playSafely(new Game({ ...EXPERT, seed }).reveal(3, 3))), mines: EXPERT.mines };
}

/** A board with mines on about 20% of its cells, and about 30% of the others shown. No game gets this hard. */
export function scatteredPosition(width: number, height: number, seed: number): TextPosition {
  const randomCells = (density: number, cellSeed: number) =>
    Uint8Array.from(soup({ width, height, density, seed: cellSeed }).replaceAll("\n", ""), (cell) =>
      Number(cell === "#"),
    );
  const mines = randomCells(0.2, 2 * seed);
  const shown = randomCells(0.3, 2 * seed + 1);
  const cells = Array.from(countMines(mines, width), (count, at) => (shown[at] && !mines[at] ? count : "?"));
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(""));
  return { text: rows.join("\n"), mines: mines.reduce((sum, mine) => sum + mine, 0) };
}
