import type { Catalogue } from "../../judge/search/catalogue.js";
import type { Mistake } from "../../judge/search/certainty.js";
import { compareMines, type Kata, type MinesEvidence } from "../compare.js";
import { diagnoseMines } from "./diagnose.js";
import { findFormatFaults, isFormatFault } from "./format.js";

export const minesMistakes: Catalogue<Kata, MinesEvidence> = {
  evident: (run) => findFormatFaults([run]).slice(0, 1),
  diagnose(runs) {
    const find = (some: readonly MinesEvidence[]) =>
      diagnoseMines(some).mistakes.filter(({ ids }) => !isFormatFault(ids[0]) && ids[0] !== "no-output");
    const gives = (mistake: Mistake, run: MinesEvidence) =>
      find([...runs, run]).some(({ advice }) => advice === mistake.advice);
    const failsOn = (mistake: Mistake, kata: Kata) => !gives(mistake, compareMines(kata, kata.expected).evidence);
    return { mistakes: find(runs), cutShort: [], gives, failsOn };
  },
};
