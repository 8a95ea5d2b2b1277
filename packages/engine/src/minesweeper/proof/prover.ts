import type { Clue } from './clues';

/** The least and the most bombs that each cell may hold, side by side. */
type Bounds = Int8Array;

interface ClueSum {
  readonly need: number;
  /** Where each of its cells' bounds begin. */
  readonly cells: readonly number[];
}

/**
 * Proves a cell safe or mined by supposing the opposite, and finding that the clues cannot be met.
 */
export class Prover {
  constructor(
    private readonly maxPerCell: number,
    private workLeft: number,
  ) {}

  /** Whether the clues prove the verdict, because its opposite cannot be. Out of work, it says no. */
  proves(clues: readonly Clue[], cell: number, verdict: 'safe' | 'mined'): boolean {
    const places = new Map([[cell, 0]]);
    const placeOf = (covered: number): number => {
      const place = places.get(covered) ?? 2 * places.size;
      places.set(covered, place);
      return place;
    };
    const sums = clues.map(({ need, covered }) => ({ need, cells: covered.map(placeOf) }));
    const bounds = new Int8Array(2 * places.size).map((_, index) => (index % 2) * this.maxPerCell);
    if (verdict === 'safe') bounds[0] = 1;
    else bounds[1] = 0;
    return !this.#mayBeSatisfied(sums, bounds);
  }

  #mayBeSatisfied(sums: readonly ClueSum[], start: Bounds): boolean {
    const untried = [start];
    for (let bounds = untried.pop(); bounds; bounds = untried.pop()) {
      if (this.workLeft < 0) return true;
      if (!this.#tighten(sums, bounds)) continue;
      let open = 0;
      while (open < bounds.length && bounds[open] === bounds[open + 1]) open += 2;
      if (open === bounds.length) return true;
      const higher = bounds.slice();
      higher[open]++;
      bounds[open + 1] = bounds[open];
      untried.push(higher, bounds);
    }
    return false;
  }

  /** Narrows the bounds to what each sum allows, and says whether every sum can still be met. */
  #tighten(sums: readonly ClueSum[], bounds: Bounds): boolean {
    for (let changed = true; changed; this.workLeft -= sums.length) {
      changed = false;
      for (const { need, cells } of sums) {
        let least = 0;
        let most = 0;
        for (const cell of cells) {
          least += bounds[cell];
          most += bounds[cell + 1];
        }
        if (need < least || need > most) return false;
        for (const cell of cells) {
          const low = Math.max(bounds[cell], bounds[cell + 1] - (most - need));
          const high = Math.min(bounds[cell + 1], bounds[cell] + (need - least));
          changed ||= low > bounds[cell] || high < bounds[cell + 1];
          bounds[cell] = low;
          bounds[cell + 1] = high;
        }
      }
    }
    return true;
  }
}
