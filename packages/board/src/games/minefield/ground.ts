import type { Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { isWithin } from '../../area';
import { modulo, type Geometry } from '../../geometry';

export const shoreRounding = 0.3125;

/** A hole counts as land, so that the water has a shore along it. */
export const isLand = (square: Square): boolean =>
  square.kind === 'clue' ? square.hole === true : square.kind !== 'exploded';

const hole: Square = { kind: 'clue', clue: 0, hole: true };

/**
 * The square that shows at a place, which may be off the board. Hexagons leave a ragged margin, where
 * there is no cell. Squares fill the frame, and the nearest runs on under it.
 */
export function squareAt(
  { hexagons, wrap, whole, size }: Geometry,
  board: Grid<Square>,
  row: number,
  column: number,
): Square {
  if (hexagons && !isWithin(whole, { row, column })) return hole;
  if (wrap) return board[modulo(row, size.height)][modulo(column, size.width)];
  const squares = board[Math.max(0, Math.min(row, size.height - 1))];
  return squares[Math.max(0, Math.min(column, size.width - 1))];
}
