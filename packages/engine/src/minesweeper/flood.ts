import type { ShapeSettings } from '../core/board-shape';
import { GridDraft, isOnBoard, sizeOf, type Cell, type Grid } from '../core/grid';
import { tableOf } from '../core/neighbour-table';
import type { Layout } from './config';
import { clueSquares, coveredBoard, type Square } from './square';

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
 * @param shape - A config or other settings, where the board is not a rectangle of squares.
 * @example
 * ```ts
 * const { board, opened } = floodReveal([[0, 0, 0], [0, 0, 1]], [{ row: 0, column: 0 }]);
 * ```
 */
export function floodReveal(
  layout: Layout,
  cells: readonly Cell[],
  board?: Grid<Square>,
  shape: ShapeSettings = {},
): Flood {
  const size = sizeOf(layout);
  const table = tableOf(size, shape);
  const { width, first, offsets, down, right } = table;
  const before = board ?? coveredBoard({ ...size, holes: shape.holes });
  const draft = new GridDraft(before);
  const squares = draft.grid;
  const zeros: Cell[] = [];
  let opened = 0;

  const open = (row: number, column: number): void => {
    if (squares[row][column].kind !== 'covered' || layout[row][column] > 0) return;
    const clue = table.sumAround(layout, row, column);
    const cell = { row, column };
    draft.set(cell, clueSquares[clue]);
    opened++;
    if (clue === 0) zeros.push(cell);
  };

  for (const cell of cells) if (isOnBoard(size, cell)) open(cell.row, cell.column);
  for (let zero = zeros.pop(); zero; zero = zeros.pop()) {
    const { row, column } = zero;
    for (let at = first[row * width + column]; offsets[at] !== 0; at++) {
      open(row + down[at], column + right[at]);
    }
  }
  return { board: opened > 0 ? squares : before, opened };
}
