import { type Command, Option } from "commander";
import type { EngineOptions } from "../../core/engine.js";
import { type Point, showPoint } from "../../core/geometry.js";
import { boardRows } from "../../game/board-files.js";
import { checkBoardOptions, FIRST_REVEALS, type FirstReveal, LEVELS, type Level } from "../../game/options.js";
import { randomBoard } from "../../game/place.js";
import { gradedBoard } from "../../game/solver/no-guess.js";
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
  seed?: number;
  count: number;
  /** Commander reads --no-guess as turning this off. */
  guess: boolean;
  level?: Level;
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
    .option("--seed <N>", "the first board's seed; each next board's is one more (default: random)", integerFrom(0))
    .option("--count <N>", "how many boards", integerFrom(1), 1)
    .option("--no-guess", "only boards that can be won without a guess")
    .addOption(new Option("--level <LEVEL>", "only boards whose hardest step is of this level").choices(LEVELS))
    .addOption(
      new Option("--first-reveal <RULE>", 'with "safe", only the first cell is sure to be free').choices(FIRST_REVEALS),
    )
    .option("--json", "print a line of JSON for each board")
    .addOption(engineOption())
    .action(generate);
}

function generate(flags: Flags): void {
  const { width, height, count, level, firstReveal, engine } = flags;
  const { mines = Math.floor((width * height * MINES) / PER_CELLS), at = { x: width >> 1, y: height >> 1 } } = flags;
  const size = `${width}×${height}`;
  if (mines >= width * height) throw new UsageError(`--mines must leave one of the ${size} cells free.`);
  if (at.x < 0 || at.y < 0 || at.x >= width || at.y >= height) {
    throw new UsageError(`--at must be one of the ${size} cells, from 0,0 to ${width - 1},${height - 1}.`);
  }
  if (level === "guess" && !flags.guess) throw new UsageError("--level guess and --no-guess contradict each other.");
  const noGuess = level ? level !== "guess" : !flags.guess;
  const first = checkBoardOptions({ width, height, mines, seed: flags.seed }).seed;

  for (let index = 0; index < count; index++) {
    const seed = (first + index) % 2 ** 53;
    const options = { width, height, mines, ...at, seed, level, firstReveal };
    const rows = boardRows(noGuess || level ? gradedBoard({ ...options, engine }) : randomBoard(options), width);
    // Without these, nobody could make the board again, or know where to start it.
    if (!flags.json && (flags.seed === undefined || !flags.at))
      console.error(`Seed ${seed}, to open at ${showPoint(at)}`);
    const text = flags.json ? JSON.stringify({ ...options, noGuess, rows }) : rows.join("\n");
    if (!print(`${index > 0 && !flags.json ? "\n" : ""}${text}\n`)) break;
  }
}
