import type { Cell, Grid, Size } from '../../src';
import type { Pick } from './driver';

export function cellsWhere<T>(grid: Grid<T>, wanted: (value: T, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((values, row) =>
    values.forEach((value, column) => {
      if (wanted(value, { row, column })) cells.push({ row, column });
    }),
  );
  return cells;
}

export function anyCell<T>(grid: Grid<T>, pick: Pick): Cell {
  return { row: pick([...grid.keys()]), column: pick([...grid[0].keys()]) };
}

export function cellOffBoard({ width, height }: Size, pick: Pick): Cell {
  return pick([
    { row: -1, column: 0 },
    { row: 0, column: -1 },
    { row: height, column: 0 },
    { row: 0, column: width },
  ]);
}

/** A list with its first item moved to the end. */
export function rotated<T>(items: readonly T[]): T[] {
  return [...items.slice(1), ...items.slice(0, 1)];
}
