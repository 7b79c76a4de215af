import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Busy, Button, Fact, Tick } from "../../parts/controls.js";
import { usePageEvent } from "../../parts/editing.js";
import { formatCount } from "../../parts/format.js";
import { state } from "../../state/state.js";
import { BoardScreen, createBoardSurface } from "../board-screen.js";
import { isBest, nameOf } from "./best-times.js";
import { runClock } from "./clock.js";
import { askForHint, pressKey, startAgain, startNext } from "./commands.js";
import { isSolverPlaying, overlay, runSolver, takeBack } from "./help.js";
import { HelpCard } from "./help-card.js";
import {
  cancelSearch,
  chord,
  flag,
  game,
  isLaid,
  isOver,
  open,
  search,
  solverMovedLast,
  status,
  tiles,
} from "./play.js";
import { overlayBefore, tilesBefore } from "./review.js";
import { MoveCard, ReviewCard } from "./review-card.js";
import { flagsAround, tapFlags } from "./settings.js";
import { Setup } from "./setup.js";
import { BestTimes, Summary } from "./summary.js";

const seconds = computed(() => formatCount(Math.floor(state.game.present.seconds)));

const surface = createBoardSurface({
  tiles: computed(() => tilesBefore.value ?? tiles.value),
  overlay: computed(() => overlayBefore.value ?? overlay.value),
  tap: (cell) => (tapFlags.value ? flag : open)(cell),
  flag,
  chord,
  isNumbered: true,
});

/** The second click of a double click may land on text that the first one brought up. */
function selectNothing(event: MouseEvent): void {
  if (event.detail > 1 && !(event.target as Element).matches("input, select")) event.preventDefault();
}

export function GameView() {
  usePageEvent("keydown", pressKey);
  useEffect(runSolver, []);
  useLayoutEffect(() => runClock(() => status.value === "playing"), []);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only stops a selection
    <div id="game" class="workbench" onMouseDown={selectNothing}>
      <div class="column">
        <div class="card stage">
          <Score />
          <BoardScreen
            id="minefield"
            label="The minefield"
            surface={surface}
            game={state.game.opened.value}
            controls={<Controls />}
          >
            {search.value.isBusy && <Searching />}
          </BoardScreen>
        </div>
      </div>
      <div class="column">
        {isOver.value && <Summary />}
        {isOver.value && <ReviewCard />}
        <MoveCard />
        <HelpCard />
        <Setup onStart={startNext} onRestart={startAgain} />
        <BestTimes />
        <Instructions />
      </div>
    </div>
  );
}

function Score() {
  return (
    <div class="bar score">
      <dl class="facts">
        <Fact id="mines-left" name="Mines">
          {formatCount(game.value.mineCount - game.value.flagCount)}
        </Fact>
        <Fact id="seconds" name="Seconds">
          {seconds}
        </Fact>
      </dl>
      <p id="game-status" class={status.value} role="status">
        {tellStatus()}
      </p>
      <Button onClick={startNext}>New game</Button>
    </div>
  );
}

function tellStatus(): string {
  if (isOver.value && solverMovedLast.value) return status.value === "won" ? "The solver won" : "The solver hit a mine";
  if (status.value === "won")
    return isBest(game.value, state.game.present.seconds) ? "You won! Best\u00a0time" : "You won!";
  if (status.value === "lost") return "You hit a mine";
  return isLaid.value ? nameOf(game.value) : "First cell is safe";
}

function Controls() {
  return (
    <>
      <Button disabled={!game.value.canUndo} onClick={takeBack}>
        Undo
      </Button>
      <Button disabled={isOver.value} onClick={askForHint}>
        Hint
      </Button>
      <Button
        id="flag-mode"
        title="A tap flags a cell"
        aria-pressed={tapFlags.value}
        onClick={() => (tapFlags.value = !tapFlags.value)}
      >
        Flag
      </Button>
    </>
  );
}

function Searching() {
  function cancel(): void {
    isSolverPlaying.value = false;
    cancelSearch();
  }
  return (
    <Busy>
      Looking for a board…
      <Button onClick={cancel}>Cancel</Button>
    </Busy>
  );
}

function Instructions() {
  return (
    <div class="card">
      <h2>How to play</h2>
      <div id="minefield-help" class="column hint">
        <p>
          Click a cell to open it. Right-click or hold to flag it, or press Flag to make each click do so. Click or
          middle-click a number that has all its flags to open the rest around it. Scroll or pinch to zoom, and then
          drag to pan.
        </p>
        <p>
          <kbd>N</kbd> new game, <kbd>R</kbd> restart, <kbd>H</kbd> hint, <kbd>Ctrl+Z</kbd> undo. On the board, the
          arrows move, <kbd>Enter</kbd> opens and <kbd>F</kbd> flags.
        </p>
      </div>
      <Tick id="flags-around" isOn={flagsAround.value} onChange={(isOn) => (flagsAround.value = isOn)}>
        A click on a number flags around it, if only mines are left there
      </Tick>
    </div>
  );
}
