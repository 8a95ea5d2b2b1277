import * as v from 'valibot';
import type { Cell, Size } from '../core/grid';
import { limits } from '../core/limits';
import { wholeNumber } from '../core/schema';
import { isPrintable } from '../core/text';

/** The cells of a ship, as `[row, column]` pairs joined edge to edge. */
export type Shape = readonly (readonly [row: number, column: number])[];

/** A ship that has not been placed. Its name is unique in its fleet. */
export interface Ship {
  readonly name: string;
  readonly cells: Shape;
}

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

/** Whether the cells are distinct, and all joined edge to edge. */
function isOnePiece(shape: Shape): boolean {
  const unreached = new Set(shape.slice(1).map((cell) => cell.join()));
  if (unreached.size !== shape.length - 1 || unreached.has(shape[0].join())) return false;
  const reached = [shape[0]];
  for (const [row, column] of reached) {
    const beside: Shape = [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ];
    reached.push(...beside.filter((cell) => unreached.delete(cell.join())));
  }
  return unreached.size === 0;
}

const side = limits.battleshipSide;
const offset = /* @__PURE__ */ wholeNumber(-side, side);

/** The schema entries of a {@link Ship}, for configs and positions. */
export const shipEntries = {
  name: v.custom<string>(
    (name) => typeof name === 'string' && /^.{1,64}$/u.test(name) && isPrintable(name),
    'must be 1 to 64 printable characters',
  ),
  cells: v.pipe(
    v.array(v.tuple([offset, offset], 'must be a [row, column] pair')),
    v.maxLength(side * side, `must have at most ${side * side} cells`),
    v.check((cells) => isOnePiece(cells), 'must be distinct cells, joined edge to edge'),
  ),
};
