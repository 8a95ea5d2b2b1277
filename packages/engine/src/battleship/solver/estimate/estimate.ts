import { power, squared } from '../../../core/exact-math';
import { hasNoLayout, searchOf } from '../exact/count';
import { shipChoicesOf } from '../exact/ship-choices';
import { addOver } from '../placements';
import { sum } from '../sum';
import { unfired, type Problem } from '../problem';
import { beliefOf, type Belief } from './belief';

/** The steps for sampling: a share of the budget, but some even with none. */
const sampling = { share: 0.25, least: 1e6, most: 2e7 };
const mostChoicesSampled = 64;

/** How near to 0 or 1 an estimate may come without proof. */
const leastChance = 1e-6;

interface Sample {
  readonly chances: Float64Array;
  /** How many fairly drawn layouts it is worth. */
  readonly samples: number;
}

/** The odds over some real layouts, found by probing the search, or undefined if none turned up. */
function sampleOf(problem: Problem, budget: number): Sample | undefined {
  const choices = shipChoicesOf(problem)?.map(({ taken, weight }) => {
    // A choice's layouts on the empty board are nearly in proportion to its ships' placements.
    const layouts = problem.groups.reduce(
      (product, { shipClass }, at) => product * power(shipClass.placements.length, taken[at]),
      1,
    );
    return { taken, weight: problem.byChoices ? weight / layouts : weight };
  });
  if (!choices || choices.length > mostChoicesSampled) return undefined;
  const totals = searchOf(problem, budget)?.sample(choices);
  if (!totals || !(totals.samples > 0)) return undefined;
  const { occupied, vacant, samples } = totals;
  return { chances: occupied.map((weight, spot) => weight / (weight + vacant[spot])), samples };
}

/**
 * The belief has a systematic error, and a sample a random one. So the belief moves toward the sample
 * by the share of their differences that the sample's noise does not explain (James and Stein).
 */
function blend(
  { marks }: Problem,
  { density }: Belief,
  { chances, samples }: Sample,
): Float64Array {
  const believed = density.map((ships) => Math.min(ships, 1));
  let [noise, gaps] = [0, 0];
  believed.forEach((chance, spot) => {
    if (marks[spot] !== unfired) return;
    noise += (chance * (1 - chance)) / samples;
    gaps += squared(chances[spot] - chance);
  });
  const trust = gaps > noise ? 1 - noise / gaps : 0;
  return believed.map((chance, spot) => chance + trust * (chances[spot] - chance));
}

/**
 * Keeps 0 for the spots where no possible placement lies, and 1 for those under every possible
 * placement of a ship that must be deployed.
 */
function withCertainties(problem: Problem, belief: Belief, estimate: Float64Array): Float64Array {
  const { board, groups, deployed } = problem;
  const allDeployed = sum(groups.map(({ names }) => names.length)) === deployed;
  const chances = new Float64Array(board.length);
  groups.forEach(({ placements }, group) => {
    const possible = placements.filter((_, at) => belief.isPossible(group, at));
    const covering = new Float64Array(board.length);
    for (const placement of possible) addOver(covering, placement, 1);
    covering.forEach((count, spot) => {
      if (count === 0 || chances[spot] === 1) return;
      const isCertain = allDeployed && count === possible.length;
      chances[spot] = isCertain
        ? 1
        : Math.min(Math.max(estimate[spot], leastChance), 1 - leastChance);
    });
  });
  return chances;
}

/** The chance of a ship at each unfired spot, roughly, or undefined if no layout can fit. */
export function estimateChances(problem: Problem, budget: number): Float64Array | undefined {
  const belief = beliefOf(problem);
  if (!belief) return undefined;
  const steps = Math.min(Math.max(sampling.share * budget, sampling.least), sampling.most);
  const sample = sampleOf(problem, steps);
  if (!sample && hasNoLayout(problem, steps)) return undefined;
  return withCertainties(problem, belief, sample ? blend(problem, belief, sample) : belief.density);
}
