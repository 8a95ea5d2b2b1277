import type { Cell, Size } from '@gridops/engine';
import { grown, isWithin, overlap, wholeOf, type Area } from './area';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How a board's cells lie, if not as a rectangle of squares. */
export interface Tiling {
  readonly hexagons?: boolean;
  readonly wrap?: boolean;
}

interface Tile {
  /** From one row to the next. */
  readonly pitch: number;
  /** How far rows 1, 3, 5… lie to the right. */
  readonly lean: number;
  /** From the centre, clockwise. Side 0 joins the first two, and faces up. */
  readonly corners: readonly Point[];
  /** For an even row and an odd one, the step across each side. */
  readonly steps: readonly (readonly Cell[])[];
}

/** A tile from the corners of its upper half. */
function tileOf(pitch: number, lean: number, ...upper: [x: number, y: number][]): Tile {
  const corners = [1, -1].flatMap((turn) => upper.map(([x, y]) => ({ x: turn * x, y: turn * y })));
  const stepsFrom = (shift: number): Cell[] =>
    corners.map(({ x, y }, side) => {
      const next = corners[(side + 1) % corners.length];
      const row = Math.round((y + next.y) / pitch);
      return { row, column: x + next.x + Math.abs(row) * shift };
    });
  return { pitch, lean, corners, steps: [stepsFrom(-lean), stepsFrom(lean)] };
}

const square = tileOf(1, 0, [-0.5, -0.5], [0.5, -0.5]);
/** A hundredth taller than regular, so that a browser's rows add up with no rounding. */
const hexagon = tileOf(0.875, 0.5, [-0.5, -0.295], [0, -0.58], [0.5, -0.295]);

export const modulo = (place: number, length: number): number =>
  ((place % length) + length) % length;

/**
 * Where a board's cells are drawn, in cell widths from the corner of its picture. A wrapped board has
 * a rim, in row and column -1 and one past the last, which echoes the cells of the far edge.
 */
export class Geometry implements Tiling {
  readonly size: Size;
  readonly hexagons: boolean;
  readonly wrap: boolean;
  readonly tile: Tile;
  /** The board's cells and its rim. */
  readonly whole: Area;
  /** The size of the picture. */
  readonly extent: Size;
  /** From a cell's centre to its top. */
  readonly tip: number;

  constructor(size: Size, { hexagons = false, wrap = false }: Tiling = {}) {
    this.size = size;
    this.hexagons = hexagons;
    this.wrap = wrap;
    this.tile = hexagons ? hexagon : square;
    this.tip = -this.tile.corners[1].y;
    this.whole = grown(wholeOf(size), wrap ? 1 : 0);
    this.extent = this.boxOf(this.whole);
  }

  /** Whether it is a rectangle of squares with no rim. */
  get isPlain(): boolean {
    return !this.hexagons && !this.wrap;
  }

  centreOf({ row, column }: Cell): Point {
    const { tile, whole } = this;
    return {
      x: column - whole.left + 0.5 + (row & 1) * tile.lean,
      y: (row - whole.top) * tile.pitch + this.tip,
    };
  }

  /** A rectangle that holds an area's cells. Among hexagons it also holds parts of the cells around. */
  boxOf({ top, left, width, height }: Area): Area {
    const { tile, whole } = this;
    return {
      top: (top - whole.top) * tile.pitch,
      left: left - whole.left,
      width: width + tile.lean,
      height: (height - 1) * tile.pitch + 2 * this.tip,
    };
  }

  /** The cell that is drawn at a point, or echoed there. It is the one with the nearest centre. */
  cellAt({ x, y }: Point): Cell | null {
    const { tile, whole } = this;
    const above = Math.floor((y - this.tip) / tile.pitch) + whole.top;
    const [upper, lower] = [above, above + 1].map((row) => {
      const cell = { row, column: Math.floor(x - (row & 1) * tile.lean) + whole.left };
      const centre = this.centreOf(cell);
      return { cell, distance: Math.hypot(x - centre.x, y - centre.y) };
    });
    const { cell } = upper.distance < lower.distance ? upper : lower;
    return isWithin(whole, cell) ? this.echoedAt(cell) : null;
  }

  /** The cell that a place in the rim echoes. Any cell of the board is its own. */
  echoedAt({ row, column }: Cell): Cell {
    return { row: modulo(row, this.size.height), column: modulo(column, this.size.width) };
  }

  /** All that shows of an area: on the board, and in the rim. */
  copiesOf(area: Area): Area[] {
    const shifts = this.wrap ? [0, -1, 1] : [0];
    return shifts.flatMap((down) =>
      shifts.flatMap((across) => {
        const [top, left] = [
          area.top + down * this.size.height,
          area.left + across * this.size.width,
        ];
        return overlap({ ...area, top, left }, this.whole) ?? [];
      }),
    );
  }

  /** The centres of a cell, and then of its echoes. */
  centresOf({ row, column }: Cell): Point[] {
    return this.copiesOf({ top: row, left: column, width: 1, height: 1 }).map(({ top, left }) =>
      this.centreOf({ row: top, column: left }),
    );
  }
}
