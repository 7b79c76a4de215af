import type { Command } from "commander";
import type { EngineOptions } from "../../core/engine.js";
import { showPoint } from "../../core/geometry.js";
import { checkTextLength } from "../../core/limits.js";
import { counted } from "../../core/words.js";
import { Game } from "../../game/game.js";
import { type Review, type ReviewedMove, review } from "../../game/review.js";
import { percent } from "../../game/solver/words.js";
import { decode } from "../../text/bytes.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { nameOf, UsageError } from "../failure.js";
import { readInput } from "../input.js";
import { engineOption } from "../options.js";
import { print } from "../output.js";

const OUTCOMES = { ready: "Not begun", playing: "Unfinished", won: "Won", lost: "Lost" };

export function define(command: Command): void {
  command
    .description("judge each move of a saved Minesweeper game")
    .argument("[SAVE]", "the JSON of a Game; none or - for standard input")
    .option("--json", "print JSON")
    .addOption(engineOption())
    .action(async (file: string | undefined, flags: EngineOptions & { json?: boolean }) => {
      const game = openSave(file, decode(await readInput(file)));
      const found = review(game, flags);
      if (flags.json)
        checkTextLength(found.moves.filter(({ risk }) => risk > 0).length * (game.width + 2) * game.height);
      print(`${flags.json ? JSON.stringify(found) : describe(game, found)}\n`);
    });
}

function openSave(file: string | undefined, text: string): Game {
  try {
    return Game.fromJSON(text);
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    throw new UsageError(escapeInvisible(error.message.replace(/^saved\b/, () => nameOf(file))));
  }
}

function describe(game: Game, { moves, threeBV, solvedThreeBV, moveCount, efficiency, undoCount }: Review): string {
  const undone = undoCount > 0 ? `, after taking back ${counted(undoCount, "move")}` : "";
  const safe = moves.filter(({ verdict }) => verdict === "safe").length;
  const summary = [
    `${OUTCOMES[game.status]}${undone}: ${game.width}×${game.height} with ${counted(game.mineCount, "mine")}.`,
    `3BV solved: ${solvedThreeBV} of ${threeBV}. Moves, with flags: ${moveCount}. Efficiency: ${Math.round(100 * efficiency)}%.`,
    `Reveals and chords that were certainly safe: ${safe} of ${moves.length}.`,
  ];
  const risks = moves.flatMap((move, index) => {
    const isFatal = game.status === "lost" && index === moves.length - 1;
    return move.verdict === "safe" ? [] : `${index + 1}. ${describeRisk(move, isFatal)}`;
  });
  return [summary.join("\n"), ...risks].join("\n\n");
}

function describeRisk(move: ReviewedMove, isFatal: boolean): string {
  const { action, risk, verdict, hint } = move;
  const name = `${action === "chord" ? "Chord" : "Reveal"} at ${showPoint(move)}`;
  if (verdict === "certain-mine")
    return `${name}: certain to hit a mine.${hint?.guess ? "" : `\n   A cell was safe: ${hint?.reason}`}`;
  if (move.unavoidable) {
    const luck = isFatal ? " It hit a mine, by bad luck alone." : "";
    return `${name}: a 50/50 that no number could ever settle, so it had to be guessed.${luck}`;
  }
  const kind = verdict === "forced-guess" ? "a forced guess" : "a needless guess";
  const line = `${name}: ${kind}, with a risk of ${percent(risk)}.${isFatal ? " It hit a mine." : ""}`;
  if (!hint?.guess) return `${line}\n   A cell was safe: ${hint?.reason}`;
  if (action === "reveal" && showPoint(hint.guess) === showPoint(move))
    return `${line}\n   The solver would have chosen it too.`;
  return `${line}\n   The solver would have chosen ${showPoint(hint.guess)}, with a risk of ${percent(hint.risk as number)}.`;
}
