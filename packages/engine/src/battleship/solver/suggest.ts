import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { squared } from '../../core/exact-math';
import type { Cell } from '../../core/grid';
import { limits } from '../../core/limits';
import { strengths, type SolverOptions, type Strength, type Suggestion } from '../../core/odds';
import { randomStream, readSeed } from '../../core/random';
import { failed, succeed, type Result } from '../../core/result';
import { check, wholeNumber } from '../../core/schema';
import { beliefOf, type Belief } from './estimate/belief';
import { estimateChances } from './estimate/estimate';
import { habitBelief } from './estimate/habit-belief';
import { countLayouts, hasNoLayout } from './exact/count';
import { casualOrder } from './policy/casual';
import { gainForPoints, shotsForPoints, type Stakes } from './policy/for-points';
import { Candidates } from './policy/candidates';
import { gainForSpeed, shotsForSpeed } from './policy/for-speed';
import { tieBreakOf, bestFirst } from './policy/spot-order';
import { readPosition, type Position } from './position';
import { budgetSchema } from './probabilities';
import { sum } from './sum';
import { hasCounts, impossible, placementCells, problemOf, unfired, type Problem } from './problem';

/** Small enough that the tie-break only orders spots whose chances are all but equal. */
const tieBreakWeight = 1e-6;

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
  /**
   * Who placed the fleet: by default the `dealer`, to whom all layouts are alike. Against a `person`
   * it allows for habits, such as hiding a ship in a corner, and learns them as the game goes on.
   */
  readonly against?: 'dealer' | 'person';
  /** Varies the choice among nearly equal shots, so that an opponent cannot learn them. */
  readonly seed?: string;
}

/**
 * Enough to count all but the rarest `sonar` positions, with no wait that a player would notice.
 */
const defaultBudget = 6e6;
/** The steps spent on looking for one layout, to show that the position is possible. */
const possibilityBudget = 2e5;
/** The most cells of placements that a policy lays out, whatever the budget. */
const mostCandidateCells = 4e6;
/** With more rounds than this to go, the best score comes of sinking everything soonest. */
const mostRoundsForPoints = 6;

const amount = v.custom<number>(
  (value) => typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER,
  'must be a finite number',
);

const optionsSchema = v.object({
  salvo: v.optional(wholeNumber(1, squared(limits.battleshipSide)), 1),
  points: v.optional(v.record(v.string(), amount)),
  missPenalty: v.optional(amount, 0),
  roundsLeft: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  strength: v.optional(v.picklist(strengths), 'hard'),
  against: v.optional(v.picklist(['dealer', 'person']), 'dealer'),
  seed: v.optional(v.string()),
  budget: v.optional(budgetSchema, defaultBudget),
});

type Settings = v.InferOutput<typeof optionsSchema>;

/** @internal What a turn's shots do together for the game's aim. */
export type Worth = (shots: readonly Cell[]) => number;

/** Spots to fire at, best first, and the measure that they were planned by, if they were. */
interface Plan {
  readonly spots: number[];
  readonly worthOf?: Worth;
}

/** What is at stake, if the aim is points rather than speed. */
function stakesOf({ groups }: Problem, settings: Settings): Stakes | undefined {
  const { points, missPenalty, roundsLeft } = settings;
  if (roundsLeft === undefined || roundsLeft > mostRoundsForPoints) return undefined;
  const byName = new Map(Object.entries(points ?? {}));
  return {
    // Ships of one shape cannot be told apart until they sink, so each is worth their mean.
    points: groups.map(({ names, shipClass }) =>
      points ? sum(names.map((name) => byName.get(name) ?? 0)) / names.length : shipClass.size,
    ),
    missPenalty,
    roundsAfter: Math.max(roundsLeft - 1, 0),
  };
}

/** The hard player's shots. It names fewer than `salvo` if no other shot is of any use to it. */
function plannedShots(
  problem: Problem,
  belief: Belief,
  open: number[],
  tieBreak: Float64Array,
  settings: Settings,
): Plan | undefined {
  const { against, seed = '', budget } = settings;
  const salvo = Math.min(settings.salvo, open.length);
  const cost = placementCells(problem);
  if (cost > mostCandidateCells || cost + salvo * open.length > budget) return undefined;
  const candidates = new Candidates(problem, belief, open);
  if (candidates.count === 0) return undefined;
  const stakes = stakesOf(problem, settings);
  const wary =
    against === 'person' ? randomStream(seed, `wary shot with ${open.length} open`) : undefined;
  const gain = stakes ? gainForPoints(candidates, stakes) : gainForSpeed(candidates);
  const spotOf = ({ row, column }: Cell): number => problem.board.spot(row, column);
  return {
    spots: stakes
      ? shotsForPoints(candidates, salvo, tieBreak, stakes)
      : shotsForSpeed(candidates, salvo, tieBreak, budget, wary),
    worthOf: (shots) => candidates.worthOf(shots.map(spotOf), gain),
  };
}

/** What a player has to go on, or undefined if no layout fits. */
function knowledgeOf(
  problem: Problem,
  { against, budget }: Settings,
): { chances: Float64Array; belief?: Belief } | undefined {
  if (!hasCounts(problem)) {
    if (hasNoLayout(problem, possibilityBudget)) return undefined;
    const byHabit = against === 'person' ? habitBelief(problem) : undefined;
    const belief = byHabit ?? beliefOf(problem);
    return belief && { chances: belief.density, belief };
  }
  // Line counts say so much that exact odds are both cheap and well worth having.
  const count = countLayouts(problem, budget);
  if (count?.layouts === 0n) return undefined;
  const chances = count?.chances ?? estimateChances(problem, budget);
  return chances && { chances };
}

/** The open spots to fire at, best first, or undefined if no layout fits. */
function firingOrder(problem: Problem, settings: Settings): Plan | undefined {
  const { board, marks } = problem;
  const { salvo, strength, seed } = settings;
  const open: number[] = [];
  for (let spot = 0; spot < marks.length; spot++) if (marks[spot] === unfired) open.push(spot);
  const { chances, belief } = knowledgeOf(problem, settings) ?? {};
  if (!chances) return undefined;

  if (strength !== 'hard') {
    const random = randomStream(seed ?? '', `casual shot with ${open.length} open`);
    return { spots: casualOrder(problem, open, chances, strength, random) };
  }
  const tieBreak = tieBreakOf(board, seed);
  const plan = belief && plannedShots(problem, belief, open, tieBreak, settings);
  if (plan?.spots.length === salvo) return plan;
  const likeliest = bestFirst(open, (spot) => chances[spot] + tieBreakWeight * tieBreak[spot]);
  return { ...plan, spots: [...new Set([...(plan?.spots ?? []), ...likeliest])] };
}

/** @internal A suggestion, with the measure by which other shots can be set against it. */
export function appraise(
  position: Position,
  options: SuggestOptions,
): Result<Suggestion & Pick<Plan, 'worthOf'>> {
  const settings = check(optionsSchema, options, 'invalid-config', 'solver');
  if (failed(settings)) return settings;
  const seed =
    settings.right.seed === undefined ? succeed(undefined) : readSeed(settings.right.seed);
  if (failed(seed)) return seed;
  const checked = readPosition(position);
  if (failed(checked)) return checked;
  const problem = problemOf(checked.right);
  if (failed(problem)) return problem;

  const order = firingOrder(problem.right, { ...settings.right, seed: seed.right });
  if (!order) return impossible();
  const { board } = problem.right;
  const cells = order.spots.slice(0, settings.right.salvo).map((spot) => board.cell(spot));
  return succeed({ cells, worthOf: order.worthOf });
}

/**
 * Where to fire next: distinct cells that no shot or clue has shown. The same position and options
 * always give the same answer.
 *
 * @example
 * ```ts
 * const { cells } = orThrow(suggest(toPosition(view(state)), { strength: 'medium' }));
 * ```
 */
export function suggest(position: Position, options: SuggestOptions = {}): Result<Suggestion> {
  return pipe(
    appraise(position, options),
    E.map(({ cells }) => ({ cells })),
  );
}
