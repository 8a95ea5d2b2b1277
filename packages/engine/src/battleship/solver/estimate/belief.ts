import { addOver } from '../placements';
import type { Survey } from '../survey';
import { Explanations } from './explanations';

/** An estimate of where the ships are. */
export interface Belief {
  /** For each squadron, the chance that one of its ships has each placement. */
  readonly placements: readonly Float64Array[];
  /** The expected number of ships on each spot. */
  readonly density: Float64Array;
  readonly isPossible: (squadron: number, placement: number) => boolean;
}

export function beliefOf(survey: Survey): Belief | undefined {
  const { explanations } = Explanations.of(survey);
  if (!explanations.exist) return undefined;
  const { claimOf, isUsed } = explanations;
  const weights = new Float64Array(isUsed.length);
  const priors = survey.squadrons.map(({ shipClass }) =>
    survey.byChoices ? 1 / shipClass.placements.length : 1,
  );
  claimOf.forEach((claims, squadron) =>
    claims.forEach((claim) => (weights[claim] += priors[squadron])),
  );
  const shares = explanations.shares(weights) ?? weights;
  const density = new Float64Array(survey.board.length);
  const placements = survey.squadrons.map((squadron, at) =>
    Float64Array.from(claimOf[at], (claim, index) => {
      const chance = (shares[claim] * priors[at]) / weights[claim];
      addOver(density, squadron.placements[index], chance);
      return chance;
    }),
  );
  return { placements, density, isPossible: (squadron, at) => isUsed[claimOf[squadron][at]] };
}
