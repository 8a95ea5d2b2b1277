import { log } from '../../../core/exact-math';
import { sum } from '../sum';
import type { Problem } from '../problem';

/** What a quota's pace is multiplied by, after a pass that overshot and after one that did not. */
const paceChange = { overshot: 0.5, fellShort: 1.1 };
/** The most that one pass takes a shortfall to be, as a log. */
const largestShortfall = 2;

/** Spots whose expected number of ship cells is known: a counted line, or one hit. */
interface Quota {
  readonly spots: readonly number[];
  readonly cells: number;
  /** The share of a shortfall that one pass tries to make up. It halves on each overshoot. */
  pace: number;
  shortfall: number;
}

/**
 * Makes an estimate agree with the line counts and hits. Each spot has a bias, which makes the
 * placements over it more or less likely. Each pass raises the biases where too few ship cells are
 * expected, and lowers them where too many are (iterative proportional fitting).
 */
export class Biases {
  /** For each spot, the log of the factor that it puts on a placement that covers it. */
  readonly logs: Float64Array;
  readonly #quotas: Quota[];

  constructor(
    { board, rowCounts = [], columnCounts = [], groups }: Problem,
    hits: readonly number[],
  ) {
    const rows = board.rows((spot) => spot);
    this.logs = new Float64Array(board.length);
    // A long ship adds up the biases of many spots, so each must move by less.
    const pace = 0.5 / Math.max(groups.at(0)?.shipClass.size ?? 0, 2);
    this.#quotas = [
      ...rowCounts.map((cells, row) => ({ spots: rows[row], cells })),
      ...columnCounts.map((cells, column) => ({ spots: rows.map((row) => row[column]), cells })),
      ...hits.map((spot) => ({ spots: [spot], cells: 1 })),
    ]
      .filter(({ cells }) => cells > 0)
      .map((quota) => ({ ...quota, pace, shortfall: 0 }));
  }

  adjust(density: Float64Array): void {
    for (const quota of this.#quotas) {
      const expected = sum(quota.spots.map((spot) => density[spot]));
      const shortfall = Math.min(log(quota.cells / expected), largestShortfall);
      quota.pace *= shortfall * quota.shortfall < 0 ? paceChange.overshot : paceChange.fellShort;
      quota.shortfall = shortfall;
      for (const spot of quota.spots) this.logs[spot] += quota.pace * shortfall;
    }
  }
}
