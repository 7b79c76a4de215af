// The pieces that reports are drawn with.

import "./report.css";
import type { Outcome } from "../work/problem.js";
import { Busy } from "./controls.js";
import { tellProblem } from "./wording.js";

/** Sentences, in which no line ends inside a point such as (1, -1). */
export function Paragraph({ text }: { text: string }) {
  const parts = text.split(/(\(-?\d+, -?\d+\))/);
  return <p>{parts.map((part, index) => (index % 2 === 1 ? <span class="point">{part}</span> : part))}</p>;
}

interface GridProps {
  caption: string;
  rows: string[];
  /** Whether a cell stands out. */
  isMarked?(cell: string, x: number, y: number): boolean;
  /** Whether the rows are lines of text, and not cells. */
  isText?: boolean;
}

/** A picture made of characters. A small one is spaced out. */
export function Grid({ caption, rows, isMarked, isText }: GridProps) {
  const draw = (row: string, y: number) =>
    [...row].map((cell, x) => (isMarked?.(cell, x, y) ? <mark>{cell}</mark> : cell));
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <pre class={isText || rows[0].length > 12 ? "" : "spaced"}>{rows.map((row, y) => [...draw(row, y), "\n"])}</pre>
    </figure>
  );
}

/** Why some work has no result, or has none yet. */
export function Pending({ outcome: { isBusy, problem }, doing }: { outcome: Outcome<unknown>; doing: string }) {
  if (isBusy) return <Busy>{doing}…</Busy>;
  if (!problem) return null;
  return (
    <div class="problem">
      <Paragraph text={tellProblem(problem)} />
    </div>
  );
}
