import { computed } from "@preact/signals";
import { Button, Fact, Select } from "../parts/controls.js";
import { formatCallTime } from "../parts/format.js";
import { useRevealAnswer } from "../parts/reveal.js";
import { TextBox } from "../parts/text-box.js";
import { PRESETS } from "../state/samples.js";
import { state } from "../state/state.js";
import { fillShortRows } from "./fill-rows.js";
import { answers, input, isRagged, isValid, round, text } from "./puzzle.js";

const preset = computed(() => state.puzzle.present.sample ?? "");

export function Answers() {
  const { value, isBusy } = answers.value;
  const unknown = isBusy ? "…" : "–";
  return (
    <div ref={useRevealAnswer(state.puzzle, isValid.value)} class="card answer">
      <dl class="facts answers" aria-live="polite">
        <Fact id="part1" name={<Name short="Part 1">: empty ground after 10 rounds</Name>}>
          {value?.part1 ?? unknown}
        </Fact>
        <Fact id="part2" name={<Name short="Part 2">: first round with no move</Name>}>
          {value?.part2 === null ? "unsettled" : (value?.part2 ?? (value ? "solving…" : unknown))}
        </Fact>
        <Fact id="time" name={<Name short="Time"> to solve both parts</Name>}>
          {value?.ms === undefined ? unknown : formatCallTime(value.ms)}
        </Fact>
      </dl>
    </div>
  );
}

function Name({ short, children }: { short: string; children: string }) {
  return (
    <>
      <b>{short}</b>
      <span class="meaning">{children}</span>
    </>
  );
}

export function Input() {
  const filled = isRagged.value ? fillShortRows(text.value) : text.value;
  return (
    <div class="card">
      <div class="bar">
        <label for="puzzle" class="title gap">
          Puzzle input
        </label>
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
        problem={answers.value.problem}
        alphabet="A grid holds only # for an elf and . for ground."
      >
        {filled !== text.value && (
          <Button onClick={() => state.puzzle.edit({ text: filled, round: round.peek() })}>
            Fill short rows with ground
          </Button>
        )}
      </TextBox>
    </div>
  );
}
