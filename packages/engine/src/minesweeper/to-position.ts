import type { DuelView } from './duel/view';
import type { Position } from './solver';
import type { View } from './view';

/**
 * The evidence in a view, for the solver: clues and defused bombs. Flags are no evidence. In a duel
 * it is the viewer's own board, so a spectator's position has nothing revealed.
 */
export function toPosition(view: View | DuelView): Position {
  const { mines, maxPerCell } = view.game === 'duel' ? view.config.board : view.config;
  const { board } = view.game === 'duel' ? view.sides[view.viewer === 1 ? 1 : 0] : view;
  const known: { row: number; column: number; mines: number }[] = [];
  const rows = board.map((squares, row) =>
    squares.map((square, column) => {
      if (square.kind === 'defused') known.push({ row, column, mines: square.mines });
      return square.kind === 'clue' ? square.clue : null;
    }),
  );
  return { mines, maxPerCell, rows, known };
}
