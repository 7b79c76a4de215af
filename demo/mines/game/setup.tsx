import { batch } from "@preact/signals";
import { Button, Entry, Select, Tick } from "../../parts/controls.js";
import { state } from "../../state/state.js";
import { attempt } from "../../work/problem.js";
import { LEVELS } from "../levels.js";
import { isSolverPlaying } from "./help.js";
import { game, newGame } from "./play.js";

const MAX_SIDE = 1000;
const LEVEL_OPTIONS = LEVELS.map(({ name, width, height, mines }): [string, string] => [
  `${width} ${height} ${mines}`,
  name,
]);
const GRADES: [typeof state.nextGrade.value, string][] = [
  ["any", "Any grade"],
  ["easy", "Easy: one clue at a time"],
  ["medium", "Medium: two clues together"],
  ["hard", "Hard: more clues, or the total"],
];
const SIZES = [state.nextWidth, state.nextHeight, state.nextMines];
const sizes = () => SIZES.map((typed) => Number(typed.value));
const grade = () => (state.nextGrade.value === "any" ? undefined : state.nextGrade.value);

function start(): void {
  const [width, height, mines] = sizes();
  isSolverPlaying.value = false;
  newGame({ width, height, mines, noGuess: state.nextNoGuess.value, level: grade() });
}

/** Starts a game with the settings on show, or else points out what is wrong with them. */
export function startNext(): void {
  if (document.querySelector<HTMLFormElement>("#game-setup")?.reportValidity()) start();
}

/** A choice takes effect at once if that loses nothing. Otherwise it waits for "New game". */
function choose(change: () => void): void {
  batch(change);
  const [width, height] = sizes();
  // Sizes that make no game are pointed out by "New game".
  if (!game.value.canUndo && Math.max(width, height) <= MAX_SIDE) attempt(start);
}

/** Only a board that needs no guess has a grade. */
function chooseBoard(noGuess: boolean, name: typeof state.nextGrade.value): void {
  choose(() => {
    state.nextNoGuess.value = noGuess;
    state.nextGrade.value = name;
  });
}

export function Setup() {
  const [width, height, mines] = sizes();
  const now = game.value;
  const isWaiting =
    width !== now.width ||
    height !== now.height ||
    mines !== now.mineCount ||
    state.nextNoGuess.value !== now.noGuess ||
    grade() !== now.level;
  return (
    // It has no submit button, so that Enter on a control cannot end a game.
    <form id="game-setup" class="card">
      <div class="bar">
        <Select
          id="level"
          label="Level"
          otherwise="Custom"
          options={LEVEL_OPTIONS}
          value={SIZES.map((typed) => typed.value).join(" ")}
          onChange={(level) => choose(() => level.split(" ").map((size, index) => (SIZES[index].value = size)))}
        />
        <Tick id="no-guess" isOn={state.nextNoGuess.value} onChange={(isOn) => chooseBoard(isOn, "any")}>
          No guessing
        </Tick>
        <Select
          id="grade"
          label="Grade of a board that needs no guess"
          options={GRADES}
          value={state.nextGrade.value}
          onChange={(name) =>
            chooseBoard(state.nextNoGuess.value || name !== "any", name as typeof state.nextGrade.value)
          }
        />
      </div>
      <div class="bar sizes">
        <Entry id="game-width" label="Width" text={state.nextWidth} range={{ min: 1, max: MAX_SIDE }} />
        <Entry id="game-height" label="Height" text={state.nextHeight} range={{ min: 1, max: MAX_SIDE }} />
        <Entry id="game-mines" label="Mines" text={state.nextMines} range={{ min: 0, max: width * height - 1 }} />
      </div>
      <div class="bar">
        <Button class="primary" onClick={startNext}>
          New game
        </Button>
        {isWaiting && <p class="hint">These settings are for the next game.</p>}
      </div>
    </form>
  );
}
