import { batch } from "@preact/signals";
import { isTouched, isUpright } from "../../canvas/media.js";
import { Button, Entry, Select, Tick } from "../../parts/controls.js";
import { attempt } from "../../work/problem.js";
import { LEVELS, levelOf } from "../levels.js";
import { game, isLaid, newGame } from "./play.js";
import { nextGrade, nextHeight, nextMines, nextNoGuess, nextWidth } from "./settings.js";

const MAX_SIDE = 1000;
/** A hard board of at least this many cells needs two suppositions, and a smaller one needs one. */
const ROOM_FOR_TWO = 256;
const LEVEL_OPTIONS = LEVELS.map(({ name }): [string, string] => [name, name]);
const GRADES: [typeof nextGrade.value, string][] = [
  ["any", "Any level"],
  ["easy", "Easy: one clue at a time"],
  ["medium", "Medium: two clues together"],
  ["hard", "Hard: needs suppositions"],
];
const grade = () => (nextGrade.value === "any" ? undefined : nextGrade.value);
const sizes = () => ({
  width: Number(nextWidth.value),
  height: Number(nextHeight.value),
  mines: Number(nextMines.value),
});

/** A level stands upright on a screen that does, so that its cells are as large as they can be. */
function setLevel(name: string): void {
  const { width, height, mines } = LEVELS.find((level) => level.name === name) ?? sizes();
  nextWidth.value = String(isUpright.value ? height : width);
  nextHeight.value = String(isUpright.value ? width : height);
  nextMines.value = String(mines);
}

export function startChosen(): void {
  const named = levelOf(sizes());
  // A phone may have been turned since the level was chosen.
  if (named && isTouched.value) setLevel(named.name);
  const { width, height, mines } = sizes();
  const level = grade();
  const suppositions = level === "hard" ? (width * height < ROOM_FOR_TWO ? 1 : 2) : undefined;
  newGame({ width, height, mines, noGuess: nextNoGuess.value, level, suppositions });
}

/** A choice takes effect at once if no game is under way. Otherwise it waits for the next. */
function choose(change: () => void): void {
  batch(change);
  const { width, height } = sizes();
  // Sizes that make no game are pointed out when one is asked for.
  if (!game.value.canUndo && Math.max(width, height) <= MAX_SIDE) attempt(startChosen);
}

/** Only a board that needs no guess has a grade. */
function chooseBoard(noGuess: boolean, name: typeof nextGrade.value): void {
  choose(() => {
    nextNoGuess.value = noGuess;
    nextGrade.value = name;
  });
}

export function Setup({ onStart, onRestart }: Record<"onStart" | "onRestart", () => void>) {
  const { width, height, mines } = sizes();
  const now = game.value;
  const isWaiting =
    width !== now.width ||
    height !== now.height ||
    mines !== now.mineCount ||
    nextNoGuess.value !== now.noGuess ||
    grade() !== now.level;
  return (
    // It has no submit button, so that Enter on a control cannot end a game.
    <form id="game-setup" class="card">
      <div class="bar">
        <Select
          id="level"
          label="Size"
          otherwise="Custom"
          options={LEVEL_OPTIONS}
          value={levelOf(sizes())?.name ?? ""}
          onChange={(name) => choose(() => setLevel(name))}
        />
        <Tick id="no-guess" isOn={nextNoGuess.value} onChange={(isOn) => chooseBoard(isOn, "any")}>
          No guessing
        </Tick>
        <Select
          id="grade"
          label="Level of a board that needs no guess"
          options={GRADES}
          value={nextGrade.value}
          onChange={(name) => chooseBoard(nextNoGuess.value || name !== "any", name as typeof nextGrade.value)}
        />
      </div>
      <div class="bar sizes">
        <Entry id="game-width" label="Width" text={nextWidth} range={{ min: 1, max: MAX_SIDE }} />
        <Entry id="game-height" label="Height" text={nextHeight} range={{ min: 1, max: MAX_SIDE }} />
        <Entry id="game-mines" label="Mines" text={nextMines} range={{ min: 0, max: width * height - 1 }} />
      </div>
      <div class="bar">
        <Button class="primary" onClick={onStart}>
          New game
        </Button>
        <Button disabled={!isLaid.value} onClick={onRestart}>
          Restart
        </Button>
        {isWaiting && <p class="hint">These settings are for the next game.</p>}
      </div>
    </form>
  );
}
