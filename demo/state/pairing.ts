// What a person gives to be checked belongs to one input. This keeps it from being judged against another.

import { computed, effect, untracked } from "@preact/signals";
import type { State, TextStep } from "./format.js";
import type { Steps, Undoable } from "./undoable.js";

/** Whether an input was made in this tab, and is not one of the steps that another left. */
function isNew(input: Undoable<TextStep>, { present, future }: Steps<TextStep>): boolean {
  return !input.canRedo.value && [present, ...future].every(({ text }) => text !== input.text.value);
}

/** Sets aside an output that another tab left when the input is new, and brings it back when Undo returns to theirs. */
function pair(input: Undoable<TextStep>, output: Undoable<TextStep>, theirs: [Steps<TextStep>, Steps<TextStep>]): void {
  const [{ present: their }, { present: given }] = theirs;
  if (given.text === "") return;
  if (output.text.value === given.text && isNew(input, theirs[0])) output.replace({ text: "" });
  else if (output.text.value === "" && input.text.value === their.text) output.replace({ text: given.text });
}

export function pairChecks({ works, puzzle, dump, board, ownOutput }: State): void {
  const link = computed(() => puzzle.present.link);
  effect(() => {
    const [, id] = [puzzle.text.value, link.value];
    untracked(() => {
      // A link's input has a dump of its own, which is empty at first.
      if (dump.present.link !== id) {
        works.diffusion.quietly(() => dump.replace(dump.find((step) => step.link === id) ?? { text: "", link: id }));
      }
      const { inherited } = works.diffusion;
      if (!inherited) return;
      pair(puzzle, dump, [inherited.puzzle, inherited.dump]);
      if (!isNew(puzzle, inherited.puzzle)) return;
      for (const part of ["part1", "part2"] as const) {
        if (puzzle.present[part] === inherited.puzzle.present[part]) puzzle.amend({ [part]: "" });
      }
    });
  });
  board.text.subscribe(() => {
    const { inherited } = works.count;
    if (inherited) pair(board, ownOutput, [inherited.board, inherited.ownOutput]);
  });
}
