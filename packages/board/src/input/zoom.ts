import { homeOf, withVariables } from '../dom';
import type { Point } from '../geometry';

const [smallest, largest] = [10, 72];

interface Zoomable {
  readonly viewport: HTMLElement;
  readonly grid: HTMLElement;
  readonly columns: number;
  /** Must take effect at once. */
  readonly resize: (cellSize: number) => void;
}

/** Zooms by pinch or Ctrl+wheel, keeping the point under the fingers still. Gives a way to zoom by a factor. */
export function listenForZoom(
  { viewport, grid, columns, resize }: Zoomable,
  signal: AbortSignal,
): (factor: number) => void {
  const home = homeOf(viewport);
  const cellSize = (): number => grid.offsetWidth / columns;
  let sizePerSpread = 0;
  /** The window's width at the first zoom, since when the viewport has kept its height. */
  let heldAt: number | undefined;

  const holdHeight = (height: number | undefined): void => {
    heldAt = height && home.innerWidth;
    if (viewport.parentElement)
      withVariables(viewport.parentElement, { held: height && `${height}px` });
  };

  const zoomTo = (size: number, about?: Point): void => {
    const frame = viewport.getBoundingClientRect();
    const { x, y } = about ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    // Or the buttons would move from under the finger.
    if (heldAt === undefined) holdHeight(frame.height);
    const before = grid.getBoundingClientRect();
    resize(Math.round(Math.max(smallest, Math.min(size, largest))));
    const after = grid.getBoundingClientRect();
    const scale = after.width / before.width;
    viewport.scrollBy(after.x + (x - before.x) * scale - x, after.y + (y - before.y) * scale - y);
  };
  const pinch = (event: TouchEvent): void => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    // The second finger may have landed outside the board, where its start was not heard.
    if (event.type === 'touchstart' || sizePerSpread === 0) sizePerSpread = cellSize() / spread;
    else
      zoomTo(sizePerSpread * spread, {
        x: (a.clientX + b.clientX) / 2,
        y: (a.clientY + b.clientY) / 2,
      });
  };
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const pixels = Math.sign(event.deltaY) * Math.min(Math.ceil(Math.abs(event.deltaY) / 10), 4);
    zoomTo(cellSize() - pixels, event);
  };

  const options = { signal, passive: false };
  viewport.addEventListener('touchstart', pinch, options);
  viewport.addEventListener('touchmove', pinch, options);
  viewport.addEventListener('touchend', () => (sizePerSpread = 0), { signal });
  viewport.addEventListener('wheel', wheel, options);
  const resized = (): void => {
    if (home.innerWidth !== heldAt) holdHeight(undefined);
  };
  home.addEventListener('resize', resized, { signal });
  signal.addEventListener('abort', () => holdHeight(undefined));
  return (factor) => zoomTo(cellSize() * factor);
}
