// The inputs that a kata program is tried on. All are within the kata's limit of 100 by 100.

import { countMines } from "../../../mines/count.js";
import type { Board } from "../../../mines/read.js";
import { drawGrid } from "../../judge/grid.js";
import type { Events, Group, Inputs } from "../../judge/puzzle.js";
import type { Kata } from "../kata.js";

const EXAMPLE = ["*... .... .*.. ....", "**... ..... .*..."].map((field) => field.split(" "));
const NEIGHBOURS = ["... .*. ...", "*** *.* ***", "*...* ..... *...*"].map((field) => field.split(" "));

/** What `onlyWhen` may tell of, the most specific first. Each is asked of every field, with its place in the file. */
const EVENTS: Record<string, (field: Board, at: number) => boolean> = {
  "a field has ten or more rows or columns": ({ width, height }) => Math.max(width, height) > 9,
  "a field has one row or one column": ({ width, height }) => Math.min(width, height) === 1,
  "there are several fields": (_, at) => at > 0,
  "a count is above 1": ({ width, mines }) => countMines(mines, width).some((count, at) => count > 1 && !mines[at]),
  "a field is not square": ({ width, height }) => width !== height,
};

/** With `isBare`, each input is one board. */
export function minesInputs(random: () => number, isBare: boolean): { inputs: Inputs; events: Events<Kata> } {
  const field = (width: number, height: number, density = 0.4) =>
    drawGrid(width, height, "*", () => random() < density);
  /** Each at most `size` by `size`. */
  const fields = (count: number, size: number) => {
    const side = () => 1 + Math.floor(random() * size);
    return Array.from({ length: count }, () => {
      const density = 0.15 + 0.5 * random();
      return field(side(), side(), density);
    });
  };
  const groups: Group[] = [
    { name: "the example", inputs: [EXAMPLE] },
    {
      name: "fields aimed at the neighbours, the edges and what the last field leaves",
      inputs: [
        NEIGHBOURS,
        [field(7, 1), field(1, 7), ["*"], ["."]],
        [field(8, 3), field(3, 8)],
        [field(6, 6, 1), field(4, 4, 0), field(2, 2, 0), field(5, 5, 0)],
        Array.from({ length: 12 }, () => field(2, 2)),
      ],
    },
    { name: "small random fields", inputs: [4, 6, 8, 10, 14, 20].map((size) => fields(4, size)) },
    {
      name: "fields of up to 100 by 100",
      inputs: [fields(4, 60), [field(100, 1), field(1, 100)], [field(100, 100), field(99, 99), field(100, 100)]],
    },
  ];
  const inputs: Inputs = {
    groups: groups.map((group) => (isBare ? { ...group, inputs: group.inputs.flat().map((grid) => [grid]) } : group)),
    simplest: [["..", ".."]],
    fresh: () => fields(isBare ? 1 : 5, 12),
  };
  const events: Events<Kata> = {
    all: Object.keys(EVENTS),
    happenIn: ({ expected }) => new Set(events.all.filter((event) => expected.boards.some(EVENTS[event]))),
    candidates: () => Array.from({ length: 300 }, (_, at) => fields(isBare ? 1 : 1 + (at % 2), at % 5 ? 5 : 12)),
  };
  return { inputs, events };
}
