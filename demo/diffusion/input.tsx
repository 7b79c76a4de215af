import { computed } from "@preact/signals";
import { Fact, Select } from "../parts/controls.js";
import { formatCallTime } from "../parts/format.js";
import { TextBox } from "../parts/text-box.js";
import { PRESETS } from "../state/samples.js";
import { state } from "../state/state.js";
import { answers, input } from "./puzzle.js";

const preset = computed(() => state.puzzle.present.sample ?? "");

/** The puzzle's input, under its answers. */
export function Input() {
  const { value, problem, isBusy } = answers.value;
  const unknown = isBusy ? "…" : "–";
  return (
    <div class="card input">
      <dl class="facts answers" aria-live="polite">
        <Fact id="part1" name={<Part number={1}>empty ground after 10 rounds</Part>}>
          {value?.part1 ?? unknown}
        </Fact>
        <Fact id="part2" name={<Part number={2}>first round with no move</Part>}>
          {value?.part2 === null ? "unsettled" : (value?.part2 ?? (value ? "solving…" : unknown))}
        </Fact>
        <Fact id="time" name="Time to solve both parts">
          {value?.ms === undefined ? unknown : formatCallTime(value.ms)}
        </Fact>
      </dl>
      <div class="bar">
        <label for="puzzle" class="title">
          Puzzle input
        </label>
        <span class="gap" />
        <Select
          id="preset"
          label="Preset"
          otherwise="Choose a preset"
          options={Object.keys(PRESETS).map((name) => [name, name])}
          value={preset.value}
          onChange={(name) => state.puzzle.show({ text: PRESETS[name](), sample: name })}
        />
      </div>
      <TextBox
        id="puzzle"
        edited={input}
        rows={7}
        placeholder="Paste a grid of # and . or drop a file here"
        problem={problem}
      />
    </div>
  );
}

function Part({ number, children }: { number: number; children: string }) {
  return (
    <>
      <b>Part {number}:</b> {children}
    </>
  );
}
