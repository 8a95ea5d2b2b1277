import type { Cell, Size } from '@gridops/engine';

const pageRows = 8;

/** Where a key takes the keyboard's cursor, or `null` for a key that does not move it. */
export function moveCursor(
  { row, column }: Cell,
  { key, ctrlKey }: { key: string; ctrlKey: boolean },
  { width, height }: Size,
): Cell | null {
  const targets: Partial<Record<string, readonly [row: number, column: number]>> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - pageRows, column],
    PageDown: [row + pageRows, column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? height : row, width],
  };
  const target = targets[key];
  const within = (place: number, length: number): number =>
    Math.max(0, Math.min(place, length - 1));
  return target ? { row: within(target[0], height), column: within(target[1], width) } : null;
}

/** The cell that an element of a grid belongs to. */
export function cellOfElement(target: EventTarget): Cell | null {
  const element = target instanceof Element ? target.closest('[role=gridcell]') : null;
  const row = element?.parentElement;
  const place = (child: Element): number =>
    [...(child.parentElement?.children ?? [])].indexOf(child);
  return element && row ? { row: place(row), column: place(element) } : null;
}

/**
 * Makes a cell the grid's one tab stop. This is done to the page directly, so that moving the cursor
 * renders nothing.
 */
export function placeCursor(grid: HTMLElement, { row, column }: Cell): HTMLElement | null {
  const element = grid.children.item(row)?.children.item(column);
  if (!(element instanceof HTMLElement)) return null;
  const before = grid.querySelector('[tabindex]');
  if (before !== element) {
    element.tabIndex = 0;
    // Taking the tab stop from a focused element would drop the focus.
    if (before === document.activeElement) element.focus({ preventScroll: true });
    before?.removeAttribute('tabindex');
  }
  return element;
}

/** Focuses a cell without drawing the cursor, which appears at the first key. */
export function focusQuietly(grid: HTMLElement, cell: HTMLElement | null): void {
  if (!('pointing' in grid.dataset)) grid.dataset.pointing = '';
  if (cell !== document.activeElement) cell?.focus({ preventScroll: true });
}
