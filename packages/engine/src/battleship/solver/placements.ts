import { Cache } from '../../core/cache';
import { extent, orientations, shapeKey, type Shape } from '../shapes';
import type { Board } from './board';

/** A pose as its rows see it, or its columns. */
export interface Profile {
  /** How many of its cells are in each line. */
  readonly cells: readonly number[];
  /** Its hull and berth in each line, as bits. Both the lines and the bits start one early. */
  readonly bits: readonly number[];
}

/** A shape turned one way. Its lists of spots are offsets from the top left of its box. */
export interface Pose {
  readonly hull: readonly number[];
  /** The spots around the hull that no other ship may use: none where ships may touch. */
  readonly berth: readonly number[];
  readonly rows: Profile;
  readonly columns: Profile;
}

/** A pose at a place. */
export interface Placement {
  readonly pose: Pose;
  readonly row: number;
  readonly column: number;
  /** The spot that the pose's offsets count from. */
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

function profileOf(shape: Shape, touching: boolean): Profile {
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

function poseOf(shape: Shape, { stride }: Board, touching: boolean): Pose {
  const transposed: Shape = shape.map(([row, column]) => [column, row]);
  const hull = shape.map(([row, column]) => row * stride + column);
  const around = touching ? [] : [-stride, 0, stride].flatMap((step) => [step - 1, step, step + 1]);
  const berth = new Set(hull.flatMap((offset) => around.map((step) => offset + step)));
  for (const offset of hull) berth.delete(offset);
  return {
    hull,
    berth: [...berth],
    rows: profileOf(shape, touching),
    columns: profileOf(transposed, touching),
  };
}

function buildClass(shape: Shape, board: Board, touching: boolean): ShipClass {
  const turned = orientations(shape);
  const placements: Placement[] = [];
  for (const pose of turned.map((each) => poseOf(each, board, touching))) {
    for (let row = 0; row + pose.rows.cells.length <= board.height; row++) {
      for (let column = 0; column + pose.columns.cells.length <= board.width; column++) {
        placements.push({ pose, row, column, corner: board.spot(row, column) });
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
export function classOf(shape: Shape, board: Board, touching: boolean): ShipClass {
  let key = `${board.width} ${board.height} ${String(touching)}`;
  for (const [row, column] of shape) key += ` ${row},${column}`;
  return classes.recall(key, () => buildClass(shape, board, touching));
}

/** Adds `amount` to the value of each spot that a placement covers. */
export function addOver(values: Float64Array, { corner, pose }: Placement, amount: number): void {
  const { hull } = pose;
  for (let at = 0; at < hull.length; at++) values[corner + hull[at]] += amount;
}
