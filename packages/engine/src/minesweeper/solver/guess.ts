import type { Analysis } from './analysis';
import { countBits, undecided } from './field';
import type { Work } from './work';

/** The safest cell, and among equals the one with the fewest undecided neighbours. */
export function bestGuess({ field, counter }: Analysis, work: Work): number | undefined {
  let best: number | undefined;
  let lowest = Infinity;
  work.spend(field.area);
  for (let cell = 0; cell < field.area; cell++) {
    if (field.content[cell] !== undecided || counter.riskAt(cell) === 1) continue;
    const cost = counter.riskAt(cell) + 1e-9 * countBits(field.around[cell]);
    if (cost < lowest) [best, lowest] = [cell, cost];
  }
  return best;
}
