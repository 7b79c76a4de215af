// What follows from the board that is being counted. Counting is quick enough to need no worker.

import { computed, effect, signal } from "@preact/signals";
import { annotate, annotateFields, countMines, readBoards } from "moorefield";
import type { Point } from "../../src/core/geometry.js";
import { inputOf, outputOf } from "../parts/texts.js";
import { state } from "../state/state.js";
import { derive } from "../work/jobs.js";
import { attempt } from "../work/problem.js";
import { mendLineEnds } from "./pasted-output.js";
import { boardOptions } from "./symbols.js";
import { CODES, type Overlay } from "./tiles.js";

export const input = inputOf(state.board);
export const output = outputOf(state.board, "output");
export const boxes = {
  mine: state.board.part("mine"),
  empty: state.board.part("empty"),
  zero: state.board.part("zero"),
};

const symbols = computed(() =>
  boardOptions({ mine: boxes.mine.value, empty: boxes.empty.value, zero: boxes.zero.value }),
);

export const counted = computed(() =>
  attempt(() => {
    const text = state.board.text.value;
    const read = readBoards(text, symbols.value);
    return { ...read, result: (read.isMultiField ? annotateFields : annotate)(text, symbols.value) };
  }),
);

const chosenField = signal(0);
state.board.opened.subscribe(() => (chosenField.value = 0));

/** Whether the canvas goes to a wrong cell. It does after a new output, until the person turns to the board. */
export const isFollowing = signal(true);
let checked: unknown[] = [];
effect(() => {
  const now = [state.board.opened.value, output.typed.value, state.board.text.value];
  isFollowing.value = now[0] !== checked[0] || now[1] !== checked[1];
  checked = now;
});

export function chooseField(index: number): void {
  isFollowing.value = false;
  chosenField.value = index;
}

/** Which field of a multi-field file is on the canvas, from 0. */
export const field = computed(() =>
  chosenField.value < (counted.value.value?.boards.length ?? 0) ? chosenField.value : 0,
);

export const tiles = computed(() => {
  const board = counted.value.value?.boards[field.value];
  if (!board?.mines.length) return undefined;
  const { width, height, mines } = board;
  return { width, height, cells: countMines(mines, width).map((count, at) => (mines[at] ? CODES.mine : count)) };
});

export function toggleMine({ x, y }: Point): void {
  const text = counted.value.value?.toggle(x, y, field.value);
  if (text !== undefined) state.board.edit({ text });
}

export const diagnosis = derive(() => {
  const printed = output.typed.value;
  if (printed.trim() === "") return undefined;
  const [board, options, read] = [state.board.text.value, symbols.value, counted.value.value];
  return async (jobs) => {
    if (!read) throw new Error("There is no valid board to check against.");
    const { text, note } = mendLineEnds(printed);
    // Only a multi-field file has a format that a judge holds a program to.
    return { ...(await jobs.checkMines(board, text, options)), note: read.isMultiField ? note : undefined };
  };
});

/** The first wrong cell of the person's own output, with its field from 0. */
export const wrongCell = computed(() => {
  const cell = diagnosis.value.value?.firstWrongCell;
  return cell ? { x: cell.x, y: cell.y, field: (cell.field ?? 1) - 1 } : undefined;
});

export function followWrongCell(): void {
  if (isFollowing.value && wrongCell.value) chosenField.value = wrongCell.value.field;
}

export const overlay = computed(
  (): Overlay => (wrongCell.value?.field === field.value ? { marks: { danger: [wrongCell.value] } } : {}),
);
