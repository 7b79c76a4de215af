// Decides whether the output for a bare board has been shown to be wrong. docs/mistakes.md states the rule.

import { plainText } from "../../text/source.js";
import { excerpt } from "../judge/excerpt.js";
import type { MinesEvidence } from "./compare.js";
import { hasSize } from "./read/board.js";

const SHOWN_LINES = 6;

const PRINTER_ADVICE = `Print each row on a line of its own, and all else to standard error.
In Python:
  for row in rows: print(*row, sep="")
In JavaScript:
  for (const row of rows) console.log([...row].join(""));`;

/** Why there can be no verdict, if the output may be the right board in a form that was not read. */
export function findDoubt({ kata, text, fields, wrong }: MinesEvidence): string | undefined {
  if (kata.hasHeadings || wrong.length === 0) return undefined;
  const [board] = kata.boards;
  const [{ rows }] = fields;
  if (hasSize(rows, board)) return undefined;
  const symbols = Object.values(kata.symbols);
  const cells = [...kata.expected.replace(/\s/g, "")];
  if (!holdsInOrder(plainText(text, symbols), cells)) return undefined;

  // Rows of nothing but cells can mean nothing else, so what they have too many is a mistake.
  const printed = rows.flat();
  const isPlain = printed.every((cell) => /[\d ]/.test(cell) || symbols.includes(cell));
  const isRectangle = rows.every(({ length }) => length === rows[0].length);
  if (isPlain && holdsInOrder(printed, cells) && (rows.length === board.height || isRectangle)) return undefined;

  return `The output holds all the right cells in order, but not in a form of a board that moorefield reads:
${excerpt(text, SHOWN_LINES)}
So moorefield cannot tell whether it is right.
${PRINTER_ADVICE}`;
}

/** Anything may stand between the cells. */
function holdsInOrder(characters: Iterable<string>, cells: string[]): boolean {
  let found = 0;
  for (const character of characters) if (character === cells[found]) found++;
  return found === cells.length;
}
