import { Button } from "../../parts/controls.js";
import { formatCount } from "../../parts/format.js";
import { state } from "../../state/state.js";
import { game, status } from "./play.js";
import { startNext } from "./setup.js";

export function Summary() {
  const { seconds, isHelped } = state.game.present;
  const threeBV = game.value.difficulty()?.threeBV ?? 0;
  const time = seconds < 1 ? "under a second" : `${formatCount(Math.floor(seconds))} s`;
  return (
    <div id="summary" class={`column summary ${status.value}`}>
      <div class="bar one-line">
        <h2 class="gap">
          {status.value === "won"
            ? `Cleared in ${time}, ${isHelped ? "with" : "with no"} help`
            : "That was a mine. Undo takes the move back."}
        </h2>
        <Button class="primary" onClick={startNext}>
          Play again
        </Button>
      </div>
      <p>
        This board’s <b>3BV is {formatCount(threeBV)}</b>. That is the fewest clicks that clear it without flags, and
        the usual measure of how much work a board is.
      </p>
    </div>
  );
}
