// Rows of unequal length are an error, which gets no answers. But that is how a grid looks while it is being typed, so
// the canvas shows it as if the short rows ended in ground.

import { Diffusion } from "moorefield";
import { MAX_TEXT_BYTES } from "../limits.js";
import { attempt } from "../work/problem.js";

const ROW = /^[ \t]*[#.][#., \t]*$/gm;

const cellsIn = (row: string) => row.replace(/[^#.]/g, "").length;

/** Adds ground to each row that is shorter than the longest, unless the text would then be too long for the page. */
export function fillShortRows(text: string): string {
  const rows: string[] = text.match(ROW) ?? [];
  const longest = rows.reduce((most, row) => (row.length > most.length ? row : most), "");
  const width = rows.reduce((most, row) => Math.max(most, cellsIn(row)), 0);
  const gap = /[#.]([, \t]*)[#.]/.exec(longest)?.[1] ?? "";
  if (width * rows.length > MAX_TEXT_BYTES) return text;
  return text.replace(ROW, (row) => row.trimEnd() + `${gap}.`.repeat(width - cellsIn(row)));
}

export function elvesToShow(text: string): Diffusion {
  if (text.trim() === "") return Diffusion.fromPositions([]);
  const { value, problem } = attempt(() => Diffusion.from(text));
  return value ?? Diffusion.from(problem?.fault?.code === "row-length" ? fillShortRows(text) : text);
}
