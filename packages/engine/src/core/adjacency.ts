import type { Cell, Grid, Size } from './grid';

// Which cells touch, in each form that the rules and solvers need. Cells are neighbours if they
// share an edge or a corner. Every list is in reading order, and no-guess deals depend on that.

/** How many neighbours a cell has, away from the edges. */
export const mostNeighbours = 8;

/** The first and last rows and columns that a cell and its neighbours take up on the board. */
export function blockAround(
  { width, height }: Size,
  { row, column }: Cell,
): Record<'top' | 'bottom' | 'left' | 'right', number> {
  return {
    top: Math.max(row - 1, 0),
    bottom: Math.min(row + 1, height - 1),
    left: Math.max(column - 1, 0),
    right: Math.min(column + 1, width - 1),
  };
}

/** The cells on the board that share an edge or a corner with this one, in reading order. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  const { top, bottom, left, right } = blockAround(size, cell);
  const around: Cell[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (row !== cell.row || column !== cell.column) around.push({ row, column });
    }
  }
  return around;
}

/** The total of a cell and its neighbours. It has its own loop, as it runs for each cell revealed. */
export function sumAround(grid: Grid<number>, row: number, column: number): number {
  const lastRow = Math.min(row + 1, grid.length - 1);
  const lastColumn = Math.min(column + 1, grid[0].length - 1);
  let sum = 0;
  for (let r = Math.max(row - 1, 0); r <= lastRow; r++) {
    for (let c = Math.max(column - 1, 0); c <= lastColumn; c++) sum += grid[r][c];
  }
  return sum;
}

/** The steps from a cell to each other cell that is at most `distance` neighbours away. */
export function stepsWithin(distance: number): Cell[] {
  const steps: Cell[] = [];
  for (let row = -distance; row <= distance; row++) {
    for (let column = -distance; column <= distance; column++) {
      if (row !== 0 || column !== 0) steps.push({ row, column });
    }
  }
  return steps;
}

/** The steps from a cell to those that share an edge with it. */
export const edgeSteps: readonly Cell[] = [
  { row: -1, column: 0 },
  { row: 0, column: -1 },
  { row: 0, column: 1 },
  { row: 1, column: 0 },
];

/** What to add to a cell's index to reach its neighbours, in a flat array with rows `stride` apart. */
export function neighbourOffsets(stride: number): number[] {
  return stepsWithin(1).map(({ row, column }) => row * stride + column);
}

// A mask is a set of a cell's neighbours: a bit for each cell of the 3 × 3 block around it.

export const maskBits = 9;

/** The mask of all the neighbours, which leaves out the centre. */
export const allNeighbours = 0b111_101_111;

/** How many rows down from the centre a mask's bit is. */
export const rowOfBit = (bit: number): number => Math.floor(bit / 3) - 1;

/** How many columns right of the centre a mask's bit is. */
export const columnOfBit = (bit: number): number => (bit % 3) - 1;

/** The mask of a cell's neighbours that also touch the cell so many rows and columns away. */
export function sharedWith(rows: number, columns: number): number {
  const across = columns < 0 ? 0b111 >> -columns : (0b111 << columns) & 0b111;
  const block = across * 0b001_001_001;
  return rows < 0 ? block >> (-3 * rows) : (block << (3 * rows)) & 0b111_111_111;
}
