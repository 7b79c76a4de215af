import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Busy, Button, Fact, Tick } from "../../parts/controls.js";
import { undoKeys } from "../../parts/editing.js";
import { formatCount } from "../../parts/format.js";
import { state } from "../../state/state.js";
import { HeatLegend, Pending, Reason } from "../advice.js";
import { BoardScreen, createBoardSurface } from "../board-screen.js";
import { advice, ask, heatMap, isSolverPlaying, overlay, question, runSolver, shownHint } from "./help.js";
import { flag, game, isOver, open, runClock, search, status, tiles, undo } from "./play.js";
import { Setup } from "./setup.js";

const STATUS = { ready: "First cell is safe", playing: "Playing", won: "Won", lost: "Lost" };

const surface = createBoardSurface({ tiles, overlay, tap: (cell) => (state.tapFlags.value ? flag : open)(cell), flag });

function takeBack(): void {
  isSolverPlaying.value = false;
  undo();
}

export function GameView() {
  useEffect(runSolver, []);
  useSignalEffect(() => (status.value === "playing" ? runClock() : undefined));
  const hint = shownHint.value;
  useEffect(() => {
    const cell = hint?.guess ?? hint?.safe[0];
    if (cell) surface.viewport.reveal(cell);
  }, [hint]);

  return (
    <div id="game" class="workbench" {...{ onKeyDown: undoKeys({ undo: takeBack }) }}>
      <div class="column">
        <div class="card stage">
          <Score />
          <BoardScreen id="minefield" label="The minefield" surface={surface}>
            {search.value.isBusy && <Busy>Looking for a board that needs no guess…</Busy>}
            {isOver.value && <Banner />}
          </BoardScreen>
        </div>
      </div>
      <div class="column">
        {isOver.value && <Summary />}
        <Help />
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
  return (
    <dl class="facts score">
      <Fact id="mines-left" name="Mines left">
        {formatCount(game.value.mineCount - game.value.flagCount)}
      </Fact>
      <Fact id="seconds" name="Seconds">
        {state.game.present.seconds}
      </Fact>
      <Fact id="game-status" name={game.value.noGuess ? "No-guess board" : "Random board"}>
        {STATUS[status.value]}
      </Fact>
    </dl>
  );
}

function Banner() {
  return (
    <p id="banner" class={`banner ${status.value}`} role="status">
      {status.value === "won" ? "★ You won! ★" : "You hit a mine"}
    </p>
  );
}

function Summary() {
  const { seconds, isHelped } = state.game.present;
  const threeBV = game.value.difficulty()?.threeBV ?? 0;
  const time = seconds === 0 ? "under a second" : `${formatCount(seconds)} s`;
  return (
    <div id="summary" class={`card summary ${status.value}`}>
      <h2>
        {status.value === "won" ? `Cleared in ${time}, ${isHelped ? "with" : "with no"} help` : "Undo takes that back"}
      </h2>
      <p>
        This board’s <b>3BV is {formatCount(threeBV)}</b>. That is the fewest clicks that clear it without flags, and
        the usual measure of how much work a board is.
      </p>
    </div>
  );
}

function Help() {
  const isPlaying = isSolverPlaying.value;
  return (
    <div class="card">
      <div class="bar">
        <Button disabled={!game.value.canUndo} onClick={takeBack}>
          Undo
        </Button>
        <Button disabled={isOver.value} onClick={() => ask("hint")}>
          Hint
        </Button>
        <Button disabled={isOver.value} onClick={() => ask("must-guess")}>
          Must I guess?
        </Button>
        <Button disabled={isOver.value} onClick={() => (isSolverPlaying.value = !isPlaying)}>
          {isPlaying ? "Stop the solver" : "Watch the solver"}
        </Button>
      </div>
      <div class="bar">
        <Tick id="flag-mode" isOn={state.tapFlags.value} onChange={(isOn) => (state.tapFlags.value = isOn)}>
          A tap flags
        </Tick>
        <Tick id="heat-map" isOn={state.showsHeatMap.value} onChange={(isOn) => (state.showsHeatMap.value = isOn)}>
          Heat map
        </Tick>
      </div>
      {state.showsHeatMap.value && <HeatLegend />}
      <div id="advice" class="column advice" aria-live="polite">
        {shownHint.value && <Reason hint={shownHint.value} />}
        {question.value === "must-guess" && advice.value.value && (
          <p>{tellIfMustGuess(advice.value.value.guess !== null)}</p>
        )}
        {search.value.problem && <Pending outcome={search.value} />}
        <Pending outcome={advice.value.isBusy || advice.value.problem ? advice.value : heatMap.value} />
      </div>
    </div>
  );
}

function tellIfMustGuess(hasGuess: boolean): string {
  if (status.value === "ready") return "No. The first cell is always safe.";
  return hasGuess ? "Yes. No hidden cell is certainly safe." : "No. At least one hidden cell is certainly safe.";
}
