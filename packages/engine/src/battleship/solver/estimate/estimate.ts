import { addOver } from '../placements';
import type { Survey } from '../survey';
import type { Belief } from './belief';

/** How near to 0 or 1 an estimate may come without proof. */
const doubt = 1e-6;

/**
 * The chance of a ship at each unfired spot. It is 0 only where no possible placement lies, and 1
 * only where every possible placement of a ship that must be deployed does.
 */
export function estimateChances(survey: Survey, belief: Belief): Float64Array {
  const { board, squadrons, deployed } = survey;
  const allDeployed = squadrons.reduce((sum, { names }) => sum + names.length, 0) === deployed;
  const chances = new Float64Array(board.length);
  squadrons.forEach(({ placements }, squadron) => {
    const possible = placements.filter((_, at) => belief.isPossible(squadron, at));
    const covering = new Float64Array(board.length);
    for (const placement of possible) addOver(covering, placement, 1);
    covering.forEach((count, spot) => {
      if (count === 0 || chances[spot] === 1) return;
      const isCertain = allDeployed && count === possible.length;
      chances[spot] = isCertain ? 1 : Math.min(Math.max(belief.density[spot], doubt), 1 - doubt);
    });
  });
  return chances;
}
