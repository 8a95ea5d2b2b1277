import { cellAt, indexOf } from '../../core/grid';
import type { FleetRules } from '../config';
import { extent, normalise, orientations, shapeAt, type Shape, type Ship } from '../shapes';
import type { PlacedShip } from './fleet';

/** A ship turned one way. */
export interface TurnedShip {
  readonly shape: Shape;
  /** The cells that it claims, as ascending offsets from the top left of its box. */
  readonly footprint: readonly number[];
  /** How many rows and columns the top left of its box can be in. */
  readonly rows: number;
  readonly columns: number;
}

/** A turned ship, and where the top left of its box lies. */
export interface GridPlacement {
  readonly turned: TurnedShip;
  readonly corner: number;
}

/** Grows each cell into a 2×2 block. Two such blocks overlap exactly when their cells touch. */
function grow(shape: Shape): Shape {
  const block = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ];
  return normalise(
    shape.flatMap(([row, column]) =>
      block.map(([down, right]) => [row + down, column + right] as const),
    ),
  );
}

/**
 * A board that ships are being placed on. Where ships may not touch, each ship and the board are
 * grown by a cell down and to the right, so that the only rule left is not to overlap.
 */
export class PlacementGrid {
  readonly stride: number;
  readonly taken: Uint8Array;
  /** Apart from `taken`, since a ship's grown edge may lie on land. */
  readonly #land: ReadonlySet<number>;
  /** Cells looked at so far, as the measure of work. */
  work = 0;

  constructor(private readonly rules: FleetRules) {
    const extra = rules.touching ? 0 : 1;
    this.stride = rules.width + extra;
    this.taken = new Uint8Array(this.stride * (rules.height + extra));
    this.#land = new Set(rules.islands?.map((cell) => indexOf(this.stride, cell)));
  }

  /** The ways to turn a ship that fit on the empty board. */
  turningsOf(ship: Ship): TurnedShip[] {
    const { width, height, touching } = this.rules;
    return orientations(ship.cells)
      .map((shape) => {
        const claimed = (touching ? shape : grow(shape)).map(
          ([row, column]) => row * this.stride + column,
        );
        const box = extent(shape);
        return {
          shape,
          footprint: [...new Set(claimed)],
          rows: height - box.height + 1,
          columns: width - box.width + 1,
        };
      })
      .filter(({ rows, columns }) => rows > 0 && columns > 0);
  }

  /** Claims a placement if all of it is free, and says whether it was. */
  tryPlace({ turned: { footprint, shape }, corner }: GridPlacement): boolean {
    this.work += footprint.length;
    for (const offset of footprint) if (this.taken[corner + offset]) return false;
    if (this.#land.size > 0 && this.#isAground(shape, corner)) return false;
    for (const offset of footprint) this.taken[corner + offset] = 1;
    return true;
  }

  #isAground(shape: Shape, corner: number): boolean {
    return shape.some(([row, column]) => this.#land.has(corner + row * this.stride + column));
  }

  remove({ turned: { footprint }, corner }: GridPlacement): void {
    for (const offset of footprint) this.taken[corner + offset] = 0;
  }

  toPlacedShip({ name }: Ship, { turned, corner }: GridPlacement): PlacedShip {
    return { name, cells: shapeAt(turned.shape, cellAt(this.stride, corner)) };
  }
}
