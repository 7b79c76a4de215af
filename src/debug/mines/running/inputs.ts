// The inputs that a kata program is tried on. All are within the kata's limit of 100 by 100.

import { drawGrid, type InputGrid } from "../../judge/grid.js";
import type { Group, Inputs } from "../../judge/puzzle.js";

export const EXAMPLE_FIELDS: InputGrid[] = [
  ["*...", "....", ".*..", "...."],
  ["**...", ".....", ".*..."],
];

/** With `isBare`, each input is one board. */
export function minesInputs(random: () => number, isBare: boolean): Inputs {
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
  return {
    groups: groups.map((group) => (isBare ? { ...group, inputs: group.inputs.flat().map((grid) => [grid]) } : group)),
    simplest: [["..", ".."]],
    fresh: () => fields(isBare ? 1 : 5, 12),
  };
}
