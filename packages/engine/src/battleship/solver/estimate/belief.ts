import { exp } from '../../../core/exact-math';
import { addOver } from '../placements';
import { hasCounts, placementCells, type ShipGroup, type Problem } from '../problem';
import { HitAssignments } from './hit-assignments';
import { Biases } from './biases';

/** An estimate of where the ships are. Its lists run by group, then by placement. */
export interface Belief {
  /** The chance that one of the group's ships has the placement. */
  readonly chances: readonly Float64Array[];
  /** The expected number of ships on each spot. */
  readonly density: Float64Array;
  /** False only for a placement that no layout uses. */
  readonly isPossible: (group: number, placement: number) => boolean;
}

/** The passes needed to fit the counts and hits. */
const biasPasses = 40;
/** The most steps for all passes together, and those that one takes for each cell of a placement. */
const mostWork = 3e7;
const stepsPerCell = 6;

/** The log of the most that one weight may exceed another, which keeps their products finite. */
const widestRatio = 12;

/** Each placement's starting weight, before line counts are allowed for. */
export function plainWeights(
  { byChoices }: Problem,
  { placements, shipClass }: ShipGroup,
): Float64Array {
  return new Float64Array(placements.length).fill(byChoices ? 1 / shipClass.placements.length : 1);
}

/** Shares each claim's chance among its placements, in proportion to their weights. */
function weigh(
  problem: Problem,
  assignments: HitAssignments,
  weights: Float64Array[],
): Belief | undefined {
  const { claimOf, isUsed } = assignments;
  const claimWeights = new Float64Array(isUsed.length);
  weights.forEach((list, group) => {
    const claims = claimOf[group];
    for (let at = 0; at < list.length; at++) claimWeights[claims[at]] += list[at];
  });
  const shares = assignments.share(claimWeights)?.shares;
  if (!shares) return undefined;

  const density = new Float64Array(problem.board.length);
  weights.forEach((list, group) => {
    const claims = claimOf[group];
    const { placements } = problem.groups[group];
    for (let at = 0; at < list.length; at++) {
      list[at] *= shares[claims[at]] / claimWeights[claims[at]];
      addOver(density, placements[at], list[at]);
    }
  });
  return {
    chances: weights,
    density,
    isPossible: (group, at) => isUsed[claimOf[group][at]],
  };
}

function sumOver(values: Float64Array, corner: number, offsets: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < offsets.length; at++) total += values[corner + offsets[at]];
  return total;
}

/** A group's weights, with the biases of the spots that each placement covers. */
function biasedWeights(problem: Problem, group: ShipGroup, biases: Biases): Float64Array {
  const logs = group.placements.map(({ corner, orientation }) =>
    sumOver(biases.logs, corner, orientation.body),
  );
  const top = logs.reduce((a, b) => Math.max(a, b), -Infinity);
  const scale = Math.min(Math.max(top, -widestRatio), widestRatio);
  return plainWeights(problem, group).map(
    (weight, at) => weight * exp(Math.max(logs[at] - top, -2 * widestRatio) + scale),
  );
}

/**
 * Roughly where the ships are, or undefined if no layout can fit. It shares out the hits exactly, but
 * lets ships overlap elsewhere. Line counts, and hits too many to share out, are met on average.
 */
export function beliefOf(problem: Problem): Belief | undefined {
  const { assignments, ignoredHits } = HitAssignments.of(problem);
  if (!assignments.exist) return undefined;
  const { groups } = problem;
  const plain = groups.map((group) => plainWeights(problem, group));
  let belief = weigh(problem, assignments, plain);
  if (ignoredHits.length === 0 && !hasCounts(problem)) return belief;

  const biases = new Biases(problem, ignoredHits);
  const workPerPass = stepsPerCell * placementCells(problem) + assignments.size;
  const passes = Math.min(biasPasses, mostWork / workPerPass);
  for (let pass = 1; belief && pass <= passes; pass++) {
    biases.adjust(belief.density);
    const weights = groups.map((group) => biasedWeights(problem, group, biases));
    belief = weigh(problem, assignments, weights) ?? belief;
  }
  return belief;
}
