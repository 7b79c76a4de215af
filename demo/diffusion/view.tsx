import "./diffusion.css";
import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useEdits } from "../parts/editing.js";
import { useReveal } from "../parts/reveal.js";
import { Checker } from "./checker.js";
import { Figures } from "./figures.js";
import { Answers, Input } from "./input.js";
import { input } from "./puzzle.js";
import { scene } from "./scene.js";
import { Sharing } from "./sharing.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";
import { asked } from "./tools.js";

const explanation = computed(() => asked.value && scene.value?.explanation);

export function DiffusionView() {
  useEdits(input);
  return (
    <>
      <p class="intro">
        <b>Advent of Code 2022, day 23: Unstable Diffusion.</b> Each round, every elf (#) with a neighbour tries to step
        away.
      </p>
      <div id="diffusion" class="workbench">
        <div class="column">
          <Stage />
          <Figures />
        </div>
        <div class="column">
          <Answers />
          <Input />
          <Why />
          <Checker />
          <Sharing />
        </div>
      </div>
    </>
  );
}

function Why() {
  const told = explanation.value;
  // It is brought into view when a cell is asked, and not when the round changes under it.
  const earlier = useMemo(() => told, [asked.value]);
  const telling = useMemo(() => ({}), [asked.value, told === earlier]);
  const card = useReveal(told ? telling : undefined);
  return (
    <div ref={card} class={told ? "card story" : "card"}>
      <h2>Why does it do that?</h2>
      <div id="why" aria-live="polite">
        {!told ? <Rule /> : typeof told === "string" ? <p>{told}</p> : <Story explanation={told} />}
      </div>
    </div>
  );
}

function Rule() {
  return (
    <p class="hint">
      An elf with a neighbour looks north, south, west and east, and proposes the first side whose three cells are free.
      It steps there unless another elf proposes the same cell. Each round, the first direction goes to the back.{" "}
      <b>Choose Ask, and click an elf</b> to see it decide.
    </p>
  );
}
