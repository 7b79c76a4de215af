import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Busy, Fact, Tick } from "../../parts/controls.js";
import { undoKeys, usePageEvent } from "../../parts/editing.js";
import { formatCount } from "../../parts/format.js";
import { state } from "../../state/state.js";
import { HeatLegend } from "../advice.js";
import { BoardScreen, createBoardSurface } from "../board-screen.js";
import { runClock, shownSeconds } from "./clock.js";
import { overlay, runSolver, takeBack } from "./help.js";
import { HelpCard } from "./help-card.js";
import { boardId, flag, game, isOver, open, search, status, tiles } from "./play.js";
import { overlayBefore, shownMove, tilesBefore } from "./review.js";
import { MoveCard, ReviewCard } from "./review-card.js";
import { Setup } from "./setup.js";

const STATUS = { ready: "First cell is safe", playing: "Playing", won: "Won", lost: "Lost" };

const surface = createBoardSurface({
  tiles: computed(() => tilesBefore.value ?? tiles.value),
  overlay: computed(() => overlayBefore.value ?? overlay.value),
  tap: (cell) => (state.tapFlags.value ? flag : open)(cell),
  flag,
  isNumbered: true,
});

export function GameView() {
  usePageEvent("keydown", undoKeys({ undo: takeBack }));
  useEffect(runSolver, []);
  useLayoutEffect(() => runClock(() => status.value === "playing"), []);

  return (
    <div id="game" class="workbench">
      <div class="column">
        <div class="card stage">
          <Score />
          <BoardScreen
            id="minefield"
            label="The minefield"
            surface={surface}
            game={boardId.value}
            controls={<FlagMode />}
          >
            {search.value.isBusy && <Busy>Looking for a board…</Busy>}
            {isOver.value && !shownMove.value && <Banner />}
          </BoardScreen>
        </div>
      </div>
      <div class="column">
        <HelpCard />
        {isOver.value && <ReviewCard />}
        <MoveCard />
        {state.showsHeatMap.value && (
          <div class="card">
            <HeatLegend />
          </div>
        )}
        <Setup />
        <p id="minefield-help" class="card hint">
          Click to open a cell. Right-click or hold to flag it. Click a number that has all its flags to open the rest
          around it. Drag to pan, and scroll or pinch to zoom. Arrow keys move a cursor, Enter opens, and F flags.
        </p>
      </div>
    </div>
  );
}

/** Its height never changes, so the board holds still under a finger. */
function Score() {
  const { noGuess, level } = game.value;
  const kind = noGuess ? `No-guess board${level ? `, ${level}` : ""}` : "Random board";
  return (
    <dl class="facts score">
      <Fact id="mines-left" name="Mines left">
        {formatCount(game.value.mineCount - game.value.flagCount)}
      </Fact>
      <Fact id="seconds" name="Seconds">
        {shownSeconds}
      </Fact>
      <Fact id="game-status" name={kind}>
        {STATUS[status.value]}
      </Fact>
    </dl>
  );
}

function FlagMode() {
  return (
    <Tick id="flag-mode" isOn={state.tapFlags.value} onChange={(isOn) => (state.tapFlags.value = isOn)}>
      A tap flags
    </Tick>
  );
}

function Banner() {
  return (
    <p id="banner" class={`banner ${status.value}`} role="status">
      {status.value === "won" ? "★ You won! ★" : "You hit a mine"}
    </p>
  );
}
