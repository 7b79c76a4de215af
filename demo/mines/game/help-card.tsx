import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Tick } from "../../parts/controls.js";
import { Pending } from "../../parts/report.js";
import { state } from "../../state/state.js";
import { HeatLegend, Reason } from "../advice.js";
import { advice, ask, heatMap, isSolverPlaying, question, shownHint, takeBack } from "./help.js";
import { game, isOver, search, status } from "./play.js";

export function HelpCard() {
  const isPlaying = isSolverPlaying.value;
  const answer = advice.value.value;
  const unanswered = [advice.value, heatMap.value].find(({ isBusy, problem }) => isBusy || problem);
  // On a phone, the answer to a question may be below the screen.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (answer && !isPlaying) box.current?.scrollIntoView({ block: "nearest" });
  }, [answer, isPlaying]);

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
        <Tick id="heat-map" isOn={state.showsHeatMap.value} onChange={(isOn) => (state.showsHeatMap.value = isOn)}>
          Heat map
        </Tick>
      </div>
      <div ref={box} id="advice" class="column advice" aria-live="polite">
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
