import { randomStream } from '../../../core/random';
import { hasNoLayout, searchOf } from '../exact/count';
import { mustersOf } from '../exact/musters';
import { addOver } from '../placements';
import { sum } from '../sum';
import { hasCounts, type Survey } from '../survey';
import { beliefOf, type Belief } from './belief';

/** The steps for sampling: a share of the budget, but some even with none. */
const sampling = { share: 0.25, least: 1e6, most: 3e7 };
const mostMustersSampled = 64;

/** How many standard errors a sample must be from the belief to move it at all. */
const significance = 2.5;

/** How near to 0 or 1 an estimate may come without proof. */
const doubt = 1e-6;

interface Sample {
  readonly chances: Float64Array;
  /** How many fairly drawn layouts it is worth. */
  readonly samples: number;
}

/** The odds over some real layouts, found by probing the search, or undefined if none turned up. */
function sampleOf(survey: Survey, budget: number): Sample | undefined {
  const musters = mustersOf(survey)?.map(({ taken, weight }) => {
    // A choice's layouts on the empty board are nearly in proportion to its ships' placements.
    const layouts = survey.squadrons.reduce(
      (product, { shipClass }, at) => product * shipClass.placements.length ** taken[at],
      1,
    );
    return { taken, weight: survey.byChoices ? weight / layouts : weight };
  });
  if (!musters || musters.length > mostMustersSampled) return undefined;
  const tally = searchOf(survey, budget)?.sample(musters, randomStream('', 'layout probes'));
  if (!tally || !(tally.samples > 0)) return undefined;
  const { occupied, vacant, samples } = tally;
  return { chances: occupied.map((weight, spot) => weight / (weight + vacant[spot])), samples };
}

/**
 * The belief is smooth but biased, and a sample is fair but noisy. So each spot moves from the one
 * to the other as far as their gap stands out from the noise.
 */
function blend({ density }: Belief, { chances, samples }: Sample): Float64Array {
  return density.map((ships, spot) => {
    const believed = Math.min(ships, 1);
    const sampled = (samples * chances[spot] + believed) / (samples + 1);
    const middle = (believed + sampled) / 2;
    const gap = sampled - believed;
    const noise = (significance ** 2 * middle * (1 - middle)) / samples;
    return gap ** 2 > noise ? sampled - noise / gap : believed;
  });
}

/**
 * Keeps 0 for the spots where no possible placement lies, and 1 for those under every possible
 * placement of a ship that must be deployed.
 */
function withCertainties(survey: Survey, belief: Belief, estimate: Float64Array): Float64Array {
  const { board, squadrons, deployed } = survey;
  const allDeployed = sum(squadrons.map(({ names }) => names.length)) === deployed;
  const chances = new Float64Array(board.length);
  squadrons.forEach(({ placements }, squadron) => {
    const possible = placements.filter((_, at) => belief.isPossible(squadron, at));
    const covering = new Float64Array(board.length);
    for (const placement of possible) addOver(covering, placement, 1);
    covering.forEach((count, spot) => {
      if (count === 0 || chances[spot] === 1) return;
      const isCertain = allDeployed && count === possible.length;
      chances[spot] = isCertain ? 1 : Math.min(Math.max(estimate[spot], doubt), 1 - doubt);
    });
  });
  return chances;
}

/** The chance of a ship at each unfired spot, roughly, or undefined if no layout can fit. */
export function estimateChances(survey: Survey, budget: number): Float64Array | undefined {
  const belief = beliefOf(survey, 'careful');
  if (!belief) return undefined;
  const steps = Math.min(Math.max(sampling.share * budget, sampling.least), sampling.most);
  // With only misses to go on, the belief is already closer than a sample would be.
  const isTangled = survey.openHits.length > 0 || hasCounts(survey);
  const sample = isTangled ? sampleOf(survey, steps) : undefined;
  if (!sample && hasNoLayout(survey, steps)) return undefined;
  return withCertainties(survey, belief, sample ? blend(belief, sample) : belief.density);
}
