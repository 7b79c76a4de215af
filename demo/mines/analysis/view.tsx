import "../inputs.css";
import { Busy, Button, Entry, Tick } from "../../parts/controls.js";
import { UndoButton, useEdits } from "../../parts/editing.js";
import { Paragraph } from "../../parts/report.js";
import { useRevealAnswer } from "../../parts/reveal.js";
import { TextBox } from "../../parts/text-box.js";
import { nameOf, tellProblem } from "../../parts/wording.js";
import { state } from "../../state/state.js";
import { HeatLegend, HintSteps, MarksLegend } from "../advice.js";
import { BoardScreen, createBoardSurface } from "../board-screen.js";
import { LEVELS } from "../levels.js";
import { CODES } from "../tiles.js";
import {
  analysis,
  editCell,
  input,
  isEditing,
  mines,
  overlay,
  position,
  startBlank,
  symbols,
  tiles,
  typeCell,
  typedMines,
  walk,
  wasEditedOnBoard,
} from "./position.js";

const countUp = (code: number) => (code >= CODES.hidden ? 0 : code === 8 ? CODES.hidden : code + 1);
const toggleFlag = (code: number) => (code === CODES.flag ? CODES.hidden : CODES.flag);

const surface = createBoardSurface({
  tiles,
  overlay,
  tap: (cell) => isEditing.value && editCell(cell, countUp),
  flag: (cell) => isEditing.value && editCell(cell, toggleFlag),
  type: typeCell,
  isNumbered: true,
  followsMarks: () => !wasEditedOnBoard() || walk.index.value > 0,
});

export function AnalysisView() {
  useEdits(input);
  return (
    <>
      <p class="intro">
        <b>Stuck in a game elsewhere?</b> Enter what you see, for the next move and each cell’s exact chance of a mine.
      </p>
      <div id="analysis" class="workbench">
        <div class="column">
          <Stage />
        </div>
        <div class="column">
          <Input />
          <NextMove />
          <p id="position-help" class="card hint">
            Point at a cell to read its chance. On the board, type 0 to 8, F or ? to fill cell after cell, and move with
            the arrow keys. With Edit ticked, each click counts a cell up, and a right click or a hold flags it. Drag to
            pan, and scroll or pinch to zoom.
          </p>
        </div>
      </div>
    </>
  );
}

function Stage() {
  const controls = (
    <>
      <UndoButton class="board-undo" steps={state.position} />
      <Tick id="edit-mode" isOn={isEditing.value} onChange={(isOn) => (isEditing.value = isOn)}>
        Edit
      </Tick>
    </>
  );
  return (
    <div ref={useRevealAnswer(state.position, tiles.value !== undefined)} class="card stage">
      <BoardScreen id="position" label="The analysed position" surface={surface} controls={controls} />
    </div>
  );
}

function NextMove() {
  const { isBusy, problem, value } = analysis.value;
  const read = position.value.value;
  return (
    <div class="card story">
      <h2>The next move</h2>
      {read?.mines === null && (
        <Entry
          id="position-mines"
          label="Mines on the whole board"
          text={typedMines}
          range={{ min: 0, max: read.cells.length }}
        />
      )}
      <div id="position-hint" class="column" aria-live="polite">
        {isBusy && <Busy>Thinking…</Busy>}
        <HintSteps walk={walk} />
        {problem && (
          <div class="problem">
            <Paragraph text={tellProblem(problem)} />
          </div>
        )}
        <MarksLegend overlay={overlay.value} />
        {!read && <p class="hint">There is none until a position can be read.</p>}
        {read && mines.value === undefined && <p class="caution">Enter how many mines the whole board has.</p>}
      </div>
      {value && <HeatLegend />}
    </div>
  );
}

function Input() {
  const { problem } = position.value;
  const character = problem?.fault?.code === "character" ? problem.fault.character : undefined;
  return (
    <div class="card">
      <label for="position-text" class="title">
        Position
      </label>
      <TextBox
        id="position-text"
        edited={input}
        rows={5}
        placeholder="Paste a position or a .mine file, or drop one here"
        problem={problem}
        alphabet="A cell is 0 to 8, or one of the characters in the Hidden, Zero and Flag boxes."
      >
        {character !== undefined && (
          <span class="bar">
            Read {nameOf(character)} as
            {Object.keys(symbols).map((name) => (
              <Button key={name} onClick={() => state.position.edit({ [name]: character })}>
                {name}
              </Button>
            ))}
          </span>
        )}
      </TextBox>
      <div class="bar symbols">
        <Entry id="position-hidden" label="Hidden" placeholder="?" text={symbols.hidden} />
        <Entry id="position-zero" label="Zero" placeholder="0" text={symbols.zero} />
        <Entry id="position-flag" label="Flag" placeholder="F" text={symbols.flag} />
      </div>
      <fieldset class="choice blanks" aria-label="Start a blank grid">
        Blank
        {LEVELS.map((level) => (
          <Button key={level.name} onClick={() => enterBlank(level)}>
            {level.name}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

function enterBlank(level: (typeof LEVELS)[number]): void {
  startBlank(level);
  // The board is fitted as it is drawn, and typing then starts at its first cell.
  setTimeout(() => {
    surface.bringIntoView(true);
    surface.viewport.cursor.value = { x: 0, y: 0 };
    surface.viewport.reveal({ x: 0, y: 0 });
    document.getElementById("position")?.focus();
  });
}
