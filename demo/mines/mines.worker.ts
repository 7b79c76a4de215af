import { expose } from "comlink";
import type { AnnotateOptions } from "moorefield";
import { Game, type GameOptions } from "moorefield/game";
import { attempt } from "../shared/problem.js";
import { CODES } from "./board.js";
import { countBoard, toggleMine } from "./text.js";

let game: Game;

function describeGame() {
  const { width, height, status } = game;
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = game.cell(x, y);
      cells[y * width + x] = typeof cell === "number" ? cell : CODES[cell];
    }
  }
  const difficulty = status === "won" || status === "lost" ? game.difficulty() : null;
  return { board: { width, height, cells }, status, minesLeft: game.mineCount - game.flagCount, difficulty };
}

const api = {
  countBoard: (text: string, symbols: AnnotateOptions) => attempt(() => countBoard(text, symbols)),
  toggleMine,
  newGame(options: GameOptions) {
    game = new Game(options);
    return describeGame();
  },
  /** On a number, either action is a chord. */
  play(action: "reveal" | "toggleFlag", x: number, y: number) {
    game[typeof game.cell(x, y) === "number" ? "chord" : action](x, y);
    return describeGame();
  },
};
export type MinesApi = typeof api;
export type GameState = ReturnType<typeof describeGame>;
expose(api);
