import type { Cell } from '@gridops/engine';
import { html, withVariables } from '../dom';
import type { Geometry, Point } from '../geometry';

/** A decoration the size of a cell, over the grid. */
export interface Marker {
  readonly cell: Cell;
  readonly className: string;
  readonly content?: () => Node;
}

/** Milliseconds between the shots of a salvo as they land. */
export const salvoStagger = 110;

export const markersOn = (cells: readonly Cell[] | undefined, className: string): Marker[] =>
  (cells ?? []).map((cell) => ({ cell, className }));

export function drawMarker(
  { x, y }: Point,
  className: string,
  content?: Node | string,
): HTMLElement {
  const marker = html('div', { class: `marker ${className}` }, content);
  return withVariables(marker, { row: y - 0.5, column: x - 0.5 });
}

/** Shows a changing list of markers. One that stays is left alone, so it is not animated again. */
export function createMarkerLayer(
  layer: HTMLElement,
  geometry: Geometry,
): (markers: readonly Marker[]) => void {
  const shown = new Map<string, HTMLElement[]>();
  return (markers) => {
    const wanted = new Map(
      markers.map((marker) => [
        `${marker.className} ${marker.cell.row} ${marker.cell.column}`,
        marker,
      ]),
    );
    for (const [key, elements] of shown) {
      if (wanted.delete(key)) continue;
      for (const element of elements) element.remove();
      shown.delete(key);
    }
    for (const [key, { cell, className, content }] of wanted) {
      const elements = geometry.centresOf(cell).map((at) => drawMarker(at, className, content?.()));
      layer.append(...elements);
      shown.set(key, elements);
    }
  };
}

/** A ring and a scatter of spray or sparks, played once after `delay` milliseconds. */
export function drawBurst(
  centre: Point,
  kind: 'splash' | 'blast' | 'great-blast',
  delay = 0,
): HTMLElement {
  const burst = drawMarker(centre, `burst motion ${kind}`);
  for (let spark = 0; spark < 12; spark++)
    burst.append(
      withVariables(html('i'), { turn: `${spark * 137.5}deg`, reach: 0.7 + (spark % 4) * 0.22 }),
    );
  return withVariables(burst, { delay: `${delay}ms` });
}
