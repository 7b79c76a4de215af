import { type Action, Game, noGuessBoard, type Point } from "moorefield/game";
import { seededRandom } from "../../../src/core/random.js";
import type { Case } from "./case.js";
import { PlainGame } from "./plain-game.js";

const SIZES = [
  [30, 16, 99],
  [255, 255, 10_000],
  [1000, 1000, 150_000],
  [5, 3000, 2000],
];
const start = { x: 3, y: 3 };

export function* cases(): Iterable<Case> {
  for (const [width, height, mines] of SIZES) {
    const input = `${width}×${height}`;
    const board = new Game({ width, height, mines, seed: 1, start }).mines() as Uint8Array;
    const [ours, plain] = [Game.fromMines(board, width), PlainGame.fromMines(board, width)];
    playHalf(ours, board);
    for (const [action, x, y] of ours.toJSON().moves) plain[action](x, y);
    for (const one of [starting(width, height, mines), boards(ours, plain), views(ours, plain), moves(ours, plain)]) {
      for (const [call, ours, plain] of one) yield { call, input, ours, plain };
    }
  }
  for (const more of [{}, { level: "hard" as const }, { level: "hard" as const, suppositions: 2 }]) {
    let seed = 0;
    const ours = () => noGuessBoard({ width: 30, height: 16, mines: 99, ...start, seed: `${seed++}`, ...more });
    yield { call: "noGuessBoard", input: `30×16 ${Object.entries(more).flat().join(" ")}`, ours };
  }
}

type Pair = [call: string, ours: () => unknown, plain: () => unknown];

/** In the top half, opens three free cells in four and flags every other mine. */
function playHalf(game: Game, board: Uint8Array): void {
  const random = seededRandom(1);
  for (let at = 0; at < board.length / 2; at++) {
    if (random() < (board[at] ? 0.5 : 0.75))
      game[board[at] ? "toggleFlag" : "reveal"](at % game.width, Math.floor(at / game.width));
  }
}

function* starting(width: number, height: number, mines: number): Iterable<Pair> {
  const plain = () => new PlainGame(width, height, mines);
  const open = (random: () => number) => plain().open(3, 3, random).status;
  yield ["new Game({ seed })", () => new Game({ width, height, mines, seed: 1 }).status, () => plain().status];
  yield [
    "new Game({ seed, start })",
    () => new Game({ width, height, mines, seed: 1, start }).status,
    () => open(seededRandom(1)),
  ];
  // With no seed, both take their numbers from `crypto`.
  yield ["new Game({ start })", () => new Game({ width, height, mines, start }).status, () => open(cryptoRandom())];
}

function cryptoRandom(): () => number {
  const words = new Uint32Array(128);
  let drawn = 0;
  return () => (drawn % 128 === 0 ? crypto.getRandomValues(words) : words)[drawn++ % 128] / 2 ** 32;
}

function* boards(ours: Game, plain: PlainGame): Iterable<Pair> {
  const { width, height } = ours;
  const [board, text, save, plainSave] = [
    plain.mines(),
    plain.rows().join("\n"),
    JSON.stringify(ours),
    JSON.stringify(plain),
  ];
  yield [
    "Game.fromMines",
    () => Game.fromMines(board, width).mineCount,
    () => PlainGame.fromMines(board, width).mineCount,
  ];
  yield ["Game.fromText", () => Game.fromText(text).mineCount, () => PlainGame.fromRows(text.split("\n")).mineCount];
  yield ["Game.fromJSON", () => Game.fromJSON(save).flagCount, () => PlainGame.fromJSON(plainSave).flagCount];
  yield ["game.toJSON", () => ours.toJSON().moves, () => plain.toJSON().moves];
  yield ["JSON.stringify(game)", () => JSON.stringify(ours).at(-1), () => JSON.stringify(plain).at(-1)];
  yield ["game.mines", () => ours.mines(), () => plain.mines()];
  yield ["game.toText", () => ours.toText(), () => plain.rows().join("\n")];
  yield ["game.difficulty", () => ours.difficulty(), () => plain.difficulty()];
  if (Math.max(width, height) > 255) return;
  const mbf = plain.toMbf();
  yield ["game.toMbf", () => ours.toMbf(), () => plain.toMbf()];
  yield ["Game.fromMbf", () => Game.fromMbf(mbf).mineCount, () => PlainGame.fromMbf(mbf).mineCount];
}

/** The two loops are apart, so that each call sees one class, as it would in a program. */
function* views(ours: Game, plain: PlainGame): Iterable<Pair> {
  const { width, height } = ours;
  yield ["String(game)", () => String(ours), () => String(plain)];
  // A clone copies its cells only at its first move.
  yield [
    "game.clone, toggleFlag",
    () => ours.clone().toggleFlag(0, height - 1).flagCount,
    () => plain.clone().toggleFlag(0, height - 1).flagCount,
  ];
  yield ["game.clone", () => ours.clone().flagCount, () => plain.clone().flagCount];
  yield [
    "game.status, flagCount",
    () => ours.status.length + ours.flagCount,
    () => plain.status.length + plain.flagCount,
  ];
  yield [
    "game.cell, for all",
    () => {
      let hidden = 0;
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (ours.cell(x, y) === "hidden") hidden++;
      return hidden;
    },
    () => {
      let hidden = 0;
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (plain.cell(x, y) === "hidden") hidden++;
      return hidden;
    },
  ];
}

/** A move that changes something is timed with its undo. */
function* moves(ours: Game, plain: PlainGame): Iterable<Pair> {
  /** The first cell on which a move leaves the game going, and changes at least `least` cells and at most `most`. */
  function find(action: Action, least: number, most: number, from = 0): Point {
    for (let at = from; ; at++) {
      const [x, y] = [at % ours.width, Math.floor(at / ours.width)];
      const { status } = ours[action](x, y);
      const length = status === "playing" ? ours.changed().length : Number.POSITIVE_INFINITY;
      if (length > 0) ours.undo();
      if (length >= least && length <= most && (most > 0 || typeof ours.cell(x, y) === "number")) return { x, y };
    }
  }
  const [one, flood, chord, full] = [
    find("reveal", 1, 1),
    find("reveal", 12, 200),
    find("chord", 1, 3),
    find("flagAround", 1, 8),
  ];
  const idle = find("chord", 0, 0, ours.width + 1);
  for (const [what, { x, y }] of Object.entries({ "one cell": one, "a flood": flood })) {
    yield [`game.reveal, undo: ${what}`, () => ours.reveal(x, y).undo().status, () => plain.reveal(x, y).undo().status];
    ours.reveal(x, y).undo();
    plain.reveal(x, y).undo();
    yield [`game.changed: ${what}`, () => ours.changed(), () => plain.changed()];
  }
  yield [
    "game.toggleFlag, undo",
    () => ours.toggleFlag(one.x, one.y).undo().status,
    () => plain.toggleFlag(one.x, one.y).undo().status,
  ];
  yield [
    "game.chord, undo",
    () => ours.chord(chord.x, chord.y).undo().status,
    () => plain.chord(chord.x, chord.y).undo().status,
  ];
  yield [
    "game.chord that opens nothing",
    () => ours.chord(idle.x, idle.y).status,
    () => plain.chord(idle.x, idle.y).status,
  ];
  yield [
    "game.flagAround, undo",
    () => ours.flagAround(full.x, full.y).undo().status,
    () => plain.flagAround(full.x, full.y).undo().status,
  ];
  yield ["game.clone, restart", () => ours.clone().restart().status, () => plain.clone().restart().status];
}
