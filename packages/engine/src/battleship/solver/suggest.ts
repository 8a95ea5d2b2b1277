import * as v from 'valibot';
import { limits } from '../../core/limits';
import { strengths, type SolverOptions, type Strength, type Suggestion } from '../../core/odds';
import { randomStream, readSeed } from '../../core/random';
import { failed, succeed, type Result } from '../../core/result';
import { check, wholeNumber } from '../../core/schema';
import { beliefOf, type Belief } from './estimate/belief';
import { estimateChances } from './estimate/estimate';
import { countLayouts, hasNoLayout } from './exact/count';
import { casualOrder } from './policy/casual';
import { chaseShots, type Stakes } from './policy/chase';
import { Prospects } from './policy/prospects';
import { raceShots } from './policy/race';
import { leaningOf, ranked } from './policy/ranking';
import { readPosition, type Position } from './position';
import { budgetSchema } from './probabilities';
import { sum } from './sum';
import { hasCounts, impossible, placementCells, surveyOf, unfired, type Survey } from './survey';

/** What {@link suggest} needs to know that a position does not say. */
export interface SuggestOptions extends SolverOptions {
  /** How many cells to name: 1 by default. It names fewer only when fewer are unfired. */
  readonly salvo?: number;
  /** What sinking each ship scores, by name. By default, its number of cells. */
  readonly points?: Readonly<Record<string, number>>;
  /** What a miss costs, in the same points: 0 by default. */
  readonly missPenalty?: number;
  /** The rounds that remain, this one included. With few, the aim is points rather than speed. */
  readonly roundsLeft?: number;
  /** How well to play: `hard` by default. */
  readonly strength?: Strength;
  /** Varies the choice among nearly equal shots, so that an opponent cannot learn them. */
  readonly seed?: string;
}

/** Enough to count all but the rarest `sonar` positions, and to answer within a blink. */
const defaultBudget = 6e6;
/** The steps spent on looking for one layout, to show that the position is possible. */
const refutationBudget = 5e5;
/** The most cells of placements that a policy lays out, whatever the budget. */
const mostProspectCells = 4e6;
/** With more rounds than this to go, the best score comes of sinking everything soonest. */
const longestChase = 6;

const amount = v.custom<number>(
  (value) => typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER,
  'must be a finite number',
);

const optionsSchema = v.object({
  salvo: v.optional(wholeNumber(1, limits.battleshipSide ** 2), 1),
  points: v.optional(v.record(v.string(), amount)),
  missPenalty: v.optional(amount, 0),
  roundsLeft: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  strength: v.optional(v.picklist(strengths), 'hard'),
  seed: v.optional(v.string()),
  budget: v.optional(budgetSchema, defaultBudget),
});

type Settings = v.InferOutput<typeof optionsSchema>;

/** What is at stake, if the aim is points rather than speed. */
function stakesOf({ squadrons }: Survey, settings: Settings): Stakes | undefined {
  const { points, missPenalty, roundsLeft } = settings;
  if (roundsLeft === undefined || roundsLeft > longestChase) return undefined;
  const byName = new Map(Object.entries(points ?? {}));
  return {
    // Ships of one shape cannot be told apart until they sink, so each is worth their mean.
    points: squadrons.map(({ names, shipClass }) =>
      points ? sum(names.map((name) => byName.get(name) ?? 0)) / names.length : shipClass.size,
    ),
    missPenalty,
    roundsAfter: Math.max(roundsLeft - 1, 0),
  };
}

/** The hard player's shots. It names fewer than `salvo` if no other shot is of any use to it. */
function plannedShots(
  survey: Survey,
  belief: Belief,
  open: number[],
  leaning: Float64Array,
  settings: Settings,
): number[] {
  const { budget } = settings;
  const salvo = Math.min(settings.salvo, open.length);
  const cost = placementCells(survey);
  if (cost > mostProspectCells || cost + salvo * open.length > budget) return [];
  const prospects = new Prospects(survey, belief, open);
  if (prospects.count === 0) return [];
  const stakes = stakesOf(survey, settings);
  return stakes
    ? chaseShots(prospects, salvo, leaning, stakes)
    : raceShots(prospects, salvo, leaning, budget);
}

/** What a player has to go on, or undefined if no layout fits. */
function knowledgeOf(
  survey: Survey,
  budget: number,
): { chances: Float64Array; belief?: Belief } | undefined {
  if (!hasCounts(survey)) {
    const belief = hasNoLayout(survey, refutationBudget) ? undefined : beliefOf(survey, 'quick');
    return belief && { chances: belief.density, belief };
  }
  // Line counts say so much that exact odds are both cheap and well worth having.
  const count = countLayouts(survey, budget);
  if (count?.layouts === 0n) return undefined;
  const chances = count?.chances ?? estimateChances(survey, budget);
  return chances && { chances };
}

/** The open spots to fire at, best first, or undefined if no layout fits. */
function firingOrder(survey: Survey, settings: Settings): number[] | undefined {
  const { board, marks } = survey;
  const { salvo, strength, seed, budget } = settings;
  const open: number[] = [];
  for (let spot = 0; spot < marks.length; spot++) if (marks[spot] === unfired) open.push(spot);
  const { chances, belief } = knowledgeOf(survey, budget) ?? {};
  if (!chances) return undefined;

  if (strength !== 'hard') {
    const random = randomStream(seed ?? '', `casual shot with ${open.length} open`);
    return casualOrder(survey, open, chances, strength, random);
  }
  const leaning = leaningOf(board, seed);
  const planned = belief ? plannedShots(survey, belief, open, leaning, settings) : [];
  if (planned.length === salvo) return planned;
  const likeliest = ranked(open, (spot) => chances[spot] + 1e-6 * leaning[spot]);
  return [...new Set([...planned, ...likeliest])];
}

/**
 * Where to fire next: distinct cells that have not been fired at. The same position and options
 * always give the same answer.
 *
 * @example
 * ```ts
 * const { cells } = orThrow(suggest(toPosition(view(state)), { strength: 'medium' }));
 * ```
 */
export function suggest(position: Position, options: SuggestOptions = {}): Result<Suggestion> {
  const settings = check(optionsSchema, options, 'invalid-config', 'solver');
  if (failed(settings)) return settings;
  const seed =
    settings.right.seed === undefined ? succeed(undefined) : readSeed(settings.right.seed);
  if (failed(seed)) return seed;
  const checked = readPosition(position);
  if (failed(checked)) return checked;
  const survey = surveyOf(checked.right);
  if (failed(survey)) return survey;

  const order = firingOrder(survey.right, { ...settings.right, seed: seed.right });
  if (!order) return impossible();
  const { board } = survey.right;
  return succeed({ cells: order.slice(0, settings.right.salvo).map((spot) => board.cell(spot)) });
}
