import type { Survey } from '../survey';
import type { Muster } from './musters';

/**
 * What a count finds. An arrangement is a set of placements: a layout but for which of a
 * squadron's ships lies where.
 */
export interface Tally {
  /** The number of arrangements of each muster. */
  readonly arrangements: number[];
  /** For each spot, the weight of the arrangements with a ship there. */
  readonly occupied: Float64Array;
  /** And of those without. It is summed apart, so that rounding cannot make or hide a zero. */
  readonly vacant: Float64Array;
}

export function emptyTally({ board }: Survey, musters: readonly Muster[]): Tally {
  return {
    arrangements: musters.map(() => 0),
    occupied: new Float64Array(board.length),
    vacant: new Float64Array(board.length),
  };
}
