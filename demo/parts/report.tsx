import type { Outcome } from "../work/problem.js";
import { Busy } from "./controls.js";

/** Runs of lines that are all indented, or all not. */
const BLOCK = /(?:^ .*\n?)+|(?:^\S.*\n?)+/gm;
/** An indented block is a picture if it lines up columns, points with a caret, or has a line with no word. */
const PICTURE = /^ (?:.*\S {2,}\S|.*\^$|[^a-z\n]+$)/m;

/** One of the package's reports, which are set for a terminal. Sentences wrap afresh, and pictures shrink to fit. */
export function Report({ text }: { text: string }) {
  const blocks = (text.match(BLOCK) ?? []).map((block) => {
    if (!PICTURE.test(block))
      return <p key={block}>{block.trim().replace(/(\.?)\n */g, (_, stop) => (stop ? ".\n" : " "))}</p>;
    const columns = block.split("\n").reduce((most, line) => Math.max(most, line.length), 0);
    return (
      <pre key={block} style={{ "--columns": columns }}>
        {block}
      </pre>
    );
  });
  return <div class="report">{blocks}</div>;
}

const VERDICTS = { proven: "The cause is proven", likely: "The cause is likely", guess: "The cause is only a guess" };

interface Checked {
  ok: boolean;
  mistakes: { certainty: keyof typeof VERDICTS }[];
  report: string;
}

/** The check of a person's own solution, under a badge that says how sure it is. */
export function Diagnosis({ id, outcome }: { id: string; outcome: Outcome<Checked> }) {
  const { value, problem, isBusy } = outcome;
  const certainty = value?.mistakes[0]?.certainty;
  return (
    <div id={id} class="column" aria-live="polite">
      {isBusy && <Busy>Checking…</Busy>}
      {problem && (
        <div class="problem">
          <Report text={problem.message} />
        </div>
      )}
      {value && (
        <>
          <p class="bar">
            <span class={`badge ${value.ok ? "good" : "bad"}`}>{value.ok ? "Right" : "Wrong"}</span>
            {!value.ok && <span class="badge">{certainty ? VERDICTS[certainty] : "No cause found"}</span>}
          </p>
          <Report text={value.report} />
        </>
      )}
    </div>
  );
}
