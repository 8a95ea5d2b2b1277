import type { Cell } from '@gridops/engine';
import type { Chart } from '../chart/chart';
import { homeOf } from '../dom';
import type { GestureHandlers, Press } from '../press';
import { watchPresses } from '../stray-presses';
import { cellAfter, intentOf, steer } from './keys';
import { listenToMouse } from './mouse';
import { endOfStroke } from './stroke';
import { listenToTouch } from './touch';

/** Turns mouse, touch and keys on a grid into presses and acts, until the signal aborts. */
export function listenForInput(
  { viewport, grid, geometry }: Chart,
  on: Omit<GestureHandlers, 'cellOf' | 'endOf'> & {
    readonly type: (cell: Cell, key: string) => boolean;
    readonly skips: (cell: Cell) => boolean;
  },
  signal: AbortSignal,
): void {
  const { size } = geometry;
  const pointAt = ({ cell }: Press): void => {
    grid.placeCursor(cell);
    grid.focusQuietly();
  };
  const pointer: GestureHandlers = {
    cellOf: (event) => grid.cellOf(event),
    hasLongPress: on.hasLongPress,
    hasStrokes: on.hasStrokes,
    endOf: (from, event) => endOfStroke(from, event, grid.element.getBoundingClientRect(), size),
    press(press) {
      // Moving the focus forces a layout, which is better done while the button is still down.
      if (press) pointAt(press);
      on.press(press);
    },
    act(press) {
      pointAt(press);
      on.act(press);
    },
  };
  watchPresses(homeOf(viewport), signal);
  listenToMouse(grid.element, pointer, signal);
  listenToTouch(viewport, pointer, signal);

  const keyDown = (event: KeyboardEvent): void => {
    const cell = grid.cellOf(event);
    if (!cell || event.altKey || event.metaKey) return;
    const moved = steer(cell, event, geometry, on.skips);
    const meant = intentOf(event);
    const isTyped = !moved && meant !== 'primary' && !event.ctrlKey && on.type(cell, event.key);
    const [next, intent] = isTyped ? [cellAfter(cell, size)] : [moved, meant];
    if (!next && !intent) return;
    event.preventDefault();
    if (next) grid.placeCursor(next);
    grid.showCursor();
    if (intent && !event.repeat) on.act({ cell, intent });
  };
  const keyUp = ({ key }: KeyboardEvent): void => {
    if (key === 'Tab') grid.showCursor();
  };
  grid.element.addEventListener('keydown', keyDown, { signal });
  grid.element.addEventListener('keyup', keyUp, { signal });
}
