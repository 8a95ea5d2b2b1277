/** A place on a board, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** The extent of a board, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A value for each cell, read as `grid[row][column]`. */
export type Grid<T> = readonly (readonly T[])[];

/** Whether a cell lies on a board. */
export function isOnBoard({ width, height }: Size, { row, column }: Cell): boolean {
  const isWhole = Number.isInteger(row) && Number.isInteger(column);
  return isWhole && row >= 0 && row < height && column >= 0 && column < width;
}

/** Whether two cells are the same place. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

/** A cell's place in reading order, which is how flat arrays are indexed. */
export function indexOf(width: number, { row, column }: Cell): number {
  return row * width + column;
}

/** The cell at a place in reading order. */
export function cellAt(width: number, index: number): Cell {
  return { row: Math.floor(index / width), column: index % width };
}

export function sizeOf(grid: Grid<unknown>): Size {
  return { width: grid.at(0)?.length ?? 0, height: grid.length };
}

/** A grid with one value everywhere. Its rows are one shared array, which readonly makes safe. */
export function filledGrid<T>({ width, height }: Size, value: T): Grid<T> {
  const row = Array.from({ length: width }, () => value);
  return Array.from({ length: height }, () => row);
}

/** Cuts a flat array, in reading order, into rows. */
export function toRows<T>(width: number, flat: ArrayLike<T>): T[][] {
  const rows: T[][] = [];
  for (let start = 0; start < flat.length; start += width) {
    const row: T[] = [];
    for (let index = start; index < start + width; index++) row.push(flat[index]);
    rows.push(row);
  }
  return rows;
}

/** Builds a changed copy of a grid, which shares every row that is not written to. */
export class GridDraft<T> {
  readonly #original: Grid<T>;
  readonly #rows: (readonly T[])[];

  constructor(original: Grid<T>) {
    this.#original = original;
    this.#rows = original.slice();
  }

  get grid(): Grid<T> {
    return this.#rows;
  }

  set({ row, column }: Cell, value: T): this {
    if (this.#rows[row] === this.#original[row]) this.#rows[row] = this.#original[row].slice();
    (this.#rows[row] as T[])[column] = value;
    return this;
  }
}

/** Every cell from one to another: a stretch of a line, or else the block that has them at its corners. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const span = (axis: keyof Cell): number[] =>
    Array.from(
      { length: Math.abs(to[axis] - from[axis]) + 1 },
      (_, step) => from[axis] + step * Math.sign(to[axis] - from[axis]),
    );
  return span('row').flatMap((row) => span('column').map((column) => ({ row, column })));
}
