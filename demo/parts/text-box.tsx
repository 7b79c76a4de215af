import "./text-box.css";
import type { ComponentChildren, TargetedInputEvent } from "preact";
import { useRef } from "preact/hooks";
import { notify } from "../state/messages.js";
import type { Problem } from "../work/problem.js";
import { Button } from "./controls.js";
import { UndoButton } from "./editing.js";
import { formatCount } from "./format.js";
import { isWholeText } from "./paste.js";
import { Paragraph } from "./report.js";
import { useRevealAnswer } from "./reveal.js";
import type { EditedText } from "./texts.js";
import { openFile } from "./transfer.js";
import { spellOut, tellProblem } from "./wording.js";

/** Laying out more than this in a text area would freeze the page. */
const MAX_SHOWN_LENGTH = 200_000;
/** The characters that are quoted on either side of an error. */
const EXCERPT = 16;
const TYPING = /^(insertText|insertCompositionText|insertLineBreak|deleteContent)/;

export const GRID_AREA = { wrap: "off", spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;

/** A text area's properties for a text of any length. */
export function showing(text: string, placeholder: string) {
  if (text.length <= MAX_SHOWN_LENGTH) return { value: text, placeholder };
  return { value: "", placeholder: `${formatCount(text.length)} characters: too long to show here.` };
}

interface Props {
  id: string;
  edited: EditedText;
  rows: number;
  placeholder: string;
  problem?: Problem | undefined;
  /** A sentence on which characters it may hold. */
  alphabet?: string;
  /** Buttons that mend the problem. */
  children?: ComponentChildren;
}

/** A text that can be typed, pasted, opened, cleared and undone. It points at its error. */
export function TextBox({ id, edited, rows, placeholder, problem, alphabet, children }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { steps, typed } = edited;
  const text = typed.value;
  const errorBox = useRevealAnswer(steps, problem !== undefined);
  const shown = showing(text, placeholder);

  function beforeInput(event: TargetedInputEvent<HTMLTextAreaElement>): void {
    const { inputType, currentTarget } = event;
    if (inputType.startsWith("history")) {
      // The browser's own undo knows nothing of clicks on a canvas. It also comes here from other boxes, once they
      // have nothing left to undo.
      event.preventDefault();
      if (document.activeElement === currentTarget) steps[inputType === "historyUndo" ? "undo" : "redo"]();
      return;
    }
    const data = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    // A phone's keyboard pastes by typing.
    const isPaste = (/^insertFrom(Paste|Drop)/.test(inputType) ? /\S|[ \t][\r\n]/ : /[^\r\n][\r\n]/).test(data);
    const selected = inputType === "insertFromDrop" ? 0 : currentTarget.selectionEnd - currentTarget.selectionStart;
    const isOwn = !edited.isSample() && selected < currentTarget.value.length;
    if (isPaste && (!isOwn || (selected === 0 && isWholeText(data, text)))) {
      event.preventDefault();
      edited.replace(data);
      if (isOwn) notify("The paste replaced the text. Undo brings back what was there.", typed);
    } else if (shown.value !== text) {
      event.preventDefault();
      notify("This text is too long to edit here. Paste another, or choose Clear.", typed);
    }
  }

  function input({ inputType, currentTarget: { value } }: TargetedInputEvent<HTMLTextAreaElement>): void {
    if (TYPING.test(inputType)) typed.value = value;
    else edited.edit(value);
  }

  function clear(): void {
    edited.replace("");
    area.current?.focus();
  }

  return (
    <>
      <textarea
        ref={area}
        id={id}
        rows={rows}
        {...GRID_AREA}
        {...shown}
        aria-invalid={problem !== undefined}
        onBeforeInput={beforeInput}
        onInput={input}
      />
      <div class="bar">
        <Button onClick={() => picker.current?.click()}>Open file</Button>
        <input
          ref={picker}
          id={`${id}-file`}
          type="file"
          aria-label="File"
          hidden
          onChange={({ currentTarget }) => {
            openFile(currentTarget.files?.[0], edited);
            currentTarget.value = "";
          }}
        />
        <Button disabled={text === ""} onClick={clear}>
          Clear
        </Button>
        <span class="gap" />
        <UndoButton steps={steps} />
        <Button disabled={!steps.canRedo.value} onClick={() => steps.redo()}>
          Redo
        </Button>
      </div>
      {problem && (
        <div ref={errorBox} id={`${id}-error`} class="problem" role="alert">
          <Paragraph text={tellProblem(problem, alphabet)} />
          {problem.line && <Excerpt text={text} problem={problem} />}
          <div class="bar">
            {children}
            {problem.line && shown.value && (
              <Button onClick={() => area.current && select(area.current, problem)}>
                Go to line {problem.line}, column {problem.column}
              </Button>
            )}
          </div>
        </div>
      )}
    </>
  );
}

/** A problem's line: the text before its place, the character there, and the rest. */
function splitLine(text: string, { line = 1, column = 1 }: Problem): [string, string, string] {
  const row = text.split(/\r\n?|\n/, line)[line - 1] ?? "";
  const characters = [...row.slice(0, 2 * column)];
  const [before, at = ""] = [characters.slice(0, column - 1).join(""), characters.at(column - 1)];
  return [before, at, row.slice(before.length + at.length)];
}

function Excerpt({ text, problem }: { text: string; problem: Problem }) {
  const [before, at, after] = splitLine(text, problem);
  // A character may take two code units.
  const lead = [...before.slice(-2 * EXCERPT)].slice(-EXCERPT).join("");
  const tail = [...after.slice(0, 2 * EXCERPT)].slice(0, EXCERPT).join("");
  return (
    <pre class="excerpt">
      {lead !== before && "…"}
      {spellOut(lead)}
      <mark>{spellOut(at) || " "}</mark>
      {spellOut(tail)}
      {tail !== after && "…"}
    </pre>
  );
}

function select(area: HTMLTextAreaElement, problem: Problem): void {
  const { line = 1, column = 1 } = problem;
  const lines = area.value.split("\n");
  const [before, at] = splitLine(area.value, problem);
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, before.length);
  area.focus();
  area.setSelectionRange(start, start + at.length);
  const longest = lines.reduce((most, text) => Math.max(most, text.length), 1);
  area.scrollTop = (area.scrollHeight * line) / lines.length - area.clientHeight / 2;
  area.scrollLeft = (area.scrollWidth * column) / longest - area.clientWidth / 2;
}
