import { sameCell, type Cell, type Size } from '@gridops/engine';
import { modulo, type Geometry } from '../geometry';
import type { Intent } from '../press';

const pageRows = 8;

/** Where a key takes the keyboard's cursor, or `null` for a key that does not move it. */
export function moveCursor(
  { row, column }: Cell,
  { key, ctrlKey }: KeyboardEvent,
  { width, height }: Size,
  wrap = false,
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
    wrap && key.startsWith('Arrow')
      ? modulo(place, length)
      : Math.max(0, Math.min(place, length - 1));
  return target ? { row: within(target[0], height), column: within(target[1], width) } : null;
}

/** The same, past any cells to skip. With nothing beyond them it stops on the first, so no cell is out of reach. */
export function steer(
  from: Cell,
  event: KeyboardEvent,
  { size, wrap }: Geometry,
  skips: (cell: Cell) => boolean,
): Cell | null {
  const first = moveCursor(from, event, size, wrap);
  let cell = first;
  while (cell && skips(cell)) {
    const next = moveCursor(cell, event, size, wrap);
    if (!next || sameCell(next, cell) || sameCell(next, from)) return first;
    cell = next;
  }
  return cell;
}

/** The next cell in reading order, or the last. */
export function cellAfter({ row, column }: Cell, { width, height }: Size): Cell {
  const place = Math.min(row * width + column + 1, width * height - 1);
  return { row: Math.floor(place / width), column: place % width };
}

const intents: Partial<Record<string, Intent>> = {
  enter: 'primary',
  ' ': 'primary',
  f: 'secondary',
};

/** What a key does to the cell under the cursor, if anything. */
export const intentOf = ({ key, ctrlKey }: KeyboardEvent): Intent | undefined =>
  ctrlKey ? undefined : intents[key.toLowerCase()];
