import * as v from 'valibot';
import { limits } from '../../core/limits';
import { strengths, type SolverOptions, type Strength, type Suggestion } from '../../core/odds';
import { randomStream, readSeed } from '../../core/random';
import { failed, succeed, type Result } from '../../core/result';
import { check, wholeNumber } from '../../core/schema';
import { beliefOf } from './estimate/belief';
import { countLayouts, hasNoLayout } from './exact/count';
import { readPosition, type Position } from './position';
import { budgetSchema } from './probabilities';
import { impossible, surveyOf, unfired } from './survey';

/** What {@link suggest} needs to know that a position does not say. */
export interface SuggestOptions extends SolverOptions {
  /** How many cells to name: 1 by default. It names fewer only when fewer are unfired. */
  readonly salvo?: number;
  /** What sinking each ship scores, by name. It matters only when `roundsLeft` is given. */
  readonly points?: Readonly<Record<string, number>>;
  /** What a miss costs, in the same points: 0 by default. */
  readonly missPenalty?: number;
  /** The rounds that remain, this one included. Without it, the aim is to sink all soonest. */
  readonly roundsLeft?: number;
  /** How well to play: `hard` by default. */
  readonly strength?: Strength;
  /** Varies the choice among equally good shots, so that an opponent cannot learn them. */
  readonly seed?: string;
}

const amount = v.custom<number>(
  (value) => Number.isFinite(value) && (value as number) >= 0,
  'must be a number, 0 or more',
);

const optionsSchema = v.object({
  salvo: v.optional(wholeNumber(1, limits.battleshipSide ** 2), 1),
  points: v.optional(v.record(v.string(), amount)),
  missPenalty: v.optional(amount, 0),
  roundsLeft: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  strength: v.optional(v.picklist(strengths), 'hard'),
  seed: v.optional(v.string()),
  budget: budgetSchema,
});

/**
 * Where to fire next: distinct cells that have not been fired at. The same position and options
 * always give the same answer.
 */
export function suggest(position: Position, options: SuggestOptions = {}): Result<Suggestion> {
  const settings = check(optionsSchema, options, 'invalid-config', 'solver');
  if (failed(settings)) return settings;
  const { salvo, strength, budget = 1e7 } = settings.right;
  const seed = readSeed(settings.right.seed ?? 'default');
  if (failed(seed)) return seed;
  const checked = readPosition(position);
  if (failed(checked)) return checked;
  const surveyed = surveyOf(checked.right);
  if (failed(surveyed)) return surveyed;
  const survey = surveyed.right;

  const belief = beliefOf(survey);
  if (!belief || hasNoLayout(survey, 1e6)) return impossible();
  const count = survey.rowCounts || survey.columnCounts ? countLayouts(survey, budget) : undefined;
  const random = randomStream(seed.right, `shot ${position.turns.length}`);
  const noise = { easy: 4, medium: 1, hard: 1e-9 }[strength];
  const scores = (count?.chances ?? belief.density).map((p) => p * (1 + noise * random.fraction()));
  const spots = [...scores.keys()].filter((spot) => survey.marks[spot] === unfired);
  spots.sort((a, b) => scores[b] - scores[a]);
  return succeed({ cells: spots.slice(0, salvo).map((spot) => survey.board.cell(spot)) });
}
