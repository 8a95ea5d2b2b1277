import type { Problem } from '../problem';
import type { ShipChoice } from './ship-choices';

/**
 * What a count finds. An arrangement is a set of placements, with no names: swapping two ships of
 * one group makes another layout, but the same arrangement.
 */
export interface Totals {
  /** The number of arrangements of each choice. */
  readonly arrangements: number[];
  /** For each spot, the weight of the arrangements with a ship there. */
  readonly occupied: Float64Array;
  /** And of those without. It is summed apart, so that rounding cannot make or hide a zero. */
  readonly vacant: Float64Array;
}

export function emptyTotals({ board }: Problem, choices: readonly ShipChoice[]): Totals {
  return {
    arrangements: choices.map(() => 0),
    occupied: new Float64Array(board.length),
    vacant: new Float64Array(board.length),
  };
}
