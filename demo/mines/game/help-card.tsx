import { Button, Tick } from "../../parts/controls.js";
import { Pending } from "../../parts/report.js";
import { useReveal } from "../../parts/reveal.js";
import { state } from "../../state/state.js";
import { HeatLegend, Reason } from "../advice.js";
import { advice, ask, heatMap, isSolverPlaying, question, shownHint, takeBack } from "./help.js";
import { game, isOver, search, status } from "./play.js";
import { Summary } from "./summary.js";

export function HelpCard() {
  const isPlaying = isSolverPlaying.value;
  const answer = advice.value.value;
  const unanswered = [advice.value, heatMap.value].find(({ isBusy, problem }) => isBusy || problem);
  const box = useReveal((!isPlaying && answer) || search.value.problem || isOver.value || undefined);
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
        {shownHint.value && <Reason hint={shownHint.value} />}
        {question.value === "must-guess" && answer && <p>{tellIfMustGuess(answer.guess !== null)}</p>}
        <Pending outcome={search.value.problem ? search.value : (unanswered ?? {})} doing="Thinking" />
      </div>
      {state.showsHeatMap.value && <HeatLegend />}
    </div>
  );
}

function tellIfMustGuess(hasGuess: boolean): string {
  if (status.value === "ready") return "No. The first cell is always safe.";
  return hasGuess ? "Yes. No hidden cell is certainly safe." : "No. At least one hidden cell is certainly safe.";
}
