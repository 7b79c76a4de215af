// Judges how sure a mistake is: against chance, and against the other mistakes that give the same output.

/**
 * - "proven": it gives all that the program gave, and neither chance nor another known mistake plausibly does.
 * - "likely": it gives the output too, but a coincidence is conceivable, or a part could not be compared.
 * - "guess": the evidence is too thin.
 */
export type Certainty = "proven" | "likely" | "guess";

/** A cause of a program's wrong output. */
export interface Mistake {
  /** One id, or several for mistakes that explain the output only together. */
  ids: string[];
  /** What the program does, and the fix. */
  advice: string;
  certainty: Certainty;
}

/**
 * How many times likelier than chance, and than the other mistakes together, a mistake must be. These were set so
 * that scripts/bench/diagnose.ts counts no false cause. They rest on estimates, so they are no odds to tell a user.
 */
const LIKELY = { chance: 2 ** 5, others: 6 };
export const PROVEN = { chance: 2 ** 16, others: 200 };

/**
 * Ranks mistakes, which are given as they were found, and gives the best its certainty. `odds` says how many times
 * likelier than chance each is. Those with the same advice count as one.
 */
export function weigh(found: readonly { id: string; advice: string; odds: number; isPartial: boolean }[]): Mistake[] {
  const byAdvice = new Map<string, { ids: string[]; advice: string; odds: number; isPartial: boolean }>();
  for (const { id, advice, odds, isPartial } of found) {
    const mistake = byAdvice.get(advice) ?? { ids: [...new Set(id.split(" + "))], advice, odds: 0, isPartial };
    mistake.odds += odds;
    byAdvice.set(advice, mistake);
  }
  const [best, ...others] = [...byAdvice.values()].sort((a, b) => b.odds - a.odds);
  if (!best) return [];

  const beats = (needs: typeof LIKELY, some: typeof others) =>
    best.odds >= needs.chance && best.odds >= needs.others * some.reduce((sum, { odds }) => sum + odds, 0);
  // Another form of the same mistake leaves a detail in doubt, but not the mistake.
  const unlike = others.filter(({ ids }) => !best.ids.every((id) => ids.includes(id)));
  const certainty = !best.isPartial && beats(PROVEN, others) ? "proven" : beats(LIKELY, unlike) ? "likely" : "guess";
  // So many pairs are tried that they are listed only if one is the best, or was found before any single guess.
  const [first] = certainty === "guess" ? byAdvice.values() : [best];
  const pairs = [best, first].some(({ ids }) => ids.length > 1)
    ? [best, ...others].filter(({ ids }) => ids.length > 1)
    : [];
  return [...pairs, ...[best, ...others].filter(({ ids }) => ids.length === 1)].map(({ ids, advice }, at) => ({
    ids,
    advice,
    certainty: at === 0 ? certainty : "guess",
  }));
}
