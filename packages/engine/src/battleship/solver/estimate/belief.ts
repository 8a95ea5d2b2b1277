import { addOver } from '../placements';
import { sum } from '../sum';
import { hasCounts, hitsOn, openHit, placementCells, type Squadron, type Survey } from '../survey';
import { Explanations } from './explanations';
import { Tilts } from './tilts';

/** An estimate of where the ships are. Its lists run by squadron, then by placement. */
export interface Belief {
  /** The chance that one of the squadron's ships has the placement. */
  readonly chances: readonly Float64Array[];
  /** The expected number of ships on each spot. */
  readonly density: Float64Array;
  /** False only for a placement that no layout uses. */
  readonly isPossible: (squadron: number, placement: number) => boolean;
}

/** Passes to let crowding settle, and to let the tilts meet the counts and hits. */
const crowdingPasses = 2;
const tiltingPasses = 40;
/** The most cells that all passes together may visit. */
const mostWork = 3e7;

/** The log of the most that one weight may exceed another, which keeps their products finite. */
const widestRatio = 12;

/** How likely each placement is when nothing but the shots is heeded. */
function plainWeights({ byChoices }: Survey, { placements, shipClass }: Squadron): Float64Array {
  return new Float64Array(placements.length).fill(byChoices ? 1 / shipClass.placements.length : 1);
}

/** Shares each claim's chance among its placements, in proportion to their weights. */
function weigh(
  survey: Survey,
  explanations: Explanations,
  weights: Float64Array[],
): Belief | undefined {
  const { claimOf, isUsed } = explanations;
  const claimWeights = new Float64Array(isUsed.length);
  weights.forEach((list, squadron) => {
    const claims = claimOf[squadron];
    for (let at = 0; at < list.length; at++) claimWeights[claims[at]] += list[at];
  });
  const shares = explanations.shares(claimWeights);
  if (!shares) return undefined;

  const density = new Float64Array(survey.board.length);
  weights.forEach((list, squadron) => {
    const claims = claimOf[squadron];
    const { placements } = survey.squadrons[squadron];
    for (let at = 0; at < list.length; at++) {
      list[at] *= shares[claims[at]] / claimWeights[claims[at]];
      addOver(density, placements[at], list[at]);
    }
  });
  return {
    chances: weights,
    density,
    isPossible: (squadron, at) => isUsed[claimOf[squadron][at]],
  };
}

function sumOver(values: Float64Array, corner: number, offsets: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < offsets.length; at++) total += values[corner + offsets[at]];
  return total;
}

/**
 * How much each spot's crowding counts. A ship in the way is usually so at several spots, yet should
 * count once. And where the ships have little choice, as on a full board or with line counts, each
 * would only dodge the others' last guess, pass after pass.
 */
function crowdingPower(survey: Survey, density: Float64Array): number {
  if (hasCounts(survey)) return 0;
  const room = survey.marks.filter((mark) => mark <= openHit).length;
  const fullness = sum(density) / Math.max(room, 1);
  return (survey.touching ? 0.9 : 0.55) * Math.max(1 - fullness, 0);
}

/**
 * Weights that heed the tilts, and the chance that no other ship is in the way. A ship on a hit is
 * crowded only by ships that are on none, since the others are mostly its own alternatives.
 */
function refinedWeights(
  survey: Survey,
  { chances, density }: Belief,
  tilts: Tilts,
): Float64Array[] {
  const { squadrons, marks } = survey;
  const isWounded = squadrons.map(({ placements }) => placements.map((p) => hitsOn(p, marks) > 0));
  const hidden = new Float64Array(density.length);
  const ownDensities = squadrons.map(({ placements, names }, squadron) => {
    const own = { all: new Float64Array(density.length), hidden: new Float64Array(density.length) };
    placements.forEach((placement, at) => {
      addOver(own.all, placement, chances[squadron][at] / names.length);
      if (isWounded[squadron][at]) return;
      addOver(own.hidden, placement, chances[squadron][at] / names.length);
      addOver(hidden, placement, chances[squadron][at]);
    });
    return own;
  });
  const perSpot = crowdingPower(survey, density);
  const roomBeside = (all: Float64Array, own: Float64Array): Float64Array =>
    all.map((ships, spot) => perSpot * Math.log(Math.max(1 - ships + own[spot], 0.05)));

  return squadrons.map((squadron, index) => {
    const roomIfHidden = roomBeside(density, ownDensities[index].all);
    const roomIfWounded = roomBeside(hidden, ownDensities[index].hidden);
    const logs = Float64Array.from(squadron.placements, ({ corner, pose }, at) => {
      const room = isWounded[index][at] ? roomIfWounded : roomIfHidden;
      const crowding = sumOver(room, corner, pose.hull) + sumOver(room, corner, pose.berth);
      return crowding + sumOver(tilts.logs, corner, pose.hull);
    });
    const top = logs.reduce((a, b) => Math.max(a, b), -Infinity);
    const scale = Math.min(Math.max(top, -widestRatio), widestRatio);
    return plainWeights(survey, squadron).map(
      (weight, at) => weight * Math.exp(Math.max(logs[at] - top, -2 * widestRatio) + scale),
    );
  });
}

/**
 * Estimates where the ships are, or returns undefined if no layout can fit. The first pass shares
 * out the hits exactly, but lets ships overlap elsewhere. Later passes reweigh each placement by
 * what the last pass believed: a mean field. A `quick` belief leaves crowding out if it can.
 */
export function beliefOf(survey: Survey, effort: 'quick' | 'careful'): Belief | undefined {
  const { explanations, ignoredHits } = Explanations.of(survey);
  if (!explanations.exist) return undefined;
  const { squadrons } = survey;
  const plain = squadrons.map((squadron) => plainWeights(survey, squadron));
  let belief = weigh(survey, explanations, plain);

  const needsTilts = ignoredHits.length > 0 || hasCounts(survey);
  if (!needsTilts && effort === 'quick') return belief;
  const tilts = new Tilts(survey, ignoredHits);
  // A berth has about twice the cells of its hull.
  const workPerPass = 6 * placementCells(survey) + explanations.size;
  const passes = Math.min(needsTilts ? tiltingPasses : crowdingPasses, mostWork / workPerPass);
  for (let pass = 1; belief && pass <= passes; pass++) {
    tilts.adjust(belief.density);
    belief = weigh(survey, explanations, refinedWeights(survey, belief, tilts)) ?? belief;
  }
  return belief;
}
