// A kata program as a rule with parameters, and what such a program prints.

import { AROUND } from "../../../core/directions.js";
import type { Point } from "../../../core/geometry.js";
import type { Board } from "../../../mines/read.js";
import type { Symbols } from "../../../mines/symbols.js";
import type { KnownMistake } from "../../judge/search/catalogue.js";

/** A field as a program stores it. */
export interface StoredField {
  width: number;
  height: number;
  /** Whether there is a mine. There is none outside the field. */
  has(x: number, y: number): boolean;
  /** The field before it in the file. */
  previous: StoredField | undefined;
}

export interface MinesRule {
  /** The field that the program counts and prints, given the one in the file. */
  read(field: StoredField): StoredField;
  offsets: readonly Point[];
  /** Whether the cell at (x, y) finds a mine when it looks by an offset. */
  sees(field: StoredField, x: number, y: number, offset: Point): boolean;
  /** What it prints for a cell, given the mines that it found around it. */
  show(count: number, symbols: Symbols, field: StoredField, x: number, y: number): string;
}

export type MinesMistake = KnownMistake<MinesRule>;

export function mistake(id: string, advice: string, change: Partial<MinesRule>, isCommon = false): MinesMistake {
  return { id, advice, change, isCommon };
}

export const RIGHT: MinesRule = {
  read: (field) => field,
  offsets: AROUND,
  sees: (field, x, y, offset) => field.has(x + offset.x, y + offset.y),
  show: (count, { shownMine, zero }, field, x, y) => (field.has(x, y) ? shownMine : count === 0 ? zero : String(count)),
};

export function store(boards: readonly Board[]): StoredField[] {
  const fields: StoredField[] = [];
  for (const board of boards) {
    const has = (x: number, y: number) => isInside(board, x, y) && board.mines[y * board.width + x] !== 0;
    fields.push({ width: board.width, height: board.height, has, previous: fields.at(-1) });
  }
  return fields;
}

export function isInside({ width, height }: StoredField | Board, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Whether there is a mine at an index into all the cells, row after row. */
export function hasAtIndex({ has, width }: StoredField, index: number): boolean {
  return has(index % width, Math.floor(index / width));
}

export function countAround(rule: MinesRule, field: StoredField, x: number, y: number): number {
  let count = 0;
  for (const offset of rule.offsets) if (rule.sees(field, x, y, offset)) count++;
  return count;
}

/** What the program prints for a cell of a field that it has read: a space if nothing. */
export function printCell(rule: MinesRule, symbols: Symbols, field: StoredField, x: number, y: number): string {
  return isInside(field, x, y) ? rule.show(countAround(rule, field, x, y), symbols, field, x, y) : " ";
}
