/** Chances at which a cell turns a shade hotter. */
const bands = [0.1, 0.2, 0.35, 0.55];

/** A chance as a shade from 0, for never, to 6, for certain. */
export function heatOf(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 6;
  return 1 + bands.filter((band) => chance >= band).length;
}

/** A chance as a whole percentage, which is 0 or 100 only when that is certain. */
export function percentOf(chance: number): number {
  return chance === 0 || chance === 1
    ? chance * 100
    : Math.max(1, Math.min(Math.round(chance * 100), 99));
}

/**
 * A chance as a shade from 2 to 6 against the best on the board, for odds that are mostly small. A
 * chance far below the best gets no shade.
 */
export function heatAmong(chance: number, best: number): number | undefined {
  const shade = chance === 1 ? 6 : 1 + Math.floor(4.99 * (chance / best) ** 2);
  return shade > 1 ? shade : undefined;
}
