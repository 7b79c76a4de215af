// What each contestant answered, for a race in which they did not agree.

import { type Race, type RaceOptions, raceAsync, type Workload } from "../bench/race.js";
import { escapeInvisible } from "../text/input-errors.js";

const SHOWN_CHARACTERS = 60;

export interface AnsweredRace extends Race {
  /** Only if they did not agree. A contestant whose answer changed is listed once for each. */
  answers?: { name: string; answer: string }[];
}

/** Races contestants whose results are day 23's answers or a board's text. */
export async function raceForAnswers(workload: Workload, options: RaceOptions): Promise<AnsweredRace> {
  const { race, results } = await raceAsync(workload, options);
  if (race.agreed) return race;
  const describe = (result: unknown) =>
    workload.task === "diffusion" ? describeParts(result) : describeText(String(result), String(results[0][0]));
  const answers = race.timings.flatMap(({ name }, index) =>
    [...new Set(results[index].map(describe))].map((answer) => ({ name, answer })),
  );
  return { ...race, answers };
}

function describeParts(result: unknown): string {
  const { part1, part2 } = result as Record<string, number | null>;
  return `part 1 is ${part1 ?? "not found"}, and part 2 is ${part2 ?? "not found"}`;
}

/** Shows a text where it first differs from the right one, which is the first contestant's. */
function describeText(text: string, right: string): string {
  if (text === right) return "right";
  const both = [text.split("\n"), right.split("\n")];
  let [row, column] = [0, 0];
  while (both[0][row] === both[1][row]) row++;
  while (column < (both[0][row] ?? "").length && both[0][row][column] === both[1][row]?.[column]) column++;
  const from = column < SHOWN_CHARACTERS ? 0 : column;
  const [got, expected] = both.map((lines) =>
    row < lines.length ? `"${escapeInvisible(lines[row].slice(from, from + SHOWN_CHARACTERS))}"` : "missing",
  );
  return `line ${row + 1}${from > 0 ? `, from column ${from + 1},` : ""} is ${got}, and should be ${expected}`;
}
