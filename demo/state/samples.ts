import { soup } from "moorefield/bench";
import { Game } from "moorefield/game";

const FIRST_PRESET = "Puzzle-like soup";

export const PRESETS: Record<string, () => string> = {
  [FIRST_PRESET]: () => soup({ width: 73, seed: 2 }),
  "The puzzle’s example": () => "....#..\n..###.#\n#...#.#\n.#...##\n#.###..\n##.#.##\n.#..#..\n",
  "The small example": () => ".....\n..##.\n..#..\n.....\n..##.\n.....\n",
  "Solid square": () => soup({ width: 70, density: 1 }),
  "Drifting row": () => soup({ width: 120, height: 1, density: 1 }),
  "1000×1000 soup": () => soup({ width: 1000 }),
  "Empty ground": () => soup({ width: 16, density: 0 }),
};

/** What each view shows to someone who has no document. */
export const FIRST = {
  diffusion: { text: PRESETS[FIRST_PRESET](), sample: FIRST_PRESET },
  count: { text: soup({ width: 16, height: 10, density: 0.18, seed: 3 }).replaceAll("#", "*"), sample: "board" },
  play: { text: JSON.stringify(new Game({ width: 9, height: 9, mines: 10 })) },
  // Its first line gives the width, the height and the mines.
  analyse: { text: "9x6x10\n0001?????\n0002?????\n1101?????\n?1012????\n?2112????\n?????????\n", sample: "position" },
};
