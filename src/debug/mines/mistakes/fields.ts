// The mistakes in reading, keeping and printing a whole field.

import type { MinesMistake, MinesRule, StoredField } from "./rule.js";
import { countAround, hasAtIndex, isInside, mistake, RIGHT } from "./rule.js";

const CONFUSED = "rows-columns-confused";

export const fieldMistakes = () => [...confusions(), ...cutsShort(), ...leftovers(), ...misprints()];

function* confusions(): Generator<MinesMistake> {
  yield mistake(CONFUSED, "Each field is printed with its rows as columns. Swap the loops that print it.", {
    read: (field) => resized(field, field.height, field.width, (x, y) => field.has(y, x)),
  });
  yield mistake(CONFUSED, "The header is read as columns and then rows. Its first number is the rows.", {
    read: (field) => resized(field, field.height, field.width, (x, y) => hasAtIndex(field, y * field.height + x)),
  });
  yield mistake(CONFUSED, "A neighbour is looked up by column and then row. Index the field by row first.", {
    sees: (field, x, y, offset) => field.has(y + offset.y, x + offset.x),
  });
  const stride = "A neighbour's index is row * rows + column. Multiply by the number of columns.";
  for (const isBounded of [true, false]) {
    yield mistake(CONFUSED, stride, {
      sees: (field, x, y, { x: dx, y: dy }) =>
        (!isBounded || isInside(field, x + dx, y + dy)) && hasAtIndex(field, (y + dy) * field.height + x + dx),
    });
  }
  yield mistake(CONFUSED, "Each field is taken for a square as wide as it is high. Use the header's second number.", {
    read: (field) => resized(field, field.height, field.height, field.has),
  });
}

function* cutsShort(): Generator<MinesMistake> {
  for (const part of ["column", "row", "row and column"]) {
    const [columns, rows] = ["column", "row"].map((line) => Number(part.includes(line)));
    const advice = `Each field loses its last ${part}. Check the bounds of the loops that read and print it.`;
    const read = (field: StoredField) => resized(field, field.width - columns, field.height - rows, field.has);
    const show: MinesRule["show"] = (count, symbols, field, x, y) =>
      isInside(field, x + columns, y + rows) ? RIGHT.show(count, symbols, field, x, y) : " ";
    for (const change of [{ read }, { show }]) yield mistake("field-cut-short", advice, change);
  }
}

function* leftovers(): Generator<MinesMistake> {
  const kept = "The mines of earlier fields stay where they were. Clear the array before each field.";
  for (const reach of [1, Number.POSITIVE_INFINITY]) {
    const had = (field: StoredField, x: number, y: number) => lastFields(field, reach).some(({ has }) => has(x, y));
    const read = (field: StoredField) => resized(field, field.width, field.height, (x, y) => had(field, x, y));
    yield mistake("mines-left-over", kept, { read });
    yield mistake("mines-left-over", kept, { read: (field) => ({ ...field, has: (x, y) => had(field, x, y) }) });
    yield mistake("mines-left-over", kept, { sees: (field, ...look) => RIGHT.sees(read(field), ...look) });
  }
  const appended = "Each field's rows are added below those of earlier fields. Start a new list for each field.";
  yield mistake("mines-left-over", appended, { read: (it) => resized(it, it.width, it.height, stacked(it)) });

  // A program may count for every cell in reach of a mine, for the field's own, or only for its empty ones.
  const added = "Counts are added to those of earlier fields. Reset them before each field.";
  const isEmpty = (field: StoredField, x: number, y: number) => isInside(field, x, y) && !field.has(x, y);
  for (const counts of [() => true, isInside, isEmpty]) {
    const show: MinesRule["show"] = (count, symbols, field, x, y) => {
      const earlier = lastFields(field).filter((other) => other !== field && counts(other, x, y));
      const sum = earlier.reduce((total, other) => total + countAround(RIGHT, other, x, y), count);
      return RIGHT.show(sum, symbols, field, x, y);
    };
    yield mistake("counts-left-over", added, { show });
  }
}

function* misprints(): Generator<MinesMistake> {
  for (let most = 1; most < 8; most++) {
    const hint = most === 1 ? " Add 1 for each mine, and do not stop at the first." : " A count can reach 8.";
    const show: MinesRule["show"] = (count, ...cell) => RIGHT.show(Math.min(count, most), ...cell);
    yield mistake("count-capped", `No count goes above ${most}.${hint}`, { show }, most === 1);
  }
  const unprinted = "A cell with no mine around it shows no count. Print a 0, or set the zero symbol if that is meant.";
  for (const blank of [undefined, " "]) {
    const show: MinesRule["show"] = (count, symbols, ...cell) =>
      RIGHT.show(count, { ...symbols, zero: blank ?? symbols.empty }, ...cell);
    yield mistake("zero-not-printed", unprinted, { show }, true);
  }
  // A mine's count is added to "0", to "1" if the mine counts itself, or to its own character.
  for (const start of ["0", "1", undefined]) {
    const does = start ? "is printed as a count" : "has its own character counted up by the mines beside it";
    const mine = (count: number, own: string) => String.fromCharCode((start ?? own).charCodeAt(0) + count);
    const show: MinesRule["show"] = (count, symbols, ...cell) =>
      RIGHT.show(count, { ...symbols, shownMine: mine(count, symbols.shownMine) }, ...cell);
    yield mistake("mines-overwritten", `A mine ${does}. Leave it as it is.`, { show });
  }
}

function resized({ previous }: StoredField, width: number, height: number, has: StoredField["has"]): StoredField {
  const field: StoredField = { width, height, previous, has: (x, y) => isInside(field, x, y) && has(x, y) };
  return field;
}

/** A field, and up to `reach` of those before it. */
function lastFields(last: StoredField, reach = Number.POSITIVE_INFINITY): StoredField[] {
  const fields = [last];
  for (let field = last.previous; field && fields.length <= reach; field = field.previous) fields.push(field);
  return fields;
}

/** The mines in the rows of all the fields so far, one below another. */
function stacked(last: StoredField): StoredField["has"] {
  const fields = lastFields(last).reverse().slice(0, last.height);
  const rows = fields.flatMap(({ has, height }) => Array.from({ length: height }, (_, y) => ({ has, y })));
  return (x, y) => rows[y].has(x, rows[y].y);
}
