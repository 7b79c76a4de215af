import { computed } from "@preact/signals";
import { readPosition } from "moorefield/game";
import { Busy, Entry } from "../parts/controls.js";
import { useEdits } from "../parts/editing.js";
import { TextBox } from "../parts/text-box.js";
import { state } from "../state/state.js";
import { derive } from "../work/jobs.js";
import { attempt } from "../work/problem.js";
import { HeatLegend, marksOf, Reason } from "./advice.js";
import { BoardScreen, createBoardSurface } from "./board-screen.js";
import { toTiles } from "./tiles.js";

const { text } = state.position;
const position = computed(() => attempt(() => (text.value.trim() === "" ? undefined : readPosition(text.value))));

const size = computed(() => position.value.value && `${position.value.value.width}×${position.value.value.height}`);

/** The total that was typed holds only for a board of the size that it was typed for. */
const typedMines = {
  get value() {
    return state.position.present.size === size.value ? state.position.present.mines : "";
  },
  set value(mines) {
    state.position.amend({ mines, size: size.value ?? "" });
  },
};

/** The board's total: as the text states it, or else as it was typed. */
const mines = computed(() => {
  const typed = typedMines.value;
  return position.value.value?.mines ?? (/^\d{1,9}$/.test(typed) ? Number(typed) : undefined);
});

const analysis = derive(() => {
  const [input, options] = [text.value, { mines: mines.value }];
  if (!position.value.value || options.mines === undefined) return undefined;
  return async (jobs) => ({ chances: await jobs.probabilities(input, options), hint: await jobs.hint(input, options) });
});

const surface = createBoardSurface({
  tiles: computed(() => {
    const read = position.value.value;
    return read && toTiles(read.width, read.height, (x, y) => read.cells[y * read.width + x]);
  }),
  overlay: computed(() => {
    const found = analysis.value.value;
    return found ? { chances: found.chances, marks: marksOf(found.hint) } : {};
  }),
});

export function AnalysisView() {
  useEdits(state.position);
  const read = position.value.value;
  const { value, problem, isBusy } = analysis.value;
  return (
    <>
      <p class="intro">
        <b>Stuck in a game elsewhere?</b> Paste what you see, for the next move and each cell’s exact chance of a mine.
      </p>
      <div id="analysis" class="workbench">
        <div class="column">
          <div class="card stage">
            <BoardScreen id="position" label="The analysed position" surface={surface} />
            <HeatLegend />
            <p id="position-help" class="hint">
              Click a cell to read its chance. Drag to pan, and scroll or pinch to zoom. Arrow keys move a cursor.
            </p>
          </div>
        </div>
        <div class="column">
          <div class="card input">
            <label for="position-text" class="title">
              Position
            </label>
            <p class="hint">Digits, with ? for a hidden cell and F for a flag, or a .mine file.</p>
            <TextBox
              id="position-text"
              steps={state.position}
              rows={10}
              placeholder="Paste a position, or drop a file here"
              problem={position.value.problem ?? problem}
            />
            {read?.mines === null && (
              <Entry
                id="position-mines"
                label="Mines on the whole board"
                text={typedMines}
                range={{ min: 0, max: read.cells.length }}
              />
            )}
          </div>
          <div class="card input">
            <h2>The next move</h2>
            <div id="position-hint" class="column" aria-live="polite">
              {isBusy && <Busy>Thinking…</Busy>}
              {value && <Reason hint={value.hint} />}
              {read && mines.value === undefined && <p class="caution">Enter how many mines the whole board has.</p>}
            </div>
          </div>
        </div>
      </div>
    </>
  );
}
