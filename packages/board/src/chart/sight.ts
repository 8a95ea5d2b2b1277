import type { Cell, Size } from '@gridops/engine';
import type { Area } from '../area';

/** The area in sight is rounded out to blocks of this side, so that it seldom changes in a scroll. */
const block = 4;

/** The cells that a viewport shows of the board that scrolls in it. */
export function areaInSight(viewport: HTMLElement, size: Size, cellSize: number): Area {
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
  const [top, height] = span(viewport.scrollTop, viewport.clientHeight, size.height);
  const [left, width] = span(viewport.scrollLeft, viewport.clientWidth, size.width);
  return { top, left, width, height };
}

/** Centres a cell that is out of sight, or nearly. The page stays where the player's controls are. */
export function bringIntoSight(
  viewport: HTMLElement,
  { row, column }: Cell,
  cellSize: number,
): void {
  const centred = (place: number, scrolled: number, pixels: number): number => {
    const offset = place * cellSize - scrolled;
    return offset >= cellSize && offset + 3 * cellSize <= pixels
      ? scrolled
      : (place + 1) * cellSize - pixels / 2;
  };
  viewport.scrollTo(
    centred(column, viewport.scrollLeft, viewport.clientWidth),
    centred(row, viewport.scrollTop, viewport.clientHeight),
  );
}
