import { useMemo, useRef } from "preact/hooks";
import { Button, Tick } from "../../parts/controls.js";
import { Pending } from "../../parts/report.js";
import { useReveal } from "../../parts/reveal.js";
import { state } from "../../state/state.js";
import { HintSteps, MarksLegend } from "../advice.js";
import { advice, ask, asked, heatMap, isSolverPlaying, overlay, question, takeBack, walk } from "./help.js";
import { game, isOver, search, status } from "./play.js";
import { Summary } from "./summary.js";

export function HelpCard() {
  const isPlaying = isSolverPlaying.value;
  const answer = advice.value.value;
  const unanswered = [advice.value, heatMap.value].find(({ isBusy, problem }) => isBusy || problem);
  // A hint is worked out anew after each flag, and the board must then hold still.
  const hasAnswered = useRef<unknown>(undefined);
  if (answer && !isPlaying) hasAnswered.current = asked.value;
  const telling = useMemo(() => ({}), [hasAnswered.current, walk.chosen.value]);
  const box = useReveal(search.value.problem || isOver.value || (question.value && !isPlaying ? telling : undefined));

  return (
    <div ref={box} class="card">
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
        <Tick id="heat-map" isOn={state.showsHeatMap.value} onChange={(isOn) => (state.showsHeatMap.value = isOn)}>
          Heat map
        </Tick>
      </div>
      {isOver.value && <Summary />}
      <div id="advice" class={isOver.value ? "column" : "column advice"} aria-live="polite">
        <HintSteps walk={walk} />
        <MarksLegend overlay={overlay.value} />
        {question.value === "must-guess" && answer && <p>{tellIfMustGuess(answer.guess !== null)}</p>}
        <Pending outcome={search.value.problem ? search.value : (unanswered ?? {})} doing="Thinking" />
      </div>
    </div>
  );
}

function tellIfMustGuess(hasGuess: boolean): string {
  if (status.value === "ready") return "No. The first cell is always safe.";
  return hasGuess ? "Yes. No hidden cell is certainly safe." : "No. At least one hidden cell is certainly safe.";
}
