// Chooses an input on which to run a program next, so that its answers settle a diagnosis.

import { drawRows } from "../../../core/geometry.js";
import { seededRandom } from "../../../core/random.js";
import { type Puzzle, readPuzzle } from "../evidence.js";
import { CellMap } from "../explain/cell-map.js";
import { inHashSequence } from "./any-sequence.js";
import type { Diagnosis } from "./diagnose.js";
import { RIGHT } from "./hypothesis.js";
import { Predictions } from "./predictions.js";

const CANDIDATES = 60;
const MOST_RIVALS = 16;
/** In elf-rounds. */
const BUDGET = 30_000_000;

/**
 * A grid on which the best cause predicts a wrong answer, and one that its rivals do not. Undefined if the
 * cause is proven, nothing fits, or no such grid was found among those that `accepts` lets through.
 */
export function nextInput(
  { mistakes, rivals, wrongRuns }: Diagnosis,
  seed: number,
  accepts: (text: string) => boolean = () => true,
): string | undefined {
  if (rivals.length === 0 || mistakes[0]?.certainty === "proven") return undefined;
  const [leader, ...others] = rivals
    .slice(0, MOST_RIVALS)
    .map(({ hypothesis }) => (hypothesis.anySequence ? inHashSequence(hypothesis, seed) : hypothesis));
  const parts = {
    part1: wrongRuns.find(({ part1 }) => part1 !== undefined)?.part1,
    part2: wrongRuns.find(({ part2 }) => part2 !== undefined)?.part2,
  };
  const random = seededRandom(seed);
  const budget = { left: BUDGET };
  let best: { text?: string; score: number } = { score: 0 };
  for (let index = 0; index < CANDIDATES; index++) {
    const text =
      index % 2 === 0 ? varied(wrongRuns[Math.floor(random() * wrongRuns.length)].puzzle, random) : soup(index, random);
    if (!text.includes("#") || !accepts(text)) continue;
    const predictions = new Predictions(readPuzzle(text), budget);
    const predicted = predictions.answers(leader, parts);
    // The right program comes first among those to be told apart from, and each later one counts for less.
    const told = [RIGHT, ...others].reduce(
      (sum, rival, rank) => sum + (predictions.answers(rival, parts) === predicted ? 0 : 1 / (rank + 1)),
      0,
    );
    if (budget.left < 0) break;
    // More elves make the answers harder to hit by chance. Too many, or a run that hangs, keep the person waiting.
    const { count } = predictions.puzzle.start;
    const score = (told * Math.log(1 + count)) / (predicted.includes("Infinity") ? 3 : 1) / (400 + count);
    if (score > best.score) best = { text, score };
  }
  return best.text;
}

/** Later candidates are larger. Half are square, as a real input is. */
function soup(index: number, random: () => number): string {
  const side = () => 3 + Math.floor(random() * (3 + index / 3));
  const width = side();
  const density = 0.3 + 0.6 * random();
  return draw(width, random() < 0.5 ? width : side(), () => random() < density);
}

/** Some mistakes show only on inputs like those that have failed: the same with a few cells changed, perhaps mirrored. */
function varied({ start, rectangle: { width, height } }: Puzzle, random: () => number): string {
  const elves = CellMap.of(start.positions());
  const isElf = (x: number, y: number) => (elves.get(x, y) === 1) !== random() < 3 / (width * height + 6);
  return random() < 0.7 ? draw(width, height, isElf) : draw(height, width, (x, y) => isElf(y, x));
}

function draw(width: number, height: number, isElf: (x: number, y: number) => boolean): string {
  return `${drawRows({ x: 0, y: 0, width, height }, (x, y) => (isElf(x, y) ? "#" : ".")).join("\n")}\n`;
}
