import type { Cell, Size } from '@gridops/engine';
import { strokeEnd } from '@gridops/table';

/** Where a stroke ends that has been drawn as far as a pointer. It stops at the board's edge. */
export function endOfStroke(
  from: Cell,
  { clientX, clientY }: MouseEvent,
  board: DOMRect,
  { width, height }: Size,
): Cell {
  const placeOf = (pixels: number, cells: number): number =>
    Math.max(0, Math.min(Math.floor((pixels * width) / board.width), cells - 1));
  const [row, column] = [placeOf(clientY - board.y, height), placeOf(clientX - board.x, width)];
  return strokeEnd(from, { row, column });
}
