import { showPoint } from "../../../src/core/geometry.js";
import { counted } from "../../../src/core/words.js";
import { Button } from "../../parts/controls.js";
import { Paragraph, Pending } from "../../parts/report.js";
import { HintSteps, MarksLegend } from "../advice.js";
import { toPercent } from "../tiles.js";
import type { Guess } from "./guesses.js";
import { useRevealWithBoard } from "./reveal.js";
import { chosenMove, overlayBefore, review, shownMove, walkBefore } from "./review.js";

const VERDICTS = {
  safe: "Safe",
  "forced-guess": "Forced guess",
  "needless-guess": "Needless guess",
  "certain-mine": "Certain mine",
};

const verdictOf = ({ verdict, unavoidable }: Guess) => (unavoidable ? "Unavoidable 50/50" : VERDICTS[verdict]);

export function ReviewCard() {
  const { value } = review.value;
  return (
    <div id="review" class="card">
      <h2>Review</h2>
      <Pending outcome={review.value} doing="Reviewing" />
      {value && <Guesses {...value} />}
    </div>
  );
}

function Guesses({ guesses, undoCount }: { guesses: Guess[]; undoCount: number }) {
  const unjudged = undoCount - guesses.filter(({ isUndone }) => isUndone).length;
  if (guesses.length === 0) {
    return (
      <p>
        {unjudged === 0
          ? "No guesses: every cell that was opened was certainly safe."
          : `Every move that stands was certainly safe. This leaves out ${counted(unjudged, "move")} that you undid.`}
      </p>
    );
  }
  return (
    <>
      <p class="hint">Choose a guess to see the board as it was.</p>
      <div class="guesses">
        {guesses.map((move, index) => (
          <Button
            key={index}
            aria-pressed={move === shownMove.value}
            onClick={() => (chosenMove.value = move === shownMove.value ? undefined : move)}
          >
            <b>{verdictOf(move)}</b> at {showPoint(move)}, {toPercent(move.risk)}% a mine
            {move.isSolvers && ", by the solver"}
            {move.isUndone && ", undone"}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The story of the move that is on the board. */
export function MoveCard() {
  const move = shownMove.value;
  const card = useRevealWithBoard(move);
  if (!move) return null;
  return (
    <div ref={card} id="reviewed-move" class="card story">
      <div class="bar">
        <h2 class="gap">{verdictOf(move)}</h2>
        <Button onClick={() => (chosenMove.value = undefined)}>Back to the end</Button>
      </div>
      <Paragraph text={`${tellMove(move)} ${tellChoice(move)}`} />
      {!move.unavoidable && <HintSteps walk={walkBefore} />}
      <MarksLegend overlay={overlayBefore.value ?? {}} />
    </div>
  );
}

function tellMove({ action, x, y, risk, isSolvers, isUndone }: Guess): string {
  const what = `${isSolvers ? "The solver" : "You"} opened ${action === "chord" ? "the cells around " : ""}`;
  const odds = risk === 1 ? "which was certain to hit a mine" : `with a ${toPercent(risk)}% chance of a mine`;
  return `${what}${showPoint({ x, y })}, ${odds}.${isUndone ? " It lost the game, and was undone." : ""}`;
}

function tellChoice({ x, y, hint, unavoidable, isSolvers }: Guess): string {
  if (unavoidable) return "No number could ever have settled this 50/50, so no play was better.";
  if (!hint?.guess) return "There was a safe move:";
  if (isSolvers) return "No cell was safe.";
  if (hint.guess.x === x && hint.guess.y === y) return "No cell was safe, and the solver would have chosen the same.";
  return `No cell was safe. The solver would have opened ${showPoint(hint.guess)}, at ${toPercent(hint.risk ?? 0)}%.`;
}
