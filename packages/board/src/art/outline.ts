import type { Area } from '../area';
import type { Geometry, Point } from '../geometry';

/** The point that lies a share of the way along one side of a cell. */
function along(
  { tile: { corners } }: Geometry,
  centre: Point,
  side: number,
  share: number,
): string {
  const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
  return `${centre.x + from.x + share * (to.x - from.x)} ${centre.y + from.y + share * (to.y - from.y)}`;
}

/**
 * The outline of the land in an area, as an SVG path in cell widths. `rounding` is the share of a side
 * that each corner takes. Each shore is walked once, with the land on the right.
 */
export function outline(
  geometry: Geometry,
  { top, left, width, height }: Area,
  isLand: (row: number, column: number) => boolean,
  rounding: number,
): string {
  const { steps, corners } = geometry.tile;
  const sides = corners.length;
  const landAt = (row: number, column: number): boolean =>
    row >= top &&
    row < top + height &&
    column >= left &&
    column < left + width &&
    isLand(row, column);
  const landBeyond = (row: number, column: number, side: number): boolean =>
    landAt(row + steps[row & 1][side].row, column + steps[row & 1][side].column);

  // Every shore runs along some cell's side 0, so those are the only ones to start from or remember.
  const walked = new Uint8Array(width * height);
  let path = '';
  for (let start = 0; start < walked.length; start++) {
    let [row, column, side] = [top + Math.floor(start / width), left + (start % width), 0];
    if (walked[start] || !isLand(row, column) || landBeyond(row, column, side)) continue;
    path += `M${along(geometry, geometry.centreOf({ row, column }), side, 0.5)}`;
    while (side !== 0 || !walked[(row - top) * width + column - left]) {
      if (side === 0) walked[(row - top) * width + column - left] = 1;
      const [centre, last] = [geometry.centreOf({ row, column }), side];
      // Keeping to the same cell first keeps two cells that touch at a corner apart.
      side = (side + 1) % sides;
      while (landBeyond(row, column, side)) {
        const step = steps[row & 1][side];
        row += step.row;
        column += step.column;
        side = (side + sides / 2 + 1) % sides;
      }
      if (side === last) continue;
      const onward = along(geometry, geometry.centreOf({ row, column }), side, rounding);
      path += `L${along(geometry, centre, last, 1 - rounding)}Q${along(geometry, centre, last, 1)} ${onward}`;
    }
    path += 'Z';
  }
  return path;
}

/** One cell for a canvas, about the origin, at a share of its size. */
export function cellPatch(geometry: Geometry, scale: number, rounding: number): Path2D {
  const cell = outline(geometry, { top: 0, left: 0, width: 1, height: 1 }, () => true, rounding);
  const { x, y } = geometry.centreOf({ row: 0, column: 0 });
  const patch = new Path2D();
  patch.addPath(new Path2D(cell), new DOMMatrix().scale(scale).translate(-x, -y));
  return patch;
}
