import type { BoardShape } from './board-shape';
import { isOnBoard, type Cell } from './grid';
import { tableOf } from './neighbour-table';

/**
 * A cell's neighbours, in reading order. Given only a size, they are the cells that share an edge or
 * a corner with it. Given a config, they follow its shape, and leave out its holes.
 */
export function neighbours(board: BoardShape, cell: Cell): Cell[] {
  return isOnBoard(board, cell) ? tableOf(board).neighbours(cell) : [];
}

/** The steps from a cell to those that share an edge with it. */
export const edgeSteps: readonly Cell[] = [
  { row: -1, column: 0 },
  { row: 0, column: -1 },
  { row: 0, column: 1 },
  { row: 1, column: 0 },
];

/** What to add to a cell's index to reach the squares that touch it, in a flat array with rows `stride` apart. */
export function neighbourOffsets(stride: number): number[] {
  return [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
}
