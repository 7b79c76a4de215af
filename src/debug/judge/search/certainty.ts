// Judges how sure a cause is, for both problems: against the other causes that fit, and against chance.

/**
 * - "proven": it reproduces all the evidence, and chance could not plausibly do that.
 * - "likely": the same, but a coincidence is conceivable.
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

/** A cause that fits the evidence. */
export interface Fit extends Omit<Mistake, "certainty"> {
  /**
   * log2 of the odds that it is the cause, against a mistake that nobody has listed. That is the bits of
   * evidence that it predicts, less the bits that it takes to pick it out of all that were tried.
   */
  bits: number;
  /** Whether some of the evidence could not be tested against it. Then it is never proven. */
  partly?: boolean;
}

/** The odds that a cause needs against chance, and against the causes that fit as well. */
const LIKELY = { chance: 2 ** 5, rivals: 6 };
const PROVEN = { chance: 2 ** 16, rivals: 200 };

/**
 * The causes, best first. Only the first can be more than a guess. Fits with the same advice are one
 * cause, and a stack of mistakes is dropped unless it is both the best cause and better than chance.
 */
export function weigh(fits: readonly Fit[]): Mistake[] {
  // Odds are taken relative to the best, since 2 ** bits can overflow.
  const most = fits.reduce((best, { bits }) => Math.max(best, bits), 0);
  const chance = 2 ** -most;
  const byAdvice = new Map<string, Fit & { odds: number }>();
  for (const fit of [...fits].sort((a, b) => b.bits - a.bits)) {
    const cause = byAdvice.get(fit.advice) ?? { ...fit, odds: 0 };
    cause.odds += 2 ** (fit.bits - most);
    byAdvice.set(fit.advice, cause);
  }
  const [best, ...others] = [...byAdvice.values()].sort((a, b) => b.odds - a.odds);
  if (!best) return [];

  const beats = (needs: typeof LIKELY, rivals: typeof others) =>
    best.odds >= needs.chance * chance && best.odds >= needs.rivals * rivals.reduce((sum, { odds }) => sum + odds, 0);
  // Another form of the same mistake leaves a detail in doubt, but not the mistake.
  const otherMistakes = others.filter(({ ids }) => !best.ids.every((id) => ids.includes(id)));
  const certainty =
    !best.partly && beats(PROVEN, others) ? "proven" : beats(LIKELY, otherMistakes) ? "likely" : "guess";
  return [best, ...others]
    .filter((cause) => cause.ids.length === 1 || (cause === best && best.odds >= chance))
    .map(({ ids, advice }) => ({ ids, advice, certainty: advice === best.advice ? certainty : "guess" }));
}
