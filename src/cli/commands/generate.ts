import { type Command, InvalidArgumentError, Option } from "commander";
import type { EngineOptions } from "../../core/engine.js";
import { type Point, showPoint } from "../../core/geometry.js";
import { makeBoard } from "../../game/board.js";
import { writeBoardText } from "../../game/board-files.js";
import { checkSettings, FIRST_REVEALS, type FirstReveal, LEVELS, type Level } from "../../game/options.js";
import type { Seed } from "../../game/seed.js";
import { layMines } from "../../game/solver/no-guess.js";
import { UsageError } from "../failure.js";
import { engineOption, integerFrom, point } from "../options.js";
import { print } from "../output.js";

/** Expert's mines and cells. */
const [MINES, PER_CELLS] = [99, 480];

interface Flags extends EngineOptions {
  width: number;
  height: number;
  mines?: number;
  at?: Point;
  seed?: Seed;
  count: number;
  /** Commander reads --no-guess as turning this off. */
  guess: boolean;
  level?: Level;
  suppositions?: number;
  firstReveal?: FirstReveal;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('print seeded Minesweeper boards in "*" and "."')
    .option("--width <N>", "the cells in a row", integerFrom(1), 30)
    .option("--height <N>", "the rows", integerFrom(1), 16)
    .option("--mines <N>", "how many (default: as dense as Expert, which has 99)", integerFrom(0))
    .option("--at <X,Y>", "the first cell to open, from 0,0 (default: the middle)", point)
    .option(
      "--seed <SEED>",
      "a whole number or text; the next boards' are SEED+1, SEED+2, … (default: random)",
      parseSeed,
    )
    .option("--count <N>", "how many boards", integerFrom(1), 1)
    .option("--no-guess", "only boards that can be won without a guess")
    .addOption(new Option("--level <LEVEL>", "only boards whose hardest step is of this level").choices(LEVELS))
    .option("--suppositions <N>", "with --level hard: play by hints needs at least so many", integerFrom(0))
    .addOption(
      new Option("--first-reveal <RULE>", 'with "safe", only the first cell is sure to be free').choices(FIRST_REVEALS),
    )
    .option("--json", "print a line of JSON for each board")
    .addOption(engineOption())
    .action(generate);
}

function generate(flags: Flags): void {
  const { width, height, count, level, suppositions, firstReveal, engine } = flags;
  const { mines = Math.floor((width * height * MINES) / PER_CELLS), at = { x: width >> 1, y: height >> 1 } } = flags;
  const size = `${width}×${height}`;
  if (mines >= width * height) throw new UsageError(`--mines must leave one of the ${size} cells free.`);
  if (at.x < 0 || at.y < 0 || at.x >= width || at.y >= height) {
    throw new UsageError(`--at must be one of the ${size} cells, from 0,0 to ${width - 1},${height - 1}.`);
  }
  if (level === "guess" && !flags.guess) throw new UsageError("--level guess and --no-guess contradict each other.");
  if (suppositions && level !== "hard") throw new UsageError("--suppositions needs --level hard.");

  for (let index = 0; index < count; index++) {
    const options = { width, height, mines, ...at, seed: nthSeed(flags.seed, index), level, suppositions, firstReveal };
    const settings = checkSettings({ ...options, noGuess: !flags.guess });
    const { seed, noGuess } = settings;
    const board = writeBoardText(makeBoard(layMines(settings, at.y * width + at.x, engine), width));
    // Without these, nobody could make the board again, or know where to start it.
    if (!flags.json && (flags.seed === undefined || !flags.at))
      console.error(`Seed ${seed}, to open at ${showPoint(at)}`);
    const text = flags.json ? JSON.stringify({ ...options, seed, noGuess, rows: board.split("\n") }) : board;
    if (!print(`${index > 0 && !flags.json ? "\n" : ""}${text}\n`)) break;
  }
}

/** A whole number is that number, as in `Game`. Anything else is a string. */
function parseSeed(text: string): Seed {
  if (text === "") throw new InvalidArgumentError("It must be a whole number or some text.");
  return /^\s*\+?\d+\s*$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

function nthSeed(first: Seed | undefined, index: number): Seed | undefined {
  if (first === undefined || index === 0) return first;
  return typeof first === "number" ? (first + index) % 2 ** 53 : `${first}+${index}`;
}
