import { power } from '../../../core/exact-math';
import { neighbourOffsets } from '../../../core/adjacency';
import { addOver, type Placement, type ShipClass } from '../placements';
import type { Problem } from '../problem';
import { sum } from '../sum';
import { plainWeights, type Belief } from './belief';
import { habits, leaningsOf, type Leanings } from './habits';
import { HitAssignments } from './hit-assignments';

/** The most cells of placements, on the empty board, that habits are worked out for. */
const mostCells = 3e5;
/** The belief that ships touch only by chance counts for as much as this many contacts seen. */
const contactPrior = 5;

/**
 * The factor on a placement for lying against a sunk ship. Some people keep their ships apart and
 * some huddle them, so it sets the contacts among the sunk ships against those of chance.
 */
function spacingOf({ board, wrecks }: Problem): (placement: Placement) => number {
  const steps = neighbourOffsets(board.stride);
  const isNear = new Uint8Array(board.length);
  const touches = ({ corner, orientation }: Placement): boolean =>
    orientation.body.some((offset) => isNear[corner + offset] === 1);
  let contacts = 0;
  let byChance = 0;
  for (const wreck of wrecks) {
    const { body } = wreck.orientation;
    if (touches(wreck)) contacts++;
    // A ship's cells lie together, so they are worth fewer separate tries than there are of them.
    const clear = Math.max(1 - sum(isNear) / (board.width * board.height), 0);
    byChance += 1 - power(clear, power(body.length, 0.5));
    for (const offset of body) for (const step of steps) isNear[wreck.corner + offset + step] = 1;
  }
  const factor = (contactPrior + contacts) / (contactPrior + byChance);
  return (placement) => (factor !== 1 && touches(placement) ? factor : 1);
}

/**
 * For each habit and claim, the chance of both for each unit of the claim's weight. A habit's
 * `credence` is what the sunk ships leave of its prior, and the hits and misses decide the rest.
 */
function ratesOf(
  assignments: HitAssignments,
  claimWeights: readonly Float64Array[],
  credences: readonly number[],
): Float64Array[] | undefined {
  const shared = claimWeights.flatMap((weights) => assignments.share(weights) ?? []);
  if (shared.length < habits.length) return undefined;
  const posteriors = shared.map(({ total }, habit) => credences[habit] * total);
  const whole = sum(posteriors);
  return shared.map(({ shares }, habit) =>
    shares.map(
      (share, claim) => ((posteriors[habit] / whole) * share) / claimWeights[habit][claim],
    ),
  );
}

/**
 * Where a person's ships are. Each habit gives a belief of its own, as the first pass of `beliefOf`
 * does, and counts in proportion to how well it explains every shot so far (Bayes' rule). Undefined
 * if no layout fits, or the position is too large.
 */
export function habitBelief(problem: Problem): Belief | undefined {
  const { board, groups, removedShips, wrecks } = problem;
  const fleet = [...removedShips, ...groups.map(({ shipClass }) => shipClass)];
  const cells = sum(fleet.map(({ placements, size }) => placements.length * size));
  if (cells > mostCells) return undefined;
  const { assignments, ignoredHits } = HitAssignments.of(problem);
  if (!assignments.exist || ignoredHits.length > 0) return undefined;
  const { claimOf, isUsed } = assignments;

  const smallest = Math.min(...fleet.map(({ size }) => size));
  const leaningsFor = (ship: ShipClass): Leanings =>
    leaningsOf(ship, board, ship.size === smallest);
  const leanings = groups.map(({ shipClass, placements }) =>
    placements.map(leaningsFor(shipClass)),
  );
  const sunk = wrecks.map((wreck, at) => leaningsFor(removedShips[at])(wreck));
  const credences = habits.map(({ prior }, habit) =>
    sunk.reduce((product, leaning) => product * leaning[habit], prior),
  );

  const spacing = spacingOf(problem);
  const chances = groups.map((group) =>
    plainWeights(problem, group).map((weight, at) => weight * spacing(group.placements[at])),
  );
  const claimWeights = habits.map(() => new Float64Array(isUsed.length));
  leanings.forEach((list, group) => {
    list.forEach((leaning, at) => {
      const [claim, weight] = [claimOf[group][at], chances[group][at]];
      for (let habit = 0; habit < leaning.length; habit++)
        claimWeights[habit][claim] += weight * leaning[habit];
    });
  });
  const rates = ratesOf(assignments, claimWeights, credences);
  if (!rates) return undefined;

  const density = new Float64Array(board.length);
  leanings.forEach((list, group) => {
    list.forEach((leaning, at) => {
      const claim = claimOf[group][at];
      let rate = 0;
      for (let habit = 0; habit < leaning.length; habit++)
        rate += rates[habit][claim] * leaning[habit];
      chances[group][at] *= rate;
      addOver(density, groups[group].placements[at], chances[group][at]);
    });
  });
  return { chances, density, isPossible: (group, at) => isUsed[claimOf[group][at]] };
}
