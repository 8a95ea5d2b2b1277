import { neighbourOffsets } from '../../core/adjacency';
import { Cache } from '../../core/cache';
import { extent, orientations, shapeKey, type Shape } from '../shapes';
import type { PaddedBoard } from './padded-board';

/** An orientation summed up row by row, or column by column. */
export interface LineProfile {
  /** How many of its cells are in each line. */
  readonly cells: readonly number[];
  /**
   * The cells of its body and margin in each line, as bits, from one line and one cell before its
   * box.
   */
  readonly bits: readonly number[];
}

/** A shape turned one way. Its lists of spots are offsets from the top left of its box. */
export interface Orientation {
  readonly body: readonly number[];
  /** The spots around the body that no other ship may use: none where ships may touch. */
  readonly margin: readonly number[];
  readonly rows: LineProfile;
  readonly columns: LineProfile;
}

/** An orientation at a place on the board. */
export interface Placement {
  readonly orientation: Orientation;
  readonly row: number;
  readonly column: number;
  /** The spot that the orientation's offsets count from. */
  readonly corner: number;
}

/** Every way to lay one shape on an empty board. */
export interface ShipClass {
  /** The same for two shapes exactly when one is the other turned. */
  readonly key: string;
  readonly size: number;
  /** The longer side of its box. For a straight ship, and no other, that is its size. */
  readonly span: number;
  readonly placements: readonly Placement[];
}

function profileOf(shape: Shape, touching: boolean): LineProfile {
  const { height } = extent(shape);
  const cells = new Array<number>(height).fill(0);
  const bits = new Array<number>(height + 2).fill(0);
  for (const [line, along] of shape) {
    cells[line]++;
    if (touching) bits[line + 1] |= 0b010 << along;
    else for (const near of [line, line + 1, line + 2]) bits[near] |= 0b111 << along;
  }
  return { cells, bits };
}

function orientationOf(shape: Shape, { stride }: PaddedBoard, touching: boolean): Orientation {
  const transposed: Shape = shape.map(([row, column]) => [column, row]);
  const body = shape.map(([row, column]) => row * stride + column);
  const around = touching ? [] : neighbourOffsets(stride);
  const margin = new Set(body.flatMap((offset) => around.map((step) => offset + step)));
  for (const offset of body) margin.delete(offset);
  return {
    body,
    margin: [...margin],
    rows: profileOf(shape, touching),
    columns: profileOf(transposed, touching),
  };
}

function buildClass(shape: Shape, board: PaddedBoard, touching: boolean): ShipClass {
  const turned = orientations(shape);
  const placements: Placement[] = [];
  for (const orientation of turned.map((each) => orientationOf(each, board, touching))) {
    for (let row = 0; row + orientation.rows.cells.length <= board.height; row++) {
      for (let column = 0; column + orientation.columns.cells.length <= board.width; column++) {
        placements.push({ orientation, row, column, corner: board.spot(row, column) });
      }
    }
  }
  const { width, height } = extent(turned[0]);
  return {
    key: turned.map(shapeKey).sort()[0],
    size: shape.length,
    span: Math.max(width, height),
    placements: placements.sort((a, b) => a.corner - b.corner),
  };
}

const classes = /* @__PURE__ */ new Cache<ShipClass>(32);

/** The placements of a shape, which a game asks for again at every move. */
export function classOf(shape: Shape, board: PaddedBoard, touching: boolean): ShipClass {
  let key = `${board.width} ${board.height} ${String(touching)}`;
  for (const [row, column] of shape) key += ` ${row},${column}`;
  return classes.recall(key, () => buildClass(shape, board, touching));
}

/** Adds `amount` to the value of each spot that a placement covers. */
export function addOver(
  values: Float64Array,
  { corner, orientation }: Placement,
  amount: number,
): void {
  const { body } = orientation;
  for (let at = 0; at < body.length; at++) values[corner + body[at]] += amount;
}
