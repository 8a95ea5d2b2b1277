import type { Cell } from '@gridops/engine';
import type { Area } from '../area';
import type { Geometry } from '../geometry';

/** The area in sight is rounded out to blocks of this side, so that it seldom changes in a scroll. */
const block = 4;

/** The cells that a viewport shows of the board that scrolls in it. */
export function areaInSight(
  viewport: HTMLElement,
  { whole, tile }: Geometry,
  cellSize: number,
): Area {
  const span = (
    scrolled: number,
    pixels: number,
    cells: number,
  ): [start: number, length: number] => {
    const first = Math.floor(scrolled / (block * cellSize));
    const last = first + Math.ceil(pixels / (block * cellSize));
    const start = Math.min(block * Math.max(first - 1, 0), cells);
    return [start, Math.min(block * (last + 1), cells) - start];
  };
  const [top, height] = span(
    viewport.scrollTop / tile.pitch,
    viewport.clientHeight / tile.pitch,
    whole.height,
  );
  const [left, width] = span(viewport.scrollLeft, viewport.clientWidth, whole.width);
  return { top: whole.top + top, left: whole.left + left, width, height };
}

/** Centres a cell that is out of sight, or nearly. The page stays where the player's controls are. */
export function bringIntoSight(
  viewport: HTMLElement,
  geometry: Geometry,
  cell: Cell,
  cellSize: number,
): void {
  const centred = (place: number, scrolled: number, pixels: number): number => {
    const offset = place * cellSize - scrolled;
    return offset >= cellSize && offset + 3 * cellSize <= pixels
      ? scrolled
      : (place + 1) * cellSize - pixels / 2;
  };
  const { x, y } = geometry.centreOf(cell);
  viewport.scrollTo(
    centred(x - 0.5, viewport.scrollLeft, viewport.clientWidth),
    centred(y - 0.5, viewport.scrollTop, viewport.clientHeight),
  );
}
