// The inputs that a kata program is tried on. All are within the kata's limit of 100 by 100.

import { drawGrid, type InputGrid } from "../../judge/grid.js";
import type { Events, Group, Inputs } from "../../judge/puzzle.js";
import type { Kata } from "../kata.js";

const EXAMPLE_FIELDS: InputGrid[] = [
  ["*...", "....", ".*..", "...."],
  ["**...", ".....", ".*..."],
];

/** What `onlyWhen` may tell of, the most specific first. */
const EVENTS: Record<string, (kata: Kata) => boolean> = {
  "a field has ten or more rows or columns": ({ boards }) => boards.some((it) => Math.max(it.width, it.height) > 9),
  "a field has one row or one column": ({ boards }) => boards.some((it) => Math.min(it.width, it.height) === 1),
  "there are several fields": ({ boards }) => boards.length > 1,
  "a count is above 1": ({ expected }) => /^[^F\n]*[2-8]/m.test(expected),
  "a field is not square": ({ boards }) => boards.some(({ width, height }) => width !== height),
  "a mine is on an edge": ({ boards }) =>
    boards.some(({ width, mines }) =>
      mines.some((mine, at) => mine && !(at % width && (at + 1) % width && at > width && at + width < mines.length)),
    ),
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
    { name: "the example", inputs: [EXAMPLE_FIELDS] },
    {
      name: "fields aimed at the neighbours, the edges and what the last field leaves",
      inputs: [
        [
          ["...", ".*.", "..."],
          ["***", "*.*", "***"],
          ["*...*", ".....", "*...*"],
        ],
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
  const all = Object.keys(EVENTS);
  const tiny = (at: number) => fields(isBare ? 1 : 1 + (at % 2), at % 5 === 0 ? 12 : 5);
  const events: Events<Kata> = {
    all,
    happenIn: ({ expected }) => new Set(all.filter((event) => EVENTS[event](expected))),
    candidates: () => Array.from({ length: 300 }, (_, at) => tiny(at)),
  };
  return { inputs, events };
}
