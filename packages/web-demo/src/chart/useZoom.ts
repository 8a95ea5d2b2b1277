import { useCallback, useEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

const [smallest, largest] = [10, 72];

/** By the board's name, so that the next game opens as the last was left. */
const chosenSizes = new Map<string, number>();

interface Zoom {
  /** A cell's side in pixels, or `null` while the board fits itself to the page. */
  readonly cellSize: number | null;
  readonly zoomBy: (factor: number) => void;
}

/** Zooms a scrolling board by pinch or Ctrl+wheel, keeping the point under the fingers still. */
export function useZoom(
  viewport: RefObject<HTMLElement | null>,
  grid: RefObject<HTMLElement | null>,
  columns: number,
  label: string,
): Zoom {
  const name = `${label} ${columns}`;
  const [cellSize, setCellSize] = useState(chosenSizes.get(name) ?? null);
  const measure = useCallback(() => (grid.current?.offsetWidth ?? 0) / columns, [grid, columns]);

  const zoomTo = useCallback(
    (size: number, about?: { x: number; y: number }) => {
      if (!viewport.current || !grid.current) return;
      const frame = viewport.current.getBoundingClientRect();
      const { x, y } = about ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
      const before = grid.current.getBoundingClientRect();
      const chosen = Math.round(Math.max(smallest, Math.min(size, largest)));
      chosenSizes.set(name, chosen);
      flushSync(() => setCellSize(chosen));
      const after = grid.current.getBoundingClientRect();
      const scale = after.width / before.width;
      viewport.current.scrollBy(
        after.x + (x - before.x) * scale - x,
        after.y + (y - before.y) * scale - y,
      );
    },
    [viewport, grid, name],
  );

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    let sizePerSpread = 0;

    const pinch = (event: TouchEvent): void => {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [a, b] = event.touches;
      const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
      if (event.type === 'touchstart') sizePerSpread = measure() / spread;
      else zoomTo(sizePerSpread * spread, middle);
    };
    const wheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const pixels = Math.sign(event.deltaY) * Math.min(Math.ceil(Math.abs(event.deltaY) / 10), 4);
      zoomTo(measure() - pixels, event);
    };
    viewport.current?.addEventListener('touchstart', pinch, options);
    viewport.current?.addEventListener('touchmove', pinch, options);
    viewport.current?.addEventListener('wheel', wheel, options);
    return () => stop.abort();
  }, [viewport, measure, zoomTo]);

  return { cellSize, zoomBy: (factor) => zoomTo(measure() * factor) };
}
