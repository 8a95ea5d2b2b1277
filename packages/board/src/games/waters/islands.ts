import type { Cell } from '@gridops/engine';
import { hasCell } from '../../area';
import { outline } from '../../art/outline';
import { path } from '../../dom';
import type { Geometry } from '../../geometry';

/** A pair of hills, from a cell's centre, with the hachures of their shaded sides. */
const hills = [
  'm-.3 .14l.2-.32l.2.32m-.06-.1l.1-.14l.16.24m-.4-.32l.03.2m.21-.12l.02.14',
  'm-.28 .16l.14-.2l.1.13m-.06.07l.2-.34l.2.34m-.2-.34l.03.22',
];

/** Islands are land as a minefield draws it: shallows, a cliff and a coast. */
export function drawIslands(geometry: Geometry, islands: readonly Cell[]): SVGElement[] {
  const isLand = (row: number, column: number): boolean => hasCell(islands, { row, column });
  const coast = outline(geometry, geometry.whole, isLand, 0.42);
  const relief = islands.map((cell) => {
    const { x, y } = geometry.centreOf(cell);
    return `M${x} ${y}${hills[(cell.row + cell.column) % hills.length]}`;
  });
  const layers = ['shoal', 'surf', 'cliff', 'land'].map((layer) => path(layer, coast));
  return [...layers, path('hills', relief.join(''))];
}
