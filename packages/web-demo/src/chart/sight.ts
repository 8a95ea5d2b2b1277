import type { Grid, Size } from '@gridops/engine';
import { useDeferredValue, useEffect, useMemo, type RefObject } from 'react';
import type { Area } from './coastline';

// On a board of thousands of cells, a flood, a loss or the odds can change nearly all of them. What is
// in sight is drawn at once, and the rest after the paint or not until it is scrolled to.

/** Boards with up to this many cells are always drawn whole. */
const mostDrawnWhole = 1000;
/** The area in sight is rounded out to blocks of this side, so that it seldom changes in a scroll. */
const block = 4;

/** The cells that a viewport shows of the grid that scrolls in it. */
function areaInSight(viewport: HTMLElement, grid: HTMLElement, width: number): Area {
  const blockSize = (block * grid.offsetWidth) / width;
  const start = (scrolled: number): number => block * Math.floor(scrolled / blockSize);
  const extent = (pixels: number): number => block * (Math.ceil(pixels / blockSize) + 1);
  return {
    top: start(viewport.scrollTop),
    left: start(viewport.scrollLeft),
    width: extent(viewport.clientWidth),
    height: extent(viewport.clientHeight),
  };
}

/** Reports the area in sight of a large board, whenever scrolling or zooming changes it. */
export function useSight(
  viewport: RefObject<HTMLElement | null>,
  grid: RefObject<HTMLElement | null>,
  { width, height }: Size,
  onSight?: (area: Area) => void,
): void {
  useEffect(() => {
    const [frame, cells] = [viewport.current, grid.current];
    if (!frame || !cells || !onSight || width * height <= mostDrawnWhole) return undefined;
    let reported = '';
    const look = (): void => {
      const area = areaInSight(frame, cells, width);
      if (reported !== JSON.stringify(area)) onSight(area);
      reported = JSON.stringify(area);
    };
    const resizes = new ResizeObserver(look);
    resizes.observe(frame);
    resizes.observe(cells);
    frame.addEventListener('scroll', look);
    return () => {
      resizes.disconnect();
      frame.removeEventListener('scroll', look);
    };
  }, [viewport, grid, width, height, onSight]);
}

const within = (place: number, start: number, length: number): boolean =>
  place >= start && place < start + length;

/** One grid inside an area and another outside it. Rows are reused wherever they can be. */
function inset<T>(inner: Grid<T>, outer: Grid<T>, { top, left, width, height }: Area): Grid<T> {
  return outer.map((cells, row) =>
    cells === inner[row] || !within(row, top, height)
      ? cells
      : cells.map((cell, column) => (within(column, left, width) ? inner[row][column] : cell)),
  );
}

/** A grid whose cells outside an area lag behind by one render. Without an area, none do. */
export function useAreaFirst<T>(grid: Grid<T>, area: Area | null): Grid<T> {
  const lagging = useDeferredValue(grid);
  return useMemo(() => (area ? inset(grid, lagging, area) : grid), [grid, lagging, area]);
}

/** The rows of a grid that are in sight, with `null` in their other cells. Other rows are missing. */
export function useSightOnly<T>(
  grid: Grid<T | null> | undefined,
  sight: Area | null,
): Partial<Grid<T | null>> | undefined {
  return useMemo(() => {
    if (!grid || !sight) return grid;
    const { top, left, width, height } = sight;
    return grid.map((cells, row) =>
      within(row, top, height)
        ? cells.map((cell, column) => (within(column, left, width) ? cell : null))
        : undefined,
    );
  }, [grid, sight]);
}
