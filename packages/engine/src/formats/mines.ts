import { cellName } from '../core/cell-names';
import { isOnBoard, sizeOf, toRows, type Cell, type Size } from '../core/grid';
import { limits } from '../core/limits';
import { checkConfig, type FullConfig, type Layout } from '../minesweeper/config';
import { tooLarge } from '../minesweeper/solver/position';
import { orRefuse, refuse } from './refusal';

export function checkSize({ width, height }: Size): void {
  if (Math.max(width, height) > limits.minesweeperSide) orRefuse(tooLarge());
  if (!(width > 0 && height > 0)) refuse('A board needs at least one row and one column.');
}

/** A layout from one bit a cell in reading order, packed so many to a number, high bit first. */
export function layoutOfBits(size: Size, packed: ArrayLike<number>, bitsEach: number): Layout {
  const bitAt = (_: unknown, index: number): number =>
    (packed[Math.floor(index / bitsEach)] >> (bitsEach - 1 - (index % bitsEach))) & 1;
  return toRows(size.width, Array.from({ length: size.width * size.height }, bitAt));
}

export function layoutOfCells(size: Size, cells: readonly Cell[], subject: string): Layout {
  checkSize(size);
  const layout = toRows(size.width, new Uint8Array(size.width * size.height));
  for (const cell of cells) {
    if (!isOnBoard(size, cell)) refuse(`${subject} is damaged: it has a bomb off its board.`);
    if (layout[cell.row][cell.column]++ > 0)
      refuse(`${subject} is damaged: it lists the bomb at ${cellName(cell)} twice.`);
  }
  return layout;
}

export const minesIn = (layout: Layout): number => layout.flat().filter(Boolean).length;

export function configOf(layout: Layout): FullConfig {
  const mines = minesIn(layout);
  if (mines === 0) refuse('The board has no bomb, and a game needs at least one.');
  return orRefuse(checkConfig({ ...sizeOf(layout), mines, layout }));
}
