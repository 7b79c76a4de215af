// The check of a person's own solution.

import type { CannotTell, Mistake } from "moorefield/debug";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Outcome } from "../work/problem.js";
import { Button } from "./controls.js";
import { Paragraph, Pending } from "./report.js";
import { useReveal } from "./reveal.js";
import { copyText } from "./transfer.js";

const MOST_GUESSES = 3;

interface Props<Result> {
  id: string;
  outcome: Outcome<Result>;
  /** What the person has given to be checked. A new verdict is scrolled to only if it follows a change to this. */
  given: string[];
  /** What to say until there is a result. */
  doing?: string;
  /** What to do if there is no verdict, by the code of the reason. */
  advice?: Record<string, string>;
  /** Draws what follows the result's summary. */
  children(result: Result): ComponentChildren;
}

export function Diagnosis<Result extends { ok: boolean; summary: string[] }>(props: Props<Result>) {
  const { id, outcome, given, doing = "Checking", advice, children } = props;
  const { value, problem, isBusy } = outcome;
  const judged = useRef(given);
  const isNew = given.some((text, at) => text !== judged.current[at]);
  if (!isBusy) judged.current = given;
  const box = useReveal(isNew && (value || isBusy || problem) ? outcome : undefined);
  const doubt = problem?.doubt;
  return (
    <div ref={box} id={id} class="column report" aria-live="polite">
      {doubt ? <Doubt {...doubt} advice={advice?.[doubt.code]} /> : <Pending outcome={outcome} doing={doing} />}
      {value && (
        <>
          <span class={`badge ${value.ok ? "good" : "bad"}`}>{value.ok ? "Right" : "Wrong"}</span>
          <Paragraph text={value.summary.join(" ")} />
          {children(value)}
        </>
      )}
    </div>
  );
}

function Doubt({ sentences, printers, advice }: Pick<CannotTell, "sentences" | "printers" | "advice">) {
  return (
    <>
      <span class="badge caution">Cannot tell</span>
      <Paragraph text={sentences.join(" ")} />
      {advice && <p>{advice}</p>}
      {printers.map(({ language, use, code }) => (
        <div key={language} class="code">
          <p>{use}</p>
          <Button onClick={() => copyText(`${code}\n`)}>Copy</Button>
          <pre>{code}</pre>
        </div>
      ))}
    </>
  );
}

interface CausesProps {
  mistakes: Mistake[];
  /** What they were compared with, such as "your number". */
  given: string;
  /** Whether something is wrong that none of them explains. */
  isUnexplained: boolean;
  /** How to get more evidence. */
  nextStep: string;
}

export function Causes({ mistakes, given, isUnexplained, nextStep }: CausesProps) {
  const proven = mistakes.filter(({ certainty }) => certainty === "proven");
  const guesses = mistakes.filter(({ certainty }) => certainty === "guess");
  // Several forms of one mistake would hide the others.
  const kinds = guesses.map(({ ids }) => ids.join());
  const best = guesses.filter((_, at) => kinds.indexOf(kinds[at]) === at).slice(0, MOST_GUESSES);
  const others = guesses.length > best.length ? `So would ${guesses.length - best.length} more. ` : "";
  return (
    <>
      {[...proven, ...best].map(({ certainty, advice }) => (
        <p key={advice} class={`cause ${certainty}`}>
          <b>{certainty === "proven" ? "Proven cause." : `A guess, as this mistake would give ${given}.`}</b> {advice}
        </p>
      ))}
      {best.length > 0 && <p class="hint">{`${others}That may be chance. ${nextStep}`}</p>}
      {isUnexplained && <p class="hint">{`No known mistake was found to give ${given}. ${nextStep}`}</p>}
    </>
  );
}
