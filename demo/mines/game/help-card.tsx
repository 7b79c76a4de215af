import { useMemo, useRef } from "preact/hooks";
import { Button, Tick } from "../../parts/controls.js";
import { Pending } from "../../parts/report.js";
import { HeatLegend, HintSteps, MarksLegend } from "../advice.js";
import { advice, ask, asked, heatMap, isSolverPlaying, overlay, question, walk } from "./help.js";
import { isLaid, isOver, search } from "./play.js";
import { useRevealWithBoard } from "./reveal.js";
import { showsHeatMap } from "./settings.js";

export function HelpCard() {
  const isPlaying = isSolverPlaying.value;
  return (
    <div class="card">
      <div class="bar">
        <Button disabled={isOver.value} onClick={() => ask("must-guess")}>
          Must I guess?
        </Button>
        <Button disabled={isOver.value} onClick={() => (isSolverPlaying.value = !isPlaying)}>
          {isPlaying ? "Stop the solver" : "Watch the solver"}
        </Button>
        <Tick id="heat-map" isOn={showsHeatMap.value} onChange={(isOn) => (showsHeatMap.value = isOn)}>
          Heat map
        </Tick>
      </div>
      <Advice />
      {showsHeatMap.value && <HeatLegend />}
    </div>
  );
}

function Advice() {
  const isPlaying = isSolverPlaying.value;
  const answer = advice.value.value;
  const unanswered = [advice.value, heatMap.value].find(({ isBusy, problem }) => isBusy || problem);
  // A hint is worked out anew after each flag, and the board must then hold still.
  const hasAnswered = useRef<unknown>(undefined);
  if (!advice.value.isBusy && !isPlaying) hasAnswered.current = asked.value;
  const telling = useMemo(() => ({}), [hasAnswered.current, walk.chosen.value, isPlaying]);
  const box = useRevealWithBoard(search.value.problem ?? (question.value && telling));
  // The solver's hints change in length, and would move the button that stops it.
  const comesFirst = search.value.problem || (question.value && !isPlaying);
  return (
    <div ref={box} id="advice" class={comesFirst ? "column story" : "column"} aria-live="polite">
      <HintSteps walk={walk} />
      <MarksLegend overlay={overlay.value} />
      {question.value === "must-guess" && answer && <p>{tellIfMustGuess(answer.guess !== null)}</p>}
      <Pending outcome={search.value.problem ? search.value : (unanswered ?? {})} doing="Thinking" />
    </div>
  );
}

function tellIfMustGuess(hasGuess: boolean): string {
  if (!isLaid.value) return "No. The first cell is always safe.";
  return hasGuess ? "Yes. No hidden cell is certainly safe." : "No. At least one hidden cell is certainly safe.";
}
