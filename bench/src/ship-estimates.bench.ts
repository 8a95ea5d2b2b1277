import { orThrow } from '@gridops/engine';
import { probabilities, type Position, type SoloRules } from '@gridops/engine/battleship';
import { quantile, report, wanted } from './measure';
import { byCountsAlone, classic, positionsOf, withFleet } from './ship-games';

/** Low enough to force an estimate of positions that the default budget counts exactly. */
const budget = 4e7;
/** Each needs a long count to check it. */
const positionsEach = 5;

/** How far off the worst cell is, where the low budget gives an estimate and the default is exact. */
function errorAt(position: Position): number | undefined {
  const estimate = orThrow(probabilities(position, { budget }));
  const truth = estimate.exact ? undefined : orThrow(probabilities(position));
  if (!truth?.exact) return undefined;
  const chances = truth.cells.flat();
  return Math.max(
    ...estimate.cells.flat().map((chance, at) => Math.abs((chance ?? 0) - (chances[at] ?? 0))),
  );
}

const apart = (rules: SoloRules): SoloRules => ({ ...rules, touching: false });
const kinds: Record<string, SoloRules> = {
  'classic, no touching': apart(classic),
  '7×7, 7 ships that may touch': withFleet(7, [5, 4, 4, 3, 3, 2, 2]),
  'counts alone, 12×12, 15 ships': byCountsAlone(12, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]),
};

for (const [name, rules] of Object.entries(kinds).filter(([each]) => wanted(each))) {
  const errors: number[] = [];
  const spaced = positionsOf(rules, 30).filter((_, at) => rules.lineCounts || at % 7 === 0);
  for (const position of spaced) {
    const error = errorAt(position);
    if (error !== undefined && errors.push(error) === positionsEach) break;
  }
  if (errors.length === 0) {
    report(name, 'no estimate could be checked');
    continue;
  }
  const [median, worst] = [0.5, 1].map((share) => quantile(errors, share).toFixed(3));
  report(name, `worst cell off by a median ${median}, at most ${worst} (n = ${errors.length})`);
}
