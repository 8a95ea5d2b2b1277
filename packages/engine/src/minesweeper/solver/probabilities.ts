import type { Odds, SolverOptions } from '../../core/odds';
import { failed, succeed, type Result } from '../../core/result';
import { analyse, type Analysis } from './analysis';
import { revealed, undecided } from './solver-board';
import { readOutline, type Position } from './position';
import { readBudget } from './work';

const usualBudget = 1_000_000_000;

function oddsOfCells({ board, counter }: Analysis): (number | null)[][] {
  const { content } = board;
  const { width, height } = board.table;
  const { groupOf, groupEnd } = counter.frontier;
  // In a list that also holds null, V8 allocates an object for each fraction. Copying from this
  // list lets all the cells of a group share one.
  const boxed: (number | null)[] = [null];
  for (let group = 0; group < groupEnd; group++) boxed.push(counter.risks[group]);
  const blank: (number | null)[] = [];
  for (let column = 0; column < width; column++) blank.push(null);

  const rows: (number | null)[][] = [];
  for (let row = 0; row < height; row++) {
    const odds = blank.slice();
    for (let column = 0, cell = row * width; column < width; column++, cell++) {
      if (content[cell] === undecided) odds[column] = boxed[groupOf[cell] + 1];
      else if (content[cell] < revealed) odds[column] = content[cell] > 0 ? 1 : 0;
    }
    rows.push(odds);
  }
  return rows;
}

/**
 * The chance that each covered cell holds a bomb, over every layout that fits the clues and the
 * bomb total. Past `options.budget` the answer is an estimate, with `exact: false`. In either case
 * a chance is exactly 0 or 1 only where that is certain.
 *
 * @example
 * ```ts
 * const { cells } = orThrow(probabilities({ mines: 1, rows: [[null, 1, null, null]] }));
 * // [[0.5, null, 0.5, 0]]
 * ```
 */
export function probabilities(position: Position, options?: SolverOptions): Result<Odds> {
  const checked = readOutline(position);
  if (failed(checked)) return checked;
  const work = readBudget(options, usualBudget);
  if (failed(work)) return work;
  const analysis = analyse(checked.right, work.right);
  if (failed(analysis)) return analysis;
  return succeed({ exact: analysis.right.exact, cells: oddsOfCells(analysis.right) });
}
