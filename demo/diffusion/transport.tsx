import { computed } from "@preact/signals";
import { Button, Counter, Select } from "../parts/controls.js";
import { chosenSpeed, isPlaying, pause, playOrPause, seek, speed } from "./player.js";
import { lastRound, round, text } from "./puzzle.js";

const SPEEDS: [string, string][] = [
  ["1", "1 a second"],
  ["2", "2 a second"],
  ["10", "10 a second"],
  ["60", "60 a second"],
  ["300", "300 a second"],
  ["2000", "2,000 a second"],
  ["20000", "Top speed"],
];
const LEAST_RANGE = 100;

/** Starts afresh with each input. */
const farthest = computed(() => ({ of: text.value, round: LEAST_RANGE }));

/** Until the last round is known, the scrubber reaches to the farthest that has been asked for. */
const range = computed(() => {
  farthest.value.round = Math.max(farthest.value.round, round.value);
  return lastRound.value ?? farthest.value.round;
});

/** The controls that move through the rounds. */
export function Transport() {
  return (
    <div class="bar">
      <Button id="play" class="primary" onClick={playOrPause}>
        {isPlaying.value ? "Pause" : "Play"}
      </Button>
      <Button aria-label="Step back" onClick={() => seek(round.value - 1)}>
        ‹
      </Button>
      <Button aria-label="Step forward" onClick={() => seek(round.value + 1)}>
        ›
      </Button>
      <input
        id="scrub"
        type="range"
        aria-label="Scrub through the rounds"
        autocomplete="off"
        max={range.value}
        value={Math.min(round.value, range.value)}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <Counter id="round" label="Round" min={0} value={round.value} onFocus={pause} onChange={seek} />
      <Select
        id="speed"
        label="Speed, in rounds"
        options={SPEEDS}
        value={String(speed.value)}
        onChange={(value) => (chosenSpeed.value = Number(value))}
      />
    </div>
  );
}
