import type { Review, ReviewedMove } from "moorefield/game";
import { useEffect } from "preact/hooks";
import { showPoint } from "../../../src/core/geometry.js";
import { Button, Fact } from "../../parts/controls.js";
import { formatCount } from "../../parts/format.js";
import { Paragraph, Pending } from "../../parts/report.js";
import { useReveal } from "../../parts/reveal.js";
import { HintSteps, MarksLegend } from "../advice.js";
import { toPercent } from "../tiles.js";
import { chosenMove, overlayBefore, review, shownMove, walkBefore } from "./review.js";

const VERDICTS = {
  safe: "Safe",
  "forced-guess": "Forced guess",
  "needless-guess": "Needless guess",
  "certain-mine": "Certain mine",
};

export function ReviewCard() {
  const { value } = review.value;
  return (
    <div id="review" class="card">
      <h2>Review</h2>
      <Pending outcome={review.value} doing="Reviewing" />
      {value && <Figures {...value} />}
      {value && <Guesses moves={value.moves} />}
    </div>
  );
}

function Figures({ solvedThreeBV, threeBV, moveCount, efficiency, undoCount }: Review) {
  return (
    <dl class="facts">
      <Fact id="solved" name="3BV solved">
        {formatCount(solvedThreeBV)} of {formatCount(threeBV)}
      </Fact>
      <Fact id="move-count" name="Moves">
        {formatCount(moveCount)}
      </Fact>
      <Fact id="efficiency" name="Efficiency">
        {Math.round(100 * efficiency)}%
      </Fact>
      <Fact id="undone" name="Undone">
        {formatCount(undoCount)}
      </Fact>
    </dl>
  );
}

function Guesses({ moves }: { moves: ReviewedMove[] }) {
  const guesses = moves.filter(({ verdict }) => verdict !== "safe");
  if (guesses.length === 0) return <p>No guesses: every cell that was opened was certainly safe.</p>;
  return (
    <>
      <p class="hint">Choose a guess to see the board as it was.</p>
      <div class="guesses">
        {guesses.map((move) => (
          <Button
            key={move.action + showPoint(move)}
            aria-pressed={move === shownMove.value}
            onClick={() => (chosenMove.value = move === shownMove.value ? undefined : move)}
          >
            <b>{VERDICTS[move.verdict]}</b> at {showPoint(move)}, {toPercent(move.risk)}% a mine
          </Button>
        ))}
      </div>
    </>
  );
}

/** The story of the move that is on the board. */
export function MoveCard() {
  const move = shownMove.value;
  const card = useReveal(move);
  // On a phone the board is above the card, and matters more.
  useEffect(() => move && document.getElementById("minefield")?.scrollIntoView({ block: "nearest" }), [move]);
  if (!move) return null;
  return (
    <div ref={card} id="reviewed-move" class="card story">
      <div class="bar one-line">
        <h2 class="gap">{VERDICTS[move.verdict]}</h2>
        <Button onClick={() => (chosenMove.value = undefined)}>Back to the end</Button>
      </div>
      <Paragraph text={tellMove(move)} />
      <HintSteps walk={walkBefore} />
      <MarksLegend overlay={overlayBefore.value ?? {}} />
    </div>
  );
}

function tellMove({ action, x, y, risk, hint }: ReviewedMove): string {
  const what = `You ${action === "chord" ? "opened the cells around" : "opened"} ${showPoint({ x, y })}`;
  const told = `${what}, ${risk === 1 ? "which was certain to hit a mine" : `with a ${toPercent(risk)}% chance of a mine`}.`;
  if (!hint?.guess) return `${told} There was a safe move:`;
  if (hint.guess.x === x && hint.guess.y === y)
    return `${told} No cell was safe, and the solver would have chosen the same.`;
  return `${told} No cell was safe. The solver would have opened ${showPoint(hint.guess)}, at ${toPercent(hint.risk ?? 0)}%.`;
}
