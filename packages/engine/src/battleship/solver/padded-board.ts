import { edgeSteps } from '../../core/adjacency';
import type { Cell, Size } from '../../core/grid';

/**
 * The board as the solver indexes it: a flat array with a border all round, so that a step from a
 * cell to any of its eight neighbours needs no bounds check. An index into it is a "spot".
 */
export class PaddedBoard implements Size {
  readonly width: number;
  readonly height: number;
  /** The distance from a spot to the one below it. One border column serves both sides. */
  readonly stride: number;
  /** The length of an array with a value for every spot. */
  readonly length: number;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.stride = width + 1;
    this.length = (height + 2) * this.stride + 1;
  }

  spot(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  cell(spot: number): Cell {
    return { row: Math.floor(spot / this.stride) - 1, column: (spot % this.stride) - 1 };
  }

  /** The spots that share an edge with this one. */
  beside(spot: number): number[] {
    return edgeSteps.map(({ row, column }) => spot + row * this.stride + column);
  }

  /** For each spot, 1 if it is in the first or last row or column. */
  rim(): Uint8Array {
    const { width, height } = this;
    const rim = new Uint8Array(this.length);
    for (const row of [0, height - 1]) rim.fill(1, this.spot(row, 0), this.spot(row, width));
    for (let row = 0; row < height; row++)
      rim[this.spot(row, 0)] = rim[this.spot(row, width - 1)] = 1;
    return rim;
  }

  /** A value for each cell, in rows. */
  rows<T>(valueAt: (spot: number) => T): T[][] {
    const rows: T[][] = [];
    for (let row = 0; row < this.height; row++) {
      const values: T[] = [];
      for (let column = 0; column < this.width; column++) {
        values.push(valueAt(this.spot(row, column)));
      }
      rows.push(values);
    }
    return rows;
  }
}
