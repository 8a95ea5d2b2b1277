import type { Cell, Grid, Size } from '@gridops/engine';

/** A block of cells. */
export interface Area extends Size {
  readonly top: number;
  readonly left: number;
}

export const sizeOf = (grid: Grid<unknown>): Size => ({
  width: grid[0].length,
  height: grid.length,
});

export const wholeOf = ({ width, height }: Size): Area => ({ top: 0, left: 0, width, height });

export const isWithin = ({ top, left, width, height }: Area, { row, column }: Cell): boolean =>
  row >= top && row < top + height && column >= left && column < left + width;

export const hasCell = (cells: readonly Cell[], { row, column }: Cell): boolean =>
  cells.some((cell) => cell.row === row && cell.column === column);

export function forEachCell({ top, left, width, height }: Area, visit: (cell: Cell) => void): void {
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) visit({ row, column });
  }
}

/** The least area that holds some cells. */
export function around(cells: readonly Cell[]): Area {
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { row, column } of cells) {
    top = Math.min(top, row);
    left = Math.min(left, column);
    bottom = Math.max(bottom, row);
    right = Math.max(right, column);
  }
  return { top, left, width: right - left + 1, height: bottom - top + 1 };
}

export const grown = ({ top, left, width, height }: Area, margin: number): Area => ({
  top: top - margin,
  left: left - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export function overlap(one: Area, other: Area): Area | undefined {
  const [top, left] = [Math.max(one.top, other.top), Math.max(one.left, other.left)];
  const width = Math.min(one.left + one.width, other.left + other.width) - left;
  const height = Math.min(one.top + one.height, other.top + other.height) - top;
  return width > 0 && height > 0 ? { top, left, width, height } : undefined;
}
