import type { Cell } from '../../core/grid';
import type { SolverOptions, Suggestion } from '../../core/odds';
import { failed, succeed, type Result } from '../../core/result';
import { analyse, type Analysis } from './analysis';
import { undecided } from './field';
import { bestGuess } from './guess';
import { readPosition, type Position } from './position';
import { readBudget } from './work';

/** Reading a board takes time in step with its cells, so a big one is allowed more. */
function usualBudget({ rows }: Position): number {
  return 10_000_000 + 200 * rows.length * rows[0].length;
}

function safeCells({ field, counter }: Analysis): Cell[] {
  const { content, area } = field;
  const cells: Cell[] = [];
  for (let cell = 0; cell < area; cell++) {
    if (content[cell] === 0 || (content[cell] === undecided && counter.riskAt(cell) === 0)) {
      cells.push(field.cellAt(cell));
    }
  }
  return cells;
}

/**
 * Where to play next: the cells that are certainly safe, in reading order, or else the one guess
 * that gives the best chance of winning. There are no cells once all that are left hold bombs.
 *
 * @example
 * ```ts
 * const { cells } = orThrow(suggest({ mines: 1, rows: [[null, 1, null, null]] }));
 * // [{ row: 0, column: 3 }]
 * ```
 */
export function suggest(position: Position, options?: SolverOptions): Result<Suggestion> {
  const checked = readPosition(position);
  if (failed(checked)) return checked;
  const work = readBudget(options, usualBudget(checked.right));
  if (failed(work)) return work;
  const analysis = analyse(checked.right, work.right);
  if (failed(analysis)) return analysis;

  const cells = safeCells(analysis.right);
  if (cells.length > 0) return succeed({ cells });
  const guess = bestGuess(analysis.right, work.right);
  return succeed({ cells: guess === undefined ? [] : [analysis.right.field.cellAt(guess)] });
}
