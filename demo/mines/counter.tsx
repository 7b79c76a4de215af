import { useSignalEffect } from "@preact/signals";
import { Button, Entry, Select } from "../parts/controls.js";
import { CheckerCard, useEdits } from "../parts/editing.js";
import { Diagnosis } from "../parts/report.js";
import { GRID_AREA, showing, TextBox } from "../parts/text-box.js";
import { copyText } from "../parts/transfer.js";
import { BINARY_ADVICE } from "../parts/wording.js";
import { state } from "../state/state.js";
import { BoardScreen, createBoardSurface } from "./board-screen.js";
import {
  boxes,
  chosenField,
  counted,
  diagnosis,
  field,
  input,
  output,
  overlay,
  tiles,
  toggleMine,
  wrongCell,
} from "./counted.js";

/** A longer list would be slow to open, and of no use. */
const MAX_LISTED_FIELDS = 200;

const surface = createBoardSurface({ tiles, overlay, tap: toggleMine });

export function CounterView() {
  useEdits(input);
  useSignalEffect(() => {
    if (wrongCell.value) chosenField.value = wrongCell.value.field;
  });
  return (
    <>
      <p class="intro">
        <b>The Minesweeper kata.</b> Give each empty cell the number of mines around it.
      </p>
      <div id="counter" class="workbench">
        <div class="column">
          <div class="card stage">
            <FieldChooser />
            <BoardScreen id="board" label="The counted board" surface={surface} />
            <p id="board-help" class="hint">
              Click a cell to put a mine in or take it out. Drag to pan, and scroll or pinch to zoom. Arrow keys move a
              cursor, Enter clicks, and + and − zoom.
            </p>
          </div>
        </div>
        <div class="column">
          <Input />
          <Result />
          <Checker />
        </div>
      </div>
    </>
  );
}

function FieldChooser() {
  const boards = counted.value.value?.boards ?? [];
  if (boards.length < 2) return null;
  const options = boards
    .map((_, index): [string, string] => [String(index), `Field #${index + 1} of ${boards.length}`])
    .filter((_, index) => index < MAX_LISTED_FIELDS || index === field.value);
  const choose = (index: string) => (chosenField.value = Number(index));
  return <Select id="field" label="Field" options={options} value={String(field.value)} onChange={choose} />;
}

function readAsBinary(): void {
  state.board.edit({ mine: "1", empty: "0" });
}

function Input() {
  return (
    <div class="card input">
      <label for="board-text" class="title">
        Board
      </label>
      <TextBox
        id="board-text"
        edited={input}
        rows={6}
        placeholder="Paste a board or a multi-field file, or drop a file here"
        problem={counted.value.problem}
      />
      {BINARY_ADVICE.test(counted.value.problem?.message ?? "") && (
        <Button onClick={readAsBinary}>Read 1 as a mine and 0 as empty</Button>
      )}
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
      />
    </CheckerCard>
  );
}
