import { blockAround, sumAround } from '../core/adjacency';
import { filledGrid, GridDraft, isOnBoard, sizeOf, type Cell, type Grid } from '../core/grid';
import type { Layout } from './config';
import { clueSquares, covered, type Square } from './square';

/** A board after a reveal. */
export interface Flood {
  readonly board: Grid<Square>;
  /** How many cells the reveal opened. */
  readonly opened: number;
}

/**
 * Reveals cells, and floods outward from each zero until numbers bound it. Only covered cells without
 * a bomb or a flag open. The time taken follows the number of cells opened, and the new board shares
 * its unchanged rows with the old.
 *
 * @param board - What is showing so far; by default, nothing.
 * @example
 * ```ts
 * const { board, opened } = floodReveal([[0, 0, 0], [0, 0, 1]], [{ row: 0, column: 0 }]);
 * ```
 */
export function floodReveal(
  layout: Layout,
  cells: readonly Cell[],
  board: Grid<Square> = filledGrid(sizeOf(layout), covered),
): Flood {
  const size = sizeOf(layout);
  const draft = new GridDraft(board);
  const zeros: Cell[] = [];
  let opened = 0;

  const open = (row: number, column: number): void => {
    if (draft.grid[row][column].kind !== 'covered' || layout[row][column] > 0) return;
    const clue = sumAround(layout, row, column);
    const cell = { row, column };
    draft.set(cell, clueSquares[clue]);
    opened++;
    if (clue === 0) zeros.push(cell);
  };

  for (const cell of cells) if (isOnBoard(size, cell)) open(cell.row, cell.column);
  for (let zero = zeros.pop(); zero; zero = zeros.pop()) {
    const { top, bottom, left, right } = blockAround(size, zero);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) open(row, column);
    }
  }
  return { board: opened > 0 ? draft.grid : board, opened };
}
