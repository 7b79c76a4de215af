/** The mulberry32 generator: numbers from 0 up to 1, the same for a seed everywhere. */
export function seededRandom(seed: number): () => number {
  // In an array, the state is never boxed as a float.
  const state = Int32Array.of(seed);
  return () => {
    state[0] += 0x6d2b79f5;
    const stirred = Math.imul(state[0] ^ (state[0] >>> 15), state[0] | 1);
    const mixed = stirred ^ (stirred + Math.imul(stirred ^ (stirred >>> 7), stirred | 61));
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
