/** The index of a word's lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function countBits(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Packs four bytes, each 0 or 1, into four bits. */
export function gatherBytes(word: number): number {
  return Math.imul(word, 0x10204080) >>> 28;
}
