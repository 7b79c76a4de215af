import type { Catalogue } from "../../judge/search/catalogue.js";
import type { Mistake } from "../../judge/search/certainty.js";
import { diagnose } from "../diagnose/diagnose.js";
import { mostRounds } from "../diagnose/limits.js";
import { Trial } from "../diagnose/trial.js";
import type { Evidence, Puzzle } from "../evidence.js";

export { FAMILIES } from "./families.js";

export const diffusionMistakes: Catalogue<Puzzle, Evidence> = {
  diagnose(runs) {
    const { mistakes, cutShort, rivals, wrongRuns } = diagnose(runs);
    const gives = ({ advice }: Mistake, run: Evidence) => {
      const rival = rivals.find(({ hypothesis }) => advice.startsWith(hypothesis.slips[0].advice)) ?? rivals[0];
      const trial = new Trial(run, { left: 50_000_000 });
      const { reproduces, bits } = trial.test(rival.hypothesis, mostRounds(trial.elves));
      return reproduces || (bits === -Infinity ? false : undefined);
    };
    const failsOn = (mistake: Mistake, puzzle: Puzzle) => {
      const part1 = wrongRuns[0].part1 === undefined ? undefined : puzzle.start.clone().step(10).emptyGround;
      const part2 = wrongRuns[0].part2 === undefined ? undefined : (puzzle.start.clone().settle() ?? Infinity);
      return gives(mistake, { ...wrongRuns[0], puzzle, part1, part2, frames: [] }) !== true;
    };
    return { mistakes, cutShort, gives, failsOn };
  },
};
