import { bestOf, combined, noCounts, type Counts, type Tally } from './ledger';

export interface Summary extends Counts {
  readonly best: number | null;
  readonly median: number | null;
  /** How many scores the median is of. */
  readonly sample: number;
  /** Whether the best and the median are of unaided games, as they are once there are any. */
  readonly unaided: boolean;
}

function medianOf(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}

export const totalOf = ({ counts }: Tally): Counts =>
  Object.values(counts).reduce((total, each) => combined(total, each, (a, b) => a + b), noCounts);

/** A level's figures. A personal best may be older than its tally. */
export function summarise(
  level: string,
  tally: Tally,
  personalBest: number | null = null,
): Summary {
  const best = bestOf(level, [tally.best, personalBest]);
  const unaided = best !== null;
  const scores = tally.scores.filter((each) => each.unaided === unaided).map(({ score }) => score);
  return {
    ...totalOf(tally),
    best: best ?? bestOf(level, scores),
    median: medianOf(scores),
    sample: scores.length,
    unaided,
  };
}

/** At each value, the median of it and the few before it. */
export const trendOf = (values: readonly number[], span = 5): number[] =>
  values.map((value, end) => medianOf(values.slice(Math.max(end + 1 - span, 0), end + 1)) ?? value);

/** Round values, evenly spaced, from at or below the least to at or above the most. */
export function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(most - least, Math.abs(most) / 5, 0.03) / 3;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}
