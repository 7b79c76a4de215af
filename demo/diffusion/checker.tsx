import { useEffect } from "preact/hooks";
import { Button, Entry } from "../parts/controls.js";
import { CheckerCard } from "../parts/editing.js";
import { Diagnosis } from "../parts/report.js";
import { TextBox } from "../parts/text-box.js";
import { state } from "../state/state.js";
import { viewport } from "./camera.js";
import { checkSoFar, diagnosis, dump, given, wrongRound } from "./diagnosis.js";
import { seek } from "./player.js";

/** The dump whose wrong round has been shown. A document that is opened keeps the round where the person put it. */
let shownDump = "";
state.puzzle.opened.subscribe(() => (shownDump = dump.typed.value));

function showRound(round: number): void {
  shownDump = dump.typed.value;
  seek(round);
  viewport.fit();
}

export function Checker() {
  const wrong = wrongRound.value;
  useEffect(() => {
    if (wrong && shownDump !== dump.typed.value) showRound(wrong.round);
  }, [wrong]);

  return (
    <CheckerCard output={dump}>
      <h2>Check your own solution</h2>
      <div class="bar">
        <Entry id="own-part1" label="Your part 1" text={given.part1} />
        <Entry id="own-part2" label="Your part 2" text={given.part2} />
      </div>
      <label for="dump">Your dump: the grids that your program printed</label>
      <TextBox id="dump" edited={dump} rows={3} placeholder="Paste them, or drop a file here" />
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
        key={state.puzzle.opened.value}
        id="diagnosis"
        outcome={diagnosis.value}
        given={[given.part1.value, given.part2.value, dump.typed.value]}
        doing={checkSoFar.value}
      />
    </CheckerCard>
  );
}
