import { Busy, Button, Entry, Tick } from "../../parts/controls.js";
import { useEdits } from "../../parts/editing.js";
import { useReveal } from "../../parts/reveal.js";
import { TextBox } from "../../parts/text-box.js";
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
});

export function AnalysisView() {
  useEdits(input);
  const editing = (
    <Tick id="edit-mode" isOn={isEditing.value} onChange={(isOn) => (isEditing.value = isOn)}>
      A click edits
    </Tick>
  );
  return (
    <>
      <p class="intro">
        <b>Stuck in a game elsewhere?</b> Enter what you see, for the next move and each cell’s exact chance of a mine.
      </p>
      <div id="analysis" class="workbench">
        <div class="column">
          <div class="card stage">
            <BoardScreen id="position" label="The analysed position" surface={surface} controls={editing} />
            {analysis.value.problem?.clues?.length ? <MarksLegend overlay={overlay.value} /> : <HeatLegend />}
          </div>
        </div>
        <div class="column">
          <Input />
          <NextMove />
          <p id="position-help" class="card hint">
            Point at a cell to read its chance. On the board, type 0 to 8, F or ? to fill cell after cell, and move with
            the arrow keys. With “A click edits”, each click counts a cell up, and a right click or a hold flags it.
            Drag to pan, and scroll or pinch to zoom.
          </p>
        </div>
      </div>
    </>
  );
}

function NextMove() {
  const { isBusy, problem } = analysis.value;
  return (
    <div class="card story">
      <h2>The next move</h2>
      <div id="position-hint" class="column" aria-live="polite">
        {isBusy && <Busy>Thinking…</Busy>}
        <HintSteps walk={walk} />
        {!problem && <MarksLegend overlay={overlay.value} />}
        {/* On a phone the text is above the board, which an error there would push from under a finger. */}
        {isEditing.value && problem && <p class="problem">{tellClash(problem.message)}</p>}
        {position.value.value && mines.value === undefined && (
          <p class="caution">Enter how many mines the whole board has.</p>
        )}
      </div>
    </div>
  );
}

/** The clues are marked on the board, so their place in the text is left out. */
const tellClash = (message: string) => message.split("\n")[0].replace(/^Line \d+, column \d+: no/, "No");

function Input() {
  const read = position.value.value;
  const problem = position.value.problem ?? (isEditing.value ? undefined : analysis.value.problem);
  const character = problem?.character;
  const offer = useReveal(character);
  return (
    <div class="card input">
      <div class="bar">
        <label for="position-text" class="title gap">
          Position
        </label>
        {read?.mines === null && (
          <Entry
            id="position-mines"
            label="Mines on the whole board"
            text={typedMines}
            range={{ min: 0, max: read.cells.length }}
          />
        )}
      </div>
      <TextBox
        id="position-text"
        edited={input}
        rows={5}
        placeholder="Paste a position or a .mine file, or drop one here"
        problem={problem}
      />
      {character !== undefined && (
        <div ref={offer} class="bar">
          Read “{character}” as
          {Object.entries(symbols).map(([name, symbol]) => (
            <Button key={name} onClick={() => (symbol.value = character)}>
              {name}
            </Button>
          ))}
        </div>
      )}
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
