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
  const entries = workload.contestants().map((contestant) => ({ contestant, results: [] as unknown[] }));
  const contestants = () =>
    entries.map(({ contestant, results }) => {
      // Like the race, this keeps the first result and the last.
      const keep = (result: unknown) => (results[Math.min(1, results.length)] = result);
      const run = () => {
        const result = contestant.run();
        return result instanceof Promise ? result.then(keep) : keep(result);
      };
      return { ...contestant, run };
    });
  const race = await raceAsync({ ...workload, contestants }, options);
  if (race.agreed) return race;
  const all = entries.flatMap(({ results }) => results);
  const describe = workload.task === "diffusion" ? describeParts : firstDifference(all.map(String));
  const answers = entries.flatMap(({ contestant: { name }, results }) =>
    [...new Set(results.map(describe))].map((answer) => ({ name, answer })),
  );
  return { ...race, answers };
}

function describeParts(result: unknown): string {
  const { part1, part2 } = result as Record<string, number | null>;
  return `part 1 is ${part1 ?? "not found"}, and part 2 is ${part2 ?? "not found"}`;
}

/** Shows a text where it first differs from any of the others. */
function firstDifference(texts: string[]): (result: unknown) => string {
  let at = 0;
  while (at < texts[0].length && texts.every((text) => text[at] === texts[0][at])) at++;
  // One may have more lines than another.
  if (texts.every((text) => (text[at] ?? "\n") === "\n")) at++;
  const before = `${texts.find((text) => text.length >= at)}`.slice(0, at).split("\n");
  const column = before[before.length - 1].length;
  const from = column < SHOWN_CHARACTERS ? 0 : column;
  return (result) => {
    const line = String(result)
      .split("\n")
      [before.length - 1]?.slice(from, from + SHOWN_CHARACTERS);
    const place = `line ${before.length}${from > 0 ? `, from column ${from + 1},` : ""}`;
    return `${place} is ${line === undefined ? "missing" : `"${escapeInvisible(line)}"`}`;
  };
}
