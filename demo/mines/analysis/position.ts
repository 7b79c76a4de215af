// What follows from the position that is being analysed, and the edits that are made on its board.

import { computed, signal } from "@preact/signals";
import { type Point, readPosition } from "moorefield/game";
import { inputOf } from "../../parts/texts.js";
import { state } from "../../state/state.js";
import { derive } from "../../work/jobs.js";
import { attempt } from "../../work/problem.js";
import { positionOptions } from "../symbols.js";
import { CODES, holdChances, type Overlay, tilesOf, toPositionText } from "../tiles.js";
import { createWalk } from "../walk.js";

export const input = inputOf(state.position);
const { text } = state.position;
const PLAIN_SYMBOLS = { hidden: "", zero: "", flag: "" };

export const symbols = {
  hidden: state.position.part("hidden"),
  zero: state.position.part("zero"),
  flag: state.position.part("flag"),
};
/** Whether a click on the board changes a cell. */
export const isEditing = signal(false);

const options = computed(() =>
  positionOptions({ hidden: symbols.hidden.value, zero: symbols.zero.value, flag: symbols.flag.value }),
);

export const position = computed(() =>
  attempt(() => (text.value.trim() === "" ? undefined : readPosition(text.value, options.value))),
);
export const tiles = computed(() => position.value.value && tilesOf(position.value.value));
const size = computed(() => (tiles.value ? `${tiles.value.width}×${tiles.value.height}` : ""));

export const typedMines = state.position.part("mines");

/** The board's total: as the text states it, or else as it was typed. */
export const mines = computed(
  () => position.value.value?.mines ?? (/^\d{1,9}$/.test(typedMines.value) ? Number(typedMines.value) : undefined),
);

export const analysis = derive(() => {
  const [typed, given] = [text.value, { ...options.value, mines: mines.value }];
  if (!position.value.value || given.mines === undefined) return undefined;
  return async (jobs) => ({ chances: await jobs.probabilities(typed, given), hint: await jobs.hint(typed, given) });
});

export const walk = createWalk(
  computed(() => analysis.value.value?.hint),
  tiles,
);

const chances = holdChances(
  () => ({ ...analysis.value, value: analysis.value.value?.chances }),
  () => (isEditing.value ? size.value : text.value),
);

export const overlay = computed((): Overlay => {
  const clash = analysis.value.problem?.clues;
  return clash ? { marks: { danger: clash } } : { ...walk.overlay.value, chances: chances.value };
});

export function startBlank({ width, height, mines }: Record<"width" | "height" | "mines", number>): void {
  const blank = toPositionText({ width, height, cells: new Uint8Array(width * height).fill(CODES.hidden) });
  state.position.show({ text: blank, mines: String(mines) });
  isEditing.value = true;
}

let boardEdit: string | undefined;
export const wasEditedOnBoard = () => text.value === boardEdit;

/** Changes a cell's code. The text is then written afresh, in the plain characters. */
export function editCell({ x, y }: Point, change: (code: number) => number): void {
  if (!tiles.value) return;
  const { width, height, cells } = tiles.value;
  const at = y * width + x;
  if (change(cells[at]) === cells[at]) return;
  boardEdit = toPositionText({ width, height, cells: cells.with(at, change(cells[at])) });
  state.position.edit({ ...PLAIN_SYMBOLS, text: boardEdit, mines: String(mines.value ?? "") });
}

/** Types a key on a cell as in a text, row after row. Returns the next cell, or nothing if the key is of no use. */
export function typeCell(cell: Point, key: string): Point | undefined {
  const { hidden, flag } = CODES;
  const code = /^[0-8]$/.test(key)
    ? Number(key)
    : { f: flag, "?": hidden, h: hidden, delete: hidden, backspace: hidden }[key];
  if (code === undefined || !tiles.value) return undefined;
  const { width, cells } = tiles.value;
  const step = { backspace: -1, delete: 0 }[key] ?? 1;
  const at = Math.max(0, Math.min(cells.length - 1, cell.y * width + cell.x + step));
  const next = { x: at % width, y: Math.floor(at / width) };
  if (cell.x < width && cell.y * width < cells.length) editCell(step < 0 ? next : cell, () => code);
  return next;
}
