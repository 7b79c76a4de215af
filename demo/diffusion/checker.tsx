import type { Check, Difference } from "moorefield/debug";
import { useEffect } from "preact/hooks";
import { showPoint } from "../../src/core/geometry.js";
import { counted } from "../../src/core/words.js";
import { Button, Entry } from "../parts/controls.js";
import { Causes, Diagnosis } from "../parts/diagnosis.js";
import { CheckerCard } from "../parts/editing.js";
import { Grid, Paragraph } from "../parts/report.js";
import { TextBox } from "../parts/text-box.js";
import { state } from "../state/state.js";
import { viewport } from "./camera.js";
import { checkSoFar, diagnosis, dump, given, wrongRound } from "./diagnosis.js";
import { seek } from "./player.js";
import { Story } from "./story.js";

const DRAW = "Draw the initial state, and then the elves after each round.";
const NAME_GLYPHS = `If your program draws characters other than “#” and “.”, put them in the Elf and Ground boxes. Or paste a printer. ${DRAW}`;
const ADVICE = {
  glyphs: NAME_GLYPHS,
  row: NAME_GLYPHS,
  count: `Check that the dump is of this input, and shows every elf. ${DRAW}`,
  repeated: DRAW,
  symmetric: `Try a less regular input, or paste a printer. ${DRAW}`,
};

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
      <div class="bar symbols">
        <Entry id="dump-elf" label="Elf" placeholder="#" text={given.elf} />
        <Entry id="dump-ground" label="Ground" placeholder="." text={given.ground} />
      </div>
      <Diagnosis
        key={state.puzzle.opened.value}
        id="diagnosis"
        outcome={diagnosis.value}
        given={[dump.typed, ...Object.values(given)].map(({ value }) => value)}
        doing={checkSoFar.value}
        advice={ADVICE}
      >
        {(check) => <Findings {...check} />}
      </Diagnosis>
    </CheckerCard>
  );
}

/** The cause comes before the pictures, which would push it out of sight. */
function Findings({ ok, dump: read, firstWrongRound, observations, mistakes, cutShort }: Check) {
  const wrong = read?.wrongFrame;
  return (
    <>
      {read && read.notes.length > 0 && <Paragraph text={read.notes.join(" ")} />}
      <Causes
        mistakes={mistakes}
        given={wrong ? "your pictures" : "what you entered"}
        isUnexplained={!ok && mistakes.length === 0}
        nextStep={`To settle it, ${read ? "" : "add a dump, or "}let the command “moorefield test diffusion” run your program.`}
      />
      {mistakes.length === 0 && cutShort.length > 0 && (
        <p class="hint">The search was cut short for {counted(cutShort.length, "mistake")}.</p>
      )}
      {wrong && firstWrongRound !== null && <WrongPicture {...wrong} round={firstWrongRound} />}
      {observations.length > 0 && <Paragraph text={observations.join(" ")} />}
    </>
  );
}

function WrongPicture({ round, missing, extra, view, astray }: Difference & { round: number }) {
  function show(): void {
    showRound(round);
    document.getElementById("elves")?.scrollIntoView({ block: "nearest" });
  }
  const strays = `${counted(missing.length, "elf", "elves")} missing (-) and ${extra.length} extra (X)`;
  return (
    <>
      <Button onClick={show}>Show round {round} on the canvas</Button>
      <div class="side-by-side">
        <Grid caption={`Round ${round}`} rows={view.expected} />
        <Grid caption="Yours" rows={view.actual} isMarked={(cell) => cell === "-" || cell === "X"} />
      </div>
      <Paragraph text={`Yours has ${strays}. These pictures start at ${showPoint(view)}.`} />
      {astray && (
        <details>
          <summary>What the first elf that differs should do</summary>
          <Story explanation={astray} />
        </details>
      )}
    </>
  );
}
