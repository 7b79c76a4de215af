import "./inputs.css";
import { useSignalEffect } from "@preact/signals";
import { Button, Counter, Entry } from "../parts/controls.js";
import { Diagnosis } from "../parts/diagnosis.js";
import { CheckerCard, UndoButton, useEdits } from "../parts/editing.js";
import { useRevealAnswer } from "../parts/reveal.js";
import { GRID_AREA, showing, TextBox } from "../parts/text-box.js";
import { copyText } from "../parts/transfer.js";
import { state } from "../state/state.js";
import { BoardScreen, createBoardSurface } from "./board-screen.js";
import {
  boxes,
  chooseField,
  counted,
  diagnosis,
  field,
  followWrongCell,
  input,
  isFollowing,
  output,
  overlay,
  tiles,
  toggleMine,
  wrongCell,
} from "./counted.js";
import { OutputReport } from "./output-report.js";

const surface = createBoardSurface({ tiles, overlay, tap: toggleMine, followsMarks: () => isFollowing.value });

export function CounterView() {
  useEdits(input);
  useSignalEffect(followWrongCell);
  return (
    <>
      <p class="intro">
        <b>The Minesweeper kata.</b> Give each empty cell the number of mines around it.
      </p>
      <div id="counter" class="workbench">
        <div class="column">
          <Stage />
        </div>
        <div class="column">
          <Input />
          <Result />
          <Checker />
          <p id="board-help" class="card hint">
            Click a cell to put a mine in or take it out. Drag to pan, and scroll or pinch to zoom. Arrow keys move a
            cursor, Enter clicks, and + and − zoom.
          </p>
        </div>
      </div>
    </>
  );
}

function Stage() {
  const undo = <UndoButton class="board-undo" steps={state.board} />;
  return (
    <div ref={useRevealAnswer(state.board, tiles.value !== undefined)} class="card stage">
      <FieldChooser />
      <BoardScreen id="board" label="The counted board" surface={surface} controls={undo} />
    </div>
  );
}

function FieldChooser() {
  const [count, index] = [counted.value.value?.boards.length ?? 0, field.value];
  if (count < 2) return null;
  return (
    <div class="bar">
      <Counter id="field" label="Field" min={1} max={count} value={index + 1} onChange={(at) => chooseField(at - 1)} />
      <span class="gap">of {count}</span>
      <Button aria-label="Previous field" disabled={index === 0} onClick={() => chooseField(index - 1)}>
        ‹
      </Button>
      <Button aria-label="Next field" disabled={index === count - 1} onClick={() => chooseField(index + 1)}>
        ›
      </Button>
    </div>
  );
}

function Input() {
  return (
    <div class="card">
      <label for="board-text" class="title">
        Board
      </label>
      <TextBox
        id="board-text"
        edited={input}
        rows={6}
        placeholder="Paste a board or a multi-field file, or drop a file here"
        problem={counted.value.problem}
        alphabet="A board holds only the characters in the Mine and Empty boxes."
      >
        {counted.value.problem?.fault?.code === "zeros-and-ones" && (
          <Button onClick={() => state.board.edit({ mine: "1", empty: "0" })}>Read 1 as a mine and 0 as empty</Button>
        )}
      </TextBox>
      <div class="bar symbols">
        <Entry id="symbol-mine" label="Mine" placeholder="*" text={boxes.mine} />
        <Entry id="symbol-empty" label="Empty" placeholder="." text={boxes.empty} />
        <Entry id="symbol-zero" label="Zero" placeholder="0" text={boxes.zero} />
      </div>
    </div>
  );
}

function Result() {
  const result = counted.value.value?.result ?? "";
  return (
    <div class="card">
      <div class="bar">
        <label for="board-result" class="title gap">
          Result
        </label>
        <Button id="copy-result" disabled={result === ""} onClick={() => copyText(result)}>
          Copy as text
        </Button>
      </div>
      <textarea id="board-result" rows={6} readOnly {...GRID_AREA} {...showing(result, "")} />
    </div>
  );
}

function Checker() {
  return (
    <CheckerCard output={output}>
      <label for="own-output" class="title">
        Check your own output
      </label>
      <TextBox id="own-output" edited={output} rows={3} placeholder="Paste what your program printed for this board" />
      <Diagnosis
        key={state.board.opened.value}
        id="own-diagnosis"
        outcome={diagnosis.value}
        given={[output.typed.value]}
      >
        {(check) => (
          <>
            <OutputReport check={check} showCell={showWrongCell} />
            {check.note && <p class="hint">{check.note}</p>}
          </>
        )}
      </Diagnosis>
    </CheckerCard>
  );
}

function showWrongCell(): void {
  isFollowing.value = true;
  surface.show(wrongCell.value ? [wrongCell.value] : []);
  document.getElementById("board")?.scrollIntoView({ block: "nearest" });
}
