import type { Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { forEachCell, type Area } from '../../area';
import { path, svg } from '../../dom';
import type { Geometry } from '../../geometry';
import { squareAt } from './ground';
import { bombParts, pieceSide, showsBombs } from './pieces';

/** The bombs that a loss shows in an area. There may be thousands, so they share three paths. */
export function drawBombs(geometry: Geometry, board: Grid<Square>, area: Area): SVGElement[] {
  const places: string[] = [];
  forEachCell(area, (cell) => {
    if (!showsBombs(squareAt(geometry, board, cell.row, cell.column))) return;
    const { x, y } = geometry.centreOf(cell);
    places.push(`M${(x - 0.5) * pieceSide} ${(y - 0.5) * pieceSide}`);
  });
  if (places.length === 0) return [];
  const { width, height } = geometry.extent;
  const viewBox = `0 0 ${width * pieceSide} ${height * pieceSide}`;
  const parts = Object.entries(bombParts).map(([part, d]) => path(part, places.join(d) + d));
  return [svg('svg', { class: 'piece mine', viewBox }, ...parts)];
}
