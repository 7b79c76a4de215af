// Finds the known mistakes that give what a program gave. They are tried in four stages: the common ones, pairs of
// those, the rare ones, and last those that came nearest, each with one more mistake.

import { type Budget, type Catalogue, COMMON, type KnownMistake, type Match, type Trial } from "./catalogue.js";
import { type Mistake, PROVEN, weigh } from "./certainty.js";

/** The most work for a whole search, for each pass of a stage, and once a common mistake fits a large run. */
const WORK = { all: 100e6, common: 60e6, pairs: 3e6, rare: 40e6, nearest: 15e6, afterCommon: 0.8e6 };
type Stage = "common" | "pairs" | "rare" | "nearest";
/** However thin the evidence, a mistake is tried if its `oneIn` is at most this. */
const ALWAYS_TRIED = 2048;
/** The least odds for which a pair of common mistakes is tried. A real input's part 2 alone reaches them. */
const FAIR_GUESS = 1 / 16;
/** The last stage builds on this many mistakes, and puts at most so many together. */
const NEAREST = { kept: 4, together: 4 };
/** Evidence against a mistake that counts as a refutation, and evidence for it beyond which none is needed. */
const BITS = { least: -16, most: 1000 };

export interface Diagnosis<Input, Run> {
  /** Those that give what the program gave, best first. Empty if every run is right. */
  mistakes: Mistake[];
  /** The ids of the mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
  /** Whether one of `mistakes` gives exactly what a further run gave. Undefined if that cannot be told. */
  gives(mistake: Mistake, run: Run): boolean | undefined;
  /** Whether one of `mistakes` goes wrong on an input. */
  failsOn(mistake: Mistake, input: Input): boolean;
}

/** `runs` are all of one program. Right ones help too, by refuting. */
export function search<Input, Run, Rule>(
  catalogue: Catalogue<Input, Run, Rule>,
  runs: readonly Run[],
): Diagnosis<Input, Run> {
  const left = [...new Search(catalogue, runs).run()];
  const found = left.filter(([, { gives }]) => gives);
  const untested = left.filter(([{ id }, { gives }]) => !gives && !id.includes(" + "));
  /** Several forms may share their advice. */
  const testForms = ({ advice }: Mistake, run: Run) => {
    const [trial] = catalogue.trials([run], { left: WORK.rare });
    return found.filter(([known]) => known.advice === advice).map(([{ change }]) => trial.test(change, true));
  };
  return {
    mistakes: weigh(found.map(([known, match]) => ({ ...known, ...match, odds: oddsOf(known, match) }))),
    cutShort: [...new Set(untested.map(([{ id }]) => id))],
    gives(mistake, run) {
      const matches = testForms(mistake, run);
      return matches.some(({ gives }) => gives) || (matches.some(({ isPartial }) => isPartial) ? undefined : false);
    },
    failsOn: (mistake, input) =>
      testForms(mistake, catalogue.rightRun(input, runs)).every(({ gives, bits }) => !gives && bits < 0),
  };
}

/** How many times likelier a mistake is than some unknown one that gives the same output by chance. */
function oddsOf({ oneIn }: { oneIn: number }, { bits }: Match): number {
  return 2 ** Math.min(bits, BITS.most) / oneIn;
}

/** One mistake or several together, with their places in the catalogue. */
type Combination<Rule> = KnownMistake<Rule> & { parts: number[] };

class Search<Run, Rule> {
  readonly #catalogue: Catalogue<unknown, Run, Rule>;
  readonly #budget: Budget = { left: 0 };
  readonly #trials: Trial<Rule>[];
  /** The mistakes that no run has refuted, in the order in which they were tried. */
  readonly #left = new Map<KnownMistake<Rule>, Match>();
  /** Once a mistake could be proven, none with a greater `oneIn` than this could put it in doubt. */
  #rarest = Infinity;
  /** The work that is kept for later passes. */
  #reserve = WORK.all;

  constructor(catalogue: Catalogue<unknown, Run, Rule>, runs: readonly Run[]) {
    this.#catalogue = catalogue;
    this.#trials = catalogue.trials(runs, this.#budget);
  }

  run(): Map<KnownMistake<Rule>, Match> {
    if (!this.#trials.some(({ isWrong }) => isWrong)) return this.#left;
    // An unknown mistake gives this output one time in so many.
    const chance = 2 ** this.#trials.reduce((sum, { bits }) => sum + bits, 0);
    const singles = this.#catalogue
      .mistakes()
      .flatMap((it, place) => (it.oneIn <= Math.max(ALWAYS_TRIED, chance) ? { ...it, parts: [place] } : []))
      .sort(byRarity);
    const common = singles.filter(({ oneIn }) => oneIn <= COMMON);

    this.#tryQuickly(common, "common");
    const pairs = this.#bestOdds() > 0 ? [] : this.#combine(common, common, chance / FAIR_GUESS);
    this.#tryQuickly(pairs, "pairs");
    this.#tryThoroughly(common, "common");
    this.#tryThoroughly(pairs, "pairs");
    this.#tryQuickly(singles.slice(common.length), "rare");
    this.#tryThoroughly(singles.slice(common.length), "rare");

    let tried = singles.filter(({ oneIn }) => COMMON * oneIn <= chance);
    for (let count = 2, limit = Infinity; count <= NEAREST.together && limit > 0 && this.#bestOdds() < 1; count++) {
      this.#allow("nearest");
      const nearest = tried
        .map((mistake) => ({ mistake, distance: this.#distance(mistake) }))
        .filter(({ distance }) => distance < limit)
        .sort((a, b) => a.distance - b.distance)
        .slice(0, NEAREST.kept);
      if (nearest.length === 0) break;
      // A further mistake is added only where the last one put a whole output right.
      limit = Math.floor(nearest[0].distance);
      const firsts = nearest.map(({ mistake }) => mistake);
      tried = this.#combine(firsts, singles, chance);
      this.#tryQuickly(tried, "nearest");
      this.#tryThoroughly(tried, "nearest");
    }
    return this.#left;
  }

  #allow(stage: Stage): void {
    const left = this.#reserve + this.#budget.left;
    this.#budget.left = Math.min(left, WORK[stage]);
    this.#reserve = left - this.#budget.left;
  }

  #tryQuickly(mistakes: KnownMistake<Rule>[], stage: Stage): void {
    this.#allow(stage);
    for (const mistake of mistakes) this.#try(mistake, false, stage);
  }

  /** Only for those that a quick test left open. */
  #tryThoroughly(mistakes: KnownMistake<Rule>[], stage: Stage): void {
    this.#allow(stage);
    for (const mistake of mistakes) {
      const match = this.#left.get(mistake);
      // With no budget left, it can still be settled by the replay of another mistake that plays alike.
      const mayMatter = match?.gives ? this.#budget.left > 0 : this.#rarest === Infinity;
      if (match?.isPartial && mayMatter) this.#try(mistake, true, stage);
    }
  }

  #try(mistake: KnownMistake<Rule>, isThorough: boolean, stage: Stage): void {
    if (mistake.oneIn > this.#rarest) return;
    const all = { gives: false, bits: 0, isPartial: false };
    this.#left.set(mistake, all);
    for (const trial of this.#trials) {
      const { gives, bits, isPartial } = trial.test(mistake.change, isThorough);
      all.gives ||= gives && trial.isWrong;
      all.bits += bits;
      all.isPartial ||= isPartial;
      if (all.bits < BITS.least) return void this.#left.delete(mistake);
    }
    if (!all.gives || all.isPartial) return;
    const odds = oddsOf(mistake, all);
    const isCommon = stage === "common" || stage === "pairs";
    if (odds >= PROVEN.chance) this.#rarest = Math.min(this.#rarest, PROVEN.others * mistake.oneIn);
    else if (isCommon && odds >= FAIR_GUESS && this.#trials[0].isLarge) {
      // More work would mostly lengthen the list of guesses.
      this.#reserve = 0;
      this.#budget.left = Math.min(this.#budget.left, WORK.afterCommon);
    }
  }

  #bestOdds(): number {
    return [...this.#left].reduce((best, [it, match]) => Math.max(best, match.gives ? oddsOf(it, match) : 0), 0);
  }

  #distance({ change }: KnownMistake<Rule>): number {
    return this.#trials.reduce((sum, trial) => sum + (trial.isWrong ? trial.distance(change) : 0), 0);
  }

  /** Each of `firsts` together with each of `seconds`, up to a `oneIn` of `rarest`. */
  #combine(firsts: Combination<Rule>[], seconds: Combination<Rule>[], rarest: number): Combination<Rule>[] {
    const known = this.#catalogue.mistakes();
    const made = new Map<string, Combination<Rule>>();
    for (const first of firsts) {
      for (const second of seconds) {
        const oneIn = first.oneIn * second.oneIn;
        const isNew = oneIn <= rarest && !first.parts.includes(second.parts[0]);
        const change = isNew && this.#catalogue.combine(first.change, second);
        if (!change) continue;
        const parts = [...first.parts, ...second.parts].sort((a, b) => a - b);
        // Mistakes of one kind end in the same fix, which is given once.
        const sentences = parts.flatMap((place) => known[place].advice.split(/(?<=\.) /));
        const advice = sentences.filter((sentence, at) => sentences.lastIndexOf(sentence) === at).join(" ");
        made.set(`${parts}`, { id: parts.map((place) => known[place].id).join(" + "), advice, oneIn, change, parts });
      }
    }
    return [...made.values()].sort(byRarity);
  }
}

function byRarity(a: { oneIn: number }, b: { oneIn: number }): number {
  return a.oneIn - b.oneIn;
}
