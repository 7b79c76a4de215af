import { useEffect } from "preact/hooks";
import { Button, Entry } from "../parts/controls.js";
import { edits } from "../parts/editing.js";
import { Diagnosis } from "../parts/report.js";
import { TextBox } from "../parts/text-box.js";
import { state } from "../state/state.js";
import { viewport } from "./camera.js";
import { checkSoFar, diagnosis, wrongRound } from "./diagnosis.js";
import { seek } from "./player.js";

/** The dump whose wrong round has been shown. One from before a reload leaves the round where the person put it. */
let shownDump = state.dump.text.peek();

function showRound(round: number): void {
  shownDump = state.dump.text.peek();
  seek(round);
  viewport.fit();
}

export function Checker() {
  const wrong = wrongRound.value;
  useEffect(() => {
    if (wrong && shownDump !== state.dump.text.peek()) showRound(wrong.round);
  }, [wrong]);

  return (
    <div class="card checker" {...edits(state.dump)}>
      <h2>Check your own solution</h2>
      <div class="bar">
        <Entry id="own-part1" label="Your part 1" text={state.ownPart1} />
        <Entry id="own-part2" label="Your part 2" text={state.ownPart2} />
      </div>
      <label for="dump">Your dump: the grids that your program printed</label>
      <TextBox id="dump" steps={state.dump} rows={3} placeholder="Paste them, or drop a file here" />
      {wrong && (
        <Button
          onClick={() => {
            showRound(wrong.round);
            document.getElementById("caption")?.parentElement?.scrollIntoView({ block: "nearest" });
          }}
        >
          Show round {wrong.round} on the canvas
        </Button>
      )}
      <Diagnosis
        id="diagnosis"
        outcome={diagnosis.value}
        given={[state.ownPart1.value, state.ownPart2.value, state.dump.text.value]}
        doing={checkSoFar.value}
      />
    </div>
  );
}
