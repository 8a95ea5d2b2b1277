/** How many of a 32-bit word's bits are set. */
export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of a word's lowest set bit, from 0. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
