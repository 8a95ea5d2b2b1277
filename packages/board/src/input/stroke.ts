import type { Cell, Size } from '@gridops/engine';

/** A stroke keeps to the row or column that it has gone further along, and stops at the board's edge. */
export function endOfStroke(
  from: Cell,
  { clientX, clientY }: MouseEvent,
  board: DOMRect,
  { width, height }: Size,
): Cell {
  const placeOf = (pixels: number, cells: number): number =>
    Math.max(0, Math.min(Math.floor((pixels * width) / board.width), cells - 1));
  const [row, column] = [placeOf(clientY - board.y, height), placeOf(clientX - board.x, width)];
  return Math.abs(row - from.row) > Math.abs(column - from.column)
    ? { row, column: from.column }
    : { row: from.row, column };
}
