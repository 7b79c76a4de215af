// What a person gives to be checked belongs to one input. This keeps it from being judged against another.

import { computed, effect, untracked } from "@preact/signals";
import type { State, TextStep } from "./format.js";
import type { Undoable } from "./undoable.js";

/** An output that came from another tab is set aside while the input is not the one that it came with. */
function pair(output: Undoable<TextStep>, inherited: string, hasItsInput: boolean): void {
  const [from, to] = hasItsInput ? ["", inherited] : [inherited, ""];
  if (inherited !== "" && output.text.value === from) output.replace({ text: to });
}

export function pairChecks({ works, puzzle, dump, board, ownOutput }: State): void {
  const link = computed(() => puzzle.present.link);
  effect(() => {
    const [text, id] = [puzzle.text.value, link.value];
    untracked(() => {
      // A link's input has a dump of its own, which is empty at first.
      if (dump.present.link !== id) {
        works.diffusion.quietly(() => dump.replace(dump.find((step) => step.link === id) ?? { text: "", link: id }));
      }
      const { inherited } = works.diffusion;
      if (!inherited) return;
      const theirs = inherited.puzzle.present;
      pair(dump, inherited.dump.present.text, text === theirs.text);
      for (const part of ["part1", "part2"] as const) {
        const isTheirs = theirs[part] !== "" && puzzle.present[part] === theirs[part];
        if (isTheirs && text !== theirs.text) puzzle.amend({ [part]: "" });
      }
    });
  });
  board.text.subscribe((text) => {
    const { inherited } = works.count;
    if (inherited) pair(ownOutput, inherited.ownOutput.present.text, text === inherited.board.present.text);
  });
}
