import { forEachCell, type Area } from '../area';
import type { Geometry } from '../geometry';

/** The lines between the cells of an area, as an SVG path in cell widths. */
export function gridLines(geometry: Geometry, area: Area): string {
  if (geometry.hexagons) {
    // Each draws three of its sides, and the cells around draw the rest.
    const half = geometry.tile.corners.slice(0, 4);
    let path = '';
    forEachCell(area, (cell) => {
      const { x, y } = geometry.centreOf(cell);
      path += `M${half.map((corner) => `${x + corner.x} ${y + corner.y}`).join('L')}`;
    });
    return path;
  }
  const { top, left, width, height } = geometry.boxOf(area);
  const across = Array.from({ length: height + 1 }, (_, row) => `M${left} ${top + row}h${width}`);
  const down = Array.from(
    { length: width + 1 },
    (_, column) => `M${left + column} ${top}v${height}`,
  );
  return [...across, ...down].join('');
}

/** Slanting lines over a box. They lie alike in any box, so that a part can be painted again. */
export function hatching({ top, left, width, height }: Area): string {
  let path = '';
  for (let sum = Math.floor(top + left); sum < top + left + width + height; sum += 0.25)
    path += `M${sum - top} ${top}l${-height} ${height}`;
  return path;
}
