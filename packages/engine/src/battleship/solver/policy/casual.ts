import { log } from '../../../core/exact-math';
import type { Random } from '../../../core/random';
import { hasCounts, type Problem } from '../problem';
import { bestFirst } from './spot-order';

/** How closely a player follows the odds: a spot is drawn in proportion to this power of them. */
const attention = {
  easy: { hunting: 0, finishing: 1 },
  medium: { hunting: 2, finishing: 6 },
} as const;

/** A spot beside a hit is worth a casual player's shot if it has this chance. */
const promising = 0.15;

/**
 * The open spots, in the order that a casual player might take them: first around the hits, then
 * anywhere that a ship could be, and only then where none can.
 */
export function casualOrder(
  problem: Problem,
  open: readonly number[],
  chances: Float64Array,
  strength: keyof typeof attention,
  random: Random,
): number[] {
  const { board, openHits } = problem;
  const besideHits = new Set(openHits.flatMap((spot) => board.beside(spot)));
  const { hunting, finishing } = attention[strength];
  // Nobody hunts blindly with the line counts in view.
  const huntingPower = hasCounts(problem) ? finishing : hunting;
  const tier = 1000;
  return bestFirst(open, (spot) => {
    // Sorting by log weight plus Gumbel noise draws without replacement.
    const noise = -log(-log(random.fraction() || 0.5));
    if (chances[spot] === 0) return noise - tier;
    const logChance = Math.max(log(chances[spot]), -20);
    return besideHits.has(spot) && chances[spot] >= promising
      ? noise + finishing * logChance + tier
      : noise + huntingPower * logChance;
  });
}
