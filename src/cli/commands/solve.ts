import type { Command } from "commander";
import { counted } from "../../core/words.js";
import { type Hint, hint } from "../../game/solver/hint.js";
import { probabilities } from "../../game/solver/probabilities.js";
import { type ParsedPosition, type PositionOptions, readPosition } from "../../game/solver/read/position.js";
import { checkCellOption } from "../../game/solver/read/symbols.js";
import { percent } from "../../game/solver/words.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { inFile, nameOf, UsageError } from "../failure.js";
import { readInput } from "../input.js";
import { asArgument, engineOption, FILE, integerFrom } from "../options.js";
import { print } from "../output.js";
import { hasColour } from "../terminal.js";

/** ANSI codes. */
const [GREEN, RED, YELLOW, DIM, REVERSED] = [32, 31, 33, 2, 7];
const KEY = "Key: S = safe, * = mine, N% = chance of a mine, [ ] = move to make";

export function define(command: Command): void {
  command
    .description("print a hint for a Minesweeper position, and each cell's chance of a mine")
    .argument("[FILE]", FILE)
    .option("--mines <N>", "the mines on the whole board, unless the file states them", integerFrom(0))
    .option("--hidden <CHAR>", 'a hidden cell, besides "?", "H" and "M"; a character or a number', cellSymbol)
    .option("--zero <CHAR>", 'a zero, besides "0"', cellSymbol)
    .option("--flag <CHAR>", 'a flag, besides "F"', cellSymbol)
    .option("--json", "print JSON")
    .addOption(engineOption())
    .action(solve);
}

function cellSymbol(text: string): string | number {
  const value = /^-?\d+$/.test(text) ? Number(text) : text;
  asArgument(() => checkCellOption("It", value));
  return value;
}

/** Tells the library's complaints about its options in terms of the flags. */
function read(file: string | undefined, input: Uint8Array, flags: PositionOptions): ParsedPosition {
  try {
    return readPosition(input, flags);
  } catch (error) {
    const { message, options, character } = error as Error & { options?: string[]; character?: string };
    if (options) throw new UsageError(`--${options[1]} must differ from --${options[0]}.`);
    if (character)
      throw new UsageError(`${nameOf(file)}: ${message}\nOn the command line, give --hidden, --zero or --flag.`);
    // The flags have been checked, so what is left of these is a damaged save.
    const isDamaged = error instanceof RangeError || error instanceof TypeError;
    throw isDamaged ? new UsageError(`${nameOf(file)}: ${escapeInvisible(message)}`) : error;
  }
}

async function solve(file: string | undefined, flags: PositionOptions & { json?: boolean }): Promise<void> {
  const input = await readInput(file);
  const { width, height, cells, mines: stated } = inFile(file, () => read(file, input, flags));
  const mines = flags.mines ?? stated;
  if (stated !== null && mines !== stated) {
    throw new UsageError(`${nameOf(file)}: the text states ${counted(stated, "mine")}, not ${mines}.`);
  }
  if (mines === null) throw new UsageError(`${nameOf(file)} does not state the board's mines. Add --mines N.`);
  const chances = [...inFile(file, () => probabilities(input, flags))];
  const advice = hint(input, flags);
  if (flags.json) print(`${JSON.stringify({ width, height, mines, hint: advice, probabilities: chances })}\n`);
  else print(`${advice.reason}\n\n${drawMap(width, cells, chances, advice)}\n\n${KEY}\n`);
}

function showChance(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? "S" : "*";
  return percent(chance, "<", ">");
}

function drawMap(width: number, cells: (number | string)[], chances: number[], { safe, guess, clues }: Hint): string {
  const [moves, used] = [guess ? [guess] : safe, clues].map(
    (points) => new Set(points.map(({ x, y }) => y * width + x)),
  );
  const texts = cells.map((cell, at) => {
    const text = typeof cell === "number" ? String(cell) : showChance(chances[at]);
    return moves.has(at) ? `[${text}]` : text;
  });
  const isColoured = hasColour();
  const cellWidth =
    1 + texts.reduce((most, { length }) => Math.max(most, length), Math.max(3, String(width - 1).length));
  const labelWidth = String(cells.length / width - 1).length;
  const paint = (text: string, code: number | undefined, size: number) =>
    " ".repeat(Math.max(0, size - text.length)) + (isColoured && code ? `\x1b[${code}m${text}\x1b[0m` : text);

  function drawCell(at: number): string {
    if (typeof cells[at] === "number") return paint(texts[at], used.has(at) ? REVERSED : undefined, cellWidth);
    return paint(texts[at], moves.has(at) || chances[at] === 0 ? GREEN : chances[at] === 1 ? RED : YELLOW, cellWidth);
  }

  const across = (draw: (x: number) => string) => Array.from({ length: width }, (_, x) => draw(x)).join("");
  const lines = [" ".repeat(labelWidth) + across((x) => paint(String(x), DIM, cellWidth))];
  for (let y = 0; y < cells.length / width; y++) {
    lines.push(paint(String(y), DIM, labelWidth) + across((x) => drawCell(y * width + x)));
  }
  return lines.join("\n");
}
