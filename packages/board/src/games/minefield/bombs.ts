import type { Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { forEachCell, sizeOf, type Area } from '../../area';
import { path, svg } from '../../dom';
import { bombParts, pieceSide, showsBombs } from './pieces';

/** The bombs that a loss shows in an area. There may be thousands, so they share three paths. */
export function drawBombs(board: Grid<Square>, area: Area): SVGElement[] {
  const places: string[] = [];
  forEachCell(area, ({ row, column }) => {
    if (showsBombs(board[row][column])) places.push(`M${column * pieceSide} ${row * pieceSide}`);
  });
  if (places.length === 0) return [];
  const { width, height } = sizeOf(board);
  const viewBox = `0 0 ${width * pieceSide} ${height * pieceSide}`;
  const parts = Object.entries(bombParts).map(([part, d]) => path(part, places.join(d) + d));
  return [svg('svg', { class: 'piece mine', viewBox }, ...parts)];
}
