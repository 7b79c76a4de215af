/** How often each of some strings occurs. */
export type Tally = Map<string, number>;

/** The keys of a tally, commonest first. */
export function commonest(tally: Tally, least = 1): string[] {
  return [...tally]
    .filter(([, count]) => count >= least)
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);
}

export function addTo(tally: Tally, key: string, count = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + count);
}
