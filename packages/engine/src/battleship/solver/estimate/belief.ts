import { exp, log } from '../../../core/exact-math';
import { addOver } from '../placements';
import { sum } from '../sum';
import {
  hasCounts,
  hitsOn,
  openHit,
  placementCells,
  type ShipGroup,
  type Problem,
} from '../problem';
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

/** The passes needed to allow for ships in each other's way, and to fit the counts and hits. */
const crowdingPasses = 2;
const biasPasses = 40;
/** The most cells that all passes together may visit. */
const mostWork = 3e7;

/** The log of the most that one weight may exceed another, which keeps their products finite. */
const widestRatio = 12;

/** Each placement's starting weight, before other ships and line counts are allowed for. */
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

/**
 * How strongly to avoid a spot where another ship is expected. It is below 1 because one ship in
 * the way usually overlaps at several spots, and should count once. It falls to 0 on a full board
 * or with line counts, where the estimate would swing from pass to pass and never settle.
 */
function crowdingPower(problem: Problem, density: Float64Array): number {
  if (hasCounts(problem)) return 0;
  const room = problem.marks.filter((mark) => mark <= openHit).length;
  const fullness = sum(density) / Math.max(room, 1);
  return (problem.touching ? 0.9 : 0.55) * Math.max(1 - fullness, 0);
}

/**
 * Weights that allow for the biases, and for the chance that another ship is in the way. For a
 * placement on a hit, only ships on no hit count as in the way: the other placements on that hit
 * are mostly alternatives to it.
 */
function refinedWeights(
  problem: Problem,
  { chances, density }: Belief,
  biases: Biases,
): Float64Array[] {
  const { groups, marks } = problem;
  const isWounded = groups.map(({ placements }) => placements.map((p) => hitsOn(p, marks) > 0));
  const hidden = new Float64Array(density.length);
  const ownDensities = groups.map(({ placements, names }, group) => {
    const own = { all: new Float64Array(density.length), hidden: new Float64Array(density.length) };
    placements.forEach((placement, at) => {
      addOver(own.all, placement, chances[group][at] / names.length);
      if (isWounded[group][at]) return;
      addOver(own.hidden, placement, chances[group][at] / names.length);
      addOver(hidden, placement, chances[group][at]);
    });
    return own;
  });
  const perSpot = crowdingPower(problem, density);
  const roomBeside = (all: Float64Array, own: Float64Array): Float64Array =>
    all.map((ships, spot) => perSpot * log(Math.max(1 - ships + own[spot], 0.05)));

  return groups.map((group, index) => {
    const roomIfHidden = roomBeside(density, ownDensities[index].all);
    const roomIfWounded = roomBeside(hidden, ownDensities[index].hidden);
    const logs = Float64Array.from(group.placements, ({ corner, orientation }, at) => {
      const room = isWounded[index][at] ? roomIfWounded : roomIfHidden;
      const crowding =
        sumOver(room, corner, orientation.body) + sumOver(room, corner, orientation.margin);
      return crowding + sumOver(biases.logs, corner, orientation.body);
    });
    const top = logs.reduce((a, b) => Math.max(a, b), -Infinity);
    const scale = Math.min(Math.max(top, -widestRatio), widestRatio);
    return plainWeights(problem, group).map(
      (weight, at) => weight * exp(Math.max(logs[at] - top, -2 * widestRatio) + scale),
    );
  });
}

/**
 * Estimates where the ships are, or returns undefined if no layout can fit. The first pass shares
 * out the hits exactly, but lets ships overlap elsewhere. Later passes reweigh each placement by
 * what the last pass believed: a mean field. A `quick` belief leaves crowding out if it can.
 */
export function beliefOf(problem: Problem, effort: 'quick' | 'careful'): Belief | undefined {
  const { assignments, ignoredHits } = HitAssignments.of(problem);
  if (!assignments.exist) return undefined;
  const { groups } = problem;
  const plain = groups.map((group) => plainWeights(problem, group));
  let belief = weigh(problem, assignments, plain);

  const needsBiases = ignoredHits.length > 0 || hasCounts(problem);
  if (!needsBiases && effort === 'quick') return belief;
  const biases = new Biases(problem, ignoredHits);
  // A margin has about twice the cells of its body.
  const workPerPass = 6 * placementCells(problem) + assignments.size;
  const passes = Math.min(needsBiases ? biasPasses : crowdingPasses, mostWork / workPerPass);
  for (let pass = 1; belief && pass <= passes; pass++) {
    biases.adjust(belief.density);
    belief = weigh(problem, assignments, refinedWeights(problem, belief, biases)) ?? belief;
  }
  return belief;
}
