import * as v from 'valibot';
import { withToJson, type Odds, type SolverOptions } from '../../core/odds';
import { failed, succeed, type Result } from '../../core/result';
import { check } from '../../core/schema';
import { estimateChances } from './estimate/estimate';
import { countLayouts } from './exact/count';
import { readPosition, type Position } from './position';
import { impossible, problemOf, unfired, water, type Problem } from './problem';

/** A step takes a few nanoseconds. The empty classic board, with no touching, needs a billion. */
const defaultBudget = 1.6e9;

/** @internal */
export const budgetSchema = v.custom<number>(
  (value) => typeof value === 'number' && value >= 0,
  'must be 0 or more',
);

const optionsSchema = v.object({ budget: v.optional(budgetSchema, defaultBudget) });

function toCells({ board, marks }: Problem, chances: Float64Array): number[][] {
  return board.rows((spot) => {
    if (marks[spot] === unfired) return chances[spot];
    return marks[spot] === water ? 0 : 1;
  });
}

/**
 * The chance of a ship on each cell: exact if the layouts can be counted within `options.budget`,
 * and otherwise an estimate with `exact: false`. A position that no layout fits is an
 * `impossible-position` error.
 *
 * @example
 * ```ts
 * const { exact, cells, layouts } = orThrow(probabilities(toPosition(view(state))));
 * ```
 */
export function probabilities(position: Position, options: SolverOptions = {}): Result<Odds> {
  const settings = check(optionsSchema, options, 'invalid-config', 'solver');
  if (failed(settings)) return settings;
  const checked = readPosition(position);
  if (failed(checked)) return checked;
  const reduced = problemOf(checked.right);
  if (failed(reduced)) return reduced;
  const problem = reduced.right;

  const { budget } = settings.right;
  const count = countLayouts(problem, budget);
  if (count) {
    const { layouts, solutions, chances } = count;
    if (layouts === 0n) return impossible();
    return succeed(
      withToJson({ exact: true, cells: toCells(problem, chances), layouts, solutions }),
    );
  }
  const chances = estimateChances(problem, budget);
  return chances ? succeed({ exact: false, cells: toCells(problem, chances) }) : impossible();
}
