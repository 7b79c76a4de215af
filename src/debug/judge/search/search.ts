// Finds the known mistakes that give what a program gave: single ones, and then pairs of common ones.

import type { Catalogue, KnownMistake, Mistake, Trial } from "./catalogue.js";

/** One known mistake, or two together. */
export interface Suspect<Rule> extends Omit<Mistake, "certainty"> {
  change: Partial<Rule>;
}

export interface Suspects<Rule> {
  /** Those that give a wrong run, and that no run refutes. */
  fitting: Suspect<Rule>[];
  /** Those that no run refutes, but that could not be compared with a wrong one. */
  untested: Suspect<Rule>[];
}

/**
 * The mistakes that give what a program gave, the common ones first, and the ids of those whose replay was `cutShort`
 * before it could be compared. `runs` are all of one program. Right ones help too, by refuting.
 */
export function search<Run, Rule>(catalogue: Catalogue<Run, Rule>, runs: readonly Run[]) {
  const trials = runs.map((run) => catalogue.trial(run));
  const suspects = findSuspects(catalogue.mistakes(), trials);
  const showsWork = trials.some((trial) => trial.showsWork);
  const singles = suspects.untested.filter(({ ids }) => ids.length === 1);
  return { mistakes: toMistakes(suspects, showsWork), cutShort: [...new Set(singles.map(({ ids }) => ids[0]))] };
}

/** The trials are put to each mistake in their order, until one refutes it. */
export function findSuspects<Rule>(known: KnownMistake<Rule>[], trials: Trial<Rule>[]): Suspects<Rule> {
  const isWrong = trials.map((trial) => !trial.gives({}));
  if (!isWrong.includes(true)) return { fitting: [], untested: [] };
  const sift = (suspects: Suspect<Rule>[]): Suspects<Rule> => {
    const left: Suspects<Rule> = { fitting: [], untested: [] };
    for (const suspect of suspects) {
      let fits = false;
      const isRefuted = trials.some((trial, at) => {
        const gives = trial.gives(suspect.change);
        fits ||= gives === true && isWrong[at];
        return gives === false;
      });
      if (!isRefuted) left[fits ? "fitting" : "untested"].push(suspect);
    }
    return left;
  };

  const common = known.filter(({ isCommon }) => isCommon);
  const singles = sift([...new Set([...common, ...known])].map((mistake) => together([mistake])));
  // One that is to be proven by this output alone must have no rival among the pairs either.
  const mayBeProven = isAlone(singles) && trials.some(({ showsWork }) => showsWork);
  if (singles.fitting.length > 0 && !mayBeProven) return singles;
  const pairs = sift(pairsOf(common.filter(({ advice }) => advice !== singles.fitting[0]?.advice)));
  return { fitting: [...singles.fitting, ...pairs.fitting], untested: [...singles.untested, ...pairs.untested] };
}

/** One cause for each advice. It is proven if the evidence `isStrong` and no other is left. */
export function toMistakes<Rule>(suspects: Suspects<Rule>, isStrong: boolean): Mistake[] {
  const certainty = isStrong && isAlone(suspects) ? "proven" : "guess";
  const byAdvice = new Map(suspects.fitting.map(({ ids, advice }) => [advice, ids]));
  return Array.from(byAdvice, ([advice, ids]) => ({ ids, advice, certainty }));
}

/** Whether all the suspects are forms of one cause. */
export function isAlone<Rule>({ fitting, untested }: Suspects<Rule>): boolean {
  return new Set([...fitting, ...untested].map(({ advice }) => advice)).size === 1;
}

/** One program can make two mistakes unless they change the same parameter. */
function pairsOf<Rule>(mistakes: KnownMistake<Rule>[]): Suspect<Rule>[] {
  return mistakes.flatMap((first, at) =>
    mistakes
      .slice(at + 1)
      .filter((second) => Object.keys(second.change).every((name) => !(name in first.change)))
      .map((second) => together([first, second])),
  );
}

function together<Rule>(mistakes: KnownMistake<Rule>[]): Suspect<Rule> {
  return {
    ids: [...new Set(mistakes.map(({ id }) => id))],
    advice: mistakes.map(({ advice }) => advice).join(" "),
    change: Object.assign({}, ...mistakes.map(({ change }) => change)),
  };
}
