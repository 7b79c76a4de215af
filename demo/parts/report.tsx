import "./report.css";
import type { Mistake } from "moorefield/debug";
import { useRef } from "preact/hooks";
import type { Outcome } from "../work/problem.js";
import { Busy, Button } from "./controls.js";
import { useReveal } from "./reveal.js";
import { copyText } from "./transfer.js";
import { inPageWords } from "./wording.js";

/** Runs of lines that are all indented, or all not. */
const BLOCK = /(?:^ .*\n?)+|(?:^\S.*\n?)+/gm;
/** An indented block is a picture if it lines up columns, points with a caret, or has a line with no word. */
const PICTURE = /^ (?:.*\S {2,}\S|.*\^$|[^a-z\n]+$)/m;
/** It is code if it prints or is a command, unless it is an excerpt with a caret under it. */
const CODE = /^ (?!.*\^\n?$)(?: moorefield |.*\b(?:print|console\.log)\()/s;

/** One of the package's reports, which are set for a terminal. Sentences wrap afresh, and pictures shrink to fit. */
export function Report({ text }: { text: string }) {
  const blocks = (text.match(BLOCK) ?? []).map((block) => {
    if (CODE.test(block)) return <Code key={block} text={block.replace(/^ {2}/gm, "")} />;
    if (!PICTURE.test(block)) return <Paragraph key={block} text={inPageWords(unwrap(block))} />;
    const columns = block.split("\n").reduce((most, line) => Math.max(most, line.length), 0);
    return (
      <pre key={block} style={{ "--columns": columns }}>
        {block}
      </pre>
    );
  });
  return <div class="report">{blocks}</div>;
}

function Code({ text }: { text: string }) {
  return (
    <div class="code">
      <pre>{text}</pre>
      <Button onClick={() => copyText(text)}>Copy</Button>
    </div>
  );
}

/** Only a line that ends a sentence, or in a colon, keeps its break. */
const unwrap = (lines: string) => lines.trim().replace(/([.:]?)\n */g, (_, stop) => (stop ? `${stop}\n` : " "));

/** Sentences, in which no line ends inside a point such as (1, -1). */
export function Paragraph({ text }: { text: string }) {
  const parts = text.split(/(\(-?\d+, -?\d+\))/);
  return <p>{parts.map((part, index) => (index % 2 === 1 ? <span class="point">{part}</span> : part))}</p>;
}

/** Why some work has no result, or has none yet. */
export function Pending({ outcome: { isBusy, problem }, doing }: { outcome: Outcome<unknown>; doing: string }) {
  if (isBusy) return <Busy>{doing}…</Busy>;
  if (!problem) return null;
  return (
    <div class="problem">
      <Report text={problem.message} />
    </div>
  );
}

/** A report of more lines than this would leave its cause, which comes last, out of sight. */
const SHORT_REPORT = 16;
const VERDICTS = { proven: "The cause is proven", likely: "The cause is likely", guess: "The cause is only a guess" };

interface Checked {
  ok: boolean;
  mistakes: Mistake[];
  report: string;
  note?: string | undefined;
}

interface DiagnosisProps {
  id: string;
  outcome: Outcome<Checked>;
  /** What the person has given to be checked. A new verdict is scrolled to only if it follows a change to this. */
  given: string[];
  /** What to say until there is a result. */
  doing?: string;
}

/** The check of a person's own solution, under a badge that says how sure it is. */
export function Diagnosis({ id, outcome, given, doing = "Checking" }: DiagnosisProps) {
  const { value } = outcome;
  const [cause] = value?.mistakes ?? [];
  const isLong = value !== undefined && value.report.split("\n").length > SHORT_REPORT;
  const judged = useRef(given);
  const isNew = given.some((text, at) => text !== judged.current[at]);
  if (!outcome.isBusy) judged.current = given;
  const box = useReveal(isNew && (value || outcome.isBusy || outcome.problem) ? outcome : undefined);
  return (
    <div ref={box} id={id} class="column" aria-live="polite">
      {outcome.problem?.line !== undefined && (
        <p class="bar">
          <span class="badge caution">Cannot tell</span>
        </p>
      )}
      <Pending outcome={outcome} doing={doing} />
      {value && (
        <>
          <p class="bar">
            <span class={`badge ${value.ok ? "good" : "bad"}`}>{value.ok ? "Right" : "Wrong"}</span>
            {!value.ok && <span class="badge">{cause ? VERDICTS[cause.certainty] : "No cause found"}</span>}
          </p>
          {isLong && cause && cause.certainty !== "guess" && <p class="cause">{inPageWords(cause.advice)}</p>}
          <Report text={value.report} />
          {value.note && <p class="hint">{value.note}</p>}
        </>
      )}
    </div>
  );
}
