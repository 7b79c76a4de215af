import { Button, Fact } from "../../parts/controls.js";
import { formatCount } from "../../parts/format.js";
import { state } from "../../state/state.js";
import { bestTimes, formatSeconds, isBest, nameOf } from "./best-times.js";
import { startAgain, startNext } from "./commands.js";
import { game, status } from "./play.js";
import { review } from "./review.js";

/** How a game that is over went. */
export function Summary() {
  const { seconds } = state.game.present;
  const figures = review.value.value;
  return (
    <div id="summary" class="card">
      {status.value === "won" ? <Win /> : <h2>That was a mine. Undo takes the move back.</h2>}
      {figures && (
        <dl class="facts">
          <Fact id="solved" name="3BV solved">
            {formatCount(figures.solvedThreeBV)} of {formatCount(figures.threeBV)}
          </Fact>
          <Fact id="pace" name="3BV a second">
            {seconds > 0 ? (figures.solvedThreeBV / seconds).toFixed(2) : "–"}
          </Fact>
          <Fact id="move-count" name="Moves">
            {formatCount(figures.moveCount)}
          </Fact>
          <Fact id="efficiency" name="Efficiency">
            {Math.round(100 * figures.efficiency)}%
          </Fact>
        </dl>
      )}
      <p class="hint">
        3BV is the fewest clicks that clear a board without flags. Efficiency is the 3BV solved per move.
      </p>
      <div class="bar">
        <Button class="primary" onClick={startNext}>
          Play again
        </Button>
        <Button onClick={startAgain}>Same board again</Button>
      </div>
    </div>
  );
}

function Win() {
  const { seconds, isHelped, isReplay } = state.game.present;
  const name = nameOf(game.value);
  const best = bestTimes.value[name];
  const how = isHelped ? "with help" : isReplay ? "on a board that you had seen" : "with no help";
  return (
    <>
      <h2 class="good">
        Cleared in {formatSeconds(seconds)}, {how}
      </h2>
      {best !== undefined && (
        <p id="best">
          {isBest(game.value, seconds) ? <b>Your best time on {name}.</b> : `Your best is ${formatSeconds(best)}.`}
        </p>
      )}
    </>
  );
}

export function BestTimes() {
  const times = Object.entries(bestTimes.value).sort(([a], [b]) => a.localeCompare(b));
  return (
    <div id="best-times" class="card">
      <h2>Best times</h2>
      {times.length > 0 && (
        <table>
          <tbody>
            {times.map(([name, seconds]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{formatSeconds(seconds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="hint">A win counts if the board was new to you, and you used no help and undid no loss.</p>
    </div>
  );
}
