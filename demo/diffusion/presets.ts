import { soup } from "moorefield/bench";

/** The first is what the page opens on. */
export const PRESETS: Record<string, () => string> = {
  "Puzzle-like soup": () => soup({ width: 73, seed: 2 }),
  "The puzzle’s example": () => "....#..\n..###.#\n#...#.#\n.#...##\n#.###..\n##.#.##\n.#..#..\n",
  "The small example": () => ".....\n..##.\n..#..\n.....\n..##.\n.....\n",
  "Solid square": () => soup({ width: 70, density: 1 }),
  "Drifting row": () => soup({ width: 120, height: 1, density: 1 }),
  "1000×1000 soup": () => soup({ width: 1000 }),
  "Empty ground": () => soup({ width: 16, density: 0 }),
};
