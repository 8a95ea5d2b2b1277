import type { Grid } from '../core/grid';
import type { Rules } from './config';
import type { DuelView } from './duel/view';
import type { KnownCell, Position } from './solver';
import type { Square } from './square';
import type { View } from './view';

/** The board that a view's player is playing, with its rules. A duel's spectator has a covered one. */
export function ownBoard(view: View | DuelView): { rules: Rules; board: Grid<Square> } {
  if (view.game === 'minesweeper') return { rules: view.config, board: view.board };
  return { rules: view.config.board, board: view.sides[view.viewer === 1 ? 1 : 0].board };
}

/** What the rules tell of a covered cell: a marked start is safe, and a struck cell holds its one bomb. */
function promised({ status, start, defusal, config }: View): KnownCell[] {
  if (start && status === 'ready') return [{ ...start, mines: 0 }];
  return defusal && config.maxPerCell === 1 ? [{ ...defusal.cell, mines: 1 }] : [];
}

/** The evidence in a view about its player's own board, for the solver. Flags are no evidence. */
export function toPosition(view: View | DuelView): Position {
  const { rules, board } = ownBoard(view);
  const known = view.game === 'minesweeper' ? promised(view) : [];
  const rows = board.map((squares, row) =>
    squares.map((square, column) => {
      if (square.kind === 'defused') known.push({ row, column, mines: square.mines });
      return square.kind === 'clue' ? square.clue : null;
    }),
  );
  return { mines: rules.mines, maxPerCell: rules.maxPerCell, rows, known };
}
