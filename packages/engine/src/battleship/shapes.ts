import type { Cell, Size } from '../core/grid';

/** The cells of a ship, as `[row, column]` pairs joined edge to edge. */
export type Shape = readonly (readonly [row: number, column: number])[];

/** A ship that has not been placed. Its name is unique in its fleet. */
export interface Ship {
  readonly name: string;
  readonly cells: Shape;
}

/** A ship on the board. */
export interface PlacedShip {
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** One side's ships, on the board. */
export type Fleet = readonly PlacedShip[];

/** The shape of a straight ship. */
export function straight(length: number): Shape {
  return Array.from({ length }, (_, column) => [0, column]);
}

/** A shape moved against the top and left edges, with its cells in reading order. */
export function normalise(shape: Shape): Shape {
  const top = shape.reduce((least, cell) => Math.min(least, cell[0]), Infinity);
  const left = shape.reduce((least, cell) => Math.min(least, cell[1]), Infinity);
  return shape
    .map((cell) => [cell[0] - top, cell[1] - left] as const)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Equal for two shapes exactly when sliding one, without turning it, gives the other. */
export function shapeKey(shape: Shape): string {
  return normalise(shape).join(';');
}

/** The distinct shapes that clockwise quarter turns make of this one: one, two or four. */
export function orientations(shape: Shape): Shape[] {
  const turned = [normalise(shape)];
  while (turned.length < 4) {
    const next = normalise(turned[turned.length - 1].map(([row, column]) => [column, -row]));
    if (
      next.every(
        ([row, column], cell) => row === turned[0][cell][0] && column === turned[0][cell][1],
      )
    )
      break;
    turned.push(next);
  }
  return turned;
}

/** The size of the box around a normalised shape. */
export function extent(shape: Shape): Size {
  return {
    width: Math.max(...shape.map(([, column]) => column)) + 1,
    height: Math.max(...shape.map(([row]) => row)) + 1,
  };
}

/** The cells that a normalised shape covers with the top left of its box at `corner`. */
export function shapeAt(shape: Shape, corner: Cell): Cell[] {
  return shape.map(([row, column]) => ({ row: corner.row + row, column: corner.column + column }));
}
