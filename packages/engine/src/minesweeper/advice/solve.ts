import type { Cell } from '../../core/grid';
import type { Odds, SolverOptions, Suggestion } from '../../core/odds';
import { succeed, type Result } from '../../core/result';
import type { DuelView } from '../duel/view';
import { probabilities, suggest } from '../solver';
import { toPosition } from '../either-view';
import type { View } from '../view';

export function odds(view: View | DuelView, options?: SolverOptions): Result<Odds> {
  // The bombs are dealt around a protected first click, so no cell holds a risk.
  if (view.status === 'ready' && !view.start && isFirstClickSafe(view))
    return succeed({
      exact: true,
      cells: view.board.map((line) => line.map((square) => ('hole' in square ? null : 0))),
    });
  return probabilities(toPosition(view), options);
}

export function isFirstClickSafe({ start, config }: View): boolean {
  return start !== null || config.firstClick !== 'unprotected';
}

/**
 * The solver would start in a corner, but a guaranteed opening is larger three cells from the
 * edges.
 */
function firstCell({ start, config, board }: View): Cell | null {
  if (start || config.firstClick !== 'opening') return start;
  const cell = { row: Math.min(3, config.height >> 1), column: Math.min(3, config.width >> 1) };
  return 'hole' in board[cell.row][cell.column] ? null : cell;
}

/** The solver's choice for a view, given what the rules promise of the first click. */
export function suggestFor(view: View | DuelView): Result<Suggestion> {
  const start = view.status === 'ready' && firstCell(view);
  return start ? succeed({ cells: [start] }) : suggest(toPosition(view));
}
