import { expect, test } from "vitest";
import { pages } from "./pages.js";
import { ENTRIES, namesIn } from "./user.js";

/** Every name that a release has had. Add to it at each release, and never take from it. */
const RELEASED = {
  moorefield: "Diffusion InputError LimitError annotate annotateFields countMines readBoards solveDiffusion",
  "moorefield/debug":
    "check checkMines drawGif drawPng explain formatCheck formatExplanation formatMinesCheck proposals testDiffusion testMines",
  "moorefield/game": "Game PositionError grade hint needsGuess noGuessBoard probabilities readPosition review",
  "moorefield/parallel": "solveDiffusion",
  "moorefield/bench": "race raceThreads soup standardWorkloads",
};

test.each(Object.entries(RELEASED))("%s still exports every released name", (entry, names) => {
  expect(namesIn(entry)).toEqual(expect.arrayContaining(names.split(" ")));
});

test.each(ENTRIES)("the manual shows every name that %s exports", (entry) => {
  const manual = pages.filter(({ page }) => page.startsWith("docs/"));
  const code = manual.flatMap(({ text }) => text.match(/```.*?```|`[^`]+`/gs) ?? []);
  const words = new Set(code.join(" ").match(/\w+/g));
  expect(namesIn(entry).filter((name) => !words.has(name))).toEqual([]);
});
